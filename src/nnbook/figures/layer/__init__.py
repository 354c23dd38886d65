from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

import nn

from ...kit.controls import activation, counter, ladder, slider
from ...kit.figure import Figure, State, live

_EXAMPLE = (nn.Layer([[3, 4], [2, -1], [1, -2]], [-4, 3, 1], nn.relu),)
ROWS = (1, 2, 3)
#: The picture grows by one new thing at a time.
_PARTS = {"1: dot product": 1, "2: all rows": 2, "3: biases": 3, "4: activation": 4, "5: edges": 5}


def _net(s: State) -> list[nn.Layer]:
    W = [[s[f"w{i}1"], s[f"w{i}2"]] for i in ROWS]
    return [nn.Layer(W, [s[f"b{i}"] for i in ROWS], getattr(nn, s["f"]))]


@live
def layer(net: Sequence[nn.Layer] = _EXAMPLE, x: ArrayLike = (1, 2), *, shows: int = 5) -> Figure:
    """One layer with two inputs and three outputs. `shows` runs from one row (1) to all (5)."""
    if shows not in _PARTS.values():
        raise ValueError(f"shows must be a whole number from 1 to {len(_PARTS)}, not {shows!r}")
    if [each.W.shape for each in net] != [(len(ROWS), 2)] or np.size(x) != 2:
        raise ValueError("this figure draws one layer with 2 inputs and 3 outputs, and one input")
    (only,), f = net, activation()
    offered = {name: getattr(nn, name) for _, name in f.options or []}
    if only.f not in offered.values():
        raise ValueError(f"this figure draws only these activations: {', '.join(offered)}")
    f.value = only.f.name

    controls = {
        f"x{j}": slider(f"input {j}", value, -3, 3, 0.5)
        for j, value in enumerate(np.ravel(x).tolist(), start=1)
    }
    controls["row"] = counter("row of W", 1, 1, len(ROWS))
    for i, weights, bias in zip(ROWS, only.W, only.b, strict=True):
        for j, weight in enumerate(weights, start=1):
            controls[f"w{i}{j}"] = slider(f"its weight {j}", weight, -5, 5, 0.5, "network")
        controls[f"b{i}"] = slider("its bias", bias, -5, 5, 0.5, "network")

    return Figure(
        title="One layer, a row at a time",
        controls=controls | {"f": f, "shows": ladder("show", shows, _PARTS)},
        before={"shows": 5},
        network=_net,
    )
