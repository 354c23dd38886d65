"""A new edition is deployed under a page that is open, or cached. The book here is one exercise."""

import os
import shutil
import subprocess
import sys
import threading

import nbformat
import pytest
from driving import press, readout
from playwright.sync_api import expect
from support import ROOT, solution_of

from nnbook.publish import serving

RIGHT = solution_of("layer-forward")
#: The later edition calls the function something else, so each refuses the other's answer.
RENAMED = """
def _check(names, *rest, check=EXERCISES["layer-forward"].check):
    return check({**names, "layer": names.get("dense")}, *rest)

object.__setattr__(EXERCISES["layer-forward"], "check", _check)
"""
RELOAD = "new edition: reload this page"


def build(book):
    cells = [
        nbformat.v4.new_markdown_cell("# Page"),
        nbformat.v4.new_code_cell('from nnbook import exercise\nexercise("layer-forward")', id="a"),
    ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
    nbformat.write(notebook, book / "chapters/page.ipynb")
    toc = "format: jb-book\nroot: chapters/page\nchapters:\n- file: chapters/references\n"
    (book / "_toc.yml").write_text(toc, encoding="utf-8")
    environment = os.environ | {"PYTHONPATH": str(book / "src")}
    subprocess.run([sys.executable, "-m", "nnbook", "build"], cwd=book, env=environment, check=True)
    return book / "_build/html"


@pytest.fixture(scope="module")
def editions(site, tmp_path_factory):
    """The sites of the second release, of today, and of a later edition."""
    folder = tmp_path_factory.mktemp("editions")
    book, sites = folder / "book", {}
    subprocess.run(["git", "archive", "-o", folder / "old.zip", "2b84c50"], cwd=ROOT, check=True)
    shutil.unpack_archive(folder / "old.zip", book)
    linters = shutil.ignore_patterns("@biomejs", "*typescript", ".bin")
    shutil.copytree(ROOT / "node_modules", book / "node_modules", ignore=linters)
    sites["2b84c50"] = build(book).rename(folder / "2b84c50")
    shutil.rmtree(book / "src")
    shutil.copytree(ROOT / "src", book / "src")
    for name in ("_config.yml", "package.json", "package-lock.json"):
        shutil.copy(ROOT / name, book)
    sites["today"] = build(book).rename(folder / "today")
    for name, more in [("exercises/__init__.py", RENAMED), ("cells/python.js", "self.later = 1;")]:
        with (book / "src/nnbook" / name).open("a", encoding="utf-8") as file:
            file.write(more)
    return sites | {"later": build(book)}


@pytest.fixture
def deploy(editions, tmp_path):
    """Puts an edition in the place of the last, and gives its page's address."""
    live = tmp_path / "live"

    def put(edition):
        shutil.rmtree(live, ignore_errors=True)
        shutil.copytree(editions[edition], live)
        return f"{server.address}chapters/page.html"

    with serving.Server(live, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield put
        server.shutdown()


def run(page, code=None):
    exercise = page.locator('[data-exercise="layer-forward"]')
    if code:
        exercise.get_by_role("textbox").fill(code)
    press(exercise, "Run")
    return readout(exercise, "verdict")


@pytest.mark.parametrize("edition", ["2b84c50", "today"])
def test_an_open_page_asks_for_a_reload_and_loses_nothing(edition, deploy, new_page):
    page = new_page(strict=False)  # the old edition's files are missing
    page.goto(deploy(edition))
    deploy("later")
    expect(run(page, f"{RIGHT}# mine")).to_contain_text(RELOAD)
    page.reload()
    expect(page.locator("[data-exercise]").get_by_role("textbox")).to_have_value(f"{RIGHT}# mine")
    expect(page.get_by_text(RELOAD)).to_have_count(0)


def test_a_python_that_has_loaded_stays_with_its_page(deploy, new_page):
    page, renamed = new_page(), RIGHT.replace("def layer", "def dense")
    page.goto(deploy("today"))
    expect(run(page, RIGHT)).to_contain_text("✓", timeout=300_000)
    deploy("later")
    expect(run(page, renamed)).to_contain_text("called layer")
    expect(run(page, RIGHT)).to_contain_text("✓")
    page.reload()
    expect(run(page, renamed)).to_contain_text("✓", timeout=300_000)


@pytest.mark.parametrize("edition", ["2b84c50", "today"])
def test_a_cached_page_gets_no_script_of_a_later_edition(edition, editions, deploy, new_page):
    page, address = new_page(strict=False), deploy("later")
    page.route(address, lambda route: route.fulfill(path=editions[edition] / "chapters/page.html"))
    page.goto(address)
    expect(page.locator(".nn-slot").first).to_be_visible()
    expect(page.locator(".nn-slot .nn-widget")).to_have_count(0)
    expect(page.get_by_role("alert").filter(has_text=RELOAD)).to_have_count(int(edition == "today"))
