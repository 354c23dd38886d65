"""A notebook downloaded from the site says how to install the book from that site."""

import os
import re
import subprocess
import sys

import nbformat
from playwright.sync_api import expect


def test_the_install_line_of_a_downloaded_notebook_works(visit, tmp_path):
    page = visit("your-own-rides")
    expect(page.get_by_text("Run All Cells")).to_have_count(0)
    assert not page.evaluate("performance.getEntries().some(({name}) => name.endsWith('.whl'))")
    with page.expect_download() as download:
        page.locator('a[href*="_sources/"][href$=".ipynb"]').first.dispatch_event("click")
    assert download.value.suggested_filename == "your-own-rides.ipynb"
    cells = nbformat.read(download.value.path(), 4).cells
    setup = next(cell.source for cell in cells if cell.cell_type == "code")

    def python(*arguments, path=""):
        environment = os.environ | {"PYTHONPATH": str(path)}
        command = [sys.executable, *arguments]
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    advice = python("-S", "-c", setup).stderr  # a Python with no packages
    assert "clone" not in advice
    [wheel] = re.findall(r"^%pip install (http://127\S+)$", advice, re.MULTILINE)
    done = python("-m", "pip", "install", "--no-deps", "--no-compile", "--target", tmp_path, wheel)
    assert done.returncode == 0, done.stderr
    use = "print(figures.__file__, figures.bent_line()._line.page)"
    done = python("-c", f"{setup}\n{use}", path=tmp_path)
    here = tmp_path / "nnbook/figures/__init__.py"
    assert done.stdout == f"{here} 3-2-what-layers-can-draw\n", done.stderr
    [metadata] = tmp_path.glob("nn_book-*/METADATA")
    assert "Requires-Dist: anywidget" in metadata.read_text(encoding="utf-8")
    assert list(tmp_path.glob("*/nnbook*"))  # the command
