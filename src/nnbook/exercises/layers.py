"""Section 3.1."""

from itertools import pairwise

import numpy as np

import nn

from ..kit.format import fixed
from .kinds import Code, Kinds, Names, NotYet, Number, advice_for, close, function, misshapen, plain

U, V = np.array([2, -1, 3]), np.array([4, 5, 1])
SIZES = [3, 5, 2]
WEIGHTS = sum(inputs * outputs for inputs, outputs in pairwise(SIZES))


def check_layer(names: Names) -> str:
    layer = function(names, "layer")
    random = np.random.RandomState(3)
    for shape in [(2, 2), (2, 2), (3, 3), (3, 2), (1, 4), (5, 3)]:
        W, b, x = (
            random.randint(-4, 5, size).astype(float) for size in (shape, shape[0], shape[1])
        )
        got, right = layer(W.copy(), b.copy(), x.copy()), nn.predict(nn.Layer(W, b, nn.relu), x)
        if close(got, right):
            continue
        slips = [
            (W @ x + b, f"The ReLU is missing: negative sums must become {fixed(nn.relu(-1))}."),
            (nn.relu(W @ x), "The bias is missing."),
            (nn.relu(W @ x) + b, "Add the bias before the ReLU, not after it."),
            (W @ x, "That is the dot products. The bias and the ReLU are still to come."),
        ]
        if shape[0] == shape[1]:
            slips.append(
                (nn.relu(x @ W + b), "That uses the columns of W. Each output needs a row.")
            )
            slips.append((nn.relu(W * x + b), "W * x multiplies but does not add up. Try W @ x."))
        advice = misshapen(got, right) or advice_for(got, slips)
        raise NotYet(
            f"{'Your function returns nothing.' if got is None else advice} With W = {plain(W)}, "
            f"b = {plain(b)} and x = {plain(x)} it should give {plain(right)}, not {plain(got)}."
        )
    return "That is a layer. It agrees with nn on layers of several shapes."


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
