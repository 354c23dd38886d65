import numpy as np
from matplotlib.axes import Axes

import nn

from ...kit.drawing import stills
from ...kit.figure import State
from ...kit.format import fixed
from ...kit.trained import train_quietly
from . import OwnRides
from .start import first_network, taught

#: Before the reader trains, a still trains for so many steps, on up to so many rides.
_STEPS, _MOST = 300, 1000


def _preview(state: State) -> list[nn.Layer]:
    """With the rule for the rate of training.js."""
    data, rate = taught(state), state["rate"]
    if data.x.size > _MOST:
        raise ValueError("the browser trains on this many rides")
    net = first_network(state, np.ravel(data.x))
    for _ in range(_STEPS):
        tried = train_quietly(net, data.x, data.target, rate=rate, steps=1)
        before, after = tried.losses
        if after <= 1.02 * before or not state["adjust"]:
            net = tried.net
        if state["adjust"]:
            rate *= 1.05 if after <= before else 0.5
    return data.in_own_units(net)


def draw(axes: Axes, figure: OwnRides) -> str:
    (x, target), (across, up) = figure.rides, figure.extra["rides"]["names"]
    along = np.linspace(x.min(), x.max(), 201)
    stills.line(axes, x, target, "ink", "o" if len(x) < 50 else ".")
    stills.line(axes, along, nn.predict(nn.best_line(x, target), along), "line", "--")
    axes.set(xlabel=across, ylabel=up)
    try:
        net = figure.net if figure.state["steps"] else _preview(figure.state)
    except ValueError:
        axes.legend(["rides", "best line"], frameon=False)
        return "The rides and their best line."
    steps = fixed(figure.state["steps"] or _STEPS)
    stills.line(axes, along, nn.predict(net, along), "network", width=2.5)
    axes.legend(["rides", "best line", f"network, step {steps}"], frameon=False)
    loss = fixed(nn.mse(nn.predict(net, x), target), 2)
    return f"The rides and their best line. At step {steps} the network's loss is {loss}."
