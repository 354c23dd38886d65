import numpy as np
from matplotlib.axes import Axes

from ...kit.drawing import stills
from ...kit.figure import Figure
from ...kit.format import short


def draw(axes: Axes, figure: Figure) -> str:
    given = figure.given
    xs, history, loss = given["xs"], given["history"], given["losses"][-1]
    stills.line(axes, xs, np.array(given["curves"][-1], dtype=float), "network", width=2.5)
    stills.line(axes, given["x"], given["target"], "ink", "o" if len(given["x"]) < 50 else ".")
    axes.legend(["model", "targets"], frameon=False)
    across, up = given["names"]
    axes.set(xlim=(xs[0], xs[-1]), ylim=given["reach"], xlabel=across, ylabel=up)
    words = "The model's curve over its targets. "
    if loss is None:
        return words + "For some of them it gives no number."
    words += f"Its loss is {'about 0' if loss < 1e-9 else short(loss)}."
    if history and history["losses"]:
        words += f" Training began at {short(history['losses'][0])}."
    return words
