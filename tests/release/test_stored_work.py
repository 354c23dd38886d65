"""What each release left in a reader's browser and folder. record.py shows how it was made."""

import json

import pytest
from driving import button, expect_code, readout, state
from playwright.sync_api import expect
from releases import RELEASES, copy_of, having
from support import ROOT

from nnbook.publish import book, copies

EDITED = "3-2-what-layers-can-draw"


def stored(page, storage, records):
    """Puts the records in place, from a page that does not itself write any as it is left."""
    page.evaluate(f"all => {{ Object.assign({storage}, all); }}", records)
    return page


@pytest.fixture(params=having("local storage"))
def returning(request, visit):
    return stored(visit("glossary"), "localStorage", RELEASES[request.param]["local storage"])


def test_edited_and_restored_cells(returning, address):
    returning.goto(f"{address}{EDITED}.html")
    edited, restored = (returning.locator(f'[data-cell="{name}"]') for name in ("cell-3", "cell-6"))
    expect_code(edited, "# für später\ncap = 12")
    button(restored, "Bring back my edit").click()
    expect_code(restored, "print('<b>')")


def test_answers_and_replaced_work(returning, address):
    returning.goto(f"{address}3-1-layers.html")
    passed = returning.locator('[data-exercise="count-parameters"]')
    expect(readout(passed, "verdict")).to_have_attribute("data-passed", "true")
    answer = returning.locator('[data-exercise="dot-product"] input')
    expect(answer).to_have_value("7")
    returning.get_by_role("button", name="Your answers").click()
    button(returning, "Bring back").click()
    expect(answer).to_have_value("my first try")


@pytest.mark.parametrize("commit", having("session storage"))
def test_a_figure_as_it_was_left(visit, address, commit):
    """It comes back only to the start that it came from: an edition may change that."""
    records = RELEASES[commit]["session storage"]
    [left] = map(json.loads, records.values())
    page = stored(visit("glossary"), "sessionStorage", records)
    page.goto(f"{address}{EDITED}.html")
    slot = page.locator('[data-holds="bent-line"] > script[type="application/json"]')
    spec = json.loads(slot.text_content())
    same_start = json.loads(left["of"]) == [spec["start"], spec["given"]]
    assert left["state"]["c"] != spec["start"]["c"]
    expected = left["state"] if same_start else spec["start"]
    assert state(page.locator('[data-figure="bent-line"]')) == expected


@pytest.mark.parametrize("commit", having("copy"))
def test_a_copy_s_record_tells_the_reader_s_changes_from_ours(commit, tmp_path):
    later = book.prepare(tmp_path / "a later edition")
    copy = copy_of(commit, tmp_path / "my book")
    for name in set(copies.handed_out(later)) - {"_toc.yml"}:
        (later / name).write_text("Rewritten.", encoding="utf-8")
    (copy / "chapters/glossary.md").write_text("Mine.", encoding="utf-8")
    copies.update(copy, later)
    now = {name: (copy / name).read_text(encoding="utf-8") for name in copies.files(copy)}
    assert now == dict.fromkeys(copies.handed_out(ROOT), "Rewritten.") | {
        "_toc.yml": (later / "_toc.yml").read_text(encoding="utf-8"),
        "chapters/glossary.md": "Mine.",
    }
