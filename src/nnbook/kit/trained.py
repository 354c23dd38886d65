"""The rides of the training figures, and their networks, trained again by nn."""

import warnings

import numpy as np
from numpy.typing import ArrayLike

import nn
from nn.runs import Run

from ..chapter import RATES

MOST_RIDES = 20


def rides(km: ArrayLike, fare: ArrayLike) -> tuple[list[float], list[float]]:
    """As plain lists, if a figure can train on them and draw them."""
    x, y = np.asarray(km, dtype=float), np.asarray(fare, dtype=float)
    if x.ndim != 1 or x.shape != y.shape or not 2 <= len(x) <= MOST_RIDES:
        raise ValueError(
            f"this figure draws 2 to {MOST_RIDES} rides, each with one distance and one fare, "
            f"but km has shape {x.shape} and fare has shape {y.shape}"
        )
    if not (np.isfinite([x, y]).all() and min(*x, *y) >= 0):
        raise ValueError("this figure draws distances and fares that are finite and not negative")
    if np.ptp(x) == 0 or np.ptp(y) == 0:
        raise ValueError("this figure needs at least two different distances and fares")
    return x.tolist(), y.tolist()


def train_quietly(
    net: list[nn.Layer], x: ArrayLike, target: ArrayLike, *, rate: float, steps: int
) -> Run:
    """nn.train without its warning, for a figure or check that tells the reader in its own way."""
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        return nn.train(net, x, target, rate=rate, steps=steps)


def trained(
    start: list[nn.Layer],
    km: ArrayLike,
    fare: ArrayLike,
    standardise: bool,
    steps: int,
    rate: float = 0,
) -> list[nn.Layer]:
    """In km and dollars. A rate of 0 stands for the chapter's rate for such data."""
    data = nn.standardise(km, fare)
    x, y = (data.x, data.target) if standardise else (km, fare)
    run = train_quietly(start, x, y, rate=rate or RATES[standardise], steps=steps)
    if run.diverged.all():
        raise ValueError("the steps were too large and the loss blew up")
    return data.in_own_units(run.net) if standardise else run.net
