"""The built site, read as files."""

import re
from urllib.parse import unquote, urlsplit

import nbformat
import pytest
from bs4 import BeautifulSoup
from support import DRAWN, NOTEBOOKS, PAGES, ROOT, SECTIONS, cells_of

import nn
from nnbook.exercises import EXERCISES
from nnbook.publish import pdf

TITLES = {
    "3-1-layers": "3.1 Layers",
    "3-2-what-layers-can-draw": "3.2 What layers can draw",
    "3-3-backpropagation": "3.3 Backpropagation",
    "3-4-starting-values": "3.4 Starting values",
}


def parse(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


@pytest.fixture(scope="module")
def soups(site):
    return {name: parse(site / "chapters" / f"{name}.html") for name in PAGES}


@pytest.mark.parametrize("name", PAGES)
def test_every_link_and_file_is_there(site, soups, name):
    for element in soups[name].select("[href], [src]"):
        url = urlsplit(element.get("href") or element["src"])
        if url.scheme:
            assert url.scheme == "data" or element.name == "a", url
            continue
        target = (site / "chapters" / (unquote(url.path) or f"{name}.html")).resolve()
        assert target.is_file(), url
        if url.fragment and not url.fragment.startswith("nn1_"):
            assert soups[target.stem].find(id=url.fragment), url


@pytest.mark.parametrize("name", PAGES)
def test_no_markup_shows_as_text(site, name):
    [article] = parse(site / "chapters" / f"{name}.html").select("article")
    for element in article.select(".math, script, pre, code"):
        element.decompose()
    assert not re.search(r"\$|<!--|-->|\{[\w#:.-]+\}|\*\*|\]\(", article.get_text())


@pytest.mark.parametrize("name", SECTIONS)
def test_a_section(site, name):
    title = TITLES[name]
    soup = parse(site / "chapters" / f"{name}.html")
    assert soup.title.get_text() == f"{title} — Neural networks"
    assert soup.select_one("article h1").get_text().rstrip("#") == title
    listed = [a.get_text() for a in soup.select(".bd-sidenav a") if "3." in a.get_text()]
    assert listed == sorted(TITLES.values())
    download = site / "chapters" / soup.select_one("a[download]")["href"]
    offered, own = (
        nbformat.read(each, 4) for each in (download, ROOT / "chapters" / f"{name}.ipynb")
    )
    [set_up] = [n for n, cell in enumerate(offered.cells) if "%pip install _static/" in cell.source]
    offered.cells[set_up].source = own.cells[set_up].source
    assert offered == own
    summaries = [each.get_text() for each in soup.select("summary")]
    assert summaries.count("Hint") == summaries.count("Solution") == 3


@pytest.mark.parametrize(
    ("name", "most"),
    [
        *((name, 1400) for name in SECTIONS),
        ("write-it-yourself", 800),
        ("a-tiny-language-model", 1200),
    ],
)
def test_a_page_is_short(site, name, most):
    soup = parse(site / "chapters" / f"{name}.html")
    unseen = "details > :not(summary), .katex-html, annotation, script, noscript"
    for hidden in soup.select(f"{unseen}, .cell_output .nn-slot"):
        hidden.decompose()
    assert len(soup.select_one("article").get_text().split()) <= most


def test_formulas_colour_the_units_and_quote_the_author(soups):
    page = soups["3-2-what-layers-can-draw"]
    for n in "12":
        assert {h.get_text().strip("\u200b") for h in page.select(f".katex .nn-h{n}")} == {f"h{n}"}
    assert "y = 2 h_1 - 2 h_2" in [tex.get_text().strip() for tex in page.select("annotation")]


def test_everything_is_in_the_book_once(soups):
    views = ".cell_output .nn-slot"
    slots = [slot.get("data-holds") for soup in soups.values() for slot in soup.select(views)]
    assert sorted(filter(None, slots)) == sorted(DRAWN)
    assert slots.count(None) == len(EXERCISES)
    notes = [note["id"] for soup in soups.values() for note in soup.select(".nn-note")]
    assert notes == [f"note-{n}" for n in range(1, 8)]
    entries = (ROOT / "references.bib").read_text(encoding="utf-8").count("\n@") + 1
    assert len(soups["references"].select(".citation")) == entries
    assert all(f"nn.{name}" in soups["reference"].get_text() for name in nn.__all__)


def test_the_worked_example_learns_its_held_back_rides(soups):
    page = soups["reference"]
    seen, held = map(float, re.findall(r"(?m)^loss, [\w ]+: ([\d.]+)$", page.get_text()))
    assert seen <= held < 0.2  # the fares themselves vary by dollars
    assert '"history":{"steps"' in page.select_one('[data-holds="plot"] > script').get_text()


def test_each_glossary_entry_links_to_where_its_term_is_defined(soups):
    entries = {dt.get_text().lower(): dt.find_next("dd") for dt in soups["glossary"].select("dt")}
    basics = {"relu", "weight", "derivative", "gradient", "vector", "matrix", "dot product"}
    assert basics | {"block", "error", "loss", "token"} <= set(entries)
    assert list(entries) == sorted(entries)
    for term, entry in entries.items():
        page, _, anchor = entry.select("a")[-1]["href"].partition(".html#")
        assert anchor, f"{page} should define {term!r}, in bold"
        assert soups[page].find("strong", id=anchor).get_text().lower() in (term, f"{term}s")


def test_each_figure_has_a_light_page_of_its_own(site, soups):
    homes = {
        slot["data-holds"]: (name, slot)
        for name, soup in soups.items()
        for slot in soup.select('.cell_output [data-holds]:not([data-holds="plot"])')
    }
    assert {page.stem for page in site.glob("figures/*")} == set(homes)
    for name, (home, slot) in homes.items():
        soup = parse(site / "figures" / f"{name}.html")
        assert soup.select(".nn-slot") == [slot]
        assert soup.select_one(".nn-caption a")["href"] == f"../chapters/{home}.html"
        sheet, script = (
            each.get("href") or each["src"] for each in soup.select("[rel=stylesheet], [src]")
        )
        assert re.fullmatch(r"\.\./_static/nn/book\.\w{10}\.css", sheet)
        assert re.fullmatch(rf"\.\./_static/nn/views/figures/{name}\.\w{{10}}\.js", script)
        assert "new edition" in str(soup.head)


def test_a_page_loads_only_its_own_figures(site, soups):
    own_words = {"layer-size": "One layer from length d", "wall": "one per tile"}
    for name, soup in soups.items():
        scripts = [urlsplit(each["src"]).path for each in soup.select("script[src*=views]")]
        assert len(scripts) == bool(soup.select(".nn-slot")), name
        code = "".join((site / "chapters" / each).read_text(encoding="utf-8") for each in scripts)
        for figure, words in own_words.items():
            assert (words in code) == bool(soup.select(f"[data-holds={figure}]")), name
        assert "jupyter.widget" not in str(soup) + code


def test_the_pdf_has_its_solutions_at_the_back(site):
    whole = BeautifulSoup(pdf.joined(ROOT, site), "html.parser")
    *front, hints, solutions = whole.select("article")
    assert len(solutions.select("strong")) == len(hints.select("strong")) == len(EXERCISES)
    assert "np.outer(d_z, x)" in solutions.get_text()
    assert not any("np.outer(d_z, x)" in article.get_text() for article in front)
    assert "pictures stand still" in front[0].select_one("h1 + p").get_text()
    assert len(whole.select(".nn-still svg")) == len(DRAWN)
    assert all(whole.find(id=link["href"][1:]) for link in whole.select('a[href^="#"]'))


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_without_the_package_says_what_to_install(name):
    def nothing_installed(name, *_):
        raise ModuleNotFoundError(name)

    with pytest.raises(ImportError, match=r"nn-book.*pip install"):
        exec(
            cells_of(name)[1],
            {"__builtins__": {"__import__": nothing_installed, "ImportError": ImportError}},
        )
