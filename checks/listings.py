"""Checks code that the reader sees: the text typed in code cells, and fenced code in Markdown."""

import contextlib
import importlib
import io
import re
from collections.abc import Iterator
from types import SimpleNamespace

from checks.book import Page
from checks.labels import Targets, named_labels
from checks.marks import unlabelled
from checks.notation import Text, from_tex, from_unicode
from checks.prose import Fence
from checks.python import as_python, typed_text

_SOLUTION = re.compile(r"<summary\b[^>]*>(?:<[^>]*>|\s)*Solution\s*<.*?(?:</details>|\Z)", re.S)
_PYTHON = re.compile(r"```python\n(.*?)```", re.S)
_EXERCISE = re.compile(r"""\bexercise\(\s*["']([^"']+)["']""")


def code_cell_problems(page: Page, index: int, targets: Targets) -> Iterator[str]:
    for typed in typed_text(as_python(page.cells[index].source)):
        for message in _typed_numbers(typed, targets, "compute it in an f-string, or leave it out"):
            yield page.problem(index, f"{message}\n    {typed.strip()}")


def fence_problems(page: Page, index: int, fence: Fence, targets: Targets) -> Iterator[str]:
    if page.path.suffix == ".md" and fence.language.startswith("{"):
        return
    if _solves(page.cells[index].source, fence, fence.start):
        messages = _run_solution(page, index, fence.code)
    elif is_pytorch(fence):
        return
    else:
        advice = "fenced code takes no marks, so use a code cell or inline code"
        messages = _typed_numbers(fence.code, targets, advice)
    for message in messages:
        yield page.problem(index, message, fence.start)


def is_pytorch(fence: Fence) -> bool:
    """Readers need no PyTorch, so such a program is no cell: tests/book/test_pytorch.py runs it."""
    return fence.language == "python" and fence.code.startswith("import torch\n")


def _typed_numbers(typed: str, targets: Targets, advice: str) -> Iterator[str]:
    chars = from_unicode(from_tex(Text.of(typed))).chars
    labels = list(named_labels(chars, targets))
    yield from (label.problem for label in labels if label.problem)
    for number in unlabelled(chars, labels):
        yield f"{chars[number.start : number.end]} is typed where nothing checks it: {advice}"


def _solves(source: str, fence: Fence, offset: int) -> bool:
    """Whether the fence is the code of the solution that an offset lies in."""
    folds = (range(*fold.span()) for fold in _SOLUTION.finditer(source))
    return fence.language == "python" and any(offset in f and fence.start in f for f in folds)


def solution_at(source: str, offset: int, fences: list[Fence]) -> SimpleNamespace | None:
    """The names that the code of that solution defines. Its errors are reported with the fence."""
    for fence in (fence for fence in fences if _solves(source, fence, offset)):
        solution = SimpleNamespace()
        with contextlib.suppress(Exception), contextlib.redirect_stdout(io.StringIO()):
            exec(fence.code, vars(solution))
        return solution
    return None


def _exercise_above(page: Page, index: int) -> str | None:
    above = "\n".join(cell.source for i, cell in page.code_cells() if i < index)
    return next(reversed(_EXERCISE.findall(above)), None)


def _earlier_solutions(page: Page, name: str) -> list[str | None]:
    """The solutions that an exercise builds on, in order. It borrows those of other pages."""
    exercise = importlib.import_module("nnbook.exercises").EXERCISES.get(name)
    solutions = {
        _exercise_above(page, index): code
        for index, cell in enumerate(page.cells)
        for fold in _SOLUTION.findall(cell.source)
        for code in _PYTHON.findall(fold)
    }
    return [solutions.get(each) for each in getattr(exercise, "builds_on", ())]


def _run_solution(page: Page, index: int, code: str) -> Iterator[str]:
    if not (name := _exercise_above(page, index)):
        yield 'this solution follows no exercise("NAME") cell'
        return
    try:
        runner = importlib.import_module("nnbook.exercises.runner")
        result = runner.run(name, code, _earlier_solutions(page, name))
    except Exception as error:
        result = {"passed": False, "message": f"{type(error).__name__}: {error}"}
    if not result["passed"]:
        yield f"the solution of {name} fails: {result['message']}"
