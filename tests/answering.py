"""Working exercises and "Your answers" as a reader does."""

import json

from driving import button, press, readout, write
from playwright.sync_api import expect
from support import solution_of

from nnbook.exercises import EXERCISES
from nnbook.exercises.kinds import Code, Number


def run(exercise, code):
    write(exercise, code)
    press(exercise, "Run")


def expect_verdict(exercise, passed, words=""):
    expect(readout(exercise, "verdict")).to_have_attribute(
        "data-passed", str(passed).lower(), timeout=90_000
    )
    expect(readout(exercise, "verdict")).to_contain_text(words)


def assert_exercises_judge_rightly(page):
    for exercise in page.locator("[data-exercise]").all():
        key = exercise.get_attribute("data-exercise")
        kind = EXERCISES[key]
        if isinstance(kind, Number):
            for typed, passed, words in [
                ("?", False, "one number"),
                *((v, False, w) for v, w in kind.wrong.items()),
                (f" {kind.answer:.1f}".replace(".", ","), True, kind.praise),
            ]:
                exercise.get_by_role("textbox").fill(str(typed))
                press(exercise, "Check")
                expect_verdict(exercise, passed, words)
        elif isinstance(kind, Code):
            run(exercise, kind.starter)
            expect_verdict(exercise, False)
            run(exercise, solution_of(key))
            expect_verdict(exercise, True)
            expect(exercise.locator(".nn-drawing .nn-widget")).to_have_count(1 if kind.draw else 0)


def panel(page):
    dialog = page.get_by_role("dialog", name="Your answers")
    if not dialog.is_visible():
        page.get_by_role("button", name="Your answers").click()
    return dialog


def choose(page, content):
    with page.expect_file_chooser() as asked:
        button(panel(page), "Open a file").click()
    raw = content.encode() if isinstance(content, str) else content
    readout(panel(page), "notice").evaluate("el => { el.value = '' }")
    asked.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": raw})


def opened(page, content, words="Opened"):
    choose(page, content)
    expect(readout(panel(page), "notice")).to_contain_text(words)


def saved(page, name="neural-networks-answers.json"):
    with page.expect_download() as download:
        button(panel(page), "Save as a file").click()
    assert download.value.suggested_filename == name
    return json.loads(download.value.path().read_bytes())


def replaced(page):
    """What each piece of replaced work holds, the newest first."""
    shown = panel(page).locator(".nn-replaced pre").all_text_contents()
    button(panel(page), "Close").click()
    return shown


def bring_back(page, holding):
    button(panel(page).locator(".nn-replaced > .nn-row", has_text=holding), "Bring back").click()
    button(panel(page), "Close").click()
