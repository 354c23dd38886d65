"""The three kinds of exercise, and what their checks share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

import nn
from nn.arrays import Array
from nn.guards import sizes
from nn.layers import Network

from ..kit.hosts.view import View

Names = dict[str, Any]
#: The name of a list with the arguments of each watched call. No code can use such a name.
CALLS = "watched calls"
#: Likewise, the name of a list of the earlier exercises for which the book's answer stands in.
BORROWED = "borrowed answers"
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
    If the code calls the function that watches names, draw finds the arguments under CALLS.

    spares has the book's answer to each of builds_on, if a reader may borrow those. prepare runs
    between the earlier answers and this one. It may add names, or raise NotYet.
    """

    starter: str
    check: Callable[[Names], str]
    draw: Callable[[Names], View] | None = None
    builds_on: tuple[str, ...] = ()
    watches: str = ""
    spares: tuple[str, ...] = ()
    prepare: Callable[[Names], None] | None = None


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
