"""What went wrong in a reader's code, in the reader's words."""

import ast
import re
import traceback
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from types import FrameType
from typing import Any, NamedTuple

from .shapes import misfit

#: What comes along with code that is copied from a page or a word processor.
_LOOKALIKES = {
    "\u00a0\u2007\u202f": "a no-break space, which only looks like a space. Type a plain space",
    "\u200b\u2060\ufeff": "an invisible character. Type the line again",
    "\u2018\u2019\u201c\u201d\u201e": "a curly quote. Type a straight one, ' or \"",
    "\u2212\u2013\u2014": "a dash from printed text. Type a plain minus, -",
    "\u00d7\u00b7": "a times sign from printed text. Type *",
}
#: What np.random has, and a generator from default_rng calls something else.
_DRAWS = {
    "randn": "normal(size=(rows, columns))",
    "rand": "random(size=(rows, columns))",
    "randint": "integers(low, high, size)",
}


class Source(NamedTuple):
    code: str
    #: What a message calls it, such as "an earlier answer". Empty for the code in front of the
    #: reader, and None for code that they cannot see.
    place: str | None = ""


class Refusal(BaseException):
    """Ends a run with these words. `except Exception` in the reader's code does not catch it."""


def explain(error: BaseException, sources: Mapping[str, Source]) -> str:
    """The last few of the reader's own lines that led to the error, and its cause."""
    if isinstance(error, Refusal):
        return str(error)
    steps = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        steps.append((error.filename or "", error.lineno))
    trail = []
    for file, number in dict.fromkeys(steps):
        code, place = sources.get(file, Source("", None))
        lines = dict(enumerate(code.split("\n"), start=1))
        if place is not None and number in lines:
            where = f"Line {number} of {place}" if place else f"Line {number}"
            trail.append(f"{where}: {lines[number].strip()[:120]}")
    words = _misfit(error, sources) or cause(error)
    return "\n".join([*trail[-3:], f"{type(error).__name__}: {words}"])


def _misfit(error: BaseException, sources: Mapping[str, Source]) -> str:
    """Words for arrays that do not fit, from the innermost of the reader's expressions."""
    if not isinstance(error, ValueError):
        return ""
    steps = zip(
        traceback.walk_tb(error.__traceback__),
        traceback.extract_tb(error.__traceback__),
        strict=False,
    )
    for (frame, _), at in reversed(list(steps)):
        if source := sources.get(at.filename):
            span = at.lineno, at.colno, at.end_lineno, at.end_colno
            nodes = (node for node in ast.walk(ast.parse(source.code)) if _span(node) == span)
            failed = next((node for node in nodes if not isinstance(node, ast.Expr)), None)
            return misfit(str(error), failed, partial(_value, frame), source.code)
    return ""


def _span(node: ast.AST) -> tuple[int | None, ...]:
    ends = "lineno", "col_offset", "end_lineno", "end_col_offset"
    return tuple(getattr(node, end, None) for end in ends)


def _value(frame: FrameType, part: ast.expr) -> Any:
    """What a part of a line stood for. One with a call is not run again: it might do anything."""
    if not any(isinstance(node, ast.Call | ast.NamedExpr) for node in ast.walk(part)):
        with suppress(Exception):
            return eval(ast.unparse(part), {**frame.f_globals, **frame.f_locals})
    return None


def cause(error: BaseException) -> str:
    message = str(error.msg if isinstance(error, SyntaxError) else error)[:400]
    if isinstance(error, SyntaxError) and (point := re.search(r"U\+([0-9A-F]{4})", message)):
        for characters, words in _LOOKALIKES.items():
            if chr(int(point[1], 16)) in characters:
                return f"this line has {words}."
    if isinstance(error, ModuleNotFoundError) and error.name and "." not in error.name:
        drawing = " To draw, use show.plot(model, x, target)." * (error.name == "matplotlib")
        return f"{error.name} is not here. You have NumPy, nn and Python's own modules.{drawing}"
    if isinstance(error, MemoryError):
        return "the code asked for more memory than there is."
    if isinstance(error, AttributeError) and "Generator'" in message and error.name in _DRAWS:
        return f"a generator from default_rng has no {error.name}. Use its {_DRAWS[error.name]}."
    if names := re.match(r"(too many|not enough) values to unpack \(expected (\d+)", message):
        more = "more" if names[1] == "too many" else "fewer"
        return f"this line has names for {names[2]} values, but it is given {more} than that."
    return message
