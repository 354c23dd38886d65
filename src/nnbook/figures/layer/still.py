from matplotlib.axes import Axes

import nn

from ...kit.drawing import stills
from ...kit.figure import Figure
from ...kit.format import fixed, listed


def _number(axes: Axes, at: tuple[float, float], value: float, tone: str, lit: bool) -> None:
    colours = stills.COLOURS
    face = {"boxstyle": "round,pad=0.25", "fc": colours["glow" if lit else "paper"]}
    box = face | {"ec": colours[tone], "lw": 0.8}
    axes.text(*at, fixed(value, 2), color=colours[tone], ha="center", va="center", bbox=box)


def draw(axes: Axes, figure: Figure) -> str:
    """The matrix above, and the nodes and edges below, with one row lit in both."""
    (layer,), row = figure.net, figure.state["row"] - 1
    x = [figure.state["x1"], figure.state["x2"]]
    _, z, h = (values[:, 0] for values in nn.forward(figure.net, x)[0])
    for name, across in {"W": 0.5, "input": 2.8, "b": 4.6, "z": 6.4, "output": 8.6}.items():
        stills.label(axes, name, (across, 9.3), "muted")
    for sign, across in {"·": 1.9, "+": 3.7, "=": 5.5, "→": 7.5}.items():
        axes.text(across, 8, sign, ha="center", va="center")
    for j, value in enumerate(x):
        _number(axes, (2.8, 8.5 - j), value, "ink", True)
        _number(axes, (0, 4.4 - 3.2 * j), value, "ink", True)
    for i, weights in enumerate(layer.W):
        lit, level = i == row, 5.1 - 2.3 * i
        for j, weight in enumerate(weights):
            start = 4.4 - 3.2 * j
            if lit:
                stills.line(axes, [0, 5.2], [start, level], "glow", width=9)
            style, width = "--" if weight < 0 else "-", 0.5 + min(5, abs(weight)) / 2
            stills.line(axes, [0, 5.2], [start, level], "network", style, width)
            _number(axes, (j, 9 - i), weight, "network", lit)
            share = 0.74
            _number(axes, (5.2 * share, start + share * (level - start)), weight, "network", lit)
        _number(axes, (4.6, 9 - i), layer.b[i], "network", lit)
        stills.line(axes, [5.2, 8.6], [level, level], "muted", width=1)
        stills.label(axes, f"bias {fixed(layer.b[i])}", (5.4, level + 0.25), "network")
        stills.label(axes, layer.f.name, (7.3, level), "muted")
        for value, cell, node in [(z[i], 6.4, 5.3), (h[i], 8.6, 8.6)]:
            _number(axes, (cell, 9 - i), value, "ink", lit)
            _number(axes, (node, level), value, "ink", lit)
    axes.set(xlim=(-0.5, 9.3), ylim=(-0.1, 10.3))
    axes.set_axis_off()
    return (
        "One layer, as a matrix and as nodes and edges. "
        f"The activation turns the sums {listed(z)} into the outputs {listed(h)}."
    )
