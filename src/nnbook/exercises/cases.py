"""The seeded networks on which the checks try a reader's functions, and their right values."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations, product
from typing import NamedTuple

import numpy as np

import nn
from nn.arrays import Array

Net = list[tuple[Array, Array]]

#: The decimals of a case's numbers, and the sizes that its sums and errors are drawn from.
#: Whole numbers come first, because a message quotes the first case that fails and the reader
#: should be able to redo it by hand. Each of the others shows a fault that whole numbers hide.
_NUMBERS: list[tuple[int, list[float]]] = [
    (0, [1, 2, 3]),
    (1, [0.3, 0.6, 1.4]),  # a cut to whole numbers
    (1, [0.0001, 0.01, 0.2]),  # a gate that opens early or late
    (0, [7, 30, 200]),  # a ceiling
    (15, [0.0001, 2 / 3, np.pi]),  # a rounding
]
_WIDTHS = (2, 3, 1)
#: Sizes, from input to output: every small layer, and every small network with one output.
#: Square layers come first, where a missing transpose gives numbers to compare, not an error.
LAYERS = [(2, 2), (3, 3), (1, 1), *permutations(_WIDTHS, 2), (4, 5), (9, 4)]
NETWORKS = [
    *((*sizes, 1) for layers in (2, 1) for sizes in product(_WIDTHS, repeat=layers)),
    *[(3, 3, 3, 1), (2, 1, 2, 1), (1, 2, 1, 1), (2, 4, 3, 2, 1), (1, 8, 2, 2, 2, 1)],
]


class Case(NamedTuple):
    sizes: list[int]
    net: Net
    x: Array
    #: One number for each output: how far it is from its target, or its derivative.
    error: Array


def cases(shapes: Sequence[Sequence[int]]) -> Iterator[Case]:
    """Each shape with each kind of number. No sum is zero, where a ReLU has no one slope."""
    random = np.random.RandomState(0)

    def draw(shape: int | tuple[int, int], decimals: int) -> Array:
        numbers: Array = random.uniform(0.6, 3, shape) * random.choice([-1, 1], shape)
        return numbers.round(decimals)

    def of_both_signs(count: int, pool: Sequence[float]) -> Array:
        signs = np.resize(random.permutation([-1.0, 1.0]), count)
        return np.asarray(random.choice(pool, count) * random.permutation(signs))

    for (decimals, pool), sizes in product(_NUMBERS, shapes):
        x = h = draw(sizes[0], decimals)
        net = []
        for inputs, outputs in pairwise(sizes):
            W, z = draw((outputs, inputs), decimals), of_both_signs(outputs, pool)
            net.append((W, z - W @ h))
            h = np.maximum(z, 0)
        yield Case(list(sizes), net, x, of_both_signs(sizes[-1], pool))


def flat(net: Net) -> Array:
    return np.concatenate([np.ravel(part) for pair in net for part in pair])


def as_layers(net: Net) -> list[nn.Layer]:
    return [nn.Layer(W, b, nn.relu) for W, b in net[:-1]] + [nn.Layer(*net[-1])]


def values_of(net: Net, x: Array) -> list[Array]:
    """x, and each layer's output. Several examples are the rows of x."""
    values = [x]
    for n, (W, b) in enumerate(net, start=1):
        z = values[-1] @ W.T + b
        values.append(z if n == len(net) else np.maximum(z, 0))
    return values


def gradient_of(net: Net, xs: Array, targets: Array) -> Net:
    """For the examples in the rows of xs and targets."""
    layers = as_layers(net)
    return [(d.W, d.b) for d in nn.backward(layers, nn.forward(layers, xs.T), targets.T)]
