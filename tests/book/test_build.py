"""The build, on a one-page copy of the book with its own src/ and no npm on PATH."""

import gzip
import io
import os
import shutil
import socket
import subprocess
import sys
import zipfile

import nbformat
import pytest
import yaml
from driving import assert_bent_line_is_nn, read, type_value
from sphinx.errors import SphinxError
from support import ROOT

from nnbook.publish import book, cli, copies
from nnbook.publish.site import directives, markdown, progress, pyodide, wheel


@pytest.fixture
def small(tmp_path):
    folder = book.prepare(tmp_path / "a small book")
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in copies.NPM:
        shutil.copy(ROOT / name, folder)
    (folder / "chapters/Untitled.ipynb").touch()  # neither is in the contents, so neither counts
    (folder / "chapters/._page.ipynb").write_bytes(b"\0\5\xff")
    toc = (
        "format: jb-book\nroot: chapters/page\nparts:\n- chapters:\n  - file: chapters/references\n"
    )
    (folder / "_toc.yml").write_text(toc, encoding="utf-8")
    return folder


def nnbook(folder, command, text="", code="pass"):
    cells = [nbformat.v4.new_markdown_cell(f"# Page\n\n{text}"), nbformat.v4.new_code_cell(code)]
    page = folder / "chapters" / "page.ipynb"
    if not page.exists():
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), page)
    environment = os.environ | {"PATH": "", "PYTHONPATH": str(folder / "src"), "PYTHONUTF8": "1"}
    return subprocess.run(
        [sys.executable, "-m", "nnbook", command],
        cwd=folder,
        env=environment,
        capture_output=True,
        encoding="utf-8",
    )


def test_it_needs_no_npm_and_a_change_in_src_shows_in_the_next_build(small, new_page):
    code = "import nn, nnbook\nprint('dot is', nn.dot([1, 2], [3, 4]))\nnnbook.figures.bent_line()"
    done = nnbook(small, "build", code=code)
    assert done.returncode == 0, done.stderr
    page = small / "_build/html/chapters/page.html"
    assert done.stdout.count("npm was not found") == 1, done.stderr
    assert "dot is 11.0" in page.read_text(encoding="utf-8")
    shown = new_page()
    shown.goto(page.as_uri())
    figure = shown.locator('[data-figure="bent-line"]')
    type_value(figure, "bias of h2", -3)
    assert_bent_line_is_nn(figure)
    assert read(figure, "error") == 9

    layers = small / "src/nn/layers.py"
    layers.write_text(
        layers.read_text(encoding="utf-8").replace("sum(u * v)", "prod(u * v)"), encoding="utf-8"
    )
    references = small / "chapters/references.md"  # only now, since maths asks another host
    references.write_text(references.read_text(encoding="utf-8") + "\n$x$\n", encoding="utf-8")
    assert nnbook(small, "zip").returncode == 0
    with zipfile.ZipFile(small / "_build/neural-networks.zip") as archive:
        assert b"dot is 24.0" in archive.read("chapters/page.html")
        assert b"cdn.jsdelivr.net/npm/mathjax" in archive.read("chapters/references.html")
        assert "index.html" in archive.namelist()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        ("", "1 / 0", "ZeroDivisionError"),
        ("[gone](nowhere.ipynb)", "pass", "nowhere"),
        ("[Nobody 1999](references.md#nobody1999)", "pass", "nobody1999"),
    ],
)
def test_a_broken_page_is_not_published(small, text, code, cause):
    done = nnbook(small, "build", text, code)
    assert done.returncode == 1
    assert cause in done.stdout + done.stderr
    assert not (small / "_build/html").exists()


