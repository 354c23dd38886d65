from matplotlib.axes import Axes

import nn

from ...kit.capped import NAMES
from ...kit.drawing import stills
from ...kit.figure import Figure
from ...kit.format import fixed

_NODES = {"x": (0, 0), "h1": (1.5, 1), "h2": (1.5, -1), "y": (3, 0), "loss": (4.1, 0)}
_TONES = {"x": "ink", "h1": "h1", "h2": "h2", "y": "network", "loss": "ink"}
_EDGES = {"w1": ("x", "h1"), "w2": ("x", "h2"), "v1": ("h1", "y"), "v2": ("h2", "y")}


def draw(axes: Axes, figure: Figure) -> str:
    """The finished sweep: every value, the derivatives, and the way to move each weight."""
    net, p, km, fare = figure.net, figure.state["p"], figure.state["km"], figure.state["fare"]
    y = nn.predict(net, km)
    numbers = [km, *nn.forward(net, km)[0].h[:, 0], y, nn.mse(y, fare)]
    values = {name: fixed(float(value)) for name, value in zip(_NODES, numbers, strict=True)}
    d = {row.name: fixed(row.value) for row in nn.trace(net, km, fare)}

    for start, end in [*_EDGES.values(), ("y", "loss")]:
        colour = stills.COLOURS[_TONES[start if end == "y" else end]]
        look = {"arrowstyle": "->", "color": colour, "lw": 1.5, "shrinkA": 22, "shrinkB": 29}
        axes.annotate("", _NODES[end], _NODES[start], arrowprops=look)
    for key, (start, end) in _EDGES.items():
        across, up = ((a + b) / 2 for a, b in zip(_NODES[start], _NODES[end], strict=True))
        side = (-1 if start == "x" else 1, 1 if up > 0 else -1)
        way = "" if d[NAMES[key]] == "0" else " ↑" if d[NAMES[key]].startswith("−") else " ↓"
        stills.label(axes, f"× {fixed(p[key])}{way}", (across, up), f"h{key[1]}", side)
        stills.label(axes, f"∂ = {d[NAMES[key]]}", (across, up + 0.22 * side[1]), "accent", side)
    for name, (across, up) in _NODES.items():
        colour = stills.COLOURS[_TONES[name]]
        box = {"boxstyle": "round,pad=0.4", "fc": stills.COLOURS["paper"], "ec": colour}
        words = f"{name} = {values[name]}"
        axes.text(across, up, words, color=colour, ha="center", va="center", bbox=box)
        if name in d:
            out = -1 if up < 0 else 1
            at = (across + 0.2 * (name == "y"), up + 0.12 * out)
            stills.label(axes, f"∂ = {d[name]}", at, "accent", (0, out))
        if up:
            stills.label(
                axes,
                f"bias {fixed(p[f'b{name[1]}'])},\nReLU",
                (across, 0.86 * up),
                name,
                (0, -int(up)),
            )
    stills.label(axes, f"fare {fixed(fare)}", (_NODES["loss"][0], -0.15), "ink", (0, -1))
    axes.set(xlim=(-0.4, 4.6), ylim=(-1.5, 1.5))
    axes.set_axis_off()
    weights = ", ".join(f"{d[NAMES[key]]} for {NAMES[key]}" for key in _EDGES)
    return (
        f"The ride of {values['x']} km runs forward to a loss of {values['loss']}. "
        f"Derivatives run back: {d['y']} for y, {weights}."
    )
