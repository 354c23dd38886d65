import re

import pytest
from driving import open_figure, page_of, state, type_value
from playwright.sync_api import expect
from support import hash_of, state_of

from nnbook.publish.site.directives import link_to


def assert_opens(visit, link):
    page, hash_ = link.split(".html")
    name = hash_.split("_")[1]
    assert page == page_of(name)
    figure = open_figure(visit, name, hash_, more=False)
    expect(figure.locator(".nn-footer > .nn-notice")).to_be_empty()
    assert state(figure).items() >= state_of(link).items()
    figure.page.close()


def test_the_teachers_links(visit):
    links = [
        a.get_attribute("href") for a in visit("teachers").locator('article a[href*="#nn"]').all()
    ]
    assert len(links) == 9
    for link in links:
        assert_opens(visit, link)


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("a layer, from one row", "The dot product is 11"),
        ("a misplaced bend", "h2 bends at 3"),
        ("a ride's loss", "Which way should each weight move?"),
        ("twins beside a random start", "twins 0.667"),
        ("a wall of starts", "66 fitted"),
    ],
)
def test_a_teachers_link_shows_what_its_words_say(visit, words, shown):
    page = visit("teachers")
    page.get_by_role("link", name=re.compile(words.replace("'", "."))).click()
    page.wait_for_url("**#nn1_*")
    figure = page.locator(f'[data-figure="{page.url.split("#")[1].split("_")[1]}"]')
    expect(figure).to_contain_text(shown)
    expect(figure).to_be_in_viewport()


@pytest.mark.parametrize(
    ("name", "ending", "notice"),
    [
        ("bent-line", hash_of("bent-line", {"b2": -3})[:-3], "damaged"),
        ("bent-line", hash_of("bent-line", {"b1": 1, "b2": 1e9}), "damaged"),
        ("bent-line", hash_of("bent-line", {"constructor": 1}), "damaged"),
        ("bent-line", "#nn2_bent-line_0_e30", "newer edition"),
        ("backprop", hash_of("backprop", {"p": {"w1": "1"}}), "damaged"),
        (
            "own-rides",
            hash_of("own-rides", {"rides": {"x": [1], "y": [], "names": ["a", "b"]}}),
            "damaged",
        ),
    ],
)
def test_a_damaged_link_changes_nothing_and_says_so(visit, name, ending, notice):
    figure = visit(page_of(name), ending).locator(f'[data-figure="{name}"]')
    expect(figure.get_by_text(notice)).to_be_in_viewport()
    assert state(figure) == state_of(link_to(name, {}))


def test_a_link_cut_in_its_name_is_reported_by_the_first_figure(visit):
    page = visit(page_of("bent-line"), "#nn1_bent-li")
    expect(page.locator("[data-figure]").first.get_by_text("damaged")).to_be_in_viewport()
    expect(page.get_by_text("This link is damaged")).to_have_count(1)
    for name in ["network", "bent-line"]:
        assert state(page.locator(f"[data-figure={name}]")) == state_of(link_to(name, {}))


def test_a_damaged_link_leaves_what_the_reader_set(visit):
    figure = open_figure(visit, "bent-line")
    type_value(figure, "bias of y", 2)
    left = state(figure)
    figure.page.evaluate("hash => location.hash = hash", hash_of("bent-line", {"b2": -3})[:-3])
    expect(figure.get_by_text("damaged")).to_be_visible()
    assert state(figure) == left != state_of(link_to("bent-line", {}))
