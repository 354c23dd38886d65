"""The chapter as one PDF: the built pages joined, with hints and solutions at the back."""

from pathlib import Path

from bs4 import BeautifulSoup, Tag
from playwright.sync_api import sync_playwright

from ..kit.hosts.modules import STYLES
from . import chromium
from .book import BookError, pages
from .site import fonts

_LEFT_OUT = ("teachers", "reference")
_ON_PAPER = (
    '<p class="nn-on-paper">On paper the pictures stand still. '
    "Where the text says to drag or press something, open the website or the notebooks.</p>"
)


def _article(site: Path, page: str) -> Tag:
    """A page's text, with ids and links that stay right once the pages are joined."""
    soup = BeautifulSoup((site / f"{page}.html").read_text(encoding="utf-8"), "html.parser")
    [article] = soup.select("article")
    name = article["id"] = Path(page).name
    for unwanted in article.select("script, style:not(svg *), .headerlink, .toctree-wrapper"):
        unwanted.decompose()
    for element in article.select("[id]:not(svg *)"):
        element["id"] = f"{name}-{element['id']}"
    for link in article.select("a[href]:not([href^=http])"):
        file, _, anchor = str(link["href"]).partition("#")
        target = Path(file).stem or name
        link["href"] = f"#{target}-{anchor}" if anchor else f"#{target}"
        if target in _LEFT_OUT:
            link.unwrap()
    return article


def joined(book: Path, site: Path) -> str:
    articles = [_article(site, page) for page in pages(book) if Path(page).name not in _LEFT_OUT]
    articles[0].select("h1")[0].insert_after(BeautifulSoup(_ON_PAPER, "html.parser"))
    back: dict[str, str] = {"Hint": "", "Solution": ""}
    for fold in [fold for article in articles for fold in article.select("details")]:
        title = fold.select("summary")[0].extract().get_text()
        if title == "Second hint":
            back["Hint"] += fold.extract().decode_contents()
        elif title in back:
            exercise = next(
                each
                for each in fold.find_all_previous("strong")
                if each.get_text().startswith("Exercise")
            )
            fold.select("p")[0].insert(0, BeautifulSoup(f"{exercise} ", "html.parser"))
            back[title] += fold.extract().decode_contents()
        else:
            fold.name = "div"
            fold.insert(0, BeautifulSoup(f"<h3>{title}</h3>", "html.parser"))
    ending = "".join(
        f'<article class="nn-back"><h1>{title}s</h1>{text}</article>'
        for title, text in back.items()
    )
    styles = "".join(
        path.read_text(encoding="utf-8")
        for path in (
            STYLES / "colours.css",
            STYLES / "widgets.css",
            Path(__file__).with_name("paper.css"),
        )
    )
    return (
        '<!doctype html><html lang="en" data-theme="light"><meta charset="utf-8">'
        '<title>Neural networks</title><link rel="stylesheet" href="_static/pygments.css">'
        f'<link rel="stylesheet" href="_static/nn/katex/katex.min.css"><style>{styles}</style>'
        f"<style>{fonts.rules(site / '_static/nn', '_static/nn/')}</style>"
        f"{''.join(map(str, articles))}{ending}"
    )


def write(book: Path, site: Path, pdf: Path) -> None:
    if not (site / "_static" / "nn" / "katex").exists():
        raise BookError("The PDF needs Node and npm, which typeset its maths.")
    whole = site / "whole.html"
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page()
        whole.write_text(joined(book, site), encoding="utf-8")
        try:
            page.goto(whole.as_uri())
            page.evaluate("document.fonts.ready")
            page.pdf(
                path=pdf,
                prefer_css_page_size=True,
                print_background=True,
                outline=True,
                tagged=True,
            )
        finally:
            whole.unlink()
