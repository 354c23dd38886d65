"""What has passed, and the file that holds all of a reader's work."""

import json

from answering import choose, opened, panel, saved
from driving import button, expect_code, readout, state, violations
from playwright.sync_api import expect
from support import ROOT

from nnbook.exercises import EXERCISES

TEXT = (ROOT / "tests/fixtures/answers-file-v1.json").read_text(encoding="utf-8")
FILE = json.loads(TEXT)


def number(page):
    return page.locator('[data-exercise="dot-product"] input')


def with_answers(**answers):
    return json.dumps(FILE | {"answers": FILE["answers"] | answers})


def test_a_file_of_format_1_opens_whole_and_runs_nothing(visit):
    page = visit("3-1-layers")
    opened(page, TEXT, "Opened 3 answers. This edition has no place for 1 edited cell")
    assert saved(page) == FILE | {"version": 2, "name": "", "texts": {}, "own": {}}
    assert violations(page, ".nn-progress") == []
    button(panel(page), "Close").click()
    exercise = page.locator('[data-exercise="layer-forward"]')
    expect_code(exercise, FILE["answers"]["layer-forward"]["code"])
    expect(readout(exercise, "verdict")).to_have_text("✓ <img src=x> Right.")
    expect(number(page)).to_have_value("7")
    assert not page.workers


def test_a_file_of_format_2_opens_whole_and_bears_its_reader_s_name(visit, address):
    text = (ROOT / "tests/fixtures/answers-file-v2.json").read_text(encoding="utf-8")
    page, file = visit("your-own-rides"), json.loads(text)
    opened(page, text, "2 answers, 1 pasted text and 2 pictures from Zoë <b>.")
    rides = state(page.locator('[data-figure="own-rides"]'))
    assert rides.items() >= file["own"]["own-rides"]["state"].items()
    panel(page).get_by_label("Your name").fill(file["name"])
    again = saved(page, "neural-networks-answers-Zoë-b.json")
    for record in [*again["own"].values(), *file["own"].values()]:
        del record["when"]
    assert again == file
    page.goto(f"{address}a-tiny-language-model.html")
    expect(page.get_by_label("Paste your own text")).to_have_value(file["texts"]["letters"]["text"])


def test_every_page_shows_what_has_passed(visit, address):
    page = visit("3-1-layers")
    number(page).fill(str(EXERCISES["dot-product"].answer))
    number(page).press("Enter")
    page.goto(f"{address}glossary.html")
    expect(panel(page).get_by_role("link")).to_have_count(len(EXERCISES))
    panel(page).get_by_role("link", name=": passed").click()
    expect(number(page)).to_be_in_viewport()
    number(page).fill("1")
    expect(panel(page).get_by_role("link", name=": passed")).to_have_count(0)


def test_answers_of_the_first_release_are_saved_too(visit):
    page = visit("glossary")
    old = json.loads((ROOT / "tests/fixtures/answers-v1.json").read_bytes())
    page.evaluate("all => { for (const k in all) localStorage[k] = JSON.stringify(all[k]); }", old)
    assert saved(page)["answers"] == {key.split(":")[-1]: old[key] for key in old}


def test_what_files_replace_can_be_brought_back(visit):
    page = visit("3-1-layers")
    number(page).fill("mine")
    opened(page, TEXT)
    opened(page, with_answers(**{"dot-product": {"version": 1, "text": "8"}}))
    for text in ["mine", "7", "8"]:  # the oldest each time
        button(panel(page), "Bring back").last.click()
        expect(number(page)).to_have_value(text)
    page.once("dialog", lambda question: question.accept())
    button(panel(page), "Discard").first.click()
    expect(button(panel(page), "Bring back")).to_have_count(1)


def test_a_file_that_cannot_be_opened_changes_nothing(visit):
    page = visit("3-1-layers")
    number(page).fill("mine")
    before = saved(page)
    for content, words in [
        (TEXT[:200], "cannot be read"),
        ("null", "not a file of answers from this book"),
        (TEXT.replace("−", "-").encode("latin-1"), "cannot be read"),
        (json.dumps(FILE | {"version": 3}), "newer edition"),
        (json.dumps(FILE | {"cells": []}), "a part of it is missing"),
        (with_answers(**{"<b>": {"version": 1, "code": 5}}), "damaged, at “<b>”"),
        (with_answers(table={"version": 1, "km": 1, "fare": 2, "rows": None}), "at “table”"),
        (json.dumps(FILE | {"answers": {}, "cells": {}}), "holds no answers"),
        (with_answers(long={"version": 1, "code": "x" * 6_000_000}), "no room"),
        (TEXT.ljust(20_000_001), "at most 20 MB"),
    ]:
        choose(page, content)
        expect(readout(panel(page), "notice")).to_contain_text(words)
        assert saved(page) == before
        expect(button(panel(page), "Bring back")).to_have_count(0)
