"""Creases and facets in a still. A polygon has one row for each corner."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import PathPatch
from matplotlib.path import Path

import nn
from nn.arrays import Array
from nn.layers import Network

from . import stills

SQUARE = np.array([[0.0, 0], [1, 0], [1, 1], [0, 1]])


def heights(net: Network, places: Array) -> Array:
    return np.ravel(nn.predict(net, places.T))


def cut(polygon: Array, z: Array) -> tuple[Array, Array]:
    """The part of a convex polygon where a plane is above 0, and the cut's ends.

    z is the plane's height at each corner.
    """
    part, ends = [], []
    for k in range(len(polygon)):
        if (z[k - 1] > 0) != (z[k] > 0):
            ends.append(polygon[k] + (polygon[k - 1] - polygon[k]) * z[k] / (z[k] - z[k - 1]))
            part.append(ends[-1])
        if z[k] > 0:
            part.append(polygon[k])
    return np.reshape(part, (-1, 2)), np.reshape(ends, (-1, 2))


def facets(hidden: nn.Layer, polygon: Array) -> list[Array]:
    """The parts of a convex polygon that no unit's crease crosses."""
    parts = [polygon]
    for w, b in zip(hidden.W, hidden.b, strict=True):
        if w.any():  # a unit with no weights has no crease
            halves = [cut(part, side * (part @ w + b))[0] for part in parts for side in (1, -1)]
            parts = [half for half in halves if len(half)]
    return parts


def strokes(axes: Axes, lines: list[Array], tone: str, style: str = "-", width: float = 2) -> None:
    """Many lines as one path, which weighs far less in a page."""
    gap = np.full((1, 2), np.nan)
    x, y = np.vstack([gap, *(np.vstack([line, gap]) for line in lines)]).T
    stills.line(axes, x, y, tone, style, width)


def tint(axes: Axes, polygons: list[Array], tone: str, edge: float = 0) -> None:
    """Many polygons as one path, so that no seam shows between them."""
    closed = [Path(np.vstack([each, each[:1]]), closed=True) for each in polygons if len(each)]
    colour = stills.COLOURS[tone]
    shape = Path.make_compound_path(*closed)
    axes.add_patch(PathPatch(shape, fc=(colour, 0.15), ec=colour, lw=edge))
