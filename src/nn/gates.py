"""The gates of the smooth activations, written so that no number overflows.

Each rises from 0 to 1 as z grows.
"""

import math

import numpy as np

from .arrays import Array


def sigmoid(z: Array) -> Array:
    """1 / (1 + exp(−z))."""
    return np.asarray(np.exp(np.minimum(z, 0)) / (1 + np.exp(-np.abs(z))))


def below(z: Array) -> Array:
    """The share of the normal bell curve that lies below z."""
    return np.asarray(np.vectorize(math.erfc, otypes=[float])(-z / math.sqrt(2)) / 2)


def bell(z: Array) -> Array:
    """The height of that curve, which is the slope of `below`."""
    return np.exp(-(_near(z) ** 2) / 2) / math.sqrt(2 * math.pi)


def quick(z: Array) -> Array:
    """GPT-2's quick stand-in for `below`: (1 + tanh(√(2/π) (z + 0.044715 z³))) / 2."""
    z = _near(z)
    return np.asarray((np.tanh((z * z * 0.044715 + 1) * z * math.sqrt(2 / math.pi)) + 1) * 0.5)


def quick_slope(z: Array) -> Array:
    gate, z = quick(z), _near(z)
    return 2 * gate * (1 - gate) * math.sqrt(2 / math.pi) * (1 + 3 * 0.044715 * z**2)


def _near(z: Array) -> Array:
    """Past ±40 the bell and the gates are flat to the last digit, and z² might overflow."""
    return np.clip(z, -40, 40)
