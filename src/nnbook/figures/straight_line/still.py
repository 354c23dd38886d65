import numpy as np
from matplotlib.axes import Axes

import nn

from ...kit.drawing import stills
from ...kit.figure import Figure
from ...kit.format import fixed, listed


def draw(axes: Axes, figure: Figure) -> str:
    """On paper nobody can fit the line, so this shows the best one."""
    km, fare = np.array(figure.given["km"]), np.array(figure.given["fare"])
    best, ends = nn.best_line(km, fare), np.array([0, 1.25 * km.max()])
    y = nn.predict(best, km)
    for x, asked, paid in zip(km, y, fare, strict=True):
        stills.line(axes, [x, x], [asked, paid], "accent")
    stills.line(axes, ends, nn.predict(best, ends), "network")
    stills.line(axes, km, fare, "ink", "o")
    stills.label(axes, "best line", (ends[1], nn.predict(best, ends)[1]), "network", (-1, 1))
    stills.label(axes, "rides", (km[0], fare[0]), "ink", (1, -1))
    axes.set(xlim=ends, ylim=(0, 1.5 * fare.max()), xlabel="distance (km)", ylabel="fare (dollars)")
    return f"The best line's errors are {listed(y - fare)}. Its loss is {fixed(nn.mse(y, fare))}."
