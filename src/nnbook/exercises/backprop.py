"""Section 3.3."""

import numpy as np

import nn

from ..chapter import CAPPED
from ..kit.format import fixed
from .kinds import (
    Code,
    Kinds,
    Names,
    NotYet,
    Number,
    Table,
    advice_for,
    close,
    function,
    misshapen,
    plain,
)

RIDE = (6, 8)
ROWS = {row.name: row.value for row in nn.trace(CAPPED, *RIDE)}
ANSWER = ROWS["weight h1 → y"]
#: The derivative for y, as a multiple of the error.
FACTOR = ROWS["y"] / float(nn.predict(CAPPED, RIDE[0]) - RIDE[1])

_STARTER = """import numpy as np

def layer_backward(W, b, x, d_h):
    z = W @ x + b
    d_z = d_h
    d_W = ...
    d_b = ...
    d_x = ...
    return d_W, d_b, d_x
"""


def check_backward(names: Names) -> str:
    backward = function(names, "layer_backward")
    random = np.random.RandomState(1)
    for shape in [(2, 2), (2, 2), (3, 3), (3, 2), (2, 4), (5, 3)]:
        outputs, inputs = shape
        W, x, d_h = (
            random.choice([-3.0, -2, -1, 1, 2, 3], size) for size in (shape, inputs, outputs)
        )
        b = random.randint(-3, 3, outputs) + 0.5  # no sum lands on the bend
        # An identity layer in front has the derivatives for x, and this target gives d_h.
        net = [nn.Layer(np.eye(inputs), np.zeros(inputs)), nn.Layer(W, b, nn.relu)]
        front, right = nn.backward(net, nn.forward(net, x), nn.predict(net, x) - d_h * outputs / 2)
        got = backward(W.copy(), b.copy(), x.copy(), d_h.copy())
        if not isinstance(got, tuple | list) or len(got) != 3:
            raise NotYet("Return d_W, d_b and d_x, in that order.")
        if any(part is ... for part in got):
            raise NotYet("Replace each ... with that derivative.")
        mask = "The ReLU is missing: a unit that is off lets nothing through."
        parts = [
            ("d_b", got[1], right.b, [(d_h, mask)]),
            (
                "d_W",
                got[0],
                right.W,
                [
                    (np.outer(d_h, x), mask),
                    (right.W.T, "It is transposed: d_W has one row per output, like W."),
                    (right.b[:, None] * W, "A weight's derivative uses its input, not the weight."),
                ],
            ),
            (
                "d_x",
                got[2],
                front.b,
                [
                    (W.T @ d_h, mask),
                    (
                        W @ right.b if outputs == inputs else np.nan,
                        "An input feeds a column of W: use W.T.",
                    ),
                ],
            ),
        ]
        for name, value, expected, slips in parts:
            if not close(value, expected):
                advice = misshapen(value, expected) or advice_for(value, slips)
                raise NotYet(
                    f"{advice} With W = {plain(W)}, b = {plain(b)}, x = {plain(x)} and d_h = "
                    f"{plain(d_h)}, {name} should be {plain(expected)}, not {plain(value)}."
                )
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
