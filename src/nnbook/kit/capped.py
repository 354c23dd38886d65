"""A network of one input, two units and one output, as the seven numbers of js/capped.js."""

from collections.abc import Mapping

import nn
from nn.guards import sizes
from nn.layers import Network

NAMES = {
    "w1": "weight x → h1",
    "b1": "bias of h1",
    "v1": "weight h1 → y",
    "w2": "weight x → h2",
    "b2": "bias of h2",
    "v2": "weight h2 → y",
    "c": "bias of y",
}


def seven(net: Network) -> dict[str, float]:
    if sizes(net) != [1, 2, 1] or [(each.f, each.W.ndim) for each in net] != [
        (nn.relu, 2),
        (nn.identity, 2),
    ]:
        raise ValueError(
            "this figure draws one network with one input, two ReLU units and one linear output. "
            f"Yours has the sizes {sizes(net)} and the activations {[each.f for each in net]}. "
            "To see another network's line, add show.plot(net, km, fare) to a cell"
        )
    values = [float(value) for each in net for value in (*each.W.flat, *each.b)]
    return dict(zip(["w1", "w2", "b1", "b2", "v1", "v2", "c"], values, strict=True))


def capped(p: Mapping[str, float], f: nn.Activation = nn.relu) -> list[nn.Layer]:
    return [
        nn.Layer([[p["w1"]], [p["w2"]]], [p["b1"], p["b2"]], f),
        nn.Layer([[p["v1"], p["v2"]]], [p["c"]]),
    ]
