"""Records a release: python record.py CHECKOUT FIXTURE

CHECKOUT holds the release and its built site. Put its `src` and `tests` on PYTHONPATH, so that
every result, link and stored record is made by the release's own code.
"""

import json
import re
import sys
import tempfile
import threading
from pathlib import Path

import recording
from driving import button, copied, expect_code, settle, type_value, unfold, write
from playwright.sync_api import expect, sync_playwright

from nnbook import figures
from nnbook.exercises import EXERCISES
from nnbook.publish import book, chromium, copies, serving


def moved(figure):
    """The figure with every control, and a handle, away from its start."""
    unfold(figure)
    for menu in figure.locator(".nn-control select").all():
        menu.select_option(index=menu.evaluate("el => (el.selectedIndex + 1) % el.length"))
    for switch in figure.locator(".nn-control").get_by_role("checkbox").all():
        switch.press("Space")
    for each in [*figure.locator("[data-handle]").all()[:1], *figure.get_by_role("slider").all()]:
        each.press("ArrowLeft" if each.evaluate("el => el.value === el.max") else "ArrowRight")
    for steps in figure.get_by_role("slider", name="steps", exact=True).all():
        for _ in range(6):
            steps.press("ArrowRight")
    settle(figure)
    return figure


def links(browser, address, pages):
    """For each figure that offers one, the link that it copies and what that link opens."""
    found = {}
    for name in pages:
        with browser.new_page() as page:
            page.goto(address + name)
            for figure in page.locator("[data-figure]").all():
                if figure.get_by_text("Copy link").count():
                    link = copied(moved(figure), "Copy link")
                    with browser.new_page() as fresh:
                        fresh.goto(link)
                        same = fresh.locator(f'[data-figure="{link.split("_")[1]}"]')
                        found[link.removeprefix(address)] = recording.opened(same)
    return found


def storage(browser, address):
    """What a browser holds after the work whose return test_stored_work.py looks for."""
    page = browser.new_page()
    page.goto(f"{address}3-1-layers.html")
    answer = page.locator('[data-exercise="dot-product"] input')
    answer.fill("my first try")
    page.get_by_role("button", name="Your answers").click()
    with page.expect_file_chooser() as asked:
        button(page, "Open a file").click()
    with page.expect_event("load"):
        asked.value.set_files(Path(__file__).parent.parent / "fixtures/answers-file-v1.json")
    button(page, "Close").click()
    number = page.locator('[data-exercise="count-parameters"] input')
    number.fill(str(EXERCISES["count-parameters"].answer))
    number.press("Enter")

    page.goto(f"{address}3-2-what-layers-can-draw.html")
    edited, restored = (page.locator(f'[data-cell="{name}"]') for name in ("cell-3", "cell-6"))
    write(edited, "# für später\ncap = 12")
    expect_code(edited, "# für später\ncap = 12")
    write(restored, "print('<b>')")
    button(restored, "Restore").click()
    expect(button(restored, "Bring back my edit")).to_be_visible()
    type_value(page.locator('[data-figure="bent-line"]'), "bias of y", 2)
    page.goto(f"{address}glossary.html")
    return {
        "local storage": page.evaluate("({ ...localStorage })"),
        "session storage": {
            key: text
            for key, text in page.evaluate("({ ...sessionStorage })").items()
            if key.endswith(":bent-line")
        },
    }


def record(checkout):
    site = book.site(checkout)
    pages = {page.name: page for page in sorted(site.glob("chapters/*.html"))}
    cells = recording.cells(checkout)
    edited = [
        f"{page.stem}:{name}"
        for page in pages.values()
        for name in re.findall(r'data-cell="(.*?)"', page.read_text(encoding="utf-8"))
    ]
    with tempfile.TemporaryDirectory() as folder:
        copy = json.loads((book.prepare(Path(folder)) / copies.RECORD).read_bytes())
    with serving.Server(site.parent, 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser, address = chromium.launch(playwright), f"{server.address}html/chapters/"
        live = {"links": links(browser, address, pages), **storage(browser, address)}
        server.shutdown()
    return {
        "names": recording.names(),
        "controls": {
            name: recording.controls(getattr(figures, name)()) for name in figures.__all__
        },
        "exercises": list(EXERCISES),
        "pages": list(pages),
        "anchors": {name: recording.anchors(page) for name, page in pages.items()},
        "cells": {name: cells[name].source for name in edited},
        "results": recording.results(),
        "copy": copy,
        **live,
    }


if __name__ == "__main__":
    parts = record(Path(sys.argv[1]).resolve())
    # One entry to a line.
    lines = [
        f'"{title}": {json.dumps(part)}'
        if isinstance(part, list)
        else f'"{title}": {{\n'
        + ",\n".join(f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in part.items())
        + "\n}"
        for title, part in parts.items()
    ]
    Path(sys.argv[2]).write_text("{" + ",\n".join(lines) + "}\n", encoding="utf-8")
