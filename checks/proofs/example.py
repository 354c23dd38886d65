"""Puts other examples under the text, to find the marks that do not depend on the code.

The taxi then costs 3 dollars a km, with a cap of 13.5, on other rides.
"""

import multiprocessing
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from unittest import mock

from checks.book import CHAPTERS, ExecutionError, Page, page_paths
from checks.evaluate import run_code
from checks.labels import Targets
from checks.text import TextCheck

ROOT = Path(__file__).parents[2]
CHAPTER = Path("nnbook", "chapter.py")

#: Found by value, so names, cells, brackets and spacing may change.
CHANGES = {
    "2, 4, 6, 8": "1, 3, 7, 9",  # the distances
    "4, 8, 10, 10": "3, 9, 13.5, 13.5",  # their fares
    "2, 10": "3, 13.5",  # the price and the cap
    "6, 6, 10, 10": "5, 5, 13.5, 13.5",  # the fares with two bends
    "0, -5": "0, -4.5",  # the network's bend
    "2, -2": "3, -3",  # its price
    "7, 11": "8, 16",  # the new ride
    "3, 7": "2, 9",  # the short ride
    "4, 8": "6, 12",  # the opening's fares
    "3, 4": "5, -7",  # the first dot product
    "-4, 3, 1": "2, -1, 6",  # the first layer's biases
}


@dataclass
class Outcome:
    ties: int = 0
    silent: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


def _pattern(values: str) -> str:
    """A whole list, tuple or set of arguments, and never a part of a longer one."""
    words = map(re.escape, re.findall(r"\w+|\S", values))
    body = r"\s*".join(word + r"(?:\.0)?" * word.isdigit() for word in words)
    return rf"(?m)(?<=[\[(=])\s*{body}(?=,?\s*[\])]|\s*(?:#|$))"


def changed(code: str) -> str:
    for old, new in CHANGES.items():
        code = re.sub(_pattern(old), new, code)
    return code


def unmatched(folder: Path) -> list[str]:
    """The changes that these pages and chapter.py have no place for."""
    code = [cell.source for path in page_paths(folder) for _, cell in Page.read(path).code_cells()]
    code.append((ROOT / "src" / CHAPTER).read_text(encoding="utf-8"))
    return [old for old in CHANGES if not any(re.search(_pattern(old), each) for each in code)]


def _judge(paths: list[Path]) -> Outcome:
    outcome = Outcome()
    for old in unmatched(ROOT / CHAPTERS):
        outcome.problems.append(f"The book no longer holds {old}: update example.CHANGES.")
    for page in map(Page.read, paths):
        for _, cell in page.code_cells():
            cell.source = changed(cell.source)
        try:
            ties = TextCheck(page, Targets.read(page.path.parent)).judge(run_code(page)).ties
        except ExecutionError as error:
            outcome.problems.append(f"With the other example, {error}")
            continue
        # Plain arithmetic holds in any example. The mark on its numbers speaks for it.
        numbers = {(tie.index, at) for tie in ties if tie.kind == "=" for at in tie.text.offsets}
        ties = [
            tie
            for tie in ties
            if tie.kind != "formula" or (tie.index, tie.text.offsets[-1]) not in numbers
        ]
        places = {(tie.index, tie.offset) for tie in ties}
        noticed = {(tie.index, tie.offset) for tie in ties if not tie.holds}
        outcome.ties += len(places)
        for place in sorted(places - noticed):
            said = "; ".join(tie.text.chars for tie in ties if (tie.index, tie.offset) == place)
            outcome.silent.append(f"{page.locate(*place)}: {said}")
    return outcome


@contextmanager
def trial(paths: list[Path]) -> Iterator[Future[Outcome]]:
    """Judges the pages in a new process, which imports a copy of src/ with chapter.py changed."""
    with tempfile.TemporaryDirectory() as folder:
        source = shutil.copytree(ROOT / "src", Path(folder, "src"))
        shutil.copy(ROOT / "_toc.yml", folder)  # a figure looks there for its page
        chapter = source / CHAPTER
        chapter.write_text(changed(chapter.read_text(encoding="utf-8")), encoding="utf-8")
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            with mock.patch.object(sys, "path", [str(source), *sys.path]):
                future = pool.submit(_judge, paths)
            yield future
