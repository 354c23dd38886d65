"""Checks the text of pages against their code, and prints what is wrong."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from checks.book import ExecutionError, Page, command_line
from checks.evaluate import FIGURES, mark_scope, run_code
from checks.labels import Targets
from checks.listings import code_cell_problems, fence_problems, solution_at
from checks.marks import EXEMPTIONS, Printed, Reading, read_cell
from checks.mentions import image_exists, name_problems, vocabulary
from checks.phrases import order_problems, ordered
from checks.python import held_numbers, mark_problems
from checks.ties import Judge, Tie


@dataclass
class Report:
    """The verdict on a page. `tied` has each number that a mark gives, with its cell and value."""

    problems: list[str] = field(default_factory=list)
    exempt: list[str] = field(default_factory=list)
    tied: list[tuple[int, Printed, float]] = field(default_factory=list)
    ties: list[Tie] = field(default_factory=list)


class TextCheck:
    """The check of one page. After `judge`, `accepts` tries other text on the same code."""

    def __init__(self, page: Page, targets: Targets) -> None:
        self.page, self.targets = page, targets
        self.readings = {
            index: read_cell(cell.source, page.path.name, targets)
            for index, cell in enumerate(page.cells)
            if cell.cell_type != "code"
        }
        self.marks = [
            (i, m) for i, r in self.readings.items() for s in r.sentences for m in s.marks
        ]
        self.code = [
            (i, m.offset, m.kind, m.body) for i, m in self.marks if m.kind not in EXEMPTIONS
        ]
        self.words = vocabulary(page)
        self.scope: dict[str, Any] = {}
        self.held: set[float] = set()
        # The symbols that are bound where each cell starts.
        self.symbols: dict[int, dict[str, Any]] = {}

    def run(self) -> Report:
        try:
            return self.judge(run_code(self.page))
        except ExecutionError as error:
            return Report([str(error)])

    def judge(self, namespace: dict[str, Any]) -> Report:
        page, report = self.page, Report(list(mark_problems(self.page, self.code)))
        report.problems += self.targets.repeated.get(page.path.name, [])
        self.scope, self.held = mark_scope(namespace), held_numbers(page, self.code)
        for index, offset, kind, body in self.code:
            try:
                exec(body if kind == "let" else "", self.scope)
            except Exception as error:
                report.problems.append(
                    page.problem(index, f"the mark fails with {error!r}", offset)
                )
        symbols: dict[str, Any] = {}
        for index, cell in enumerate(page.cells):
            if index not in self.readings:
                report.problems += code_cell_problems(page, index, self.targets)
                continue
            self.symbols[index] = symbols
            judge = self._judge_cell(index, cell.source)
            symbols = judge.symbols
            report.problems += [page.problem(index, m, at) for at, m in sorted(set(judge.problems))]
            report.exempt += [f"{page.locate(index, at)}: {m}" for at, m in sorted(judge.exempt)]
            report.tied += judge.tied
            report.ties += judge.ties
            for fence in self.readings[index].fences:
                report.problems += fence_problems(page, index, fence, self.targets)
        return report

    def accepts(self, index: int, source: str) -> bool:
        return not self._judge_cell(index, source).problems

    def _judge_cell(self, index: int, source: str) -> Judge:
        reading = read_cell(source, self.page.path.name, self.targets)
        symbols, sources = dict(self.symbols[index]), set(self.targets.sources)
        judge = Judge(
            index, self.scope, symbols, self.held, sources, reading.problems, reading.labels
        )
        judge.problems += self._missing(index, reading)
        numbers = [number for sentence in reading.sentences for number in sentence.numbers]
        for phrase in reading.phrases:
            for printed, problem in ordered(phrase, numbers):
                judge.ordered.add(printed.offset)
                judge.problems += [(printed.offset, problem)] if problem else []
        for sentence in reading.sentences:
            at = sentence.text.offsets[0] if sentence.text.chars else 0
            judge.sentence(sentence, solution_at(source, at, reading.fences))
        return judge

    def _missing(self, index: int, reading: Reading) -> Iterator[tuple[int, str]]:
        """The figures, orders, names and images that a cell speaks of, and that do not exist."""
        page, shown = self.page, self.scope[FIGURES]
        for phrase in reading.phrases:
            for problem in order_problems(phrase, shown, page.path.parent.parent):
                yield phrase.start, problem
        for code in reading.code:
            for problem in name_problems(code.content, page, self.scope, self.words):
                yield code.start, problem
        for image in reading.images:
            if not image_exists(image.content, page, index):
                yield image.start, f"the image {image.content} does not exist"


def text_problems(path: Path) -> list[str]:
    return TextCheck(Page.read(path), Targets.read(path.parent)).run().problems


def main() -> int:
    failed = False
    for path in command_line(__doc__):
        problems = text_problems(path)
        failed |= bool(problems)
        print(*problems or [f"{path}: no problems"], sep="\n")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
