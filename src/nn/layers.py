"""Layers, and the forward pass through a list of them (sections 3.1 and 3.2)."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from .activations import identity
from .arrays import Array, parameters, printed
from .entrywise import Activation, activation
from .parts import Parts


def dot(u: Array, v: Array) -> float:
    """Multiply two vectors entry by entry, and add up."""
    return float(np.sum(u * v))


class Layer(Parts):
    """output = f(W · input + b). W has shape (outputs, inputs), and b has shape (outputs,)."""

    def __init__(self, W: ArrayLike, b: ArrayLike, f: Activation = identity) -> None:
        self.W, self.b = parameters(W, b)
        self.f = activation(f)

    def __repr__(self) -> str:
        return f"Layer(W={printed(self.W)}, b={printed(self.b)}, f={self.f})"


Network = Sequence[Layer]


class Numbers(NamedTuple):
    """One layer's input x, its sums z and its output h, with one column per example."""

    x: Array
    z: Array
    h: Array


def forward(net: Network, x: Array) -> list[Numbers]:
    """Keep each layer's input x, sums z and output h."""
    if np.ndim(x) < 2:  # give each example a column
        x = np.reshape(x, (net[0].W.shape[-1], -1))
    numbers = []
    for layer in net:
        W, b = layer.W, layer.b[..., None]  # b is a column
        z = W @ x + b
        h = layer.f(z)
        numbers.append(Numbers(x, z, h))
        x = h
    return numbers


def predict(net: Network, x: Array) -> Array:
    """The last layer's output, with shape (outputs, examples)."""
    return forward(net, x)[-1].h


def collapse(net: Network) -> Layer:
    """The one layer that equals a chain without activations: W = W2 W1, b = W2 b1 + b2."""
    W, b = net[0].W, net[0].b
    for layer in net[1:]:
        W, b = layer.W @ W, np.matvec(layer.W, b) + layer.b
    return Layer(W, b)
