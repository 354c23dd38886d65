"""Still pictures, drawn by matplotlib in the colours of the live figures."""

import io
import re
from collections.abc import Callable, Sequence
from html import escape
from itertools import count
from typing import Any

import matplotlib.style
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text
from numpy.typing import ArrayLike

import nn
from nn.guards import sizes

from ..format import as_svg, as_unicode, fixed, power
from ..hosts.modules import STYLES

#: Draws a still, and returns what it shows, in words.
Draw = Callable[[Axes], str]

COLOURS = dict(
    re.findall(
        r"--nn-(\w+): light-dark\((#\w+)", (STYLES / "colours.css").read_text(encoding="utf-8")
    )
)
ACTIVATIONS = {"identity": "no activation", "relu": "ReLU", "gelu": "GELU", "silu": "SiLU"}
_STYLE: dict[Any, Any] = {
    "font.size": 11,
    "text.color": COLOURS["ink"],
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": COLOURS["grid"],
    "svg.fonttype": "none",
    **dict.fromkeys(
        ["axes.edgecolor", "axes.labelcolor", "xtick.color", "ytick.color"], COLOURS["muted"]
    ),
}


def drawn(draw: Draw) -> tuple[Axes, str]:
    """A fresh picture, small enough for its labels to stay legible on a phone, and its words."""
    axes = Figure(figsize=(4.6, 3), layout="constrained").add_subplot()
    return axes, draw(axes)


def beside(axes: Axes) -> Axes:
    """Moves these axes to the right, and returns new ones on their left."""
    halves = axes.figure.add_gridspec(1, 2, width_ratios=[4, 5])
    axes.set_subplotspec(halves[1])
    return axes.figure.add_subplot(halves[0])


def _render(draw: Draw, salt: str = "", **options: Any) -> tuple[bytes, str]:
    with matplotlib.style.context(["default", _STYLE, {"svg.hashsalt": salt}]):
        file = io.BytesIO()
        axes, alt = drawn(draw)
        picture = axes.get_figure(root=True)
        assert picture is not None
        if options["format"] == "png":
            for words in picture.findobj(Text):
                words.set_text(as_unicode(words.get_text()))
        picture.savefig(file, **options)
    return file.getvalue(), alt


def png(draw: Draw) -> tuple[bytes, str]:
    return _render(draw, format="png", dpi=110, metadata={"Software": None})


def svg(draw: Draw, name: str) -> str:
    """For use inside a page, whose colours and font it takes."""
    picture, alt = _render(draw, name, format="svg", transparent=True)
    text = picture.decode()
    box = re.search(r'viewBox="[^"]+"', text)
    assert box is not None
    body = text[text.index("</defs>") + len("</defs>") :]
    body = re.sub(
        r"<g id=\"[^\"]+\"|font-family:[^;\"]+;?", lambda m: "<g" * m[0].startswith("<"), body
    )
    body = re.sub(r"(?<=>)[^<>]+(?=</text>)", lambda words: as_svg(words[0]), body)
    # A tenth of a point is too small to see, and the further digits are most of a still's weight.
    body = re.sub(
        r' (?:d|x|y|transform)="[^"]+"', lambda m: re.sub(r"(\d\.\d)\d+", r"\1", m[0]), body
    )
    for tone, colour in COLOURS.items():
        body = body.replace(colour, f"var(--nn-{tone})")
    return f'<svg {box[0]} role="img" aria-label="{escape(alt)}">' + re.sub(r"\s+", " ", body)


def label(
    axes: Axes, words: str, at: tuple[float, float], tone: str, side: tuple[int, int] = (0, 1)
) -> None:
    """Words beside a point. side is the way out: (0, 1) is above, (1, -1) below right."""
    axes.annotate(
        words,
        at,
        (5 * side[0], 5 * side[1]),
        textcoords="offset points",
        color=COLOURS[tone],
        ha=["center", "left", "right"][side[0]],
        va=["center", "bottom", "top"][side[1]],
    )


def line(
    axes: Axes, x: ArrayLike, y: ArrayLike, tone: str, style: str = "-", width: float = 2
) -> None:
    axes.plot(x, y, style, color=COLOURS[tone], linewidth=width, gid=tone)


def _formula(line: nn.Layer) -> str:
    """Such as "y = x + 3"."""
    w, b = line.W[0, 0], line.b[0]
    sign = "=" if np.allclose([w, b], np.round([w, b], 2), atol=1e-9, rtol=0) else "≈"
    slope = "x" if fixed(w, 2) == "1" else f"{fixed(w, 2)} x"
    return f"y {sign} {slope} {'−' if b < 0 else '+'} {fixed(abs(b), 2)}"


