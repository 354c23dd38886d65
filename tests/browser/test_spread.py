"""Whole pages: the picture is in sight of the words that work it, and the page stays put."""

import pytest
from driving import CALM, PRESS_EVERY_PHRASE, press, state, unfold
from playwright.sync_api import expect
from support import NOTEBOOKS, cells_of

PAGE = "3-2-what-layers-can-draw"


@pytest.mark.parametrize("size", [(1280, 720), (390, 844)], ids=["laptop", "phone"])
@pytest.mark.parametrize("name", [n for n in NOTEBOOKS if 'class="do ' in "".join(cells_of(n))])
def test_each_phrase_is_answered_in_sight_and_with_no_scrolling(visit, name, size):
    page = visit(name, width=size[0], height=size[1], **CALM)
    assert page.evaluate(PRESS_EVERY_PHRASE) == []


def test_a_figure_stays_beside_its_text_and_under_more(visit):
    page = visit(PAGE, height=720, **CALM)
    figure = page.locator("[data-figure=bent-line]")
    words = page.locator('[data-do^="bent-line"]').first
    words.evaluate("el => el.scrollIntoView({ block: 'start' })")
    expect(figure).to_be_in_viewport(ratio=0.99)
    assert words.bounding_box()["x"] + words.bounding_box()["width"] < figure.bounding_box()["x"]
    unfold(figure)
    figure.locator(".nn-panel").last.scroll_into_view_if_needed()
    expect(figure.locator(".nn-panel").last).to_be_in_viewport()
    expect(figure.locator("[data-main]")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("width", [1280, 390])
@pytest.mark.parametrize("way", ["Hide picture", "Escape", "reading on"])
def test_a_figure_that_was_called_from_afar_goes_back(visit, width, way):
    page = visit("3-4-starting-values", width=width, **CALM)
    words = page.locator("details:not(.nn-deeper) [data-do]").first
    figure = page.locator(f"[data-figure={words.get_attribute('data-do').split()[0]}]")
    start = state(figure)
    words.evaluate("el => { el.closest('details').open = true }")
    words.click()
    expect(figure.locator("[data-main]")).to_be_in_viewport(ratio=0.99)
    expect(words).to_be_in_viewport()
    if way == "Hide picture":
        press(figure, way)
    elif way == "Escape":
        page.keyboard.press(way)
    else:
        page.evaluate("scrollBy(0, -innerHeight)")
    expect(figure).not_to_be_in_viewport()
    assert state(figure) != start


def test_a_zoom_of_200_per_cent_gives_one_column(visit):
    page = visit(PAGE, width=640, height=360, device_scale_factor=2, **CALM)
    lefts = page.locator(".nn-text:visible, .nn-pin:visible").evaluate_all(
        "all => all.map((el) => el.getBoundingClientRect().left)"
    )
    assert len(set(lefts)) == 1
    assert page.evaluate("document.documentElement.scrollWidth") == 640


def test_the_header_says_where_the_reader_is(visit):
    page = visit(PAGE, "#why-networks-go-deep", **CALM)
    place = page.get_by_role("navigation", name="Sections")
    expect(place.locator("[aria-current=page]")).to_have_text("3.2 What layers can draw")
    expect(place).to_contain_text("Why networks go deep")
    place.get_by_role("link", name="3.3 Backpropagation").click()
    page.wait_for_url("**/3-3-backpropagation.html")


def test_a_phrase_does_not_look_like_a_link(visit):
    page = visit(PAGE)
    look = """el => { const { color, backgroundColor, textDecorationLine } = getComputedStyle(el);
      return [color, backgroundColor, textDecorationLine] }"""
    phrase, link = (page.locator(f"article p {it}").first for it in ("[data-do]", "a"))
    assert not set(enumerate(phrase.evaluate(look))) & set(enumerate(link.evaluate(look)))


def test_a_called_figure_does_not_cover_the_next_scene(visit):
    page = visit("3-2-what-layers-can-draw", width=1280, height=720, **CALM)
    words, figure = page.locator("[data-do^=folds]").last, page.locator("[data-figure=folds]")
    words.evaluate("el => scrollBy(0, el.getBoundingClientRect().top - 0.4 * innerHeight)")
    words.dispatch_event("click")
    expect(figure).to_contain_class("nn-called")
    page.evaluate("scrollBy(0, 0.3 * innerHeight)")
    expect(figure).not_to_contain_class("nn-called")
    expect(words).to_be_in_viewport()


def test_a_press_at_the_end_of_a_scroll_is_not_undone(visit):
    page = visit("3-3-backpropagation", width=1280, height=720, **CALM)
    page.get_by_text("Step back to the units").evaluate(
        """async (words) => {
          const scrolled = new Promise((heard) => addEventListener("scroll", heard));
          words.scrollIntoView({ block: "end", behavior: "instant" });
          words.click();
          await scrolled;
        }"""
    )
    expect(page.locator(".nn-told")).to_contain_text("Step back to the units")


def test_on_a_phone_the_picture_lasts_as_long_as_its_text_with_a_fold_open(visit):
    page = visit("3-4-starting-values", width=390, height=844, **CALM)
    page.get_by_text("Deeper: where these twins end").click()
    page.get_by_text("The same start now fits").evaluate(
        "el => scrollBy({ top: el.getBoundingClientRect().top - 550, behavior: 'instant' })"
    )
    expect(page.locator("[data-figure=twins] [data-main]")).to_be_in_viewport(ratio=0.99)


def test_a_phrase_that_changes_nothing_lights_the_picture(visit):
    page = visit("3-1-layers", width=1280, height=720, **CALM)
    press_and_look = """async (words) => {
      words.click();
      const stage = document.querySelector("[data-figure=layer] .nn-stage");
      const plain = getComputedStyle(stage).backgroundColor;
      for (const each of stage.getAnimations()) each.currentTime = 140;
      return getComputedStyle(stage).backgroundColor !== plain;
    }"""
    phrase = page.get_by_text("Set the second weight to zero")
    assert [phrase.evaluate(press_and_look) for _ in range(2)] == [False, True]


def test_the_picture_still_follows_the_text_after_any_phrase(visit):
    page = visit("3-4-starting-values", width=1280, height=720, **CALM)
    figure = page.locator("[data-figure=twins]")
    read_down_to = "el => scrollBy(0, el.getBoundingClientRect().top - 0.3 * innerHeight)"
    page.get_by_text("Train both from the start").dispatch_event("click")
    page.get_by_text("Watch that run").evaluate(read_down_to)
    expect(page.locator(".nn-told")).to_contain_text("Watch that run")
    page.get_by_text("Watch that run").dispatch_event("click")
    figure.get_by_role("slider", name="steps").press("Home")
    page.get_by_text("The same start now fits").evaluate(read_down_to)
    expect(figure.get_by_role("button", name="Follow the text again")).to_be_visible()
    page.get_by_text("Watch that run").evaluate(read_down_to)
    page.get_by_text("Watch that run").dispatch_event("click")
    page.get_by_text("The same start now fits").evaluate(read_down_to)
    expect(page.locator(".nn-told")).to_contain_text("The same start now fits")
    assert state(figure)["standardise"]


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_nothing_in_the_text_is_cut_off(visit, name):
    """Neither a line of code on a laptop, nor a phrase's sign at the end of a phone's line."""
    page = visit(name, width=1280, **CALM)
    too_wide = """all => all.filter((el) => el.scrollWidth > el.clientWidth + 1)
      .map((el) => el.value ?? el.textContent)"""
    code = page.locator(".cell :is(textarea, .cm-scroller, pre):visible")
    assert code.evaluate_all(too_wide) == []
    sticking_out = """all => all.filter((el) => el.getBoundingClientRect().right >
      el.closest("p, li").getBoundingClientRect().right + 6).map((el) => el.textContent)"""
    for width in range(330, 420, 6):
        page.set_viewport_size({"width": width, "height": 720})
        assert page.locator("[data-do]:visible").evaluate_all(sticking_out) == []
