import numpy as np
from matplotlib.axes import Axes

from ...kit.drawing import facets, stills
from ...kit.figure import Figure
from ...kit.format import fixed
from .points import FAR, PLACES, TARGETS, share_right

_MAP = FAR * (2 * facets.SQUARE - 1)


def draw(axes: Axes, figure: Figure) -> str:
    net = figure.net
    hidden = net[0]
    cuts = [facets.cut(part, facets.heights(net, part)) for part in facets.facets(hidden, _MAP)]
    creases = [facets.cut(_MAP, z)[1] for z in (_MAP @ hidden.W.T + hidden.b).T]
    facets.tint(axes, [yes for yes, _ in cuts], "network")
    facets.strokes(axes, creases, "unit", width=0.7)
    facets.strokes(axes, [ends for _, ends in cuts], "network")
    for target, tone, size in [(1, "ink", 4.5), (-1, "muted", 2)]:
        # A very short line with round ends is a dot.
        dots = [np.array([at, at + 0.001]) for at in PLACES.T[target == TARGETS]]
        facets.strokes(axes, dots, tone, width=size)
        axes.lines[-1].set_solid_capstyle("round")
    key = {"ink": "large: yes", "muted": "small: no", "unit": "creases", "network": "the fence"}
    for row, (tone, words) in enumerate(key.items()):
        stills.label(axes, words, (FAR, 1.5 - row / 2), tone, (1, 0))
    axes.set(xlabel="km east", ylabel="km north", xlim=(-FAR, FAR), ylim=(-FAR, FAR), aspect=1)
    axes.grid(False)
    return (
        f"A map of {len(TARGETS)} places, the creases of {len(hidden.b)} units, and the fence "
        f"around the network's yes. {fixed(100 * share_right(net))} per cent come out right."
    )
