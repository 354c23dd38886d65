import numpy as np
from matplotlib.axes import Axes

import nn

from ...kit.drawing import stills
from ...kit.figure import Figure
from ...kit.format import fixed, listed

_ACROSS = (0, 2.9, 4.7, 6.5, 8.5)
_SIGNS = (1.95, 3.8, 5.6, 7.5)


def draw(axes: Axes, figure: Figure) -> str:
    """The layer's numbers, and under each block its derivatives."""
    (layer,), x, d_h = figure.net, np.array(figure.given["x"]), np.array(figure.given["d_h"])
    _, z, h = (values[:, 0] for values in nn.forward(figure.net, x)[0])
    d_z = d_h * layer.f.slope(z)
    d_W, d_x = np.outer(d_z, x), layer.W.T @ d_z
    forward = {"W": layer.W, "input": x, "b": layer.b, "z": z, "output": h}
    backward = {"d_W": d_W, "d_x": d_x, "d_b": d_z, "d_z": d_z, "d_h": d_h}
    for blocks, middle, tone in [(forward, 6, "ink"), (backward, 1, "accent")]:
        colour = stills.COLOURS[tone]
        box = {"boxstyle": "round,pad=0.25", "fc": stills.COLOURS["paper"], "ec": colour}
        for left, (name, block) in zip(_ACROSS, blocks.items(), strict=True):
            table = block.reshape(len(block), -1)
            stills.label(axes, name, (left + (table.shape[1] - 1) / 2, middle + 1.4), "muted")
            for (i, j), value in np.ndenumerate(table):
                at = (left + j, middle + (len(table) - 1) / 2 - i)
                axes.text(*at, fixed(value), color=colour, ha="center", va="center", bbox=box)
    for across, sign in zip(_SIGNS, "·+=→", strict=True):
        axes.text(across, 6, sign, ha="center", va="center")
    axes.text(_SIGNS[-1], 1, "←", ha="center", va="center")
    axes.set(xlim=(-0.6, 9.2), ylim=(-0.6, 8.4))
    axes.set_axis_off()
    return (
        f"The derivatives {listed(d_h)} arrive at a layer, and {listed(d_z)} pass its gates. "
        f"The weights get {listed(d_W.ravel())}, row by row, and the input gets {listed(d_x)}."
    )
