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
    state,
    swipe,
)
from playwright.sync_api import expect
from support import FIGURES

every_figure = pytest.mark.parametrize("name", FIGURES)
#: Looks under a point every 8 px of a figure. Returns one point for each kind of thing, with
#: whether it keeps a swipe from the page: such a point if there is one, else the furthest from a
#: ring, since a browser gives a finger to a ring that it nearly hits.
GRID = """(el) => {
  const RING = ".nn-knob:not(.nn-along-x)";
  const kindOf = (hit, x) => {
    if (hit.matches(RING)) return "upright ring";
    if (hit.matches("[data-handle]")) return hit.matches(".nn-knob") ? "level ring" : "number";
    const range = hit.closest(".nn-track")?.querySelector("input");
    if (!range) return hit.closest(".nn-canvas") ? "picture" : "other";
    const { left, width, height } = range.getBoundingClientRect();
    const share = (range.value - range.min) / (range.max - range.min);
    return Math.abs(left + height / 2 + share * (width - height) - x) < 6 ? "thumb" : "track";
  };
  const holds = (hit) =>
    Boolean(hit) && (!/auto|manipulation|pan-y/.test(getComputedStyle(hit).touchAction)
      || (hit !== el && holds(hit.parentElement)));
  const [found, { top, height, left, right }] = [{}, el.getBoundingClientRect()];
  const first = scrollY + top;
  for (let down = 4; down < height; down += 8) {
    if (down % 160 === 4) scrollTo({ top: first + down - 460, behavior: "instant" });
    const y = first + down - scrollY;
    const rings = [...el.querySelectorAll(RING)].map((ring) => ring.getBoundingClientRect());
    for (let x = left + 4; x < right; x += 8) {
      const hit = document.elementFromPoint(x, y);
      if (!el.contains(hit)) continue;
      const [kind, held] = [kindOf(hit, x), holds(hit)];
      const away = rings.map((r) => Math.hypot(r.x + r.width / 2 - x, r.y + r.height / 2 - y));
      const rank = held ? Infinity : Math.min(99, ...away);
      if (!(found[kind]?.rank >= rank)) found[kind] = { x, y, scroll: scrollY, held, rank };
    }
  }
  if (!found.other?.held) delete found.other;
  return found;
}"""
#: Symbols that are shown with no subscript, and units that lack their colour.
UNSET = """(el) => {
  const [faults, walk] = [[], document.createTreeWalker(el, NodeFilter.SHOW_TEXT)];
  while (walk.nextNode()) {
    const { data, parentElement } = walk.currentNode;
    if (parentElement.closest(".nn-verbatim, .nn-code, textarea, option")) continue;
    if (/\\b[hx]\\d\\b/.test(data)) faults.push(data);
  }
  for (const low of el.querySelectorAll("sub, tspan[font-size]")) {
    const { textContent: name, classList } = low.parentElement;
    if (/^h[12]$/.test(name) && !classList.contains(`nn-${name}`)) faults.push(name);
  }
  return faults;
}"""


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def resized(figure):
    """A picture is drawn again in the frame after its size has changed."""
    figure.page.wait_for_function(
        """(el) => [...el.querySelectorAll("[data-main] .nn-picture")].every((picture) => {
          if (!picture.checkVisibility()) return true;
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
    figure = open_figure(visit, name, more=False, width=1366, height=650)
    page = figure.page
    resized(figure)
    assert figure.bounding_box()["height"] <= 650 - 48  # under the page's header
    for pin in page.locator(".nn-pin").filter(has=figure).all():  # a preview has none
        assert pin.evaluate("el => el.scrollHeight - el.clientHeight") == 0
        assert pin.bounding_box()["height"] <= 650 - 48
    assert overlaps(figure) == []
    page.set_viewport_size({"width": 1280, "height": 720})
    resized(figure)
    assert figure.locator("[data-main]").bounding_box()["width"] >= 560
    assert overlaps(figure) == []
    assert figure.evaluate(UNSET) == []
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
    # A story hears of a scroll in the next frame, and may then step its picture.
    page.evaluate("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")
    place, before = page.evaluate("scrollY"), drawing(figure)
    press(figure, "Full screen")
    resized(figure)
    assert figure.bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 720}
    assert figure.evaluate("el => el.scrollHeight <= el.clientHeight")
    assert figure.evaluate("el => parseFloat(getComputedStyle(el).fontSize)") >= 18
    assert figure.locator(".nn-stage svg").first.evaluate("el => el.getScreenCTM().a") > 1.6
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
    page.wait_for_function("!document.fullscreenElement")  # until then it keeps the screen's width
    page.wait_for_function(f"Math.abs(scrollY - {place}) < 2")
    resized(figure)
    assert drawing(figure) == before


@every_figure
def test_on_a_phone(visit, name):
    """A swipe up scrolls, unless it starts on a ring that moves that way. A drag sideways works."""
    figure = open_figure(visit, name, more=False, width=360, height=640, has_touch=True)
    page, picture, start = figure.page, figure.locator("[data-main]"), state(figure)
    page.evaluate("document.body.style.paddingBottom = '200vh'")
    assert overlaps(figure) == []

    def bring(locator, block="center"):
        locator.evaluate(f"el => el.scrollIntoView({{block: '{block}', behavior: 'instant'}})")

    # Real touches are slow, so the grid is only hit-tested, and one point of each kind is swiped.
    found = figure.evaluate(GRID)
    assert "picture" in found
    assert [kind for kind, point in found.items() if point["held"]] in ([], ["upright ring"])
    found.pop("upright ring", None)
    for kind, point in found.items():
        page.evaluate("top => scrollTo({top, behavior: 'instant'})", point["scroll"])
        swipe(page, point["x"], point["y"], 6, -60)
        page.wait_for_function(f"scrollY > {point['scroll']}")
        assert state(figure) == start, kind

    handle, changed = some_handles(figure)[0], []
    upright = "none" in handle.evaluate("el => getComputedStyle(el).touchAction")
    for way in [(45, -40), (-45, 40)] if upright else [(60, -10), (-60, 10)]:
        bring(picture)
        place = page.evaluate("scrollY")
        swipe(page, *middle(handle), *way)
        assert page.evaluate("scrollY") == place
        changed.append(state(figure) != start)
        press(figure, "Reset")
        if any(changed):
            break
    assert any(changed), "a finger cannot move the handle"

    for slider in figure.get_by_role("slider").all()[-1:]:
        bring(slider, "end")
        page.evaluate("scrollBy({top: 20, behavior: 'instant'})")
        expect(picture).to_be_in_viewport(ratio=0.9)
        box = slider.bounding_box()
        share = slider.evaluate("el => (el.value - el.min) / (el.max - el.min)")
        x, y = box["x"] + 13.5 + share * (box["width"] - 27), middle(slider)[1]
        swipe(page, x, y, 60 if share < 0.5 else -60, 0)
        assert state(figure) != start
    assert page.evaluate("document.documentElement.scrollWidth") == 360
