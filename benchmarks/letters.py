"""The tiny language model in the browser, beside `nn` on the same steps."""

import statistics
from collections.abc import Iterator
from functools import partial

from playwright.sync_api import Page

from nnbook import figures
from nnbook.figures.letters import model
from nnbook.kit.figure import described

from .common import browser, medians, row, serve, site
from .figures import probe


def measured(page: Page, rung: model.Rung) -> Iterator[list[str]]:
    """The browser trains the smaller rungs meanwhile, and `nn` only this one."""
    goal = f"'{rung.name}', '{rung.steps:,}'"
    runs = [probe(page, f"trainLetters('To the end', {goal})") for _ in range(3)]
    played = probe(page, f"trainLetters('Play', {goal})")
    text = described(figures.letters).given["text"]
    [baseline] = medians(partial(model.trained.__wrapped__, text, rung, rung.steps), rounds=3)
    ours = statistics.median(run["time"] for run in runs)
    yield row(f"{rung.name}, “To the end”: {rung.steps} steps", ours, "ms", 1000 * baseline, "`nn`")
    yield row("its longest task", max(run["longest"] for run in runs), "ms")
    yield row("“Play”", played["time"] / 1000, "s")
    yield row("its longest task", played["longest"], "ms")


def rows() -> Iterator[list[str]]:
    with serve(site()) as (address, _), browser() as chrome:
        page = chrome.new_page(viewport={"width": 1280, "height": 900})
        page.goto(f"{address}a-tiny-language-model.html")
        page.locator("[data-figure=letters]").scroll_into_view_if_needed()
        for rung in (model.SMALL, model.LARGE):
            yield from measured(page, rung)
