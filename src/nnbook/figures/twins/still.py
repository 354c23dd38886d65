import numpy as np
from matplotlib.axes import Axes

import nn

from ...kit.drawing import stills
from ...kit.figure import Figure, State
from ...kit.format import fixed

STEPS = 300


def draw(axes: Axes, figure: Figure) -> str:
    """One network before and after training, or the chosen start and a random one after it."""
    assert figure.network is not None
    km, fare = figure.given["km"], figure.given["fares"][figure.state["fares"]]
    shown: dict[str, State] = {
        "at the start": {"steps": 0},
        f"after {STEPS} steps": {"steps": STEPS},
    }
    if figure.state["beside"]:
        shown = {figure.state["start"]: {}, "random start": {"start": "random", "pull": 0}}
    nets, names = [figure.network(figure.state | each) for each in shown.values()], list(shown)
    x = np.linspace(0, 1.25 * max(km), 201)
    start, end = (nn.predict(net, x) for net in nets)
    stills.line(axes, x, start, "muted", ":")
    stills.line(axes, x, end, "network", width=2.5)
    stills.line(axes, km, fare, "ink", "o")
    stills.label(axes, names[0], (x[-1], max(start[140:].min(), 1.5)), "muted", (-1, -1))
    stills.label(axes, names[1], (x[-1], end[140:].max()), "network", (-1, 1))
    stills.label(axes, "rides", (km[0], fare[0]), "ink", (1, -1))
    axes.set(xlim=(0, x[-1]), ylim=(0, 1.4 * max(fare)))
    axes.set(xlabel="distance (km)", ylabel="fare (dollars)")
    first, last = (fixed(nn.mse(nn.predict(net, km), fare), 2) for net in nets)
    return f"The loss: {names[0]}, {first}; {names[1]}, {last}."
