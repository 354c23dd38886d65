import math
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

import nn
from nn import guards
from nn.layers import Network

from ...chapter import CAPPED, KM
from ...kit.controls import slider
from ...kit.figure import Figure, State, live

#: What the picture has room for: layers, inputs, nodes in a layer, and edges between two layers.
LAYERS, INPUTS, NODES, EDGES = 3, 2, 4, 8
#: The largest weight or bias.
LARGEST = 10_000


def _refuse_what_does_not_fit(net: list[nn.Layer], sizes: list[int]) -> None:
    for count, most, things in [
        (len(net), LAYERS, "layers"),
        (sizes[0], INPUTS, "inputs"),
        (max(sizes), NODES, "nodes in a layer"),
        (max(a * b for a, b in pairwise(sizes)), EDGES, "weights in a layer"),
    ]:
        if count > most:
            raise ValueError(
                f"this figure has room for {most} {things}, "
                f"but a network of sizes {sizes} has {count}"
            )
    for layer in net:
        if layer.W.ndim > 2:
            raise ValueError("this figure draws one network, not a stack: see nn.unstack")
        if layer.f not in (nn.identity, nn.relu, nn.gelu, nn.silu):
            raise ValueError(f"this figure knows only the activations of nn, not {layer.f}")
        if not np.all(np.abs([*layer.W.flat, *layer.b]) <= LARGEST):
            raise ValueError(f"this figure has room for weights and biases up to ±{LARGEST:,}")


def _road(km: ArrayLike) -> tuple[float, float, float]:
    """The slider's start, its far end and its step. Like the plots, it runs past the last ride."""
    longest = np.max(np.asarray(km, float), initial=0)
    if not 0.1 <= longest <= LARGEST:
        raise ValueError(f"this figure needs a longest ride of 0.1 to {LARGEST:,} km")
    step = 0.5 * 10.0 ** math.floor(math.log10(longest / 8))
    notches = math.ceil(1.25 * longest / step)
    return round(0.6 * notches) * step, round(notches * step, 9), step


@live
def network(net: Network = CAPPED, km: ArrayLike = KM) -> Figure:
    """Picture 1: a small network, and one distance on its way through. `km` sets its range."""
    layers, sizes, (start, far, step) = guards.network(net), guards.sizes(net), _road(km)
    _refuse_what_does_not_fit(layers, sizes)
    labels = {"km": "distance (km)"} if sizes[0] == 1 else {"km": "input x1", "x2": "input x2"}
    numbers: State = {}
    for n, layer in enumerate(layers, start=1):
        numbers |= {f"W{n}": layer.W.ravel().tolist(), f"b{n}": layer.b.tolist()}

    def shown(state: State) -> list[nn.Layer]:
        return [
            nn.Layer(np.reshape(state[f"W{n}"], layer.W.shape), state[f"b{n}"], layer.f)
            for n, layer in enumerate(layers, start=1)
        ]

    return Figure(
        title="The network",
        controls={key: slider(label, start, 0, far, step) for key, label in labels.items()},
        given={
            "sizes": sizes,
            "activations": [layer.f.name for layer in layers],
            "inputs": list(labels),
            "far": far,
            "largest": LARGEST,
        },
        extra=numbers,
        network=shown,
    )
