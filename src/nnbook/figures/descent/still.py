import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

import nn

from ...kit.drawing import stills
from ...kit.figure import Figure
from ...kit.format import fixed, short
from . import path


def _squares(axes: Axes, km: list[float], fare: list[float], a: float, b: float) -> None:
    """The line, with a square on each ride's error."""
    y = a * np.array(km) + b
    sides = np.abs(y - fare)
    for x, low, side in zip(km, np.minimum(y, fare), sides, strict=True):
        axes.add_patch(Rectangle((x, low), side, side, color=stills.COLOURS["accent"], alpha=0.25))
    reach = 1.1 * max(*(km + sides), *y, *fare)
    stills.line(axes, [0, reach], [b, a * reach + b], "network")
    stills.line(axes, km, fare, "ink", "o")
    axes.set(xlim=(0, reach), ylim=(0, reach), aspect="equal")
    axes.set(xlabel="distance (km)", ylabel="fare (dollars)")


def draw(axes: Axes, figure: Figure) -> str:
    """The first line with its squares, and the loss curve with at least three steps on it."""
    given, state, slider = figure.given, figure.state, figure.controls["a"]

    def loss(a: float) -> float:
        return float(nn.mse(a * np.array(given["km"]) + given["b"], given["fare"]))

    places = path(given, state["a"], state["rate"], max(3, state["steps"]))
    start, losses = places[0], [loss(a) for a in places]
    derivative = (start - places[1]) / state["rate"]
    every = np.linspace(slider.min or 0, slider.max or 0, 101)
    curve = [loss(a) for a in every]
    stills.line(axes, every, curve, "accent")
    near = np.array([-1, 1]) * np.ptp(every) / 7
    stills.line(axes, start + near, losses[0] + derivative * near, "ink", width=1.2)
    stills.line(axes, places, losses, "network", "o-", 1.2)
    stills.label(axes, f"derivative\n{short(derivative)}", (start, losses[0]), "ink", (1, 1))
    stills.label(axes, f"{len(places) - 1} steps", (places[1], losses[1]), "network", (1, 1))
    axes.set(xlim=every[[0, -1]], ylim=(0, max(curve)), xlabel="a (dollars a km)", ylabel="loss")
    _squares(stills.beside(axes), given["km"], given["fare"], start, given["b"])
    return (
        f"The loss for each a is a valley. At learning rate {fixed(state['rate'])}, "
        f"{len(places) - 1} steps take a from {short(start)} to {short(places[-1])}, "
        f"and the loss from {short(losses[0])} to {short(losses[-1])}."
    )
