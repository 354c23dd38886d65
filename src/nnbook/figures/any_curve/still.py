import numpy as np
from matplotlib.axes import Axes

import nn

from ...kit.drawing import stills
from ...kit.figure import Figure
from ...kit.format import fixed
from . import END, curve_of


def draw(axes: Axes, figure: Figure) -> str:
    units, net = figure.state["units"], figure.net
    knots = np.linspace(0, END, units + 1)
    x = np.union1d(np.linspace(0, END, 2049), knots)
    y, curve = nn.predict(net, x), curve_of(figure.state)(x)
    parts = stills.beside(axes)
    for ramp in net[1].W.T * nn.forward(net, knots)[0].h:
        stills.line(parts, knots, ramp, "unit", width=1)
    parts.set(xlabel="x", ylabel="the ramps", xlim=(0, END))
    stills.line(axes, x, curve, "ink", "--", 1.5)
    stills.line(axes, x, y, "network", width=2.5)
    stills.label(axes, "bias of y + ramps", (0, 1.9), "network", (1, 0))
    stills.label(axes, "curve, dashed", (0, -1.7), "ink", (1, 0))
    axes.set(xlabel="x", ylabel="y", xlim=(0, END), ylim=(-2, 2.2))
    gap = fixed(np.abs(y - curve).max())
    return f"The ramps of {units} units add up to a line that follows the curve to within {gap}."
