"""A reader's edit is stored under its cell's id, so a released id must never name another cell."""

import zlib

import pytest
import recording
from nbformat.v4 import new_code_cell, new_markdown_cell
from releases import each
from support import ROOT

#: Released cells whose code has changed, and in which a reader's old edit still makes sense.
#: Each has the checksum of the code for which its author judged so. A failure prints the line.
SAME_CELL = {
    "3-1-layers:cell-3": "59b8ce87",
    "3-1-layers:cell-5": "4123dc61",
    "3-2-what-layers-can-draw:410cffe3": "85fdaf9c",
    "3-2-what-layers-can-draw:plot-line": "4f0c3ba8",
    "3-4-starting-values:cell-13b": "ccf62532",
    "a-tiny-language-model:tiny-4": "2290cd06",
    "index:cell-9": "1f3a4701",
}

CELLS = recording.cells(ROOT)


def checksum(cell):
    return f"{zlib.crc32(cell.source.encode()):08x}"


def assert_id_is_kept(name, code, cells, same_cell):
    """A cell may go, and its id with it. Its edit then stays in the reader's file of answers."""
    if name not in cells:
        page = name.split(":")[0]
        same = [n for n, cell in cells.items() if n.startswith(f"{page}:") and cell.source == code]
        assert not same, f"{same[0]} was released as {name}: give it that id again."
        return
    cell = cells[name]
    assert cell.cell_type == "code", f"{name} was released as code: give this text a new id."
    assert cell.source == code or same_cell.get(name) == checksum(cell), (
        f"{name} was released with this code:\n\n{code}\n\nIf it is another cell now, give it a new"
        f' id. If it does the same job, put "{name}": "{checksum(cell)}" in SAME_CELL.'
    )


@each("cells")
def test_a_released_id_names_the_same_cell_or_none(name, then):
    assert_id_is_kept(name, then, CELLS, SAME_CELL)


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"page:a": new_code_cell("y = 2")}, "in SAME_CELL"),
        ({"page:a": new_markdown_cell("x = 1")}, "released as code"),
        ({"page:b": new_code_cell("x = 1")}, "that id again"),
    ],
)
def test_an_id_that_moves_is_noticed(cells, cause):
    rewritten = new_code_cell("x = 1.0")
    same_cell = {"page:a": checksum(rewritten)}
    assert_id_is_kept("page:a", "x = 1", {"page:a": rewritten}, same_cell)
    assert_id_is_kept("page:a", "x = 1", {"page:b": rewritten}, {})
    with pytest.raises(AssertionError, match=cause):
        assert_id_is_kept("page:a", "x = 1", cells, same_cell)
