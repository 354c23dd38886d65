"""The chapter's running example and constructions, for figures and exercises. NumPy only."""

from collections.abc import Callable

import numpy as np

import nn
from nn.arrays import Array

KM = (2.0, 4.0, 6.0, 8.0)
FARE = (4.0, 8.0, 10.0, 10.0)
TWO_BENDS = (6.0, 6.0, 10.0, 10.0)
CAPPED = (nn.Layer([[1], [1]], [0, -5], nn.relu), nn.Layer([[2, -2]], [0]))
#: Single rides, as (km, dollars). In CAPPED, h2 is on, off, and on its bend.
NEW_RIDE = (7, 11)
SHORT_RIDE = (3, 7)
BEND_RIDE = (5, 11)

#: Learning rates for raw and for standardised data.
RATES = (0.01, 0.1)
#: Where training on the rides ends: a mean squared error, and how near to it counts.
ENDINGS = {
    "fitted": (0.0, 0.001),
    "straight": (float(nn.mse(nn.predict(nn.best_line(KM, FARE), KM), FARE)), 0.01),
    "flat": (float(np.var(FARE)), 0.01),
}

#: GPT-2 small: its blocks, the two layers in each, its word pieces, and the most it reads at once.
GPT2_BLOCKS = 12
GPT2_SIZES = (768, 3072, 768)
GPT2_PIECES = 50257
GPT2_POSITIONS = 1024


def ending(error: float) -> str:
    """Which of ENDINGS this error is near, or "other"."""
    return next((name for name, (at, near) in ENDINGS.items() if abs(error - at) < near), "other")


def capping(price: float, cap: float) -> list[nn.Layer]:
    """The network for a fare of this price a km, up to this cap."""
    return [nn.Layer([[1], [1]], [0, -cap / price], nn.relu), nn.Layer([[price, -price]], [0])]


def through_knots(f: Callable[[Array], Array], end: float, units: int) -> list[nn.Layer]:
    """One hidden layer that meets a curve at evenly spaced knots from 0 to end.

    Here f is that curve, such as np.sin, and not an activation.
    """
    knots = np.linspace(0, end, units + 1)
    slopes = np.diff(f(knots)) / np.diff(knots)  # np.diff: each minus the one before
    hidden = nn.Layer(W=np.ones((units, 1)), b=-knots[:-1], f=nn.relu)
    turns = np.diff(slopes, prepend=0)  # the line starts out flat
    last = nn.Layer(W=[turns], b=f(knots[:1]))
    return [hidden, last]


def folding(layers: int) -> list[nn.Layer]:
    """Layers that each compute 2 relu(x) − 4 relu(x − 1/2) of the one before."""
    first = nn.Layer([[1], [1]], [0, -0.5], nn.relu)
    again = nn.Layer([[2, -4], [2, -4]], [0, -0.5], nn.relu)
    return [first, *[again] * (layers - 1), nn.Layer([[2, -4]], [0])]


def twins_of(net: list[nn.Layer]) -> list[nn.Layer]:
    """The same network or stack, with every hidden unit a copy of the first."""
    hidden, last = net
    first = [0] * hidden.b.shape[-1]
    return [
        nn.Layer(hidden.W[..., first, :], hidden.b[..., first], hidden.f),
        nn.Layer(last.W[..., first], last.b),
    ]


def signal_sizes(scale: float, layers: int = 30, width: int = 256) -> list[float]:
    """The root mean square of an input of ones, and of what each random ReLU layer makes of it."""
    net = nn.random_network([width] * (layers + 2), seed=2, scale=scale)[:layers]
    outputs = [numbers.h for numbers in nn.forward(net, np.ones(width))]
    return [1.0, *(float(np.sqrt(np.mean(h**2))) for h in outputs)]
