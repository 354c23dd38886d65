"""Words that work a figure, and a figure that stays as the reader left it."""

import re

import pytest
from driving import MOVING, drawing, open_figure, press, settle, slider, state, type_value
from playwright.sync_api import expect
from support import NOTEBOOKS, cells_of, hash_of

WORDY = [name for name in NOTEBOOKS if 'class="do ' in "".join(cells_of(name))]


@pytest.mark.parametrize("name", WORDY)
def test_words_in_the_text_work_their_figure(visit, name):
    """In reading order, each changes its figure. An order that it cannot follow is a page error."""
    page = visit(name, reduced_motion="reduce")
    page.evaluate("document.querySelectorAll('.nn-deeper').forEach(fold => fold.open = true)")
    for words in page.locator("[data-do]").all():
        orders = words.get_attribute("data-do")
        figure = page.locator(f'[data-figure="{orders.split()[0]}"]')
        expect(words).to_have_attribute("role", "button")
        before = drawing(figure)
        words.evaluate("el => el.click()")
        settle(figure)
        expect(figure.locator("[data-main]")).to_be_in_viewport()
        after = drawing(figure)
        if not re.search(r" reset\b", orders):
            assert after != before, f"{orders} changed nothing"
            continue
        words.evaluate("el => el.click()")
        settle(figure)
        assert drawing(figure) == after, f"{orders} depends on what came before"


def test_back_and_reload_keep_what_the_reader_did_after_a_link(visit):
    figure = open_figure(visit, "bent-line", hash_of("bent-line", {"b2": -3}))
    page = figure.page
    type_value(figure, "bias of y", 2)
    left = state(figure)
    assert (left["b2"], left["c"]) == (-3, 2)
    page.evaluate("location.hash = 'notes'")
    page.go_back()
    assert state(figure) == left
    page.reload()
    assert state(figure) == left
    page.goto(page.url.split("#")[0].replace("3-2-what-layers-can-draw", "glossary"))
    page.go_back()
    assert state(figure) == left
    page.evaluate(f"location.hash = '{hash_of('bent-line', {'b2': -4})}'")
    expect(slider(figure, "bias of y")).to_have_attribute("aria-valuetext", "0")


def test_steps_typed_during_play_are_taken(visit):
    figure = open_figure(visit, "twins", hash_of("twins", {"steps": 0}), **MOVING)
    press(figure, "Step")
    figure.get_by_role("button", name=re.compile("^Play")).click()
    expect(slider(figure, "steps")).not_to_have_attribute("aria-valuetext", "1")
    type_value(figure, "steps", 77)
    expect(figure.get_by_role("button", name="Play", exact=True)).to_be_visible()
    assert state(figure)["steps"] == 77
