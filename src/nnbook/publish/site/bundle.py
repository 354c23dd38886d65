"""The site's own scripts and styles. A page gets the views that it shows, and no others."""

import json
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from ...kit.hosts.modules import PACKAGE, kit_styles, own_styles, page_entry, views_entry
from . import fonts, npm

_HERE = Path(__file__).parent
_ESBUILD = 'require("esbuild").buildSync(JSON.parse(require("fs").readFileSync(0, "utf8")))'
_LOWER = """const [css, options] = JSON.parse(require("fs").readFileSync(0, "utf8"));
process.stdout.write(require("esbuild").transformSync(css, options).code)"""
#: The oldest browsers with the container queries and the :has() that the figures need.
_OLDEST = ["safari16", "ios16", "chrome110", "firefox121"]


def _plain_colours(css: str) -> str:
    """Both sets of colours again, for a browser without light-dark()."""
    pairs = re.findall(r"(--[\w-]+): light-dark\((#\w+), (#\w+)\)", css)
    light = "".join(f"{name}:{colour};" for name, colour, _ in pairs)
    dark = "".join(f"{name}:{colour};" for name, _, colour in pairs)
    rules = f':root{{{light}}}:root[data-theme="dark"]{{{dark}}}'
    return f"@supports not (color: light-dark(red, red)){{{rules}}}"


def lowered(book: Path, css: str) -> str:
    """These styles with no nesting, if there is npm to bring esbuild."""
    if not (css and npm.found()):
        return css
    options = {"loader": "css", "target": _OLDEST, "minify": True, "logLevel": "error"}
    return npm.node(book, _LOWER, json.dumps([css, options]))


def write_page_assets(book: Path, static: Path) -> None:
    own = [sheet.read_text(encoding="utf-8") for sheet in sorted(_HERE.glob("*.css"))]
    styles = "\n".join([kit_styles("slot"), *own])
    (static / "book.css").write_text(
        fonts.rules(static) + lowered(book, styles + _plain_colours(styles)), encoding="utf-8"
    )
    shutil.copyfile(_HERE / "page.js", static / "page.js")


def views_in(html: str) -> list[str]:
    return sorted(set(re.findall(r'<div class="nn-slot" [^>]*data-view="([^"]+)"', html)))


def write_views(book: Path, views: Sequence[str], script: Path) -> None:
    write_script(book, page_entry(views), script, "nnbook")


def write_every_figure(book: Path, folder: Path) -> None:
    """For cells/outputs.js, since a reader's code may show any figure on any page."""
    views = sorted(
        path.relative_to(PACKAGE).as_posix() for path in PACKAGE.glob("figures/*/view.js")
    )
    write_script(book, views_entry(views), folder / "views.js", None)
    (folder / "views.css").write_text(lowered(book, own_styles(views)), encoding="utf-8")


def write_script(book: Path, entry: str, script: Path, name: str | None) -> None:
    """A plain script of this name, since a page opened from a file loads no module; or a module."""
    options = {
        "stdin": {"contents": entry, "resolveDir": str(PACKAGE)},
        "nodePaths": [str(book.resolve() / "node_modules")],
        "outfile": str(script),
        "bundle": True,
        "minify": True,
        "target": _OLDEST,
        **({"format": "iife", "globalName": name} if name else {"format": "esm"}),
        "logLevel": "error",
    }
    npm.node(book, _ESBUILD, json.dumps(options))