def test_a_busy_port_gets_one_sentence(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert cli.main(["serve", str(ROOT), "--port", str(port)]) == 1
    assert (
        capsys.readouterr().err
        == f"Port {port} is busy or not allowed: choose another with --port.\n"
    )


def test_copying_the_book_keeps_the_reader_s_edits(tmp_path):
    chapters = book.prepare(tmp_path) / "chapters"
    (chapters / "3-1-layers.ipynb").write_text("mine", encoding="utf-8")
    (chapters / "index.ipynb").unlink()
    book.prepare(tmp_path)
    assert (chapters / "3-1-layers.ipynb").read_text(encoding="utf-8") == "mine"
    assert (chapters / "index.ipynb").read_bytes() == (ROOT / "chapters/index.ipynb").read_bytes()


def test_a_renamed_notebook_is_no_page(tmp_path):
    chapters = book.prepare(tmp_path) / "chapters"
    shutil.copy(chapters / "3-2-what-layers-can-draw.ipynb", chapters / "3-2-mine.ipynb")
    assert directives.link_to("bent-line", {}, tmp_path).startswith("3-2-what-layers-can-draw.html")
    assert progress.work_by_page(tmp_path) == progress.work_by_page(ROOT) != []


@pytest.mark.parametrize(
    ("written", "converted"),
    [
        ("[note 10](#Notes)", '<a href="#note-10">note 10</a>'),
        ("**Note 10.** So.", "{#note-10 .nn-note}\n**Note 10.** So."),
        ("1<!-- `a` --> and 2<!-- `b\n-->", "1 and 2"),
        ("```html\n<!-- a -->\n```\n<!-- b -->", "```html\n<!-- a -->\n```\n"),
        ("```{note}\n1<!-- a -->\n```\n2<!-- b -->", "```{note}\n1\n```\n2"),
        ("a ` b<!-- c -->\n\n`d`", "a ` b\n\n`d`"),
        ("````\n```\n<!-- a -->\n**Note 1.**\n````", None),
        ("- a\n\n  ~~~\n  <!-- a -->\n  ~~~", None),
        ("`<!--` opens it, ``[a](references.md#b)`` cites, and `-->` ends it", None),
    ],
)
def test_prose_is_converted_and_code_is_not(written, converted):
    assert markdown.convert(written) == (converted or written)


def test_a_reworded_set_up_cell_stops_the_build(tmp_path):
    text = (ROOT / "chapters/3-1-layers.ipynb").read_text(encoding="utf-8")
    for folder in ("_static/nn", "_sources"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "_sources/a.ipynb").write_text(text.replace("a clone", "a copy"), encoding="utf-8")
    with pytest.raises(SphinxError, match=r"set-up cell of a\.ipynb"):
        wheel.offer(tmp_path)


@pytest.mark.parametrize(
    ("offered", "taken"), [(["2.6.0", "2.6.1", "2.7.0"], "2.6.1"), (["2.6.0rc1", "2.6.0rc2"], None)]
)
def test_without_the_tested_numpy_only_a_final_one_will_do(offered, taken, tmp_path, monkeypatch):
    """pip looks in a folder. The rc1 there is not the one that was tested."""
    tag = "cp314-cp314-pyemscripten_2026_0_wasm32"
    for version in offered:
        with zipfile.ZipFile(tmp_path / f"numpy-{version}-{tag}.whl", "w") as archive:
            about = f"Metadata-Version: 2.1\nName: numpy\nVersion: {version}\n"
            archive.writestr(f"numpy-{version}.dist-info/METADATA", about)
            archive.writestr(f"numpy-{version}.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())
    found = pyodide.numpy_wheel(tmp_path / "cache")
    assert found == (taken and tmp_path / f"cache/numpy-{taken}-{tag}.whl")


def test_the_page_has_the_whole_standard_library_within_its_download(site):
    [folder] = site.glob("_static/nn/pyodide.*")
    ours = zipfile.ZipFile(io.BytesIO(gzip.decompress((folder / "stdlib.bin").read_bytes())))
    with zipfile.ZipFile(ROOT / "node_modules/pyodide/python_stdlib.zip") as whole:
        assert {name.replace(".pyc", ".py") for name in ours.namelist()} == set(whole.namelist())
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in folder.iterdir()) <= 9.7e6


def test_the_workflow_uploads_no_site_without_python(site, tmp_path):
    [workflow] = ROOT.glob(".github/workflows/*")
    *_, guard, upload = yaml.safe_load(workflow.read_bytes())["jobs"]["test"]["steps"]
    assert "upload-pages" in upload["uses"]
    without = shutil.ignore_patterns("pyodide.*")
    shutil.copytree(site / "_static/nn", tmp_path / "_build/html/_static/nn", ignore=without)
    assert subprocess.run(["bash", "-c", guard["run"]], cwd=ROOT).returncode == 0
    assert subprocess.run(["bash", "-c", guard["run"]], cwd=tmp_path).returncode != 0
