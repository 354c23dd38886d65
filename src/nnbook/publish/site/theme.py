"""Taking out of the theme what the book does not use, and naming what it leaves unnamed."""

import re
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from sphinx.errors import SphinxError

from ...kit.hosts.modules import PACKAGE
from . import fonts, sheets

FAVICON = (
    '<link rel="icon" href="data:image/svg+xml,%3Csvg xmlns=%22http://www.w3.org/2000/svg%22 '
    "viewBox=%220 0 16 16%22%3E%3Cpath d=%22M1 14L8 4h7%22 fill=%22none%22 stroke=%22%232f74e0%22 "
    'stroke-width=%223%22/%3E%3C/svg%3E">'
)
#: Jupyter Book's index.html is a bare redirect.
_ENTRANCE = (
    '<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Neural networks</title>'
    + FAVICON
    + '<meta http-equiv="refresh" content="0; url=chapters/index.html"></head>'
    + '<body><a href="chapters/index.html">Neural networks</a></body></html>'
)
#: The link to a style sheet that is not the book's own.
_SHEET = (
    r'<link [^>]*href="([./]*)_static/'
    r'((?:styles/|pygments|mystnb|copybutton|nn/katex/)[^"?]*)[^>]*>\s*'
)
#: Scripts of the theme. Icons come from a font, and header.py needs no menus or tool tips.
_UNUSED = ["fontawesome", "bootstrap", "sphinx-book-theme"]


class ThemeError(SphinxError):
    category = "The theme is not the one that the book was written for"


class Rewrite(NamedTuple):
    """A change to the theme's HTML. It must match on every page that holds the text `where`."""

    pattern: str
    replacement: str
    where: str = ""

    def apply(self, html: str, page: str) -> str:
        if self.where not in html:
            return html
        html, count = re.subn(self.pattern, self.replacement, html)
        if not count:
            raise ThemeError(f"Nothing in {page} matches {self.pattern}")
        return html


#: Where storage is blocked or full, using it throws, and that would end the theme's scripts before
#: they have wired up the contents or searched. Our own scripts must still see it throw, to warn the
#: reader. `Object(…)` only keeps a bracket from the start of a line, where it would be a call.
_SPARE_STORAGE = Rewrite(
    r"\b((?:local|session)Storage)\.(\w+Item)\(",
    r'Object((...all)=>{try{return \1["\2"](...all)}catch{return null}})(',
    where="Storage.",
)
EVERY_PAGE = [
    # Only in the head, since the text may show code.
    _SPARE_STORAGE._replace(pattern=_SPARE_STORAGE.pattern + r"(?=(?s:.*?)</head>)", where=""),
    Rewrite(rf"<script [^>]*scripts/(?:{'|'.join(_UNUSED)})\.js[^>]*></script>", ""),
    Rewrite(r'<link rel="preload" as="script"[^>]*>', ""),
    Rewrite(r'(<button [^>]*?title="([^"]+)")(?![^>]*aria-label)', r'\1 aria-label="\2"'),
    Rewrite(r"</head>", f"{FAVICON}</head>"),
    # ARIA has deprecated this role.
    Rewrite(r'role="doc-biblioentry"', 'role="listitem"', where='<div class="citation"'),
]
#: On every load Sphinx would empty the history's entry, where a figure notes the link it followed.
_KEEP_HISTORY = Rewrite(r"replaceState\((\{\}|history\.state),", "replaceState(history.state,")
_SCRIPTS = [
    ("sphinx_highlight.js", _KEEP_HISTORY),
    ("sphinx_highlight.js", _SPARE_STORAGE),
    ("searchtools.js", _SPARE_STORAGE),
    ("scripts/pydata-sphinx-theme.js", _SPARE_STORAGE),
]
#: The search page needs its scripts as they are. No other page should wait for one.
BUT_SEARCH = [
    Rewrite(r'<script src="[^"]*(searchtools|language_data|searchindex)\.js"></script>', ""),
    Rewrite(
        r'<script (src="[./]*_static/'
        r"(?:doctools|sphinx_highlight|clipboard\.min|copybutton)\.js)",
        r"<script defer \1",
    ),
]


def trim(site: Path) -> None:
    """Rewrites the pages, and cuts the styles and the icons down to what those can show."""
    static = site / "_static"
    for script in [file for name in _UNUSED for file in static.glob(f"scripts/{name}.js*")]:
        script.unlink()
    search = site / "search.html"
    texts = {page: page.read_text(encoding="utf-8") for page in site.rglob("*.html")}
    # Not the templates among the static files, a redirect, a figure alone, or a page left by an
    # earlier build.
    pages = {
        page: html
        for page, html in texts.items()
        if static not in page.parents and "<html" in html and FAVICON not in html
    }
    linked = [static / name for _, name in re.findall(_SHEET, pages[search])]
    scripts = [*static.glob("*.js"), *static.glob("scripts/*.js")]
    ours = [*PACKAGE.rglob("*.js"), *PACKAGE.rglob("*.py")]  # Python in the page writes HTML too
    words = _words([*pages.values(), *(file.read_text("utf-8") for file in scripts + ours)])
    for sheet in PACKAGE.rglob("*.css"):
        words |= sheets.variables_read(sheet.read_text("utf-8"))
    css = sheets.prune(sheets.join(linked, static), words)
    (static / "theme.css").write_text(css, encoding="utf-8")
    _cut_icons(static, css)

    link = rf'<link rel="stylesheet" href="\1_static/theme.css?v={zlib.crc32(css.encode()):x}">'
    own_options = (static / "documentation_options.js").read_text(encoding="utf-8")
    fewer_requests = [
        Rewrite(f"(?:{_SHEET})+", link),
        Rewrite(
            r'<script src="[^"]*documentation_options\.js[^>]*>',
            "<script>" + own_options.replace("\\", r"\\"),
        ),
    ]
    for page, html in pages.items():
        for rewrite in EVERY_PAGE + fewer_requests + ([] if page == search else BUT_SEARCH):
            html = rewrite.apply(html, page.name)
        page.write_text(html, encoding="utf-8")
    for name, rewrite in _SCRIPTS:
        mended = rewrite.apply((static / name).read_text(encoding="utf-8"), name)
        (static / name).write_text(mended, encoding="utf-8")
    (site / "index.html").write_text(_ENTRANCE, encoding="utf-8")


def _words(texts: Iterable[str]) -> set[str]:
    return {word for text in texts for word in re.findall(r"[\w-]+", text)}


def _cut_icons(static: Path, css: str) -> None:
    """Icons come from a font, which keeps those that the pruned sheet still names."""
    glyphs = re.findall(r'(?:--fa|content|--pst-icon[\w-]*):\s*"([^"]+)"', css)
    used = [chr(int(g[1:], 16)) if re.fullmatch(r"\\[\da-f]+", g) else g[-1] for g in glyphs]
    for font in static.glob("vendor/fontawesome/webfonts/*.woff2"):
        fonts.keep_only(font, used)
