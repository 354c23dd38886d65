import numpy as np
from matplotlib.axes import Axes

import nn
from nn.arrays import Array

from ...kit.drawing import stills
from ...kit.figure import Figure, State
from ...kit.trained import trained
from . import LAST, SEEDS, UNITS

_TONES = {"fitted": "network", "straight": "line", "flat": "accent", "other": "unit"}
_ACROSS = 14


def _ending(given: State, loss: float, y: Array) -> str:
    bent = np.abs(y - np.linspace(y[0], y[-1], len(y))).max() > given["bow"]
    for name, (at, near) in given["endings"].items():
        if abs(loss - at) < near and (name == "fitted" or not bent):
            return str(name)
    return "other"


def draw(axes: Axes, figure: Figure) -> str:
    km, fare = np.array(figure.given["km"]), np.array(figure.given["fare"])
    starts = nn.stack([nn.random_network([1, UNITS, 1], seed=seed) for seed in range(SEEDS)])
    nets = trained(starts, km, fare, True, LAST)
    x = np.linspace(km.min(), km.max(), 25)
    curves, losses = nn.predict(nets, x), nn.mse(nn.predict(nets, km), fare)
    ends = np.array([_ending(figure.given, *each) for each in zip(losses, curves, strict=True)])

    def tile(x: Array, y: Array, left: int, top: float) -> Array:
        across, up = (x - km.min()) / np.ptp(km), (y - fare.min()) / np.ptp(fare)
        return np.array([left + 0.7 * across, top - 1 + 0.65 * np.clip(up, -0.2, 1.2)])

    top, dots, tally = 0.0, [], []
    for name, tone in _TONES.items():
        group = curves[ends == name]
        if len(group):
            tally.append(f"{len(group)} {name}")
            axes.text(0, top, tally[-1], color=stills.COLOURS[tone])
            for place, y in enumerate(group):
                row, column = divmod(place, _ACROSS)
                across, up = tile(x, y, column, top - row)
                stills.line(axes, across, up, tone, width=1.5)
                dots.append(tile(km, fare, column, top - row))
            top -= row + 2
    across, up = np.hstack(dots)
    axes.scatter(across, up, s=3, color=stills.COLOURS["ink"], linewidths=0, zorder=3)
    axes.set_axis_off()
    return f"{SEEDS} starts of {UNITS} units after {LAST} steps: {', '.join(tally)}."
