import numpy as np
from matplotlib.axes import Axes

from ...kit.drawing import stills
from ...kit.figure import Figure
from ...kit.format import fixed

_COLUMNS, _MOST = 56, 1001


def draw(axes: Axes, figure: Figure) -> str:
    """One square for each forward pass."""
    size, cost = figure.state["size"], figure.given["cost"]
    passes = 2 * size if figure.state["side"] == "both" else size + 1
    cut = f" (the first {fixed(_MOST)} are drawn)" * (passes > _MOST)
    for words, n, top, tone in [
        (f"backpropagation: about {cost} passes", cost, 6, "network"),
        (f"nudging: {fixed(passes)} passes{cut}", min(passes, _MOST), 0, "accent"),
    ]:
        row, column = np.divmod(np.arange(n), _COLUMNS)
        axes.plot(column, top - row, "s", color=stills.COLOURS[tone], ms=4, mew=0, gid=tone)
        stills.label(axes, words, (-1, top), tone, (1, 1))
    axes.set(xlim=(-1, _COLUMNS), ylim=(-20, 13), aspect="equal")
    axes.set_title(f"One step, with {fixed(size)} parameters")
    axes.set_axis_off()
    return (
        f"With {fixed(size)} parameters, a step by nudging costs {fixed(passes)} forward passes. "
        f"By backpropagation it costs about {cost}."
    )
