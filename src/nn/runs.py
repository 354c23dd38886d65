"""What training returns, and what becomes of a network whose loss blew up."""

import warnings
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .arrays import Array
from .layers import Layer, Network


class Run(NamedTuple):
    """The trained network, the loss after each step, and whether the network diverged.

    A loss is inf once it has overflowed. A network has diverged if its last loss is over a million
    times (1 + its first). It comes back as it started, so that the stack around it stays usable.
    """

    net: list[Layer]
    losses: Array
    diverged: NDArray[np.bool_]


def outcome(start: Network, end: Network, history: list[Array]) -> Run:
    losses = np.array(history)
    losses[np.logical_or.accumulate(~np.isfinite(losses))] = np.inf
    diverged = ~(losses[-1] < 1e6 * (1 + losses[0]))
    undo = np.asarray(diverged)[..., None]
    net = [
        Layer(np.where(undo[..., None], old.W, new.W), np.where(undo, old.b, new.b), new.f)
        for old, new in zip(start, end, strict=True)
    ]
    return Run(net, losses, diverged)


def speak_up(run: Run, rate: float) -> None:
    """Warns if a single network got worse. In a stack some are expected to, so it stays quiet."""
    if run.losses.ndim > 1:
        return
    first, last = run.losses[[0, -1]]
    if run.diverged:
        what = f"the loss blew up from {first:.6g}, so .net is the untrained start"
    elif last > first * (1 + 1e-6) + 1e-20:  # by more than rounding
        what = f"the loss climbed from {first:.6g} to {last:.6g}"
    else:
        return
    advice = (
        f"Try a smaller rate, such as {rate / 10:.3g}. It also helps to scale the data with "
        'nn.standardise, and to start a wide or deep network with scale="he".'
    )
    warnings.warn(f"{what}. {advice}", RuntimeWarning, stacklevel=3)
