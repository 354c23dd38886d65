"""Makes the text wrong, one small change at a time, to prove that the checks notice."""

import contextlib
import copy
import io
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from nbformat import NotebookNode
from nbval.plugin import IPyNbCell, coalesce_streams

from checks.book import Page, command_line
from checks.claims import WORDS
from checks.labels import Targets
from checks.proofs import example
from checks.proofs.mutants import (
    Edit,
    change_number,
    changed_tables,
    claim_edits,
    formula_edits,
    names_in,
    order_edits,
)
from checks.text import Report, TextCheck

#: Changed formulas that are as true as the book's, each with the reason. Worked out by hand.
STILL_TRUE = {
    "h_1 = relu(x) → h_1 = relu(h_1)": "a second ReLU changes nothing",
    "relu(2x - 6) → relu(2h_1 - 6)": "h_1 differs from x only where this unit is off",
    "(2, -2) · (0, -5) + 0 = 10 → (2, -2) · (0, -5) - 0 = 10": "0 has no sign",
    "5 · 4 + (-3) · (-1) + 0 · (-2) = 23 → 5 · 4 + (-3) · (-1) - 0 · (-2) = 23": "0 has no sign",
    "a = 1 → b = 1": "both start at 1",
    "b = 1 → a = 1": "both start at 1",
}


@dataclass
class Tally:
    tried: Counter[str] = field(default_factory=Counter)
    caught: Counter[str] = field(default_factory=Counter)
    still_true: list[str] = field(default_factory=list)
    #: Changed orders that pass, since no word of their phrase spells the number.
    unsaid: list[str] = field(default_factory=list)
    exempt: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    def count(self, kind: str, passes: bool, problem: str) -> None:
        self.tried[kind] += 1
        self.caught[kind] += not passes
        self.problems += [problem] * passes


class _TableTrial:
    """A pytest plugin that borrows nbval's own items to compare outputs, and runs none of them."""

    def __init__(self, page: Page, tally: Tally) -> None:
        self.page, self.tally = page, tally

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        items = [item for item in session.items if isinstance(item, IPyNbCell)]
        for item, (index, cell) in zip(items, self.page.code_cells(), strict=True):
            if not self._same(item, cell.outputs, cell.outputs):
                self.tally.problems.append(self.page.problem(index, "a true output fails"))
            for changed in changed_tables(cell.outputs):
                problem = self.page.problem(index, "a changed table passes")
                self.tally.count("table", self._same(item, cell.outputs, changed), problem)

    def _same(self, item: IPyNbCell, *both: list[NotebookNode]) -> bool:
        return bool(item.compare_outputs(*(coalesce_streams(copy.deepcopy(o)) for o in both)))

    def run(self) -> None:
        options = ["--nbval", "--collect-only", "--noconftest", "-p", "no:cacheprovider"]
        options += ["--assert=plain", str(self.page.path)]
        with contextlib.redirect_stdout(io.StringIO()) as log:
            status = pytest.main(options, plugins=[self])
        if status != pytest.ExitCode.OK:
            self.tally.problems.append(self.page.problem(None, f"nbval fails:\n{log.getvalue()}"))


def _edits(page: Page, report: Report) -> Iterator[tuple[int, Edit]]:
    formulas = [tie for tie in report.ties if tie.kind == "formula"]
    for tie in formulas:
        nearest = sorted(
            formulas, key=lambda f: (abs(f.index - tie.index), abs(f.offset - tie.offset))
        )
        nearby = [name for each in nearest for name in names_in(each.text)]
        for edit in formula_edits(page.cells[tie.index].source, tie.text, nearby):
            yield tie.index, edit
    for tie in report.ties:
        if tie.kind in WORDS:
            yield from ((tie.index, edit) for edit in claim_edits(tie.kind, tie.text))


def mutate(path: Path, tally: Tally) -> None:
    page = Page.read(path)
    check = TextCheck(page, Targets.read(path.parent))
    report = check.run()
    tally.exempt += report.exempt
    problems = report.problems or [
        page.problem(index, "the true text fails when it is judged again")
        for index in check.readings
        if not check.accepts(index, page.cells[index].source)
    ]
    tally.problems += problems
    if problems:
        return  # On a page that fails as it is, every change would count as caught.
    for index, printed, value in report.tied:
        passes = check.accepts(index, change_number(page.cells[index].source, printed, value))
        problem = page.problem(index, f"a change to {printed} passes", printed.offset)
        tally.count("number", passes, problem)
    for index, edit in _edits(page, report):
        passes = check.accepts(index, edit.apply(page.cells[index].source))
        if passes and str(edit) in STILL_TRUE:
            tally.still_true.append(str(edit))
        else:
            problem = page.problem(index, f"{edit} passes", edit.text.offsets[0])
            tally.count(edit.kind, passes, problem)
    for index, reading in check.readings.items():
        source = page.cells[index].source
        for edit, said in (e for each in reading.phrases for e in order_edits(source, each)):
            passes, at = check.accepts(index, edit.apply(source)), edit.text.offsets[0]
            if passes and not said:
                tally.unsaid.append(f"{page.locate(index, at)}: {edit}")
            else:
                tally.count(edit.kind, passes, page.problem(index, f"{edit} passes", at))
    if page.code_cells():
        _TableTrial(page, tally).run()


def main() -> int:
    paths, tally = command_line(__doc__), Tally()
    with example.trial(paths) as trial:
        for path in paths:
            mutate(path, tally)
        other = trial.result()
    print("Exempt:", *tally.exempt, sep="\n  ")
    print("\nTies that noticed nothing when the example changed:", *other.silent, sep="\n  ")
    print(f"\n{len(tally.unsaid)} changed orders that no words spell:", *tally.unsaid, sep="\n  ")
    print("\nChanged, and still true:")
    for formula in tally.still_true:
        print(f"  {formula} ({STILL_TRUE[formula]})")
    print(f"\n{other.ties - len(other.silent)} of {other.ties} ties noticed the other example.")
    for kind, tried in sorted(tally.tried.items()):
        print(f"{kind:<8}{tally.caught[kind]:>4} of {tried}")
    print(f"Caught {tally.caught.total()} of {tally.tried.total()} changes.")
    if problems := tally.problems + other.problems:
        print("\nProblems:", *problems, sep="\n")
    return int(bool(problems))
