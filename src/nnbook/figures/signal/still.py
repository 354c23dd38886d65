from matplotlib.axes import Axes

from ...kit.drawing import stills
from ...kit.figure import Figure
from ...kit.format import fixed, short


def draw(axes: Axes, figure: Figure) -> str:
    chosen, (low, high) = figure.state["scale"], figure.given["holds"]
    stills.powers(axes, "y", range(-30, 21, 10))
    axes.axhspan(high, 1e25, color=stills.COLOURS["accent"], alpha=0.1, linewidth=0)
    axes.axhspan(1e-31, low, color=stills.COLOURS["muted"], alpha=0.1, linewidth=0)
    stills.label(axes, "explodes", (0, 1e25), "accent", (1, -1))
    stills.label(axes, "vanishes", (0, 1e-31), "ink", (1, 1))
    ends = []
    for scale in sorted({chosen, *figure.given["presets"].values()}):
        sizes = [size * scale**n for n, size in enumerate(figure.given["sizes"])]
        tone, depth = "network" if scale == chosen else "line", len(sizes) - 1
        stills.line(axes, range(depth + 1), sizes, tone)
        side = (-1, 1 if sizes[-1] > high else -1)
        stills.label(axes, f"deviation {fixed(scale, 3)}", (depth, sizes[-1]), tone, side)
        ends.append(f"{short(sizes[-1], 2)} at deviation {fixed(scale, 3)}")
    axes.set(xlim=(0, depth), ylim=(1e-31, 1e25), xlabel="layer", ylabel="size of the signal")
    return f"After {depth} layers the signal's size is {', '.join(ends)}."
