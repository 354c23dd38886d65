"""A page for each figure alone, figures/NAME.html, from its slot in the book."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from ... import figures
from ...kit.pages import notebooks
from . import edition
from .theme import FAVICON

#: As `slot` in kit/hosts/view.py writes it.
_SLOT = re.compile(r'<div class="nn-slot" data-holds="([\w-]+)".*?</svg>\s*</div></div>', re.DOTALL)


def _pages(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    """Sphinx asks once the book's pages are written. These get their scripts as those did."""
    book, site = Path(app.srcdir), Path(app.outdir)
    # `plot` is not among them: a link cannot carry the code that it draws.
    wanted = {name.replace("_", "-") for name in figures.__all__}
    for path in notebooks(book):
        home = path.relative_to(book).with_suffix("").as_posix()
        for slot in _SLOT.finditer((site / f"{home}.html").read_text(encoding="utf-8")):
            if slot[1] not in wanted:
                continue
            wanted.remove(slot[1])
            spec = slot[0].rpartition('<script type="application/json">')[2].partition("<")[0]
            context = {
                "body": slot[0],
                "title": json.loads(spec)["title"],
                "home": home,
                "home_title": app.env.titles[home].astext(),
                "styles": edition.sealed(site, "book.*.css"),
                "icon": FAVICON,  # theme.trim passes over a page that has it
            }
            yield f"figures/{slot[1]}", context, "nn-alone.html"


def setup(app: Sphinx) -> None:
    app.connect("html-collect-pages", _pages)
