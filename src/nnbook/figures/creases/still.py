import numpy as np
from matplotlib.axes import Axes

import nn
from nn.arrays import Array

from ...kit.drawing import stills
from ...kit.figure import Figure
from ...kit.format import fixed
from . import FAR

_CORNERS = np.array([[0.0, 0], [1, 0], [1, 1], [0, 1], [0, 0]])


def draw(axes: Axes, figure: Figure) -> str:
    """The fare as a sheet over the map. Places are shares of the map's two sides."""
    net = figure.net
    along = np.linspace(0, 1, 101)
    mesh = [np.c_[along, np.full_like(along, at)] for at in along[::10]]
    mesh += [line[:, ::-1] for line in mesh]

    def fare(places: Array) -> Array:
        return np.ravel(nn.predict(net, (places * FAR).T))

    fares = fare(np.vstack(mesh))
    top = max(20, np.abs(fares).max())

    def seen(places: Array, lift: float = 1) -> tuple[Array, Array]:
        u, v = places.T
        return u - v, 0.35 * (u + v) + lift * fare(places) / top

    stills.line(axes, *seen(_CORNERS, 0), "muted", width=0.8)
    for corner in _CORNERS[[0, 1, 3], None]:
        x, y = np.hstack([seen(corner, 0), seen(corner)])
        stills.line(axes, x, y, "muted", ":", 0.8)
    for line in mesh:
        stills.line(axes, *seen(line), "network", width=0.5)
    for unit, z in zip(("h1", "h2"), nn.forward(net, (_CORNERS * FAR).T)[0].z, strict=True):
        sides = np.flatnonzero(np.diff(z > 0))
        if len(sides):
            shares = z[sides] / -np.diff(z)[sides]
            start, end = _CORNERS[sides] + shares[:, None] * np.diff(_CORNERS, axis=0)[sides]
            x, y = seen(start + along[:, None] * (end - start))
            stills.line(axes, x, y, unit, width=3)
            end_up = (x[y.argmax()], y.max() + 0.12)
            stills.label(axes, f"{unit}'s crease", end_up, unit, (int(end_up[0] > 0), 1))
    stills.label(axes, f"0 to {FAR[0]} km", (0.5, 0.175), "muted", (1, -1))
    stills.label(axes, f"0 to {FAR[1]} minutes", (-0.4, 0.14), "muted", (-1, -1))
    axes.set_axis_off()
    return (
        f"The fare, from {fixed(fares.min())} to {fixed(fares.max())} dollars, as a sheet over km "
        "and minutes. It is flat between the creases of h1 and h2."
    )
