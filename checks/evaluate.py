"""Runs a page's code, and the code in its marks, in this process."""

import ast
import contextlib
import io
from collections.abc import Iterable, Iterator, Mapping, Set
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

import nn
from checks.book import ExecutionError, Page
from checks.python import as_call, as_python
from nnbook.kit.figure import Figure

#: Among a page's names, the figures that it shows, by name.
FIGURES = "_figures"


class Exemption(NamedTuple):
    kind: str
    body: str


def run_code(page: Page) -> dict[str, Any]:
    """The names that a page's code cells leave behind."""
    shown: list[Any] = []
    names: dict[str, Any] = {"__name__": "__main__", FIGURES: {}}
    names["display"] = lambda *values, **_: shown.extend(values)
    for index, cell in page.code_cells():
        shown.clear()
        try:
            tree = ast.parse(as_python(cell.source))
            last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
            with contextlib.redirect_stdout(io.StringIO()):
                exec(compile(tree, "<cell>", "exec"), names)
                shown.append(last and eval(ast.unparse(last), names))
        except Exception as error:
            raise ExecutionError(page.problem(index, f"the code fails. {error!r}")) from None
        if "remove-cell" not in cell.metadata.get("tags", []):
            views = (getattr(each, "_shown", each) for each in shown)  # a widget holds its figure
            names[FIGURES] |= {view.name: view for view in views if isinstance(view, Figure)}
    return names


def mark_scope(names: dict[str, Any]) -> dict[str, Any]:
    return {"np": np, "nn": nn, **names} | {
        "exempt": lambda reason: Exemption("not a result", reason.strip()),
        "quoted": lambda key: Exemption("quoted", key.strip()),
    }


def arguments(body: str, scope: dict[str, Any]) -> tuple[list[Any], dict[str, Any]]:
    """The values and the keywords of a mark. Its `random` draws the same numbers each time."""
    draw = np.random.RandomState(0).randn
    collect = {"_mark": lambda *values, **keywords: (list(values), keywords), "random": draw}
    return eval(as_call(body), scope | collect)  # type: ignore[no-any-return]


def flatten(value: object) -> Iterator[Any]:
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, Exemption | Real) and not isinstance(value, bool):
        yield value
    elif isinstance(value, Iterable) and not isinstance(value, str | bytes | Set | Mapping):
        for item in value:
            yield from flatten(item)
    else:
        raise TypeError(f"{value!r} is neither a number nor a sequence of numbers")
