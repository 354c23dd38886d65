"""Whole pages: accessibility, phones, loading, search and print."""

import re

import pytest
from driving import CALM, page_of, violations
from playwright.sync_api import expect
from support import FIGURES, PAGES

NOTED = "3-2-what-layers-can-draw"
#: A menu is no fold: it opens over other things, so it is tried by itself.
OPEN_FOLDS = "document.querySelectorAll('article details:not(.nn-menu)').forEach(e => e.open = 1)"
#: Those that do not fill their column.
NARROW = """all => all.filter((el) => {
  const column = el.closest(".nn-text > *, .nn-pin > *, section");
  return Math.abs(el.offsetWidth - column.offsetWidth) > 1 || el.offsetWidth < 320;
}).map((el) => el.ariaLabel)"""
CUT = "all => all.filter(el => el.scrollWidth > el.clientWidth + 1).map(el => el.textContent)"


@pytest.mark.parametrize("name", [*PAGES, "../search"])
@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_accessible_and_within_the_screen(visit, name, scheme, width):
    page = visit(name, color_scheme=scheme, width=width, **CALM)
    expect(page.locator("html")).to_have_attribute("data-theme", scheme)
    page.evaluate(OPEN_FOLDS)
    page.evaluate("document.querySelector('article a[aria-expanded]')?.click()")
    # The note scrolls into view, which can leave any control half under the header or a picture.
    page.evaluate("scrollTo({ top: 0, behavior: 'instant' })")
    assert violations(page) == []
    for menu in page.locator(".nn-menu").all()[:1]:
        menu.evaluate("el => el.open = true")
        assert violations(page, ".nn-menu[open]") == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    broken = "all => all.filter(el => el.getClientRects().length > 1).map(el => el.textContent)"
    assert page.locator("span.math").evaluate_all(broken) == []
    assert page.locator("article .math, .prev-next-area a").evaluate_all(CUT) == []
    assert page.locator(".nn-slot .nn-widget").evaluate_all(NARROW) == []


@pytest.mark.parametrize("name", sorted({page_of(figure) for figure in FIGURES}))
@pytest.mark.parametrize("width", [360, 1280])
def test_nothing_moves_as_figures_go_live_and_stills_stand_in(new_page, address, name, width):
    bare = new_page(width=width, java_script_enabled=False)
    bare.goto(f"{address}{name}.html")
    before = bare.locator(".nn-slot").all()
    unfolded = bare.locator(".nn-slot:not(details:not([open]) *)").count()
    expect(bare.locator(".nn-still:visible")).to_have_count(unfolded)

    page = new_page(width=width, **CALM)
    held = []
    page.route("**/views/**", lambda route: held.append(route))
    page.goto(f"{address}{name}.html", wait_until="commit")
    heading = page.locator("article h1")
    expect(heading).to_be_visible()  # the text above the first figure does not wait
    expect(page.locator(".nn-slot")).to_have_count(0)  # and there is none below it to push away
    held[0].continue_()
    expect(page.locator(".nn-slot .nn-widget")).to_have_count(len(before))
    expect(page.locator(".nn-still:visible")).to_have_count(0)
    page.emulate_media(media="print")
    expect(page.locator(".nn-still:visible")).to_have_count(unfolded)
    expect(page.locator(".nn-widget:visible")).to_have_count(0)


def test_a_phrase_takes_no_more_room_once_it_works(new_page, address):
    page = new_page(width=360, **CALM)
    page.goto(f"{address}3-2-what-layers-can-draw.html")
    phrases = page.locator('[data-do][role="button"]')
    expect(phrases.first).to_be_visible()
    before, after = phrases.evaluate_all("""(all) => {
      const widths = () => all.map((each) => each.getClientRects()[0]?.width);
      const working = widths();
      for (const each of all) each.removeAttribute("role");
      return [widths(), working];
    }""")
    assert before == after


def test_an_error_inside_a_figure_is_noticed_and_leaves_the_still(new_page, address):
    page = new_page()
    page.add_init_script("Float64Array.of = () => { throw new Error('seeded fault'); }")
    page.goto(f"{address}3-1-layers.html")
    expect(page.locator('[data-figure="layer-size"]')).to_be_visible()
    expect(page.locator('[data-holds="layer"] .nn-still')).to_be_visible()
    assert "seeded fault" in page.problems.pop()


@pytest.mark.parametrize(
    ("words", "title"),
    [("ReLU", "3.1 Layers"), ("chain rule", "3.3 Backpropagation"), ("neuron", "Glossary")],
)
def test_search(visit, words, title):
    page = visit("index", **CALM)
    page.get_by_role("button", name="Search").first.click()
    page.get_by_role("searchbox").fill(words)
    page.keyboard.press("Enter")
    expect(page.locator("#search-results").get_by_role("link", name=title).first).to_be_visible()


def first_result(visit, words):
    page = visit("../search", f"?q={words}")
    page.locator("#search-results a").first.click()
    page.wait_for_url("**/chapters/**")
    return page


