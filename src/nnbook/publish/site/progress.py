"""The script that gives every page "Your answers", with the list of the book's exercises."""

import json
import re
from pathlib import Path
from typing import Any

import nbformat
from sphinx.application import Sphinx

from ...kit.hosts.modules import linked
from ...kit.pages import notebooks
from . import bundle, edition, npm

_CALL = re.compile(r"""^exercise\(["']([\w-]+)["']\)""", re.MULTILINE)
_TITLE = re.compile(r"^# (.+?)\s*(?:<!--.*)?$", re.MULTILINE)


def exercises_by_page(book: Path) -> list[dict[str, Any]]:
    pages = []
    for path in notebooks(book):
        cells = nbformat.read(path, as_version=4).cells
        code, text = (
            "\n".join(cell.source for cell in cells if cell.cell_type == kind)
            for kind in ("code", "markdown")
        )
        if names := _CALL.findall(code):
            title = next(iter(_TITLE.findall(text)), path.stem)
            page = path.relative_to(book).with_suffix(".html").as_posix()
            pages.append({"page": page, "title": title, "names": names})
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
        script.write_text(linked(entry), encoding="utf-8")
    app.add_js_file(f"nn/{edition.seal(script).name}", loading_method="defer", priority=900)


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", _write)
