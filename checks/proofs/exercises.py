"""Changes each exercise's solution in many small ways, and compares the verdicts with a judge's.

A check must refuse each change that is wrong, and pass each that is still right. A stage that
passes must also let the book's later stages pass.
"""

import ast
import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

import nbformat

from checks.proofs.judges import JUDGES, Names
from checks.proofs.slips import changed
from nnbook.exercises import EXERCISES, stages, writing, yourself
from nnbook.exercises.kinds import Code

CHAPTERS = Path(__file__).parents[2] / "chapters"
CODE = {name: kind for name, kind in EXERCISES.items() if isinstance(kind, Code)}
#: A stage's own check. The box also checks the earlier stages, which here are the book's.
CHECKS = {name: kind.check for name, kind in CODE.items()} | dict(
    zip(yourself.EXERCISES, stages.STAGES.values(), strict=True)
)
#: The reader writes only `encode` there. tests/book/test_writing.py tries the training.
CHECKS["own-letters"] = writing.check_encode
#: Each of this exercise's verdicts trains for thousands of steps, so it gets every third change.
STRIDES = {"start-that-trains": 3}
FAULTS = "WRONG, BUT PASSED", "RIGHT, BUT REFUSED", "PASSED, BUT A LATER STAGE FAILS"


@cache
def solutions() -> dict[str, str]:
    """Of a solution that defines a function, the lines that try it out are left off."""
    found = {}
    for path in CHAPTERS.glob("*.ipynb"):
        text = "\n".join(cell.source for cell in nbformat.read(path, 4).cells)
        for name in CODE:
            if match := re.search(
                rf'(?s)exercise\("{name}"\).*?Solution<.*?python\n(.*?)```', text
            ):
                body = ast.parse(match[1]).body
                functions: list[ast.stmt] = [s for s in body if isinstance(s, ast.FunctionDef)]
                found[name] = ast.unparse(ast.Module(functions or body, []))
    return found


def _names(*codes: str) -> Names:
    names: Names = {"alphabet": list(" abcdefg")}
    for code in ("import nn, numpy as np", *codes):
        exec(code, names)
    return names


def _holds(test: Callable[[], Any]) -> bool:
    with warnings.catch_warnings(action="ignore"):
        try:
            return bool(test())
        except Exception:
            return False


def outcome(name: str, code: str) -> str:
    book = solutions()
    earlier = [book[each] for each in CODE[name].builds_on]
    later = [each for each in CODE if name in CODE[each].builds_on]
    right = _holds(lambda: JUDGES[name](_names(*earlier, code), _names(*earlier, book[name])))
    if not _holds(lambda: CHECKS[name](_names(*earlier, code))):
        return FAULTS[1] if right else "refused"
    if not right:
        return FAULTS[0]
    program = *earlier, code, *(book[each] for each in later)
    if not _holds(lambda: all(CHECKS[each](_names(*program)) for each in later)):
        return FAULTS[2]
    return "still right"


def _jobs() -> Iterator[tuple[str, str, str]]:
    for name in CODE:
        if outcome(name, solutions()[name]) != "still right":
            raise SystemExit(f"The solution of {name} does not pass both its check and its judge.")
        some = list(changed(solutions()[name]))[:: STRIDES.get(name, 1)]
        yield from ((name, *change) for change in some)


def main() -> int:
    names, changes, codes = zip(*_jobs(), strict=True)
    tallies: dict[str, Counter[str]] = {name: Counter() for name in CODE}
    with ProcessPoolExecutor() as pool:
        results = pool.map(outcome, names, codes, chunksize=8)
        for name, change, result in zip(names, changes, results, strict=True):
            tallies[name][result] += 1
            if result in FAULTS:
                print(f"{result}  {name}, {change}", flush=True)
    for name, tally in tallies.items():
        print(f"{name}: {', '.join(f'{count} {result}' for result, count in tally.most_common())}")
    false = sum(tally[fault] for tally in tallies.values() for fault in FAULTS)
    print(f"{len(names) - false} of {len(names)} changed solutions get a true verdict")
    return 1 if false else 0
