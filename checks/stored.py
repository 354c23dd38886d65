"""Finds what nbval would let pass in a stored notebook."""

import re
from collections.abc import Iterator

from nbformat import NotebookNode
from nbval.plugin import comment_markers, metadata_tags

from checks.book import Page

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
#: The key in a notebook's metadata, and in an output's, under which a save keeps the reader's work.
READERS_WORK = "nnbook"
_REFRESH = "run python -m checks.refresh"
_COMMENTS = {name for name, effect in comment_markers.items() if effect != "check"}
_TAGS = {name for name, effect in metadata_tags.items() if effect != "check"} | {"skip-execution"}


def stored_problems(page: Page) -> list[str]:
    problems = []
    if "widgets" in page.notebook.metadata:
        problems.append(page.problem(None, f"widget state is stored: {_REFRESH}"))
    if READERS_WORK in page.notebook.metadata:
        problems.append(page.problem(None, f"answers or other work are stored: {_REFRESH}"))
    for count, (index, cell) in enumerate(page.code_cells(), 1):
        problems += [page.problem(index, message) for message in _cell_problems(cell, count)]
    return problems


def _cell_problems(cell: NotebookNode, count: int) -> Iterator[str]:
    if not cell.source.strip():
        yield "the code cell is empty: delete it"
    elif cell.execution_count is None:
        yield f"the cell is cleared or was never run: {_REFRESH}"
    elif cell.execution_count != count:
        yield f"the cell ran out of order, as {cell.execution_count} and not {count}: {_REFRESH}"
    comments = {comment.strip() for comment in re.findall("#+(.*)", cell.source)}
    for name in sorted(_TAGS.intersection(cell.metadata.get("tags", [])) | _COMMENTS & comments):
        yield f"{name} hides the cell from the check: remove it"
    for output in cell.outputs:
        data = output.get("data", {})
        if output.output_type == "error":
            yield f"the output is an error: {output.ename}: {output.evalue}"
        elif output.get("name") == "stderr":
            yield f"the cell writes to stderr: {output.text.strip()}"
        elif WIDGET_VIEW in data or READERS_WORK in output.get("metadata", {}):
            yield f"a widget view is stored: {_REFRESH}"
        elif re.search(r" at 0x[0-9a-fA-F]{6,}>", data.get("text/plain", output.get("text", ""))):
            yield "the output holds a memory address, which differs on every run"
