"""From Markdown that reads well in JupyterLab and on GitHub to the site's MyST."""

import re
from html import escape
from pathlib import Path
from typing import Any

import nbformat
from sphinx.application import Sphinx

_MARK = re.compile(r"<!--.*?-->", re.DOTALL)
#: The plain list of references, as checks.references writes it.
_REFERENCES = re.compile(r'(?:^- <span id="\w+"></span>.*\n)+', re.MULTILINE)
_DEEPER = re.compile(r"### (Deeper: .*)\n*")


def convert(text: str) -> str:
    text = _REFERENCES.sub("```{bibliography}\n```\n", _MARK.sub("", text))
    # A notebook holds a phrase's orders in its class, because JupyterLab strips `data-…`.
    text = text.replace('<span class="do ', '<span data-do="')
    text = re.sub(r"\[[^\]]+\]\(references\.md#(\w+)\)", r"{cite:t}`\1`", text)
    text = re.sub(r"\[(note (\d))\]\(#Notes\)", r'<a href="#note-\2">\1</a>', text)
    return re.sub(r"^(?=\*\*Note (\d)\.\*\*)", r"{#note-\1 .nn-note}\n", text, flags=re.MULTILINE)


def read_page(app: Sphinx, page: str, source: list[str]) -> None:
    if Path(app.env.doc2path(page)).suffix == ".md":
        source[0] = convert(source[0])


def read_notebook(text: str) -> Any:
    """A "### Deeper: …" heading opens a fold. It holds the following cells tagged "deeper"."""
    notebook = nbformat.reads(text, as_version=4)
    cells, folded = [], False
    for cell in notebook.cells:
        heading = _DEEPER.match(cell.source) if cell.cell_type == "markdown" else None
        if folded and (heading or "deeper" not in cell.metadata.get("tags", [])):
            cells.append(nbformat.v4.new_markdown_cell("</details>"))
            folded = False
        if heading:
            summary = f"<summary>{escape(_MARK.sub('', heading[1]))}</summary>"
            cell.source = f'<details class="nn-deeper">{summary}\n\n{cell.source[heading.end() :]}'
            folded = True
        if cell.cell_type == "markdown":
            cell.source = convert(cell.source)
        cells.append(cell)
    notebook.cells = cells + [nbformat.v4.new_markdown_cell("</details>")] * folded
    return notebook
