import numpy as np
from matplotlib.axes import Axes

import nn

from ...chapter import folding
from ...kit.drawing import stills
from ...kit.figure import Figure


def draw(axes: Axes, figure: Figure) -> str:
    """One row for each stage, from x down to y, and one for a wide layer of as many units."""
    layers, point = figure.state["layers"], figure.state["x"]
    x = np.linspace(0, 1, 2 ** (layers + 3) + 1)
    stages = [x, *(nn.predict(folding(k), x) for k in range(1, layers + 1))]
    pieces = 1 + np.count_nonzero(np.diff(stages, 2), axis=1)
    floors = 1.3 * np.arange(layers, -1, -1)
    for k, (y, floor) in enumerate(zip(stages, floors, strict=True)):
        stills.line(axes, x, y + floor, "network" if k == layers else "unit")
        stills.line(axes, [point], [np.interp(point, x, y) + floor], "accent", "o")
        stills.label(axes, f"{pieces[k]} piece{'s' * (k > 0)}", (1, floor + 0.5), "muted", (1, 0))
    units = 2 * layers
    reached = x <= units / pieces[-1]  # a wide layer spends one unit on each piece
    stills.line(axes, x[reached], stages[-1][reached] - 1.6, "ink")
    stills.label(axes, f"{units} pieces", (1, -1.1), "muted", (1, 0))
    names = ["x", *(f"layer {k + 1}" for k in range(layers)), f"{units} units in\none wide layer"]
    axes.set_yticks([*(floors + 0.5), -1.1], names)
    axes.set(xlabel="x", xlim=(0, 1))
    return (
        f"Each layer folds the line before it. {units} units draw {pieces[-1]} pieces in "
        f"{layers} layers, and {units} pieces in one wide layer."
    )
