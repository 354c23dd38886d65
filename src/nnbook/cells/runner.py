"""Runs pieces of a reader's code in one set of names, and gathers what they print and display.

Cells and exercises both use it. It undoes nothing: a host gives each run a Python of its own.
"""

import ast
import io
import json
import linecache
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any

from ..kit.hosts.view import View
from .errors import Refusal, Source, explain

#: Characters of output that are shown.
SHOWN = 4000
#: Writes after which the code is stopped. Characters are no measure, because a training loop
#: that prints its arrays writes millions, and does end.
ENDLESS = 500_000
#: Displays that are shown, and the characters in one table or figure.
DISPLAYS, LARGEST = 20, 2_000_000

Tell = Callable[[dict[str, Any]], object]


def tell_host(event: dict[str, Any]) -> None:
    """One line of JSON on the real standard output, which the page or the kernel reads."""
    print("\n" + json.dumps(event), file=sys.__stdout__, flush=True)


class Outputs(io.TextIOBase):
    """What some code printed and displayed. Prints are told at once, so a Stop keeps them."""

    def __init__(self, tell: Tell | None = None) -> None:
        self.printed = ""
        self.shown: list[dict[str, Any]] = []
        self._tell, self._written, self._writes = tell, 0, 0

    def write(self, text: str) -> int:
        room = SHOWN - self._written
        self._written += len(text)
        self._writes += 1
        if room >= 0 and text:
            kept = text[:room] + "\n… the rest is cut." * (len(text) > room)
            self.printed += kept
            if self._tell:
                self._tell({"printed": kept})
        if self._writes > ENDLESS:
            raise Refusal("Stopped: the code kept on printing. Does a loop never end?")
        return len(text)

    def display(self, *values: object) -> None:
        for value in values:
            if len(self.shown) == DISPLAYS:
                raise Refusal(f"Stopped: there is room to display {DISPLAYS} things.")
            self.shown.append(_as_shown(value))


def _as_shown(value: Any) -> dict[str, Any]:
    """A view as its plain data, a table of the book's as HTML, and all else as text."""
    value = getattr(value, "_shown", value) if _is_ours(value) else value  # a widget's view
    shown: dict[str, Any]
    if isinstance(value, View):
        shown = {"module": value.module, "spec": value.spec()}
    elif _is_ours(value) and (html := getattr(value, "_bundle", {}).get("text/html")):
        shown = {"html": html}
    else:
        text = repr(value)
        return {"text": text[:SHOWN] + "\n… the rest is cut." * (len(text) > SHOWN)}
    try:
        size = len(json.dumps(shown, allow_nan=False))
    except ValueError:
        raise ValueError("a figure cannot draw numbers that are infinite or nan") from None
    if size > LARGEST:
        raise ValueError("this is too large to show in a page")
    return shown


def _is_ours(value: object) -> bool:
    return type(value).__module__.startswith("nnbook.")


def _no_input(*_: object) -> str:
    raise Refusal("input() does not work here. Put the value in the code.")


def _without_tabs(code: str) -> str:
    """Pasted tabs indent as the editor shows them, so they mix with its spaces. Strings stay."""
    string_or_indent = r"""(?ms)('{3}|"{3}).*?\1|^[ \t]+"""
    return re.sub(string_or_indent, lambda m: m[0] if m[1] else m[0].expandtabs(4), code)


class Runner:
    def __init__(self, **names: Any) -> None:
        self.names = {"__name__": "__main__", "input": _no_input, **names}
        self._sources: dict[str, Source] = {}

    @contextmanager
    def into(self, outputs: Outputs) -> Iterator[None]:
        """Whatever is printed or displayed meanwhile goes there."""
        self.names["display"] = outputs.display
        with redirect_stdout(outputs), redirect_stderr(outputs):
            yield

    def execute(self, code: str, place: str | None) -> Any:
        """The value of the last line, as in a notebook. For place, see Source."""
        code, file = _without_tabs(code), f"<code {len(self._sources) + 1}>"
        self._sources[file] = Source(code, place)
        linecache.cache[file] = (len(code), None, code.splitlines(keepends=True), file)
        tree, last = ast.parse(code, file), None
        if tree.body and isinstance(end := tree.body[-1], ast.Expr):
            tree.body.pop()
            last = compile(ast.Expression(end.value), file, "eval")
        exec(compile(tree, file, "exec"), self.names)
        value = eval(last, self.names) if last else None
        return None if code.rstrip().endswith(";") else value

    def show(self, code: str, outputs: Outputs, *, seen: bool = True) -> None:
        """Runs code, and displays its last value. seen is whether the reader can see the code."""
        with self.into(outputs):
            if (value := self.execute(code, "" if seen else None)) is not None:
                outputs.display(value)

    def move_on(self, place: str) -> None:
        """From now on, messages call the code that has been shown so far by this name."""
        for file, source in self._sources.items():
            if source.place == "":
                self._sources[file] = Source(source.code, place)

    def explain(self, error: BaseException) -> str:
        return explain(error, self._sources)
