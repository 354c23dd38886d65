"""Standardising the data, and the way back to its own units (section 3.4)."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .activations import identity
from .arrays import Array, finite, magnitude
from .guards import network, sizes
from .layers import Layer, Network

#: Numbers near 1 that differ by no more than this are one number, rounded in different ways, like
#: 0.3 and 0.1 + 0.2. Dividing by such a spread would turn the rounding into data.
_ROUNDING = 16 * np.finfo(float).eps


@dataclass(frozen=True, eq=False)
class Standardised:
    """Standardised examples, with the mean and the spread of each row as it was."""

    x: Array
    x_mean: Array
    x_spread: Array
    target: Array
    target_mean: Array
    target_spread: Array

    def in_own_units(self, net: Network) -> list[Layer]:
        """A network for the standardised examples, changed to take and give the original ones."""
        net = self._fitting(net)
        W = net[0].W / self.x_spread
        net[0] = Layer(W, net[0].b - W @ self.x_mean, net[0].f)
        W, b = net[-1].W, net[-1].b
        net[-1] = Layer(W * self.target_spread[:, None], b * self.target_spread + self.target_mean)
        return net

    def _fitting(self, net: Network) -> list[Layer]:
        inputs, *_, outputs = sizes(net)
        rows = len(self.x_mean), len(self.target_mean)
        if (inputs, outputs) != rows:
            raise ValueError(
                f"the network has (inputs, outputs) = {inputs, outputs}, but the data has {rows}"
            )
        if net[-1].f is not identity:
            raise ValueError(f"the last layer has the activation {net[-1].f}: it must be linear")
        return network(net)


def standardise(x: ArrayLike, target: ArrayLike) -> Standardised:
    """(values − mean) / standard deviation, for each row. A row that never varies becomes zeros.

    Train on the result's .x and .target. Its .in_own_units(net) is the way back: the trained
    network, changed to take x and give the target as they were.
    """
    data = Standardised(*_rows("x", x), *_rows("the target", target))
    if data.x.shape[-1] != data.target.shape[-1]:
        raise ValueError(
            f"x has {data.x.shape[-1]} examples, but the target has {data.target.shape[-1]} "
            "(examples are columns)"
        )
    if data.x.shape == data.target.shape and data.x.size > data.x.shape[-1] == 1:
        raise ValueError(
            f"x and the target have shape {data.x.shape}, which is a single example, and that has "
            "no spread. Examples are columns: pass x.T and target.T"
        )
    return data


def _rows(name: str, given: ArrayLike) -> tuple[Array, Array, Array]:
    """The standardised values, and each row's mean and spread."""
    values = finite(name, given)
    if values.ndim not in (1, 2):
        raise ValueError(f"{name} must be a flat list, or a matrix with one column per example")
    unit = magnitude(values)  # keeps the squares inside std from overflowing
    small = values / unit
    varies = np.ptp(small, axis=-1, keepdims=True) > _ROUNDING
    mean = np.where(varies, small.mean(axis=-1, keepdims=True) * unit, values[..., :1])
    spread = np.where(varies, small.std(axis=-1, keepdims=True) * unit, 1)
    return np.where(varies, (values - mean) / spread, 0), mean.ravel(), spread.ravel()