def test_search_finds_a_section_by_its_number(visit):
    expect(first_result(visit, "3.2").locator("article h1")).to_contain_text("3.2 What layers")


def test_search_shows_its_match(visit):
    page = first_result(visit, "tanh")
    expect(page.locator("article .highlighted:visible").first).to_be_in_viewport()


def test_search_opens_the_fold_that_holds_its_match_and_no_other(visit):
    page = first_result(visit, "merges")
    expect(page.locator("article details[open] .highlighted")).to_be_in_viewport()
    expect(page.locator("article details[open]")).to_have_count(1)


def test_search_from_a_file(new_page, site):
    page = new_page()
    page.goto(f"{(site / 'search.html').as_uri()}?q=neuron")
    expect(page.locator("#search-results").get_by_role("link", name="Glossary")).to_be_visible()


def test_the_contents_stand_open_only_where_there_is_room(visit):
    page = visit("index", **CALM)
    expect(page.locator("#pst-primary-sidebar")).to_be_hidden()
    page.set_viewport_size({"width": 1920, "height": 1080})
    expect(page.locator("#pst-primary-sidebar")).to_be_visible()


def test_the_menu_and_the_download_on_a_phone(visit):
    page = visit("index", width=360, **CALM)
    page.get_by_role("button", name="Contents").click()
    page.get_by_role("dialog").get_by_role("link", name="3.1 Layers").click()
    page.get_by_role("button", name="Download this page").click()
    with page.expect_download() as download:
        page.get_by_role("link", name=".ipynb").click()
    assert download.value.suggested_filename == "3-1-layers.ipynb"


def test_contents_closes_after_a_tap(visit):
    page = visit(NOTED, width=360, has_touch=True)
    page.get_by_role("button", name="Contents").tap()
    page.get_by_role("dialog").get_by_role("link", name="Exercises").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("#exercises")).to_be_in_viewport()


@pytest.mark.parametrize("way", ["click", "tap", "Enter"])
def test_a_note_and_its_citation_are_read_where_they_are_cited(visit, way):
    def use(link):
        return link.press(way) if way == "Enter" else getattr(link, way)()

    page = visit(NOTED, width=360 if way == "tap" else 1280, has_touch=True)
    link, asides = page.get_by_role("link", name="note 3"), page.get_by_role("note")
    use(link)
    expect(link).to_have_attribute("aria-expanded", "true")
    expect(asides).to_have_text(page.locator("#note-3").text_content())
    expect(asides).to_be_in_viewport(ratio=0.99)
    expect(link).to_be_in_viewport()
    use(asides.get_by_role("link", name="1989"))
    expect(asides.last).to_contain_text("Approximation by superpositions")
    assert "#" not in page.url
    use(link)
    expect(asides).to_have_count(0)


def test_tab_enters_a_note_and_escape_leaves_it(visit):
    page = visit(NOTED)
    link = page.get_by_role("link", name="note 3")
    link.press("Enter")
    page.keyboard.press("Tab")
    expect(page.get_by_role("note").get_by_role("link").first).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_role("note")).to_have_count(0)
    expect(link).to_be_focused()


def test_without_scripts_notes_are_links_and_the_entry_followed_is_marked(new_page, address):
    page = new_page(java_script_enabled=False, reduced_motion="reduce")
    page.goto(f"{address}{NOTED}.html")
    page.get_by_role("link", name="note 3").click()
    page.locator("#note-3:target").get_by_role("link", name="1989").click()
    entry, clear = page.locator(".citation:target"), "rgba(0, 0, 0, 0)"
    expect(entry).to_contain_text("Cybenko")
    expect(entry).not_to_have_css("background-color", clear)
    following = page.locator(".citation:target + .citation")
    expect(following).to_have_css("background-color", clear)
    box = entry.bounding_box()
    assert following.bounding_box()["y"] - box["y"] - box["height"] >= 12


def test_tab_stops_at_no_symbol_and_shows_every_button(visit):
    page = visit(NOTED, reduced_motion="reduce")
    stop = """() => { const el = document.activeElement; return {
      symbol: Boolean(el.closest("span.math")), last: el.matches(".right-next"),
      button: el.matches(".btn") && el.ariaLabel, ring: getComputedStyle(el).outlineStyle } }"""
    stops = []
    while not (stops and stops[-1]["last"]):
        assert len(stops) < 300
        page.keyboard.press("Tab")
        stops.append(page.evaluate(stop))
    assert not any(each["symbol"] for each in stops)
    rings = {each["button"]: each["ring"] for each in stops if each["button"]}
    assert {"Contents", "Download this page"} <= set(rings)
    assert set(rings.values()) == {"solid"}


def test_a_vote_is_projected_without_its_answer(visit):
    votes = visit("teachers", height=720).locator(".nn-vote").all()
    assert len(votes) == 4
    for vote in votes:
        expect(vote.get_by_role("listitem")).to_have_count(3)
        assert re.search(r"\nAnswer to [A-D]$", vote.inner_text().strip())
        vote.locator("summary").click()
        expect(vote.locator("details p")).to_be_visible()
