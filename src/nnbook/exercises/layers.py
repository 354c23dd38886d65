"""Section 3.1."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

import nn

from ..kit.format import fixed
from .cases import LAYERS, Case, cases
from .comparing import Trial, judge, plain
from .kinds import Code, Kinds, Names, Number, function

U, V = np.array([2, -1, 3]), np.array([4, 5, 1])
SIZES = [3, 5, 2]
WEIGHTS = sum(inputs * outputs for inputs, outputs in pairwise(SIZES))


def _layer(names: Names, case: Case) -> Iterator[Trial]:
    [(W, b)], x = case.net, case.x
    got, right = function(names, "layer")(W.copy(), b.copy(), x.copy()), nn.relu(W @ x + b)
    slips = {
        f"The ReLU is missing: negative sums must become {fixed(nn.relu(-1))}.": W @ x + b,
        "The bias is missing.": nn.relu(W @ x),
        "Add the bias before the ReLU, not after it.": nn.relu(W @ x) + b,
        "That is the dot products. The bias and the ReLU are still to come.": W @ x,
    }
    if len(b) == len(x):
        slips["That uses the columns of W. Each output needs a row."] = nn.relu(x @ W + b)
        slips["W * x multiplies but does not add up. Try W @ x."] = nn.relu(W * x + b)
    yield Trial(
        "output",
        got,
        right,
        lambda: slips,
        lambda: (
            f"With W = {plain(W)}, b = {plain(b)} and x = {plain(x)} "
            f"it should give {plain(right)}, not {plain(got)}."
        ),
    )


def check_layer(names: Names) -> str:
    judge(_layer(names, case) for case in cases(LAYERS))
    return "That is a layer. It is right on layers of many shapes."


EXERCISES: Kinds = {
    "dot-product": Number(
        nn.dot(U, V),
        "Right: multiply in pairs, then add.",
        {
            nn.dot(abs(U), V): "Mind the minus sign: the middle product is negative.",
            U.sum() * V.sum(): "Multiply in pairs first, and add afterwards.",
            (U + V).sum(): "That adds everything. Multiply each pair first.",
        },
    ),
    "count-parameters": Number(
        nn.count_parameters(SIZES),
        "Right: each layer has inputs × outputs weights, and one bias per output.",
        {
            WEIGHTS: "Those are the weights. The biases count too.",
            WEIGHTS + len(SIZES) - 1: "There is one bias per output, not one per layer.",
            WEIGHTS + sum(SIZES): "The inputs have no biases.",
            WEIGHTS + SIZES[1]: "The last layer has biases too.",
        },
    ),
    "layer-forward": Code(
        "import numpy as np\n\ndef layer(W, b, x):\n    return W @ x\n", check_layer
    ),
}
