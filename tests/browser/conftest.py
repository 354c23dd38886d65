"""A reader's own copy of the notebooks, in JupyterLab."""

import re

import jupyter
import pytest
from driving import closed_context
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


def watch(page, errors):
    page.on("pageerror", lambda error: errors.append(error.stack or error.message))
    page.on(
        "console",
        lambda line: line.type == "error" and errors.append(f"{line.text} {line.location}"),
    )
    return page


@pytest.fixture(scope="module")
def errors():
    return []


@pytest.fixture
def jupyter_page(new_page, errors):
    """Opens a browser that has never been here. An error from anyone's code fails the test."""
    yield lambda **options: watch(new_page(strict=False, **{"height": 1000} | options), errors)
    seen, errors[:] = errors[:], []
    assert [error for error in seen if not re.search("|".join(HARMLESS), error)] == []


@pytest.fixture(scope="module")
def open_lab(browser, lab, errors):
    """A JupyterLab that stays open, as a reader's does. To load it costs more than most tests."""
    with closed_context(browser, errors) as context:
        page = watch(context.new_page(), errors)
        page.goto(f"{lab}/lab?token=test")
        page.wait_for_function("window.jupyterapp?.restored.then(() => true)", timeout=180_000)
        yield page


@pytest.fixture
def notebook(jupyter_page, open_lab, lab):
    """Opens a notebook in JupyterLab, and runs all of it. `fresh` takes another browser."""

    def visit(
        name, run=True, fresh=False, before="", height=1000, reduced_motion="no-preference", **more
    ):
        page = jupyter_page(**more) if fresh else open_lab
        page.set_viewport_size({"width": 1280, "height": height})
        page.emulate_media(reduced_motion=reduced_motion)
        if fresh:
            page.add_init_script(before)
            jupyter.open_in_lab(page, lab, name)
        else:
            jupyter.open_document(page, f"{name}.ipynb")
        if run:
            jupyter.command(page, "notebook:run-all-cells")
            jupyter.wait_until_still(page)
        expect(page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')).to_have_count(0)
        return page

    yield visit
    jupyter.close_documents(open_lab)
    open_lab.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
