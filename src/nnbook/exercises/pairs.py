"""Calls the reader's stages, and reads what they return as a list of pairs (W, b)."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import pairwise
from typing import Any

import numpy as np

from ..cells.shapes import in_words
from .cases import Net
from .kinds import Names, NotYet, function


def call(names: Names, name: str, **arguments: Any) -> Any:
    """What the reader's function returns. It must leave its arguments as they were."""
    given = deepcopy(arguments)
    result = function(names, name)(*given.values())
    for argument, value in arguments.items():
        if not same(given[argument], value):
            raise NotYet(
                f"{name} changes the {argument} that it is given, which the caller still needs. "
                "Make new lists and arrays: a -= b changes an array, and a - b makes a new one."
            )
    return result


def same(one: Any, other: Any) -> bool:
    if isinstance(other, list | tuple):
        return len(one) == len(other) and all(map(same, one, other))
    return np.array_equal(one, other)


def need_array(value: Any, what: str) -> None:
    """Right numbers in a list would pass here, and then fail in a later stage."""
    if type(value) is not np.ndarray:
        raise NotYet(
            f"{what} is a {type(value).__name__}, but the later stages do arithmetic on it, "
            "so it must be an array. Put np.array(...) around it."
        )


def pairs(value: Any, sizes: Sequence[int], name: str, pair: tuple[str, str]) -> Net:
    """The value as a network of these sizes, or as its gradient."""
    wanted = [((outputs, inputs), (outputs,)) for inputs, outputs in pairwise(sizes)]
    told = f"With sizes {list(sizes)}, {name}"
    try:
        net = [(np.array(W, dtype=float), np.array(b, dtype=float)) for W, b in value]
    except (TypeError, ValueError):
        raise NotYet(f"{name} must be a list of pairs ({', '.join(pair)}) of arrays.") from None
    if len(net) != len(wanted):
        raise NotYet(f"{told} needs one pair for each layer: {len(wanted)}, not {len(net)}.")
    shapes = [(W.shape, b.shape) for W, b in net]
    if shapes != wanted and shapes[::-1] == wanted:
        raise NotYet(f"{name} has the last layer first. Turn the list round.")
    rules = ("one row per output and one column per input", "one number per output")
    for layer, both in enumerate(zip(shapes, wanted, strict=True)):
        for part, rule, has, needs in zip(pair, rules, *both, strict=True):
            if has != needs:
                raise NotYet(
                    f"{told} has a {part} in layer {layer + 1} that is {in_words(has)}. "
                    f"It should be {in_words(needs)}: {rule}."
                )
    return net
