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
    for ramp in net[1].W.T * nn.forward(net, knots)[0].h:
        stills.line(axes, knots, ramp, "unit", width=0.8)
    stills.line(axes, x, curve, "ink", "--", 1.5)
    stills.line(axes, x, y, "network", width=2.5)
    for row, (words, tone) in enumerate(
        [("ramps", "unit"), ("bias + ramps", "network"), ("curve, dashed", "ink")]
    ):
        stills.label(axes, words, (0, -0.8 - 0.4 * row), tone, (1, 0))
    axes.set(xlabel="x", ylabel="y", xlim=(0, END), ylim=(-2, 2))
    gap = fixed(np.abs(y - curve).max())
    return f"The ramps of {units} units add up to a line that follows the curve to within {gap}."
