from matplotlib.axes import Axes

from ...kit.drawing import stills
from ...kit.figure import Figure
from ...kit.format import fixed
from . import MODELS


def draw(axes: Axes, figure: Figure) -> str:
    """Each model's weights as a square, all to one scale."""
    largest = max(MODELS.values())
    for k, (name, d) in enumerate(MODELS.items()):
        left = 0.45 * largest * k
        x, y = [left, left + d, left + d, left, left], [0, 0, d, d, 0]
        axes.fill(x, y, color=stills.COLOURS["network"], alpha=0.13)
        stills.line(axes, x, y, "network")
        stills.label(axes, f"{name}\n{fixed(d)} × {fixed(d)}", (left + d / 2, 0), "ink", (0, -1))
        stills.label(axes, fixed(d * d), (left + d / 2, d), "network")
    axes.set(aspect="equal", xlim=(-0.15 * largest, 1.95 * largest))
    axes.set(ylim=(-0.22 * largest, 1.12 * largest))
    axes.set_axis_off()
    each = "; ".join(f"{name}, {fixed(d * d)}" for name, d in MODELS.items())
    return f"The weights of one layer, as squares to scale: {each}."
