"""A figure away from its place: in a course page, in the lesson, and at the end of a link."""

import pytest
from driving import CALM, copied, open_figure, page_of, state
from playwright.sync_api import expect
from support import hash_of, state_of

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new Error("Blocked"); } });"""
#: A frame with no origin must be allowed even its own site's fonts.
OPEN = {"Access-Control-Allow-Origin": "*"}


def test_in_a_course_page_with_no_storage(visit, new_page, address):
    figure = open_figure(visit, "bent-line", hash_of("bent-line", {"b2": -3}), more=False)
    line = copied(figure, "Embed in a page")
    page = new_page(color_scheme="dark")
    page.add_init_script(NO_STORAGE)
    # The sandbox gives the frame an origin of its own, as another site would.
    line = line.replace("<iframe", '<iframe sandbox="allow-scripts"')
    page.route("**/*.woff2", lambda route: route.fulfill(response=route.fetch(), headers=OPEN))
    course = f'<p style="height: 2000px">Week 3</p>{line}'
    page.route("**/course", lambda route: route.fulfill(body=course, content_type="text/html"))
    page.goto(f"{address}course")
    frame = page.locator("iframe")
    assert "fullscreen" in frame.get_attribute("allow")
    shown = frame.content_frame.locator("[data-figure]")
    assert frame.get_attribute("title") == shown.get_attribute("aria-label")
    expect(shown).to_contain_text("relu(1 x − 3)")
    expect(shown).to_have_css("background-color", "rgb(23, 27, 34)")
    assert page.evaluate("scrollY") == 0
    frame.scroll_into_view_if_needed()
    expect(shown).to_contain_text("h2 bends at 3")
    assert shown.evaluate("el => el.scrollHeight <= innerHeight && el.scrollWidth <= innerWidth")

    back = shown.get_by_role("link", name="In the book")
    back.press("PageDown")
    expect(shown).to_contain_text("h2 bends at 3.5")
    link = back.evaluate("a => a.href")
    assert link.startswith(f"{address}{page_of('bent-line')}.html#")
    assert state_of(link)["b2"] == -3.5


def test_the_menu_and_more_are_whole_on_a_full_screen(visit):
    page = visit("../figures/first-fit", height=720)
    for fold in ("More", "Share"):
        page.get_by_text(fold, exact=True).click()
    for part in (".nn-menu > div", ".nn-folded", "[data-main]"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_clicker_goes_through_the_lesson(visit):
    page = visit("teachers", height=720, **CALM)
    demos = page.locator("[data-clicks]").evaluate_all(
        "all => all.map((each) => [each.textContent, each.firstChild.hash, +each.dataset.clicks])"
    )
    assert not page.evaluate(
        "performance.getEntriesByType('resource').some(({name}) => name.includes('figures/'))"
    )
    page.get_by_role("button", name="Start the lesson").click()
    line = page.locator(".nn-lesson [role=status]")

    def shown(k):
        """The figure of this demonstration, once its frame has taken over."""
        words, hash_, _ = demos[k]
        expect(line).to_contain_text(f"{words}. {k + 1} of {len(demos)}", ignore_case=True)
        frame = page.locator(f'iframe:only-of-type[src$="{hash_}"]:not([style*=opacity])')
        return frame.content_frame.locator("[data-figure]")

    def held(figure):
        return state_of(figure.locator(".nn-caption a").get_attribute("href"))

    ends = []
    for k, (_, hash_, clicks) in enumerate(demos):
        figure = shown(k)
        assert held(figure) == state_of(hash_)
        for _ in range(clicks):
            back = figure.locator(".nn-caption a")
            before = back.get_attribute("href")
            page.keyboard.press("PageDown")
            expect(back).not_to_have_attribute("href", before)
        ends.append(figure.locator(".nn-caption a").get_attribute("href"))
        page.keyboard.press("PageDown")
    assert page.evaluate("document.fullscreenElement !== null")

    walk = max(k for k, (*_, clicks) in enumerate(demos) if clicks)
    for k in reversed(range(walk, len(demos) - 1)):
        page.keyboard.press("PageUp")
        expect(shown(k).locator(".nn-caption a")).to_have_attribute("href", ends[k])
    page.keyboard.press("Escape")
    expect(page.locator("iframe")).to_have_count(0)
    page.get_by_role("button", name="Go on from").click()
    expect(shown(walk).locator(".nn-caption a")).to_have_attribute("href", ends[walk])


@pytest.mark.parametrize(
    ("name", "start", "changes"),
    [("first-fit", {}, {"steps": 0}), ("any-curve", {"units": 3}, {"units": 4})],
)
def test_a_clicker_does_what_the_plan_says(visit, name, start, changes):
    figure = visit(f"../figures/{name}", hash_of(name, start)).locator("[data-figure]")
    before = state(figure)
    figure.page.keyboard.press("PageDown")
    assert state(figure) == before | changes != before


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (390, 844)])
def test_a_link_lands_with_its_figure_in_view(visit, width, height):
    page = visit(page_of("creases"), hash_of("creases", {}), width=width, height=height)
    for name in ["creases", "bent-line", "folds", "network", "any-curve"]:
        page.evaluate("hash => location.hash = hash", hash_of(name, {}))
        page.wait_for_function(
            """(name) => {
              const figure = document.querySelector(`[data-figure=${name}]`);
              const { top } = figure.getBoundingClientRect();
              const { bottom } = figure.querySelector(".nn-side").getBoundingClientRect();
              const header = document.querySelector(".bd-header-article").getBoundingClientRect();
              return figure.checkVisibility() && top >= header.bottom && bottom <= innerHeight;
            }""",
            arg=name,
            timeout=5000,
        )
