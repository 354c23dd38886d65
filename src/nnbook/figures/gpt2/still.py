from itertools import pairwise, product

import numpy as np
from matplotlib.axes import Axes

from ...kit.drawing import stills
from ...kit.figure import Figure
from ...kit.format import fixed

#: The numbers that one dot of the opened block stands for, as in parts.js.
PER_DOT = 256


def draw(axes: Axes, figure: Figure) -> str:
    """The way from text to scores, one block opened, and the count over all the blocks."""
    blocks, sizes, whole = (figure.given[key] for key in ("blocks", "sizes", "whole"))
    counted = blocks * figure.given["one_block"]

    def box(x: float, y: float, width: float, height: float, tone: str, gid: str = "") -> None:
        axes.bar(x, height, width, y, align="edge", color=stills.COLOURS[tone], gid=gid)

    def say(x: float, y: float, words: str, tone: str = "ink", side: str = "center") -> None:
        axes.text(x, y, words, color=stills.COLOURS[tone], ha=side, va="center", size=9.5)

    say(0, 84, "text → vectors →", side="left")
    say(100, 84, "→ scores", side="right")
    say(56, 97, f"{blocks} blocks")
    starts, pitch = np.linspace(29, 83, blocks, endpoint=False, retstep=True)
    for x in starts:
        box(x, 76, 0.3 * pitch, 16, "grid")
        box(x + 0.33 * pitch, 76, 0.45 * pitch, 16, "network")

    stills.line(
        axes, [starts[0], 8, 8, 92, 92, starts[1] - 1], [75, 68, 21, 21, 68, 75], "line", width=0.6
    )
    box(12, 36, 22, 18, "grid")
    say(23, 45, "attention")
    say(39, 45, "→")
    say(64, 65, "this chapter's two layers", "network")
    columns = [
        [
            (45 + 19 * k, 45 + 2.7 * (row - (size / PER_DOT - 1) / 2))
            for row in range(size // PER_DOT)
        ]
        for k, size in enumerate(sizes)
    ]
    for before, after in pairwise(columns):
        edges = np.array([[*edge, (np.nan, np.nan)] for edge in product(before, after)])
        stills.line(axes, edges[..., 0].ravel(), edges[..., 1].ravel(), "network", width=0.2)
    for size, column in zip(sizes, columns, strict=True):
        x, y = np.transpose(column)
        stills.line(axes, x, y, "network", ".")
        say(x[0], 25, fixed(size), "network")

    box(0, 0, 100, 7, "grid", "whole")
    box(0, 0, 100 * counted / whole, 7, "network", "counted")
    say(0, 11, f"{fixed(counted)} in these layers", "network", "left")
    say(100, 11, f"all {fixed(whole)} parameters", "muted", "right")
    axes.set(xlim=(0, 100), ylim=(0, 100))
    axes.set_axis_off()
    return (
        f"GPT-2 small: text becomes vectors, passes {blocks} blocks, and ends as a score for each "
        f"next piece of a word. Each block holds attention and this chapter's two layers, "
        f"{' → '.join(map(str, sizes))}. Those hold {fixed(counted)} of {fixed(whole)} parameters."
    )