def fares(axes: Axes, net: Sequence[nn.Layer], km: ArrayLike, fare: ArrayLike) -> None:
    """The rides, their best line and a network."""
    km, fare = np.asarray(km), np.asarray(fare)
    x = np.linspace(0, 1.25 * km.max(), 201)
    best, y, top = nn.predict(nn.best_line(km, fare), x), nn.predict(net, x), 1.4 * fare.max()
    line(axes, x, best, "line", "--")
    line(axes, x, y, "network", width=2.5)
    line(axes, km, fare, "ink", "o")
    name = f"best line\n{_formula(nn.best_line(km, fare))}"
    if y[180] < best[180]:  # the room is beside the lines' right ends, or else their left ends
        label(axes, name, (x[180], best[180]), "line", (-1, 1))
        label(axes, "network", (x[-1], max(y[170:].min(), top / 10)), "network", (-1, -1))
        label(axes, "rides", (km[0], fare[0]), "ink", (1, -1))
    else:
        label(axes, name, (x[2], best[2]), "line", (1, -1))
        label(axes, "network", (x[2], y[:50].max()), "network", (1, 1))
        label(axes, "rides", (km[-1], fare[-1]), "ink", (1, -1))
    axes.set(xlim=(0, x[-1]), ylim=(0, top), xlabel="distance (km)", ylabel="fare (dollars)")


def _nodes(net: Sequence[nn.Layer]) -> list[list[tuple[str, str, float]]]:
    """The name, colour and height of each node, column by column, as in diagram.js."""
    units, columns = count(1), []
    for column, size in enumerate(sizes(net)):
        nodes = []
        for row in range(size):
            if column in (0, len(net)):
                letter, tone = ("y", "network") if column else ("x", "ink")
                name = f"{letter}{row + 1}" if size > 1 else letter
            else:
                name = f"h{next(units)}"
                tone = name if name in COLOURS else "unit"
            nodes.append((name, tone, size - 1.0 - 2 * row))
        columns.append(nodes)
    return columns


def diagram(axes: Axes, net: Sequence[nn.Layer], values: Sequence[float] = ()) -> str:
    """A weight on each edge, bias and activation beside each node, and any values known.

    Returns the weights and biases in words.
    """
    columns, known, said = _nodes(net), iter(values), []
    rows = max(map(len, columns))
    small = rows > 2 or len(net) > 2
    style: dict[str, Any] = {"ha": "center", "va": "center", "size": 7 if small else 11}

    def tag(x: float, y: float, words: str, tone: str, pad: float, edge: float) -> None:
        box = {"boxstyle": f"round,pad={pad}", "fc": COLOURS["paper"], "ec": COLOURS[tone]}
        axes.text(x, y, words, color=COLOURS[tone], bbox=box | {"lw": edge}, **style)

    for k, layer in enumerate(net):
        along = 0.5 if 1 in layer.W.shape else 0.37  # edges cross at their middles
        for i, (name, tone, y) in enumerate(columns[k + 1]):
            for weight, (source, own, start) in zip(layer.W[i], columns[k], strict=True):
                colour, dashes = own if k else tone, "--" if weight < 0 else "-"
                line(axes, [k, k + 1], [start, y], colour, dashes, 1 + min(4, abs(weight)))
                words = f"× {fixed(weight, 2)}"
                tag(k + along, start + along * (y - start), words, colour, 0.2, 0)
                said.append(f"weight {source} → {name}, {fixed(weight)}")
            f = ACTIVATIONS[layer.f.name]
            words = f"bias {fixed(layer.b[i], 2)}," + ("\n" if " " in f else " ") + f
            way = 1 if y > 0 else -1
            axes.annotate(
                words,
                (k + 1, y),
                (style["size"] * (k + 1 == len(net)), 1.5 * way * style["size"]),
                textcoords="offset points",
                color=COLOURS[tone],
                ha="center",
                va="bottom" if way > 0 else "top",
                size=style["size"],
            )
            said.append(f"bias of {name}, {fixed(layer.b[i])}")
    for k, column in enumerate(columns):
        for name, tone, y in column:
            value = next(known, None)
            sign = "=" if value is None or fixed(value, 2) == fixed(value, 9) else "≈"
            tag(k, y, name if value is None else f"{name} {sign} {fixed(value, 2)}", tone, 0.6, 1.5)
    axes.set(xlim=(-0.3, len(net) + 0.4), ylim=(0.3 - max(rows, 2), max(rows, 2) - 0.3))
    axes.set_axis_off()
    return f"The network: {'; '.join(said)}."


def powers(axes: Axes, which: str, exponents: Sequence[int]) -> None:
    """A log scale on axis "x" or "y", with ticks in plain text."""
    axes.set(**{f"{which}scale": "log"})
    axis = axes.xaxis if which == "x" else axes.yaxis
    names = [fixed(10**n) if 0 <= n < 3 else power(n) for n in exponents]
    axis.set_ticks([10.0**n for n in exponents], names)
    axis.set_ticks([], minor=True)
