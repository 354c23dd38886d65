"""The mutator must make the changes that it claims, and must report a check that is blind."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from checks.book import Page
from checks.labels import Targets
from checks.notation import Text, from_tex, from_unicode
from checks.proofs import example
from checks.proofs.mutants import change_number, changed_tables, claim_edits, formula_edits
from checks.proofs.text import Tally, main, mutate
from checks.text import TextCheck


@pytest.fixture
def write(tmp_path):
    def page(text, code, outputs=()):
        path = tmp_path / "chapters" / "page.ipynb"
        path.parent.mkdir()
        cells = [new_code_cell(code, outputs=list(outputs)), new_markdown_cell(text)]
        nbformat.write(new_notebook(cells=cells), path)
        return path

    return page


@pytest.mark.parametrize(
    ("before", "value", "after"),
    [
        ("about 4 × 10⁻²⁰", 4.2e-20, "about 5 × 10⁻²⁰"),
        ("10⁻⁸", 1e-8, "10⁻⁹"),
        (r"$\tfrac{2}{3}$", 2 / 3, r"$\tfrac{3}{3}$"),
        ("−¾", -0.75, "−4/4"),
        ("Four", 4, "5"),
        ("about nineteen", 19, "about 18"),
        ("about ninety", 90, "about 80"),
        ("a thousand", 1000, "a 2 thousand"),
    ],
)
def test_a_changed_number_is_caught(write, before, value, after):
    mark = "<!--= value -->"
    path = write(before + mark, f"value = {value}")
    check = TextCheck(Page.read(path), Targets.read(path.parent))
    ((index, printed, computed),) = check.run().tied
    assert change_number(before + mark, printed, computed) == after + mark
    assert check.accepts(index, before + mark)
    assert not check.accepts(index, after + mark)


@pytest.mark.parametrize(
    ("source", "kind", "changed"),
    [
        ("y = -a + b − c", "sign", ["y = a + b − c", "y = -a - b − c", "y = -a + b + c"]),
        ("x^2 + d²", "power", ["x^3 + d²", "x^2 + d³"]),
        ("19 h_1 + 0.25", "number", ["18 h_1 + 0.25", "19 h_1 + 0.26"]),
        (r"y = \max(0, 2x)", "name", [r"x = \max(0, 2x)", r"y = \max(0, 2y)"]),
        (r"y - \text{fare}", "name", [r"\text{fare} - \text{fare}", "y - y"]),
        ("h₂ = 7", "name", ["h_1 = 7"]),
    ],
)
def test_each_part_of_a_formula_is_changed(source, kind, changed):
    edits = formula_edits(source, from_unicode(from_tex(Text.of(source))), ["h_1"])
    assert [edit.apply(source) for edit in edits if edit.kind == kind] == changed


def test_a_claim_gets_each_other_meaning():
    assert {edit.new for edit in claim_edits("trend", Text.of("Falls"))} == {"rise", "stay"}
    assert {edit.new for edit in claim_edits("share", Text.of("most"))} == {"every", "few", "no"}


def test_one_numeric_cell_of_each_table_is_changed():
    table = '<table><td>h1</td><td class="c2"><b>−1{}</b></td><td>3</td></table>'
    outputs = [new_output("display_data", {"text/html": table.format(4) + table.format(9)})]
    assert [changed[0].data["text/html"] for changed in changed_tables(outputs)] == [
        table.format(5) + table.format(9),
        table.format(4) + table.format(8),
    ]


@pytest.mark.parametrize(("x", "missed"), [(5, 0), (1, 1)])
def test_a_tie_that_is_blind_to_a_power_is_reported(write, x, missed):
    text = "So $y = x^2 + 3$.<!--is x=x, y=y -->\nIt is twice<!--factor 2 * x / x --> that."
    table = new_output("display_data", {"text/html": "<table><td>4</td></table>"})
    tally = Tally()
    mutate(write(text, f"x = {x}\ny = x**2 + 3", [table]), tally)
    assert tally.tried == {"name": 2, "power": 1, "sign": 1, "number": 1, "claim": 5, "table": 1}
    assert (tally.tried - tally.caught).total() == missed
    assert ["→ y = x^3 + 3 passes" in problem for problem in tally.problems] == [True] * missed


def test_a_page_that_already_fails_proves_nothing(write):
    tally = Tally()
    mutate(write("It is 4.<!--= x -->", "x = 5"), tally)
    assert tally.problems
    assert not tally.tried


def test_the_example_is_found_by_value():
    assert example.changed("f((\n  0.0,\n  -5,\n))") == "f((0, -4.5,\n))"
    assert example.changed("price, cap = 2,10") == "price, cap =3, 13.5"
    assert example.changed("[1, 2, -2], [7, 11, 1], (17, 11)") == "[1, 2, -2], [7, 11, 1], (17, 11)"


def test_an_example_that_is_gone_is_named(write):
    assert "4, 8" in example.unmatched(write("", "fare = 4, 9").parent)


def test_the_command_lists_a_mark_that_cannot_fail_and_fails_on_a_miss(write, monkeypatch, capsys):
    text = (
        "The ride is 7 km.<!--= km -->\n"
        "The cap is 10.<!--= max(FARE) -->\n"
        "It is $u^2$.<!--is km / km, u=km / km -->"
    )
    figure = "from nnbook import figures\nfigures.folds()"  # which must work in the other example
    path = write(text, f"from nnbook.chapter import FARE\nkm, fare = 7, 11\n{figure}")
    monkeypatch.setattr("sys.argv", ["mutate", str(path)])
    assert main() == 1
    printed = capsys.readouterr().out
    assert "example changed:\n  chapters/page.ipynb, cell 2, line 3: u^2\n\n" in printed
    assert "Caught 2 of 3 changes" in printed
    assert "u^2 → u^3 passes" in printed
