"""Bringing a reader's copy up to date, from the first release's copy to a made-up later edition."""

import json
import shutil

import nbformat
import pytest
from support import ROOT

from nnbook.publish import book, cli, copies

FIRST = ROOT / "tests/fixtures/copy-v1"
LAYERS, GLOSSARY = "chapters/3-1-layers.ipynb", "chapters/glossary.md"
DROPPED, ADDED = "chapters/teachers.md", "chapters/more/added.md"


def append(path, text="\n\n"):
    path.write_bytes(path.read_bytes() + text.encode())


def edit(path, change):
    notebook = nbformat.read(path, 4)
    change(notebook)
    nbformat.write(notebook, path)


def contents(folder):
    return {
        name: (folder / name).read_bytes()
        for name in copies.files(folder)
        if name not in copies.NPM
    }


def run_and_save(notebook):
    notebook.metadata.language_info.version = "3.13.1"
    notebook.metadata.kernelspec.display_name = "Python 3 (ipykernel)"
    notebook.metadata.widgets = {"state": {"typed": "my rides"}}
    notebook.cells.append(nbformat.v4.new_code_cell(""))
    for cell in notebook.cells:
        cell.metadata.setdefault("tags", [])
        if cell.cell_type == "code":
            cell.update(outputs=[], execution_count=99)
            cell.metadata.update(scrolled=True, execution={"iopub.status.busy": "today"})


@pytest.fixture
def later(tmp_path):
    """Changes a notebook, a page and every setting, drops a page and adds one."""
    folder = shutil.copytree(FIRST, tmp_path / "later")
    edit(folder / LAYERS, lambda it: it.cells.append(nbformat.v4.new_markdown_cell("New.")))
    for name in (GLOSSARY, "_config.yml"):
        append(folder / name)
    (folder / ADDED).parent.mkdir()
    (folder / DROPPED).rename(folder / ADDED)
    toc = folder / "_toc.yml"
    toc.write_bytes(toc.read_bytes().replace(b"teachers", b"more/added"))
    return folder


@pytest.fixture(params=["no record", "record 1"])
def copy(request, tmp_path):
    folder = shutil.copytree(FIRST, tmp_path / "my book")
    if request.param == "record 1":
        shutil.copy(ROOT / "tests/fixtures/copy-record-v1.json", folder / copies.RECORD)
    return folder


def upgrade(copy, edition):
    return "\n".join(copies.update(copy, edition))


def test_an_untouched_copy_becomes_this_edition(copy):
    assert contents(book.prepare(copy)) == contents(ROOT)


def test_files_are_updated_added_and_removed_once(copy, later):
    news = upgrade(copy, later)
    assert contents(copy) == contents(later)
    assert "Copied 1 " in news and "Brought 4 " in news and f"Removed {DROPPED}" in news
    assert "Kept" not in news
    assert upgrade(copy, later) == ""
    append(later / GLOSSARY, "A third edition.")
    upgrade(copy, later)
    assert contents(copy) == contents(later)


def test_line_ends_are_no_edit(copy, later):
    for name, content in contents(copy).items():
        (copy / name).write_bytes(content.replace(b"\n", b"\r\n"))
    assert "Kept" not in upgrade(copy, later)
    assert (copy / GLOSSARY).read_bytes() == (later / GLOSSARY).read_bytes()


def test_a_notebook_that_was_only_run_is_replaced_only_by_a_newer_one(copy, later):
    for name in (LAYERS, "chapters/index.ipynb"):
        edit(copy / name, run_and_save)
    before = contents(copy)
    assert f"You had run {LAYERS}." in upgrade(copy, later)
    assert contents(copy) == contents(later) | {
        "chapters/index.ipynb": before["chapters/index.ipynb"]
    }
    assert [path.read_bytes() for path in (copy / "replaced").iterdir()] == [before[LAYERS]]


@pytest.mark.parametrize(
    "change",
    [
        lambda it: it.cells[1].update(source="Mine."),
        lambda it: it.cells.pop(),
        lambda it: it.cells.reverse(),
        lambda it: it.cells[1].metadata.update(tags=["mine"]),
        lambda it: it.metadata.update(answers={"dot": "11"}),
    ],
)
def test_an_edited_notebook_is_kept_and_named_each_time(copy, later, change):
    edit(copy / LAYERS, change)
    mine = (copy / LAYERS).read_bytes()
    for _ in range(2):
        assert f"Kept your {LAYERS}, begun" in upgrade(copy, later)
        assert contents(copy) == contents(later) | {LAYERS: mine}


