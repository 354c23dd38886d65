"""The real commands, with real kernels, on a tiny book."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

ROOT = Path(__file__).parents[2]
NOTEBOOK = "chapters/3-1-fares.ipynb"
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0"}
TABLE = """\
from IPython.display import HTML
error = -1 / 8
HTML(f"<table><caption>Table 1. Errors ±</caption><tr><td>{error}</td></tr></table>")"""
WIDGET = """\
import ipywidgets
print("a", flush=True)
print("b")
ipywidgets.IntSlider()"""


def run(book, *command, **environment):
    result = subprocess.run(
        [sys.executable, "-m", *command],
        cwd=book,
        env=os.environ | {"PYTHONPATH": str(ROOT)} | environment,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    return result.returncode, result.stdout + result.stderr


def nbval(book, **environment):
    return run(
        book, "pytest", "-p", "checks", "--nbval", "--nbval-current-env", "chapters", **environment
    )


def edit(book, old, new):
    text = (book / NOTEBOOK).read_text(encoding="utf-8")
    assert old in text
    (book / NOTEBOOK).write_text(text.replace(old, new), encoding="utf-8")


@pytest.fixture(scope="module")
def refreshed(tmp_path_factory):
    book = tmp_path_factory.mktemp("book")
    (book / "chapters").mkdir()
    shutil.copy(ROOT / "conftest.py", book)
    cells = [
        new_markdown_cell("# 3.1 Fares\n\nIn Table 1 the error is −0.125.<!--= error -->"),
        new_code_cell(TABLE, id="table", metadata={"tags": ["hide-input"], "execution": {}}),
        new_code_cell(WIDGET),
    ]
    kernel = {"name": "elsewhere", "display_name": "Elsewhere"}
    nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": kernel}), book / NOTEBOOK)
    about = "<!--let side = 4 -->\n\nIt has 16<!--= side**2 --> weights – so.\n"
    (book / "chapters/about.md").write_text(about, encoding="utf-8")
    status, output = run(book, "checks.refresh")
    assert status == 0, output
    return book


@pytest.fixture
def book(refreshed, tmp_path):
    return shutil.copytree(refreshed, tmp_path / "book")


def test_refresh_stores_only_what_is_stable(book):
    before = (book / NOTEBOOK).read_bytes()
    assert run(book, "checks.refresh", **ASCII_LOCALE)[0] == 0
    assert (book / NOTEBOOK).read_bytes() == before
    assert b"\r" not in before
    assert b"jupyter.widget" not in before
    notebook = nbformat.reads(before.decode("utf-8"), as_version=4)
    _, table, widget = notebook.cells
    assert (table.id, table.metadata) == ("table", {"tags": ["hide-input"]})
    assert [output.get("text") for output in widget.outputs] == ["a\nb\n", None]
    assert notebook.metadata.kernelspec.name == "python3"
    assert "version" not in notebook.metadata.language_info


def test_refresh_strips_the_readers_work(book):
    notebook = nbformat.read(book / NOTEBOOK, as_version=4)
    notebook.metadata.update(nnbook={"version": 9, "answers": {"a": "24"}, "more": 1}, title="Kept")
    table = notebook.cells[1]
    table.outputs[0].metadata["nnbook"] = {"model_id": "saved"}
    table.source += '\ndisplay(HTML("b"), metadata={"nnbook": "fresh", "isolated": True})'
    nbformat.write(notebook, book / NOTEBOOK)
    status, output = run(book, "checks.refresh", NOTEBOOK)
    assert status == 0, output
    notebook = nbformat.read(book / NOTEBOOK, as_version=4)
    assert sorted(notebook.metadata) == ["kernelspec", "language_info", "title"]
    assert [output.metadata for output in notebook.cells[1].outputs] == [{"isolated": True}]


@pytest.mark.parametrize(
    ("code", "message"),
    [("1 / 0", "ZeroDivisionError"), ("import warnings; warnings.warn('Oh')", "stderr")],
)
def test_refresh_refuses_errors_and_stderr(book, code, message):
    edit(book, "import ipywidgets", f"import ipywidgets; {code}")
    before = (book / NOTEBOOK).read_bytes()
    status, output = run(book, "checks.refresh", NOTEBOOK)
    assert status == 1
    assert "cell 3" in output
    assert message in output
    assert (book / NOTEBOOK).read_bytes() == before


def test_the_true_book_passes_in_an_ascii_locale(book):
    status, output = nbval(book, **ASCII_LOCALE)
    assert status == 0, output
    assert "5 passed" in output


def test_each_fault_of_a_false_book_fails_its_own_check(book):
    """One run for them all, because each run starts two kernels. nbval passes the cleared cell."""
    edit(book, "−0.125.", "−0.126.")
    edit(book, "error -->", "error --> It took 7 steps.")
    edit(book, "<td>-0.125", "<td>-0.126")
    notebook = nbformat.read(book / NOTEBOOK, as_version=4)
    notebook.cells[2].update(outputs=[], execution_count=None)
    nbformat.write(notebook, book / NOTEBOOK)
    (book / "chapters/about.md").write_text("It took 7 steps.\n", encoding="utf-8")
    status, output = nbval(book, PYTEST_ADDOPTS="--junitxml=report.xml", **ASCII_LOCALE)
    assert status == 1
    assert "4 failed, 1 passed" in output
    failures = {
        (case.get("classname"), case.get("name")): failure.text
        for case in ElementTree.parse(book / "report.xml").iter("testcase")
        for failure in case.iter("failure")
    }
    fares = NOTEBOOK.replace("/", ".")
    sentence = "cell 1, line 3: the text says -0.126, the code gives -0.125"
    assert sentence in failures[fares, "text"]
    assert "7 has no mark" in failures[fares, "text"]
    assert "Cell outputs differ" in failures[fares, "Cell 0"]
    assert output.count(f"from JupyterLab, run python -m checks.refresh {NOTEBOOK}") == 1
    assert "cell 3: the cell is cleared" in failures[fares, "stored"]
    assert "7 has no mark" in failures["chapters.about.md", "text"]


def test_the_text_command_prints_problems(book):
    edit(book, "−0.125.", "−0.126.")
    status, output = run(book, "checks.text", NOTEBOOK, **ASCII_LOCALE)
    assert status == 1
    assert "the text says -0.126" in output
