"""From Markdown that reads well in JupyterLab and on GitHub to the site's MyST."""

import re
from html import escape
from pathlib import Path
from typing import Any

import nbformat
from sphinx.application import Sphinx

_MARK = re.compile(r"<!--[\s\S]*?-->")
#: A fenced block, or code within a paragraph.
_CODE = (
    r"(?P<code>(?P<opening>^[ \t>]*(?P<fence>`{3,}|~{3,})(?P<directive>\{(?!code))?[^`\n]*\n)"
    r"(?P<rest>[\s\S]*?(?:^[ \t>]*(?P=fence)[`~]*[ \t]*$|\Z))"
    r"|(?<![`\\])(?P<ticks>`+)(?!`)(?:.|\n(?!\n))+?(?<!`)(?P=ticks)(?!`))"
)
_CHANGES = [
    (_MARK.pattern, ""),
    # The plain list of references, as checks.references writes it.
    (r'(?:^- <span id="\w+"></span>.*\n)+', "```{bibliography}\n```\n"),
    # A notebook holds a phrase's orders in its class, because JupyterLab strips `data-…`.
    ('<span class="do ', '<span data-do="'),
    (r"\[[^\]]+\]\(references\.md#(?P<key>\w+)\)", r"{cite:t}`\g<key>`"),
    (r"\[note (?P<n>\d+)\]\(#Notes\)", r'<a href="#note-\g<n>">note \g<n></a>'),
    (r"^(?=\*\*Note (?P<n>\d+)\.\*\*)", r"{#note-\g<n> .nn-note}\n"),
]
_DEEPER = re.compile(r"### (Deeper: .*)\n*")


def _in_prose(pattern: str, replacement: str, text: str) -> str:
    """As re.sub, but code stays as it was written. Whichever of the two begins first counts."""

    def replace(found: re.Match[str]) -> str:
        if found["directive"]:  # such as {note}, which holds prose
            return found["opening"] + _in_prose(pattern, replacement, found["rest"])
        return found[0] if found["code"] else found.expand(replacement)

    return re.sub(f"{_CODE}|{pattern}", replace, text, flags=re.MULTILINE)


def convert(text: str) -> str:
    for pattern, replacement in _CHANGES:
        text = _in_prose(pattern, replacement, text)
    return text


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
