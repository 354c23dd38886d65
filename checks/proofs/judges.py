"""Whether an answer is right, decided with no code, case or tolerance of the exercises' checks.

Each judge gets the names that the answer defines and those of the book's solution.
"""

from collections.abc import Callable, Iterator
from copy import deepcopy
from itertools import pairwise
from typing import Any

import numpy as np

Names = dict[str, Any]
Judge = Callable[[Names, Names], bool]


def _alike(one: Any, other: Any) -> bool:
    if isinstance(other, list | tuple):
        return len(one) == len(other) and all(map(_alike, one, other))
    return np.shape(one) == np.shape(other) and np.allclose(one, other, rtol=1e-7, atol=1e-12)


def _draws(most_layers: int, outputs: int | None) -> Iterator[Names]:
    """Arguments of any small shape, from tiny to large."""
    random = np.random.default_rng(2718)
    for scale in np.geomspace(1e-4, 30, 60):
        sizes = random.integers(1, 6, random.integers(2, most_layers + 2))
        sizes[-1] = outputs or sizes[-1]
        net = [(random.normal(size=(m, n)), random.normal(0, scale, m)) for n, m in pairwise(sizes)]
        rides = random.integers(1, 10)
        xs, targets = (random.normal(0, scale, (rides, size)) for size in sizes[[0, -1]])
        yield {
            **{"net": net, "W": net[0][0], "b": net[0][1], "xs": xs, "targets": targets},
            **{"x": xs[0], "target": targets[0], "d_h": targets[0]},
            **{"rate": random.uniform(0, 0.02) / (1 + scale**2), "steps": random.integers(1, 4)},
        }


def _agrees(function: str, arguments: str, layers: int, outputs: int | None = None) -> Judge:
    def judge(answer: Names, solution: Names) -> bool:
        for draw in _draws(layers, outputs):
            given = [draw[name] for name in arguments.split()]
            if not _alike(answer[function](*deepcopy(given)), solution[function](*given)):
                return False
        return True

    return judge


def _starts_well(answer: Names, _: Names) -> bool:
    start, sizes = answer["start"], [1, 40, 2, 1500, 1]
    if [W.shape for W, _ in start(list(sizes), 0)] != [(m, n) for n, m in pairwise(sizes)]:
        return False  # at once, because many networks of the wrong shape may not fit in memory
    nets = [start(list(sizes), seed) for seed in range(30)]
    for layer, (inputs, outputs) in enumerate(pairwise(sizes)):
        Ws, bs = (np.array([net[layer][part] for net in nets]) for part in (0, 1))
        steady = np.sqrt(2 / inputs)
        if bs.shape[1:] != (outputs,) or bs.any():
            return False
        if not (abs(Ws.mean()) < steady / 8 and abs(Ws.std() - steady) < steady / 8):
            return False
    again = start(list(sizes), 0)
    return _alike(again, nets[0]) and not _alike(again, nets[1])


def _charges(least: float) -> Judge:
    def judge(answer: Names, _: Names) -> bool:
        km = np.geomspace(1e-3, 1e4, 5000)
        h = km[None]
        for layer in answer["net"]:
            h = layer.f(layer.W @ h + layer.b[:, None])
        return _alike(h, np.clip(2 * km, least, 10)[None])

    return judge


def _trains(answer: Names, _: Names) -> bool:
    """The exercise's own words, with descent written out for one hidden layer."""
    hidden, last = answer["start"]
    w, b, v, c = hidden.W, hidden.b[:, None], last.W, last.b
    km, fare, losses = np.array([[2.0, 4, 6, 8]]), np.array([[4, 8, 10, 10]]), []
    for _step in range(3001):
        z = w @ km + b
        h = hidden.f(z)
        error = v @ h + c - fare
        losses.append((error**2).sum() / 4)
        d_y = 0.01 * error / 2
        d_z = v.T @ d_y * (h == z) * (z != 0)
        w, b, v, c = w - d_z @ km.T, b - d_z.sum(1)[:, None], v - d_y @ h.T, c - d_y.sum()
    return bool(losses[0] >= 1 and losses[-1] < 0.5)


def _encodes(answer: Names, _: Names) -> bool:
    alphabet, random = answer["alphabet"], np.random.default_rng(2718)
    for length in random.integers(1, 8, 60):
        letters = "".join(random.choice(alphabet, length))
        right = np.array([one == other for one in letters for other in alphabet])
        if not _alike(answer["encode"](letters), right):
            return False
    return True


JUDGES: dict[str, Judge] = {
    "layer-forward": _agrees("layer", "W b x", layers=1),
    "one-unit-cap": _charges(least=0),
    "minimum-and-cap": _charges(least=6),
    "layer-backward": _agrees("layer_backward", "W b x d_h", layers=1),
    "start-that-trains": _trains,
    "own-start": _starts_well,
    "own-forward": _agrees("forward", "net x", layers=4),
    "own-backward": _agrees("backward", "net x target", layers=4, outputs=1),
    "own-loop": _agrees("train", "net xs targets rate steps", layers=3, outputs=1),
    "own-letters": _encodes,
}
