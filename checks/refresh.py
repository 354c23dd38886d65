"""Runs notebooks and stores their outputs, in a form that is the same on every run."""

import sys
from pathlib import Path

import nbformat

from checks.book import ExecutionError, Page, command_line
from checks.kernel import execute
from checks.stored import READERS_WORK, WIDGET_VIEW, stored_problems

_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def refresh(path: Path) -> list[str]:
    """Rewrites a notebook, or leaves it as it is and returns the reasons."""
    page = Page.read(path)
    try:
        notebook = execute(page)
    except ExecutionError as error:
        return [str(error)]
    notebook.metadata.pop("widgets", None)
    notebook.metadata.pop(READERS_WORK, None)  # an author's own answers must not reach readers
    notebook.metadata.update(nbformat.from_dict(_METADATA))
    for cell in notebook.cells:
        cell.source = cell.source.replace("\r\n", "\n")
        for timing in ("execution", "ExecuteTime"):
            cell.metadata.pop(timing, None)
        if cell.cell_type == "code":
            for output in cell.outputs:
                output.get("data", {}).pop(WIDGET_VIEW, None)
                output.get("metadata", {}).pop(READERS_WORK, None)
            cell.outputs = [output for output in cell.outputs if output.get("data") != {}]
    problems = stored_problems(Page(page.path, notebook))
    if not problems:
        path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
    return problems


def main() -> int:
    failed = False
    for path in command_line(__doc__, (".ipynb",)):
        before = path.read_bytes()
        if problems := refresh(path):
            failed = True
            print(*problems, f"{path}: not stored", sep="\n")
        else:
            print(f"{path}: {'unchanged' if path.read_bytes() == before else 'refreshed'}")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