@pytest.mark.parametrize(
    "name", [LAYERS, GLOSSARY, DROPPED, ADDED, "_config.yml", "references.bib"]
)
def test_whatever_the_reader_wrote_is_kept_and_named(copy, later, name):
    (copy / name).parent.mkdir(exist_ok=True)
    for mine in (name, "chapters/notes.md"):
        (copy / mine).write_bytes(b"\xff mine")
    [kept] = [line for line in copies.update(copy, later) if line.startswith("Kept")]
    assert name in kept
    assert contents(copy) == contents(later) | dict.fromkeys(
        [name, "chapters/notes.md"], b"\xff mine"
    )


@pytest.mark.parametrize("undo", [True, False])
def test_giving_up_an_edit_brings_the_new_file(copy, later, undo):
    append(copy / GLOSSARY, "Mine.")
    upgrade(copy, later)
    (copy / GLOSSARY).unlink()
    if undo:
        shutil.copy(FIRST / GLOSSARY, copy / GLOSSARY)
    upgrade(copy, later)
    assert contents(copy) == contents(later)


def test_edited_contents_keep_their_pages_and_hear_of_new_ones(copy, later):
    append(copy / "_toc.yml", "# mine\n")
    assert f"does not list {ADDED}." in upgrade(copy, later)
    assert (copy / DROPPED).exists()
    (copy / "_toc.yml").unlink()
    upgrade(copy, later)
    assert contents(copy) == contents(later)


def test_npm_s_lists_go_unless_the_reader_changed_them(copy, later):
    append(copy / "package.json", " ")
    assert "Kept package.json: no longer in the book" in upgrade(copy, later)
    assert [path.name for path in copy.glob("package*")] == ["package.json"]


def test_a_draft_beside_the_original_s_pages_is_not_handed_out(copy, later):
    for name in ("Untitled.ipynb", "picture.svg"):
        (later / "chapters" / name).touch()
    upgrade(copy, later)
    assert contents(later).keys() - contents(copy).keys() == {"chapters/Untitled.ipynb"}


@pytest.mark.parametrize("record", ["", "[]", '{"version": 1, "files": {"a": 2}}'])
def test_a_damaged_record_loses_nothing(copy, later, record):
    (copy / copies.RECORD).write_text(record, encoding="utf-8")
    (copy / GLOSSARY).write_bytes(b"mine")
    upgrade(copy, later)
    assert contents(copy) == contents(later) | {GLOSSARY: b"mine"}


def test_a_record_of_a_later_format_is_refused(copy, later):
    (copy / copies.RECORD).write_text(json.dumps({"version": 2}), encoding="utf-8")
    with pytest.raises(book.BookError, match="upgrade the nn-book package"):
        upgrade(copy, later)
    assert contents(copy) == contents(FIRST)


def test_a_checkout_is_left_alone(tmp_path):
    folder = shutil.copytree(FIRST, tmp_path / "a clone")
    (folder / "src/nnbook").mkdir(parents=True)
    assert contents(book.prepare(folder)) == contents(FIRST)
    assert not (folder / copies.RECORD).exists()


def test_a_part_of_a_copy_is_not_taken_for_a_new_folder(tmp_path):
    book.prepare(tmp_path)
    assert book.prepare(tmp_path / "chapters") == tmp_path
    with pytest.raises(book.BookError, match="is a file"):
        book.prepare(tmp_path / LAYERS)


@pytest.mark.parametrize("command", ["serve", "build", "lab", "zip", "pdf"])
def test_a_folder_of_other_files_is_refused(command, tmp_path, capsys):
    for name in ("package.json", "_config.yml"):
        (tmp_path / name).write_bytes(b"{}")
    assert cli.main([command, str(tmp_path)]) == 1
    assert "holds other files, and no copy of the book" in capsys.readouterr().err
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"{}", b"{}"]


def test_a_new_repository_counts_as_empty(tmp_path):
    (tmp_path / ".git").mkdir()
    assert contents(book.prepare(tmp_path)) == contents(ROOT)


def test_a_copy_is_known_without_its_first_section(copy):
    (copy / LAYERS).rename(copy / "chapters/mine.ipynb")
    assert (book.prepare(copy) / LAYERS).exists()
