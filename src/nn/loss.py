"""The mean squared error, and the straight line that makes it smallest (section 3.2)."""

import numpy as np

from .arrays import Array
from .layers import Layer, dot


def mse(y: Array, target: Array) -> Array:
    """The mean of (y − target)², over all outputs and examples. A stack gets one per network."""
    error = np.atleast_2d(y - target)  # a row for each output, and a column for each example
    outputs, examples = error.shape[-2:]
    loss: Array = (error**2).sum(axis=(-2, -1)) / (outputs * examples)
    return loss


def best_line(x: Array, target: Array) -> Layer:
    """The layer y = a x + b with the smallest mean squared error, for flat x and target."""
    across, up = x - x.mean(), target - target.mean()
    a = dot(across, up) / dot(across, across)
    return Layer([[a]], [target.mean() - a * x.mean()])
