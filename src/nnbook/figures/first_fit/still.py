import numpy as np
from matplotlib.axes import Axes

import nn

from ...chapter import KM
from ...kit.drawing import stills
from ...kit.figure import Figure
from ...kit.format import fixed
from . import DEAREST, STEPS, fares_of, network_of


def _inset(axes: Axes, units: int) -> None:
    """The network itself, in the lower right corner."""
    rows, (left, middle, right), level = np.linspace(0.6, 5.4, units), (5.6, 7.2, 8.8), 3
    for row in rows:
        stills.line(axes, [left, middle, right], [level, row, level], "unit", width=0.6)
    nodes = [left, right, *[middle] * units], [level, level, *rows]
    axes.plot(*nodes, "o", color=stills.COLOURS["unit"], mfc=stills.COLOURS["paper"], markersize=5)
    for x, way, name, layer in [(left, -1, "km", "layer 1"), (right, 1, "fare", "layer 2")]:
        stills.label(axes, name, (x, level), "muted", (way, 0))
        stills.label(axes, layer, (middle + 0.5 * way, rows[0]), "muted", (way, 0))


def draw(axes: Axes, figure: Figure) -> str:
    state, x = figure.state, np.linspace(0, 10, 201)
    earlier = [nn.predict(network_of(state | {"steps": n}), x) for n in STEPS if n < state["steps"]]
    for y in earlier:
        stills.line(axes, x, y, "line", width=0.5)
    net, fare = figure.net, fares_of(state)
    _inset(axes, len(net[0].b))
    y = nn.predict(net, x)
    stills.line(axes, x, y, "network", width=2.5)
    stills.line(axes, KM, fare, "ink", "o")
    if earlier:
        stills.label(axes, "start", (x[-1], earlier[0][-1]), "line", (-1, 1))
    stills.label(
        axes, f"after {state['steps']} steps", (x[170], y[110:170].max() + 0.5), "network", (-1, 1)
    )
    stills.label(axes, "rides", (KM[1], fare[1]), "ink", (-1, 1))
    axes.set(xlim=(0, 10), ylim=(0, DEAREST), xlabel="distance (km)", ylabel="fare (dollars)")
    return (
        f"{len(KM)} taxi rides, and a network that starts as a flat line and bends towards them. "
        f"After {state['steps']} steps its loss is {fixed(nn.mse(nn.predict(net, KM), fare), 2)}."
    )
