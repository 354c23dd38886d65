"""The derivatives of the loss: by backpropagation, and by nudging (section 3.3)."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .arrays import Array, places
from .layers import Layer, Network, Numbers, predict
from .loss import mse


class Derivatives(NamedTuple):
    """The derivatives of the loss for one layer's weights, biases and (if known) outputs."""

    W: Array
    b: Array
    h: Array | None = None


def backward(net: Network, numbers: Sequence[Numbers], target: Array) -> list[Derivatives]:
    """The loss's derivatives for each layer's .W, .b and .h."""
    error = numbers[-1].h - target
    outputs, examples = error.shape[-2:]
    d_h = 2 * error / (outputs * examples)  # the loss is a mean
    derivatives = []
    for n in reversed(range(len(net))):
        d_z = d_h * net[n].f.slope(numbers[n].z)  # the gates
        d_W = d_z @ numbers[n].x.mT  # all outer products, added
        d_b = d_z.sum(axis=-1)
        derivatives.append(Derivatives(d_W, d_b, d_h))
        if n > 0:
            d_h = net[n].W.mT @ d_z  # add where paths meet
    return derivatives[::-1]


def finite_differences(
    net: Network, x: Array, target: Array, *, nudge: float = 1e-6, two_sided: bool = True
) -> list[Derivatives]:
    """Estimate each derivative as change of loss / change of parameter, one at a time.

    The parameter moves from p − nudge to p + nudge, or from p itself if not two_sided.
    """
    trial = [Layer(layer.W, layer.b, layer.f) for layer in net]  # a copy to nudge
    back = nudge if two_sided else 0

    def slopes(parameters: Array, axes: int) -> Array:
        result = np.empty_like(parameters)
        for i in places(parameters, axes):
            p = parameters[i].copy()
            parameters[i] = p - back
            before = mse(predict(trial, x), target)
            parameters[i] = p + nudge
            after = mse(predict(trial, x), target)
            parameters[i] = p
            result[i] = (after - before) / (back + nudge)
        return result

    return [Derivatives(slopes(layer.W, axes=2), slopes(layer.b, axes=1)) for layer in trial]
