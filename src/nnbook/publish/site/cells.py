"""Makes a page's code cells runnable: it names each, and hands the page the code of them all."""

import json
import re
from dataclasses import asdict
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx

from ...cells.page import Cell
from ...kit.hosts.view import slot
from . import markdown

_NO_SCRIPTS = "Python cannot load without JavaScript, so this cell does not run here."
_MARKED = re.compile(
    r'<div class="(?P<before>[^"]*) nn-cell-(?P<index>\d+)(?P<after>[^"]*)"(?P<rest>[^>]*>\s*)'
    r'(?:(?P<input><div class="cell_input[^>]*>)(?P<code>.*?</pre></div>\s*</div>))?',
    re.DOTALL,
)


def mark(app: Sphinx, doctree: nodes.document, page: str) -> None:
    """A class is all that reaches the HTML, so it carries the cell's place in its notebook."""
    for node in doctree.findall(nodes.container):
        if node.get("nb_element") == "cell_code":
            node["classes"].append(f"nn-cell-{node['cell_index']}")


def read(notebook: Path) -> dict[int, Cell]:
    """The code cells, by their places in the notebook as the build reads it."""
    cells = {}
    for index, cell in enumerate(markdown.read_notebook(notebook.read_text("utf-8")).cells):
        if cell.cell_type == "code":
            tags = {tag.replace("_", "-") for tag in cell.metadata.get("tags", [])}
            shows = "output" if "remove-input" in tags else "code"
            cells[index] = Cell(
                cell.get("id", str(index)),
                cell.source,
                "nothing" if "remove-cell" in tags else shows,
                folded="deeper" in tags,
                slow="slow" in tags,
            )
    return cells


def runnable(body: str, source: Path) -> str:
    """Each cell's code becomes the still of a slot, whose view is the editor."""
    cells = read(source)
    visible = [cell.id for cell in cells.values() if cell.shows == "code"]
    everything = {"page": source.stem, "cells": [asdict(cell) for cell in cells.values()]}
    data = json.dumps(everything, separators=(",", ":")).replace("<", r"\u003c")

    def named(found: re.Match[str]) -> str:
        cell = cells[int(found["index"])]
        start = f'<div class="{found["before"]}{found["after"]}"'
        if not (found["input"] and cell.id in visible):
            end = found[0][found.start("rest") - found.start() :]
            return f'{start} data-output-of="{cell.id}"{end}'
        spec = {"id": cell.id, "number": visible.index(cell.id) + 1}
        still = f'{found["code"]}<noscript><p class="nn-cell-note">{_NO_SCRIPTS}</p></noscript>'
        live = slot(f'data-runs="{cell.id}"', "cells/cell.js", still, spec, reads_still=True)
        return f'{start} data-cell="{cell.id}"{found["rest"]}{found["input"]}{live}'

    script = f'<script type="application/json" id="nn-cells">{data}</script>'
    return script * bool(visible) + _MARKED.sub(named, body)
