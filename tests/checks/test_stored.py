"""What nbval would let pass in a stored notebook."""

from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from checks.book import Page
from checks.stored import WIDGET_VIEW, stored_problems


def problems(metadata=None, **cell):
    cells = [new_code_cell(**{"source": "a", "execution_count": 1} | cell)]
    notebook = new_notebook(cells=cells, metadata=metadata or {})
    return stored_problems(Page(Path("chapters/a.ipynb"), notebook))


def test_a_cell_that_ran_passes():
    outputs = [new_output("stream", text="5\n")]
    assert problems(outputs=outputs) == []


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ({"execution_count": None}, "cleared"),
        ({"execution_count": 2}, "out of order"),
        ({"source": " "}, "empty"),
        ({"source": "# NBVAL_IGNORE_OUTPUT\na"}, "NBVAL_IGNORE_OUTPUT"),
        ({"source": "a\n  ## NBVAL_SKIP"}, "NBVAL_SKIP"),
        ({"outputs": [new_output("error", ename="E", evalue="v", traceback=[])]}, "an error"),
        ({"outputs": [new_output("stream", name="stderr", text="!")]}, "stderr"),
        ({"outputs": [new_output("display_data", {WIDGET_VIEW: {}})]}, "widget view"),
        ({"outputs": [new_output("display_data", metadata={"nnbook": {}})]}, "checks.refresh"),
        ({"outputs": [new_output("stream", text="<A at 0x7f00aa10>")]}, "memory address"),
    ],
)
def test_a_cell_that_fails(cell, message):
    (problem,) = problems(**cell)
    assert problem.startswith("chapters/a.ipynb, cell 1: ")
    assert message in problem


@pytest.mark.parametrize(
    ("tag", "count"),
    [
        ("nbval-skip", 1),
        ("nbval-ignore-output", 1),
        ("nbval-raises-exception", 1),
        ("raises-exception", 1),
        ("skip-execution", 1),
        ("hide-input", 0),
    ],
)
def test_tags(tag, count):
    cell = new_code_cell("a", execution_count=1, metadata={"tags": [tag]})
    assert len(stored_problems(Page(Path("a.ipynb"), new_notebook(cells=[cell])))) == count


def test_widget_state_fails():
    (problem,) = problems(metadata={"widgets": {}})
    assert "widget state" in problem


def test_a_readers_work_fails():
    (problem,) = problems(metadata={"nnbook": {"version": 1, "answers": {}}})
    assert "answers or other work are stored: run python -m checks.refresh" in problem
