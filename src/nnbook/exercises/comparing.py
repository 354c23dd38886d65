"""Compares a reader's values with the right ones, and says truly how they differ."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from nn.arrays import Array

from ..cells.shapes import in_words
from ..kit.format import short
from .kinds import NotYet


class Trial(NamedTuple):
    """One value of the reader's, beside the right one."""

    #: Trials of one kind, such as "d_W", test the same part of the reader's code.
    kind: str
    got: Any
    expected: Array
    #: The words for each usual slip, and the value that it gives here.
    slips: Callable[[], Mapping[str, Any]]
    #: The case and both values, in words.
    facts: Callable[[], str]
    #: What to say if no usual slip fits.
    rule: str = ""


def judge(cases: Iterable[Iterable[Trial]]) -> None:
    """Raises NotYet for the first wrong value.

    A slip is named only if it gives the reader's value in every case, since it may do so in one
    by chance.
    """
    trials, right = _trials(cases), []
    for first in trials:
        if not close(first.got, first.expected):
            break
        right.append(first)
    else:
        return
    fitting = list(first.slips())
    with suppress(Exception):  # an error now is most likely the same fault on another shape
        for trial in chain([first], right, trials):
            if trial.kind == first.kind:
                slips = trial.slips()
                fitting = [s for s in fitting if s not in slips or close(trial.got, slips[s])]
            if not fitting:
                break
    advice = fitting[:1] or [difference(first.got, first.expected), first.rule]
    raise NotYet(" ".join(filter(None, [*advice, first.facts()])))


def _trials(cases: Iterable[Iterable[Trial]]) -> Iterator[Trial]:
    """Each case up to its first wrong value, since the later ones build on that."""
    for case in cases:
        for trial in case:
            yield trial
            if not close(trial.got, trial.expected):
                break


def _numbers(value: Any) -> Array | None:
    try:
        return None if value is None else np.asarray(value, dtype=float)
    except (TypeError, ValueError):
        return None


def close(value: Any, expected: Any) -> bool:
    """Whether the reader's value, whatever it is, holds the expected numbers."""
    array = _numbers(value)
    if array is None or array.shape != np.shape(expected):
        return False
    return bool((~is_off(array, expected)).all())


def is_off(array: Array, expected: Array) -> Any:
    """Which entries differ by more than the rounding of single precision would explain."""
    return ~(np.abs(array - expected) <= 1e-5 * (1 + np.abs(expected)))


def difference(value: Any, expected: Array) -> str:
    """How a wrong value differs, as far as this one case shows."""
    if value is None:
        return "Your function returns nothing there."
    if (got := _numbers(value)) is None:
        return f"That should be {in_words(expected.shape)}."
    if got.shape != expected.shape:
        if not close(got.squeeze(), expected.squeeze()):
            return f"You give {in_words(got.shape)}, where {in_words(expected.shape)} is needed."
        if got.shape == (*expected.shape, 1):
            return "The numbers are right, but they stand in a column. .ravel() makes them flat."
        return f"The numbers are right, but their shape is {got.shape}, not {expected.shape}."
    if not np.isfinite(got).all():
        return "A number is nan or infinite."
    if close(got, -expected):
        return "Here the sign is flipped."
    if close(got, np.trunc(expected)) and got.any():
        return (
            "Here the fractions are cut off, as in an array of whole numbers. "
            "np.maximum keeps them."
        )
    if np.count_nonzero(expected) > 1 and got.any():
        factor = np.vdot(got, expected) / np.vdot(expected, expected)
        if close(got, factor * expected) and short(factor) != short(1):
            return f"Here each number is {short(factor)} times what it should be."
    return "Not yet."


def plain(value: Any) -> str:
    """A value as it would be typed, with the digits that show any difference. Cut if long."""
    if (array := _numbers(value)) is None:
        return repr(value)[:200]
    if not array.ndim:
        return f"{float(array.round(10)):z.6g}"
    text = f"[{', '.join(map(plain, array[:20]))}]"
    return text if len(text) <= 200 and len(array) <= 20 else f"{text[:200].rstrip(']')}…"
