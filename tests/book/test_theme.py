"""What the build cuts from the theme, and what it must leave."""

import re

import pytest
from fontTools.ttLib import TTFont
from playwright.sync_api import expect

from nnbook.publish.site import sheets, theme

PAGE = "3-2-what-layers-can-draw"


@pytest.mark.parametrize("rewrite", theme.EVERY_PAGE + theme.BUT_SEARCH, ids=lambda r: r.pattern)
def test_a_rewrite_that_matches_nothing_names_the_page(rewrite):
    with pytest.raises(theme.ThemeError, match=r"Nothing in some\.html matches"):
        rewrite.apply(f"<html>{rewrite.where}</html>", "some.html")


def test_a_page_with_no_citation_needs_no_rewrite_of_one():
    [rewrite] = [each for each in theme.EVERY_PAGE if "biblioentry" in each.pattern]
    assert rewrite.apply("<p>Mine</p>", "mine.html") == "<p>Mine</p>"


def test_another_theme_stops_the_build(tmp_path):
    (tmp_path / "_static").mkdir()
    (tmp_path / "_static" / "documentation_options.js").touch()
    (tmp_path / "search.html").write_text("<html><head></head></html>")
    with pytest.raises(theme.ThemeError, match=r"search\.html"):
        theme.trim(tmp_path)


@pytest.mark.parametrize(
    ("css", "kept"),
    [
        (".used,.other,#other,p{top:0}", ".used,p{top:0}"),
        (".used .other{top:0}#used{top:1px}", "#used{top:1px}"),
        ("p:not(.other),:is(.used,.other){top:0}", "p:not(.other),:is(.used,.other){top:0}"),
        ('a[href$=".other"]{top:0}', 'a[href$=".other"]{top:0}'),
        ("@media print{.other{top:0}}@media print{.used{top:0}}", "@media print{.used{top:0}}"),
        (":root{--a:0;--b:var(--a);top:0}p{--c:var(--b)}", ":root{top:0}"),
        (":root{--a:0;--b:var(--a)}p{top:var( --b)}", ":root{--a:0;--b:var(--a)}p{top:var( --b)}"),
        ("p{--a:0}.other{top:var(--a)}p{/* why */--used : 0;}", "p{--used : 0}"),
        ("/*! licence *//* note */@font-face{src:none}", "/*! licence */@font-face{src:none}"),
    ],
)
def test_pruning_drops_only_what_cannot_match(css, kept):
    assert sheets.prune(css, {"used", "--used"}) == '@charset "UTF-8";' + kept


def test_joined_sheets_still_find_their_files(tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "base.css").write_text("a{b:url(a.png)}")
    sheet = tmp_path / "deep" / "own.css"
    sheet.write_text('@import "../base.css";b{c:url("b.png");d:url(data:x)}')
    assert sheets.join([sheet], tmp_path) == 'a{b:url(a.png)}b{c:url("deep/b.png");d:url(data:x)}'


def test_the_maths_font_keeps_what_the_formulas_show(site):
    pages = "".join(page.read_text("utf-8") for page in site.glob("chapters/*.html"))
    shown = {ord(c) for c in re.findall(r'class="mord mathnormal"[^>]*>(\w)<', pages)}
    font = site / "_static" / "nn" / "katex" / "fonts" / "KaTeX_Math-Italic.woff2"
    kept, whole = (set(TTFont(file).getBestCmap()) for file in (font, font.with_suffix(".ttf")))
    assert shown and shown & whole <= kept < whole


def test_every_state_of_the_theme_looks_as_with_its_whole_sheets(visit, site):
    """Scripts add classes that no page holds. The browser says which rules those bring in."""
    page = visit(PAGE, "?highlight=bend", width=360, color_scheme="dark")
    static = site / "_static"
    whole = [static / "styles" / f"{name}.css" for name in ("pydata-sphinx-theme", "theme")]
    whole += [static / "styles" / "sphinx-book-theme.css", *static.glob("*.css")]
    lost = """([whole, pruned]) => {
      const selectors = (css) => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(css);
        const within = ({ cssRules = [] }) => [...cssRules].flatMap((rule) =>
          rule.selectorText?.split(/, (?![^(]*\\))/) ?? within(rule));
        return within(sheet);
      };
      const kept = new Set(selectors(pruned));
      const passing = /::[\\w-]+|:(hover|active|focus[\\w-]*)/g;
      const inAnyState = (s) => s.replace(passing, ":where(*)");
      return selectors(whole).filter((s) => !kept.has(s) && document.querySelector(inAnyState(s)));
    }"""
    css = [sheets.join(whole, static), (static / "theme.css").read_text("utf-8")]
    header = page.locator(".bd-header-article")
    for act, shown in [
        (header.get_by_label("Download this page").click, ".nn-download[open] > div"),
        (header.locator(".search-button").click, "#pst-search-dialog[open]"),
        (header.locator(".primary-toggle").click, "#pst-primary-sidebar-modal[open]"),
    ]:
        act()
        expect(page.locator(shown).first).to_be_visible()
        assert page.evaluate(lost, css) == []
        page.keyboard.press("Escape")


def test_contents_and_search_work_on_a_phone_with_storage_blocked(new_page, address):
    page = new_page(width=390)
    page.add_init_script("""for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get() { throw new DOMException("denied"); } });
    """)
    page.goto(f"{address}index.html")
    header = page.locator(".bd-header-article")
    header.locator(".primary-toggle").click()
    page.locator("#pst-primary-sidebar-modal").get_by_role("link", name="Glossary").click()
    page.wait_for_url("**/glossary.html")
    header.locator(".search-button").click()
    page.locator("#pst-search-dialog input").fill("bend")
    page.keyboard.press("Enter")
    page.locator(f'#search-results a[href*="{PAGE}"]').first.click()
    expect(page.locator("[data-figure]").first).to_be_visible()


def test_the_scripts_hold_nothing_that_safari_16_0_lacks(site):
    """esbuild rewrites newer syntax, but passes on a newer pattern or method, to fail when used."""
    newer = re.compile(
        r"\(\?<[=!]|new RegExp\([^()]*,\"[a-z]*v[a-z]*\"\)"  # a lookbehind; the flag v
        r"|\b(?:(?:Object|Map)\.groupBy|Array\.fromAsync|Promise\.(?:withResolvers|try)"
        r"|AbortSignal\.any|URL\.(?:canParse|parse)|RegExp\.escape|requestIdleCallback)\("
        r"|\.(?:(?:is|to)WellFormed|checkVisibility|(?:show|toggle)Popover|isSubsetOf)\("
    )
    static = site / "_static/nn"
    scripts = [*static.glob("views/**/*.js"), *static.glob("p*.js"), *static.glob("*/views.js")]
    assert len(scripts) > 8
    assert [found for path in scripts for found in newer.findall(path.read_text("utf-8"))] == []
