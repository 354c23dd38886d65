"""A reader's own copy of the notebooks, in JupyterLab."""

import re

import jupyter
import pytest
from playwright.sync_api import expect

#: The only errors that a notebook's page may have, each with its reason.
HARMLESS = {
    r"\[anywidget\] Failed to initialize model": "anywidget's two seconds ran out on a busy "
    "computer. Nothing of ours waits on them, as test_lab.py shows by letting them run out",
    r"Could not restore the debugger state: Canceled future": "the test shut the kernel down "
    "while JupyterLab's debugger was still greeting it",
    r"reading 'schema'\)\s+at \S+/notebook_core": "Notebook 7 throws it as it loads its "
    "settings, also in a notebook that holds nothing of ours",
}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("lab")


@pytest.fixture(scope="module")
def chapters(home):
    return home / "my notebooks/chapters"


@pytest.fixture(scope="module")
def lab(browser, home, chapters):
    with jupyter.server(home, "nnbook", "lab", chapters.parent) as address:
        yield address


@pytest.fixture
def jupyter_page(new_page):
    """Opens a browser that has never been here. An error from anyone's code fails the test."""
    errors = []

    def open_page(**options):
        page = new_page(strict=False, **{"height": 1000} | options)
        page.on("pageerror", lambda error: errors.append(error.stack or error.message))
        page.on(
            "console",
            lambda line: line.type == "error" and errors.append(f"{line.text} {line.location}"),
        )
        return page

    yield open_page
    assert [error for error in errors if not re.search("|".join(HARMLESS), error)] == []


@pytest.fixture
def notebook(jupyter_page, lab):
    """Opens a notebook in JupyterLab, and runs all of it."""

    def visit(name, run=True, before="", **options):
        page = jupyter_page(**options)
        page.add_init_script(before)
        jupyter.open_in_lab(page, lab, name)
        if run:
            jupyter.command(page, "notebook:run-all-cells")
        expect(page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')).to_have_count(0)
        return page

    return visit
