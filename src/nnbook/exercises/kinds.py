"""The three kinds of exercise, and what their checks share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

import nn
from nn.arrays import Array
from nn.guards import sizes
from nn.layers import Network

from ..kit.hosts.view import View

Names = dict[str, Any]
#: The axes of a plot of fares.
AXES = ("x: distance (km)", "fare (dollars)")


class NotYet(Exception):
    """The answer is wrong. The message says how."""


@dataclass(frozen=True)
class Number:
    """One number to work out. wrong holds the usual mistakes, each with its advice."""

    answer: float
    praise: str
    wrong: dict[float, str]


@dataclass(frozen=True)
class Code:
    """Python to write. check gets the names defined, and returns praise or raises NotYet.

    draw gets them after the check, passed or not, and pictures the attempt. It raises NotYet if
    there is nothing to picture. The answers to the exercises in builds_on run first.
    """

    starter: str
    check: Callable[[Names], str]
    draw: Callable[[Names], View] | None = None
    builds_on: tuple[str, ...] = ()


@dataclass(frozen=True)
class Table:
    """The derivative table, for one of these (km, fare) rides. It opens on the first."""

    rides: list[tuple[int, int]]


Kinds = dict[str, Number | Code | Table]


def as_code(values: Sequence[Any] | Array) -> str:
    """Numbers as a reader would type them: [[2, -0.5]]."""
    inner = (as_code(each) if np.ndim(each) else f"{each:g}" for each in values)
    return f"[{', '.join(inner)}]"


def network_starter(name: str, net: Network) -> str:
    """Code that builds this network of a ReLU layer and a last layer, under this name."""
    hidden, last = net
    return (
        "import nn\n\n"
        f"hidden = nn.Layer(W={as_code(hidden.W)}, b={as_code(hidden.b)}, f=nn.relu)\n"
        f"last = nn.Layer(W={as_code(last.W)}, b={as_code(last.b)})\n"
        f"{name} = [hidden, last]\n"
    )


def function(names: Names, name: str) -> Callable[..., Any]:
    found: Callable[..., Any] | None = names.get(name)
    if not callable(found):
        raise NotYet(f"Define a function called {name}.")
    return found


def fare_network(names: Names, name: str) -> list[nn.Layer]:
    """The reader's network from one input to one output."""
    if name not in names:
        raise NotYet(f"Put your list of layers in a variable called {name}.")
    try:
        lengths = sizes(names[name])
    except (TypeError, ValueError) as error:
        raise NotYet(f"{name} is not a network yet: {error}.") from None
    if (lengths[0], lengths[-1]) != (1, 1) or names[name][0].W.ndim != 2:
        raise NotYet(f"{name} must be one network with one input, km, and one output, the fare.")
    return list(names[name])


def close(value: Any, expected: Any) -> bool:
    """Whether the reader's value, whatever it is, holds the expected numbers."""
    try:
        array = np.asarray(value, dtype=float)
    except (TypeError, ValueError):
        return False
    return array.shape == np.shape(expected) and bool(np.allclose(array, expected, atol=1e-5))


def advice_for(value: Any, slips: Iterable[tuple[Any, str]]) -> str:
    """The words that go with the first usual slip that the value matches."""
    return next((words for slip, words in slips if close(value, slip)), "Not yet.")


def misshapen(value: Any, expected: Any) -> str:
    """Advice if the value holds the expected numbers in another shape, such as a column."""
    try:
        array = np.asarray(value, dtype=float)
    except (TypeError, ValueError):
        return ""
    if not close(array.ravel(), np.ravel(expected)):
        return ""
    column = array.shape == (*np.shape(expected), 1)
    return (
        "The numbers are right, but they stand in a column. .ravel() makes them flat."
        if column
        else f"The numbers are right, but their shape is {array.shape}, not {np.shape(expected)}."
    )


def plain(value: Any) -> str:
    """A value as it would be typed, cut short if long."""
    try:
        value = (np.asarray(value).round(4) + 0).tolist()
    except (AttributeError, TypeError, ValueError):
        return repr(value)[:200]
    return repr(value)[:200]
