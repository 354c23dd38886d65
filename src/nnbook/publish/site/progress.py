"""The script that gives every page "Your answers", with the list of the book's exercises."""

import json
import re
from pathlib import Path
from typing import Any

import nbformat
from sphinx.application import Sphinx

from ...kit.hosts.modules import linked
from . import bundle, npm

_CALL = re.compile(r"""^exercise\(["']([\w-]+)["']\)""", re.MULTILINE)
_TITLE = re.compile(r"^# (.+?)\s*(?:<!--.*)?$", re.MULTILINE)


def exercises_by_page(book: Path) -> list[dict[str, Any]]:
    pages = []
    for path in sorted(book.glob("chapters/*.ipynb")):
        cells = nbformat.read(path, as_version=4).cells
        code, text = (
            "\n".join(cell.source for cell in cells if cell.cell_type == kind)
            for kind in ("code", "markdown")
        )
        if names := _CALL.findall(code):
            title = next(iter(_TITLE.findall(text)), path.stem)
            pages.append({"page": f"chapters/{path.stem}.html", "title": title, "names": names})
    return pages


def _write(app: Sphinx) -> None:
    if app.builder.format != "html":
        return
    book, script = Path(app.srcdir), Path(app.outdir) / "_static/nn/progress.js"
    entry = (
        'import { showProgress } from "./exercises/progress.js";\n'
        f"showProgress({json.dumps(exercises_by_page(book))});"
    )
    if npm.found():
        bundle.write_script(book, entry, script, "nnbookProgress")
    else:
        script.parent.mkdir(parents=True, exist_ok=True)
        script.write_text(linked(entry), encoding="utf-8")
    app.add_js_file("nn/progress.js", loading_method="defer", priority=900)


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", _write)
