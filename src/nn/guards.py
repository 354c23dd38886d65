"""Whether networks, inputs and targets fit together. Each error names its cause."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Array, columns, matching, real
from .layers import Layer, Network
from .parts import moved


def network(net: Network) -> list[Layer]:
    """The layers, provided that they fit. A reader may have assigned anything to W or b since."""
    if not isinstance(net, Sequence) or not all(isinstance(layer, Layer) for layer in net):
        raise TypeError("a network is a list of layers, such as [layer] or [hidden, last]")
    if not net:
        raise ValueError("the network is empty: it needs at least one layer")
    layers = []
    for n, layer in enumerate(net, start=1):
        try:
            layers.append(moved(layer, *matching(real("W", layer.W), real("b", layer.b))))
        except ValueError as error:
            raise ValueError(f"in layer {n}, {error}") from None
    for n, (before, after) in enumerate(pairwise(layers), start=1):
        gives, expects = before.W.shape[-2], after.W.shape[-1]
        if gives != expects:
            raise ValueError(f"layer {n + 1} expects {expects} inputs, but layer {n} gives {gives}")
        if before.W.shape[:-2] != after.W.shape[:-2]:
            raise ValueError(f"layers {n} and {n + 1} hold different numbers of stacked networks")
    return layers


def sizes(net: Network) -> list[int]:
    """The length of the input and of each layer's output."""
    net = network(net)
    return [net[0].W.shape[-1], *(layer.W.shape[-2] for layer in net)]


def lengths(net: Network | Sequence[int]) -> list[int]:
    """The sizes of a network, or a list of sizes such as [1, 2, 1]."""
    given: list[Any] = list(net)
    if given and isinstance(given[0], Layer):
        return sizes(given)
    if len(given) < 2 or not all(isinstance(n, int | np.integer) and n > 0 for n in given):
        raise ValueError(f"sizes must be two or more positive whole numbers, not {given}")
    return [int(n) for n in given]


def inputs(net: Network, x: ArrayLike) -> Array:
    """x with one column per example, for a network that has been checked."""
    expects = net[0].W.shape[-1]
    x = columns("the input", x, expects)
    if x.shape[-2] != expects:
        raise ValueError(
            f"layer 1 expects {expects} inputs, but x gives {x.shape[-2]} (examples are columns)"
        )
    if x.shape[:-2] not in ((), net[0].W.shape[:-2]):
        raise ValueError(f"x has shape {x.shape}: its leading axes match no stack of networks")
    return x


def targets(net: Network, x: Array, target: ArrayLike) -> Array:
    """The target with one column for each column of x, for a network that has been checked."""
    shape = (*net[-1].b.shape, x.shape[-1])
    target = columns("the target", target, shape[-2])
    if target.shape not in (shape, shape[-2:]):
        raise ValueError(
            f"the network gives (outputs, examples) = {shape[-2:]}, "
            f"but the target has shape {target.shape}"
        )
    return target


def task(net: Network, x: ArrayLike, target: ArrayLike) -> tuple[list[Layer], Array, Array]:
    """A network, its inputs and its targets, all checked."""
    net = network(net)
    x = inputs(net, x)
    return net, x, targets(net, x, target)


def learning_rate(rate: float) -> float:
    if not 0 < rate < np.inf:
        raise ValueError(f"the learning rate must be a positive, finite number, not {rate}")
    return float(rate)
