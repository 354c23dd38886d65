"""What holds for every figure's picture: it is large, legible, and takes a hand."""

import pytest
from driving import (
    MOVING,
    button,
    drag,
    drawing,
    open_figure,
    overlaps,
    press,
    settle,
    state,
    swipe,
)
from playwright.sync_api import expect
from support import FIGURES

every_figure = pytest.mark.parametrize("name", FIGURES)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def resized(figure):
    """A picture is drawn again in the frame after its size has changed."""
    figure.page.wait_for_function(
        """(el) => [...el.querySelectorAll("[data-main] .nn-picture")].every((picture) => {
          const scale = parseFloat(getComputedStyle(picture).fontSize) / 14;
          const [box, drawn] = [picture.getBoundingClientRect(), picture.viewBox.baseVal];
          return ["width", "height"].every((way) => Math.abs(box[way] / scale - drawn[way]) < 1);
        })""",
        arg=figure.element_handle(),
    )


def some_handles(figure):
    names = figure.locator("[data-handle]").evaluate_all("all => all.map(e => e.dataset.handle)")
    assert names, "nothing in the picture can be touched"
    return [figure.locator(f'[data-handle="{name}"]') for name in {names[0], names[-1]}]


@every_figure
def test_on_a_desktop(visit, name):
    figure = open_figure(visit, name, more=False, height=720)
    page = figure.page
    resized(figure)
    assert figure.locator("[data-main]").bounding_box()["width"] >= 560
    assert figure.bounding_box()["height"] <= 720 - 56  # under the page's header
    assert overlaps(figure) == []
    start = state(figure)
    for handle in some_handles(figure):
        changed = []
        for way in [(100, -45), (-100, 45)]:
            press(figure, "Reset")
            drag(handle, *way)
            changed.append(state(figure) != start)
        assert any(changed), "a drag does nothing"
        for key in ("ArrowRight", "ArrowLeft", "ArrowUp", "ArrowDown"):
            press(figure, "Reset")
            handle.press(key)
            if state(figure) != start:
                break
        else:
            pytest.fail("the arrow keys do nothing")

    press(figure, "Reset")
    button(figure, "Full screen").scroll_into_view_if_needed()
    place, before = page.evaluate("scrollY"), drawing(figure)
    press(figure, "Full screen")
    resized(figure)
    assert figure.bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 720}
    assert figure.evaluate("el => el.scrollHeight <= el.clientHeight")
    assert figure.evaluate("el => parseFloat(getComputedStyle(el).fontSize)") >= 17
    assert overlaps(figure) == []
    seen = {str(start)}
    for key in ("PageDown", "PageUp", "PageUp"):
        page.keyboard.press(key)
        seen.add(str(state(figure)))
    assert len(seen) > 1, "a clicker does nothing"
    figure.locator("summary:visible").last.focus()
    for key in ("Tab", "Shift+Tab", "Tab"):
        page.keyboard.press(key)
        assert figure.evaluate("el => el.contains(document.activeElement)")
    press(figure, "Reset")
    page.emulate_media(**MOVING)  # with smooth scrolling, the page could miss its place
    press(figure, "Leave full screen")
    expect(figure).to_have_css("font-size", "15px")
    page.wait_for_function(f"Math.abs(scrollY - {place}) < 2")
    resized(figure)
    assert drawing(figure) == before


@every_figure
def test_on_a_phone(visit, name):
    """A finger moves handles and sliders. From anywhere else it scrolls the page."""
    figure = open_figure(visit, name, more=False, width=360, height=640, has_touch=True)
    page, picture, start = figure.page, figure.locator("[data-main]"), state(figure)
    page.evaluate("document.body.style.paddingBottom = '200vh'")
    assert overlaps(figure) == []

    def bring(locator, block="center"):
        locator.evaluate(f"el => el.scrollIntoView({{block: '{block}', behavior: 'instant'}})")

    def assert_scrolls(x, y):
        place = page.evaluate("scrollY")
        swipe(page, x, y, 0, -60)
        page.wait_for_function(f"scrollY > {place}")
        assert state(figure) == start

    bring(picture)
    bare = picture.evaluate(
        """el => {
          const { left, top, width, height } = el.getBoundingClientRect();
          const clear = ([x, y]) => [-24, 0, 24].every((dx) => [-24, 0, 24].every((dy) =>
            !document.elementFromPoint(x + dx, y + dy)?.closest("[data-handle]")));
          const shares = [0.5, 0.7, 0.3, 0.9, 0.1, 0.98, 0.02];
          return shares.flatMap((a) => shares.map((b) => [left + a * width, top + b * height]))
            .find(clear);
        }"""
    )
    assert_scrolls(*bare)

    changed = []
    for way in [(45, -40), (-45, 40)]:
        handle = some_handles(figure)[0]
        bring(picture)
        place = page.evaluate("scrollY")
        swipe(page, *middle(handle), *way)
        assert page.evaluate("scrollY") == place
        changed.append(state(figure) != start)
        press(figure, "Reset")
    assert any(changed), "a finger cannot move the handle"

    for slider in figure.get_by_role("slider").all()[-1:]:
        bring(slider, "end")
        page.evaluate("scrollBy({top: 20, behavior: 'instant'})")
        expect(picture).to_be_in_viewport(ratio=0.9)
        box = slider.bounding_box()
        share = slider.evaluate("el => (el.value - el.min) / (el.max - el.min)")
        x, y = box["x"] + 12.6 + share * (box["width"] - 25.2), middle(slider)[1]
        swipe(page, x, y, 60 if share < 0.5 else -60, 0)
        settle(figure)
        assert state(figure) != start
        press(figure, "Reset")
        bring(slider, "end")
        page.evaluate("scrollBy({top: 20, behavior: 'instant'})")
        assert_scrolls(box["x"] + (box["width"] - 3 if share < 0.5 else 3), middle(slider)[1])
    assert page.evaluate("document.documentElement.scrollWidth") == 360
