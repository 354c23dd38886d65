import numpy as np
from matplotlib.axes import Axes

import nn

from ...kit.drawing import stills
from ...kit.figure import Figure
from ...kit.format import fixed

STEPS = 300


def draw(axes: Axes, figure: Figure) -> str:
    assert figure.network is not None
    km, fare = figure.given["km"], figure.given["fares"][figure.state["fares"]]
    nets = [figure.network(figure.state | {"steps": steps}) for steps in (0, STEPS)]
    x = np.linspace(0, 1.25 * max(km), 201)
    start, end = (nn.predict(net, x) for net in nets)
    stills.line(axes, x, start, "muted", ":")
    stills.line(axes, x, end, "network", width=2.5)
    stills.line(axes, km, fare, "ink", "o")
    stills.label(axes, "at the start", (x[-1], max(start[140:].min(), 1.5)), "muted", (-1, -1))
    stills.label(axes, f"after {STEPS} steps", (x[-1], end[140:].max()), "network", (-1, 1))
    stills.label(axes, "rides", (km[0], fare[0]), "ink", (1, -1))
    axes.set(xlim=(0, x[-1]), ylim=(0, 1.4 * max(fare)))
    axes.set(xlabel="distance (km)", ylabel="fare (dollars)")
    first, last = (fixed(nn.mse(nn.predict(net, km), fare), 2) for net in nets)
    return f"In {STEPS} steps of training, the network's loss goes from {first} to {last}."
