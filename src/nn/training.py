"""Gradient descent, and the random start that it needs (section 3.4)."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

import numpy as np

from .activations import identity, relu
from .arrays import Array
from .backprop import Derivatives, backward
from .entrywise import Activation
from .layers import Layer, Network, forward, predict
from .loss import mse
from .parts import moved
from .runs import Run, outcome


def step(net: Network, derivatives: Sequence[Derivatives], *, rate: float) -> list[Layer]:
    """One step of gradient descent: each parameter minus rate times its derivative."""
    return [
        moved(layer, W=layer.W - rate * d.W, b=layer.b - rate * d.b)
        for layer, d in zip(net, derivatives, strict=True)
    ]


def train(net: Network, x: Array, target: Array, *, rate: float, steps: int) -> Run:
    """Gradient descent on all the examples. The result has .net, .losses and .diverged.

    losses[k] is the loss after k steps. A network whose loss blew up comes back as it started.
    """
    start, losses = net, []
    for _ in range(steps):
        numbers = forward(net, x)
        losses.append(mse(numbers[-1].h, target))
        derivatives = backward(net, numbers, target)
        net = step(net, derivatives, rate=rate)
    losses.append(mse(predict(net, x), target))
    return outcome(start, net, losses)


def random_network(
    sizes: Sequence[int], f: Activation = relu, *, seed: int, scale: float | Literal["he"] = 0.5
) -> list[Layer]:
    """Normal weights with standard deviation scale, zero biases, no f in the last layer.

    The scale "he" is √(2 / inputs) in each layer, which keeps a ReLU network's signal steady.
    """
    random = np.random.RandomState(seed)  # NumPy has frozen this stream, so seeds never change
    net = []
    for inputs, outputs in pairwise(sizes):
        deviation = (2 / inputs) ** 0.5 if scale == "he" else scale
        net.append(Layer(random.normal(0, deviation, (outputs, inputs)), np.zeros(outputs), f))
    net[-1].f = identity
    return net
