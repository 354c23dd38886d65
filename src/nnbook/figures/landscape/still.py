import numpy as np
from matplotlib.axes import Axes

from ...kit.drawing import stills
from ...kit.figure import Figure
from ...kit.format import fixed
from .descent import PLACES, loss, trail

#: Each place's colour, and where its name stands.
_NAMES = {
    "pit": ("network", (-0.55, 5.9)),
    "valley": ("accent", (-3.1, 7.2)),
    "plateau": ("ink", (-2.2, 0)),
}


def draw(axes: Axes, figure: Figure) -> str:
    view, levels, flat = figure.given["view"], figure.given["levels"], PLACES["plateau"]
    (left, right), (low, high) = view["w"], view["b"]
    w, b = np.meshgrid(np.linspace(left, right, 70), np.linspace(low, high, 70))
    tones = [stills.COLOURS["network" if level < flat else "muted"] for level in levels]
    axes.contour(w, b, loss(w, b), levels, colors=tones, linewidths=0.7, alpha=0.5)
    plateau = [(0, 0), (left, -2 * left), (left, low), (-low / 8, low)]
    axes.fill(*np.transpose(plateau), color=stills.COLOURS["glow"])
    stills.line(axes, [-1.5, left], [6, 3 - 2 * left], "accent", width=3)
    steps = np.array(list(trail(*np.transpose(list(figure.given["examples"].values())))))
    ends = []
    for k, (place, (tone, at)) in enumerate(_NAMES.items()):
        ws, bs = steps[:, :, k].T
        stills.line(axes, ws, bs, "ink", width=1.5)
        axes.plot(ws[0], bs[0], "o", color=stills.COLOURS["ink"], mfc=stills.COLOURS["paper"])
        axes.plot(ws[-1], bs[-1], "o", color=stills.COLOURS["ink"])
        end = f"loss {fixed(float(loss(ws[-1], bs[-1])), 2)}"
        stills.label(axes, f"{place}\n{end}", at, tone, (0, 0))
        axes.texts[-1].set_bbox({"fc": stills.COLOURS["paper"], "lw": 0, "pad": 1, "alpha": 0.8})
        ends.append(f"a {place} at {end}")
    axes.grid(False)
    axes.set(xlim=view["w"], ylim=view["b"], xlabel="weight w", ylabel="bias b")
    return f"A map of the loss. Three starts roll to three resting places: {', '.join(ends)}."
