"""What the notebooks need, on the site and away from it."""

import ast
import re
import sys
from itertools import pairwise
from types import SimpleNamespace
from unittest.mock import Mock

import nbformat
import pytest
from support import ROOT

from checks import references
from checks.stored import WIDGET_VIEW
from nnbook import exercise, figures
from nnbook.publish.site import markdown

every_notebook = pytest.mark.parametrize(
    "path", sorted(ROOT.glob("chapters/*.ipynb")), ids=lambda path: path.stem
)

HIDDEN = {"remove-cell", "remove-input"}
SET_UP = "cell-1"


def too_much(code):
    """What makes a cell more than a call or two. Calls that only present a result are free."""
    nodes = list(ast.walk(ast.parse(code)))
    called = [ast.unparse(node.func) for node in nodes if isinstance(node, ast.Call)]
    working = [name for name in called if not re.fullmatch(r"show\.\w+|print|.*\.round", name)]
    logic = ast.FunctionDef | ast.Lambda | ast.For | ast.While | ast.comprehension | ast.If
    faults = {
        "lines": len(code.splitlines()) > 7,
        "calls": len(working) > 2,
        "logic": any(isinstance(node, logic) for node in nodes),
    }
    return [name for name, found in faults.items() if found]


@pytest.mark.parametrize(
    ("code", "fault"),
    [("a = 1\n" * 8, "lines"), ("f(g(x), h(x))", "calls"), ("[x for x in xs]", "logic")],
)
def test_too_much_is_noticed(code, fault):
    assert too_much(code) == [fault]


@every_notebook
def test_a_cell_that_the_site_hides_is_a_call_or_two_and_shows_its_result(path):
    """JupyterLab hides nothing. Longer code belongs in nnbook.experiments, under a name."""
    for above, cell in pairwise(nbformat.read(path, 4).cells):
        tags = set(cell.metadata.get("tags", []))
        if cell.cell_type == "code" and tags & HIDDEN and cell.id != SET_UP:
            assert too_much(cell.source) == [], cell.source
            assert cell.outputs, f"{cell.id} shows nothing"
            if "remove-cell" in tags:
                assert above.cell_type == "markdown", f"no sentence says what {cell.id} is"
                assert "remove-cell" in above.metadata.get("tags", []), above.source


@every_notebook
def test_shown_code_fits_the_column_of_a_desktop(path):
    for cell in nbformat.read(path, 4).cells:
        hidden = HIDDEN & set(cell.metadata.get("tags", []))
        if cell.cell_type == "code" and not hidden:
            assert [line for line in cell.source.splitlines() if len(line) > 82] == []


@every_notebook
def test_each_notebook_opens_by_saying_to_run_the_cells(path):
    first = nbformat.read(path, 4).cells[0]
    assert "Run All Cells" in first.source
    assert first.metadata.tags == ["remove-cell"]


def test_the_plain_references_are_current_and_the_site_has_its_own():
    page = (ROOT / "chapters/references.md").read_text(encoding="utf-8")
    assert page == references.page(ROOT), "run python -m checks.references"
    assert markdown.convert(page) == "# References\n\n```{bibliography}\n```\n"


@pytest.mark.parametrize("make", [figures.bent_line, lambda: exercise("one-derivative")])
def test_colab_gets_its_metadata_beside_the_still(make, monkeypatch):
    colab = Mock(_widgets=SimpleNamespace(_installed_url="manager.js"))
    monkeypatch.setitem(sys.modules, "google.colab.output", colab)
    data, metadata = make()._repr_mimebundle_()
    assert metadata == {WIDGET_VIEW: {"colab": {"custom_widget_manager": {"url": "manager.js"}}}}
    assert WIDGET_VIEW in data
    assert data.keys() & {"image/png", "text/html"}
