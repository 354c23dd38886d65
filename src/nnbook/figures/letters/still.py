from matplotlib.axes import Axes

from ...kit.drawing.stills import COLOURS
from ...kit.format import fixed
from . import Letters, rung_of
from .model import Text, trained

LINE = 40


def draw(axes: Axes, figure: Letters) -> str:
    """A still cannot play, so it shows what the network writes at three stages."""
    state, data, told = figure.state, Text(figure.text), []
    rung = rung_of(state)
    for row, steps in enumerate([0, rung.steps // 20, rung.steps]):
        net = trained(figure.text, rung, steps)
        sample = data.write(net, state["typed"], 2 * LINE, state["seed"])
        head = f"After {fixed(steps)} steps: {fixed(100 * data.accuracy(net), 0)} per cent right"
        axes.text(0, row, head, color=COLOURS["network"], va="top")
        for down, line in [(0.25, sample[:LINE]), (0.48, sample[LINE:])]:
            axes.text(0, row + down, line, family="monospace", va="top")
        told.append(f"{head}, and it writes “{sample[:LINE]}”.")
    axes.set(xlim=(0, 1), ylim=(2.8, 0))
    axes.set_axis_off()
    return " ".join(["A network learns to guess the next letter.", *told])
