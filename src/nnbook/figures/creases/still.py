import numpy as np
from matplotlib.axes import Axes

from nn.arrays import Array

from ...kit.drawing import facets, stills
from ...kit.figure import Figure
from ...kit.format import fixed
from . import FAR

_MAP = facets.SQUARE * FAR


def draw(axes: Axes, figure: Figure) -> str:
    """The fare as a sheet over the map. A place is its km and its minutes."""
    net = figure.net
    parts = facets.facets(net[0], _MAP)
    fares = facets.heights(net, np.vstack(parts))
    top = max(20, np.abs(fares).max())

    def seen(places: Array, lift: float = 1) -> Array:
        u, v = (places / FAR).T
        return np.column_stack([u - v, 0.35 * (u + v) + lift * facets.heights(net, places) / top])

    facets.strokes(axes, [seen(_MAP[[0, 1, 2, 3, 0]], 0)], "muted", width=0.8)
    posts = [np.vstack([seen(corner, 0), seen(corner)]) for corner in _MAP[[0, 1, 3], None]]
    facets.strokes(axes, posts, "muted", ":", 0.8)
    facets.tint(axes, [seen(part) for part in parts], "network", edge=0.8)
    for unit, w, b in zip(("h1", "h2"), net[0].W, net[0].b, strict=True):
        _, ends = facets.cut(_MAP, _MAP @ w + b)
        if len(ends):
            crease = seen(np.linspace(ends[0], ends[1], 201))  # it bends where the other crosses it
            facets.strokes(axes, [crease], unit, width=3)
            x, y = crease[crease[:, 1].argmax()]
            stills.label(axes, f"{unit}'s crease", (x, y + 0.12), unit, (int(x > 0), 1))
    stills.label(axes, f"0 to {FAR[0]} km", (0.5, 0.175), "muted", (1, -1))
    stills.label(axes, f"0 to {FAR[1]} minutes", (-0.4, 0.14), "muted", (-1, -1))
    axes.set_axis_off()
    return (
        f"The fare, from {fixed(fares.min())} to {fixed(fares.max())} dollars, as a sheet over km "
        "and minutes. It is flat between the creases of h1 and h2."
    )
