"""Section 3.3."""

from collections.abc import Iterator
from typing import Any

import numpy as np

import nn
from nn.arrays import Array

from ..chapter import CAPPED
from ..kit.format import fixed
from .cases import LAYERS, Case, cases
from .comparing import Trial, judge, plain
from .kinds import Code, Kinds, Names, NotYet, Number, Table, function

RIDE = (6, 8)
ROWS = {row.name: row.value for row in nn.trace(CAPPED, *RIDE)}
ANSWER = ROWS["weight h1 → y"]
#: The derivative for y, as a multiple of the error.
FACTOR = ROWS["y"] / float(nn.predict(CAPPED, RIDE[0]) - RIDE[1])

_STARTER = """import numpy as np

def layer_backward(W, b, x, d_h):
    z = W @ x + b
    d_z = d_h  # the gates are still missing
    d_W = ...
    d_b = ...
    d_x = ...
    return d_W, d_b, d_x
"""


def _backward(names: Names, case: Case) -> Iterator[Trial]:
    [(W, b)], x, d_h = case.net, case.x, case.error
    got = function(names, "layer_backward")(W.copy(), b.copy(), x.copy(), d_h.copy())
    if not isinstance(got, tuple | list) or len(got) != 3:
        raise NotYet("Return d_W, d_b and d_x, in that order.")
    if any(part is ... for part in got):
        raise NotYet("Replace each ... with that derivative.")

    def trial(name: str, value: Any, right: Array, slips: dict[str, Any]) -> Trial:
        return Trial(
            name,
            value,
            right,
            lambda: slips,
            lambda: (
                f"With W = {plain(W)}, b = {plain(b)}, x = {plain(x)} and d_h = {plain(d_h)}, "
                f"the sums are {plain(z)}, and {name} should be {plain(right)}, not {plain(value)}."
            ),
        )

    z = W @ x + b
    d_z = d_h * nn.relu.slope(z)
    no_gate = "The ReLU is missing: a unit that is off lets nothing through."
    slips = {
        no_gate: d_h,
        "The gate looks at the derivative. It must look at the unit's sum.": nn.relu(d_h),
        "That multiplies by the ReLU's output. Use its slope.": d_h * nn.relu(z),
    }
    yield trial("d_b", got[1], d_z, slips)
    slips = {
        no_gate: np.outer(d_h, x),
        "It is transposed: d_W has one row per output, like W.": np.outer(x, d_z),
        "A weight's derivative uses its input, not the weight.": d_z[:, None] * W,
    }
    yield trial("d_W", got[0], np.outer(d_z, x), slips)
    slips = {no_gate: W.T @ d_h}
    if len(b) == len(x):
        slips["An input feeds a column of W: use W.T."] = W @ d_z
    yield trial("d_x", got[2], W.T @ d_z, slips)


def check_backward(names: Names) -> str:
    judge(_backward(names, case) for case in cases(LAYERS))
    return "That is backpropagation for one layer. A network repeats it, last layer first."


EXERCISES: Kinds = {
    "one-derivative": Number(
        ANSWER,
        "Right: the derivative for y, times h1.",
        {
            ANSWER / FACTOR: f"The factor {fixed(FACTOR)} is lost: "
            f"the slope of a square is {fixed(FACTOR)} times the error.",
            -ANSWER: "The sign is flipped. The error is prediction minus fare.",
            ROWS["y"]: "That is the derivative for y. Now multiply by what the weight multiplies.",
            ROWS["h1"]: "That multiplies by the weight itself. Use the weight's input, h1.",
        },
    ),
    "derivative-table": Table(
        [
            (km, round(float(nn.predict(CAPPED, km))) + off)
            for km in (8, 3, 4, 6, 9)
            for off in (-3, -2, -1, 1, 2, 3)
        ]
    ),
    "layer-backward": Code(_STARTER, check_backward),
}
