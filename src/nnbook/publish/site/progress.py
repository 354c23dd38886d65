"""The script that gives every page "Your answers", with the list of the book's exercises."""

import json
import re
from pathlib import Path
from typing import Any

import nbformat
from sphinx.application import Sphinx

from ...exercises import EXERCISES
from ...kit.hosts.modules import linked
from ...kit.pages import notebooks
from . import bundle, cells, edition, npm

_CALL = re.compile(r"""^exercise\(["']([\w-]+)["']\)""", re.MULTILINE)
_TITLE = re.compile(r"^# (.+?)\s*(?:<!--.*)?$", re.MULTILINE)
_LABEL = re.compile(r"\*\*Exercise (\w+(?:\.\w+)*)")


def work_by_page(book: Path) -> list[dict[str, Any]]:
    """Each notebook's exercises, as the text calls them, and the cells that a reader can edit."""
    pages = []
    for path in notebooks(book):
        text, exercises = "", list[dict[str, Any]]()
        for cell in nbformat.read(path, as_version=4).cells:
            if cell.cell_type == "markdown":
                text += f"{cell.source}\n"
                continue
            for name in _CALL.findall(cell.source):
                label = [str(len(exercises) + 1), *_LABEL.findall(text)][-1]
                earlier = getattr(EXERCISES.get(name), "builds_on", ())
                exercises.append({"name": name, "label": label, "earlier": earlier})
        editable = [cell.id for cell in cells.read(path).values() if cell.shows == "code"]
        pages.append(
            {
                "page": path.relative_to(book).with_suffix(".html").as_posix(),
                "title": next(iter(_TITLE.findall(text)), path.stem),
                "exercises": exercises,
                "cells": [f"{path.stem}:{name}" for name in editable],
            }
        )
    return pages


def _write(app: Sphinx) -> None:
    if app.builder.format != "html":
        return
    book, script = Path(app.srcdir), Path(app.outdir) / "_static/nn/progress.js"
    entry = (
        'import { showProgress } from "./exercises/progress.js";\n'
        f"showProgress({json.dumps(work_by_page(book))});"
    )
    if npm.found():
        bundle.write_script(book, entry, script, "nnbookProgress")
    else:
        script.write_text(linked(entry), encoding="utf-8")
    app.add_js_file(f"nn/{edition.seal(script).name}", loading_method="defer", priority=900)


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", _write)
