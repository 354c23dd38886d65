"""The experiments behind the book's tables and numbers, in the order of the pages.

Those that give columns give them by name, ready for `show.table`. All this runs in the page's
Python too, so it needs no library but NumPy.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

import nn
from nn.arrays import Array
from nn.layers import Network

from . import chapter
from .figures.fence import points
from .figures.landscape import descent
from .figures.letters import model as letters

__all__ = [
    "after_one_step",
    "count_endings",
    "count_pieces",
    "endings",
    "fence_shares",
    "follow_signal",
    "resting_shares",
    "ride_by_ride",
    "three_sizes",
    "two_units",
]

_Columns = dict[str, Any]
_Endings = dict[str, dict[int, NDArray[np.str_]]]


def _loss(net: Network, x: ArrayLike, target: ArrayLike) -> Any:
    return nn.mse(nn.predict(net, x), target)


# 3.2 What layers can draw


def ride_by_ride(net: Network, line: Network, km: ArrayLike, fare: ArrayLike) -> _Columns:
    """Columns: each ride, and what the line, the hidden units and the network make of it."""
    units = nn.forward(net, km)[0].h
    return {
        "x (km)": km,
        "fare": fare,
        "best line": nn.predict(line, km),
        **{f"h{number}": h for number, h in enumerate(units, start=1)},
        "y": nn.predict(net, km),
    }


def count_pieces(*, layers: int) -> NDArray[np.int_]:
    """How many straight pieces one folding layer draws, then two, and so on up to this many."""
    x = np.linspace(0, 1, 4 * 2**layers + 1)  # several points to a piece, and one on every bend
    zigzags = [nn.predict(chapter.folding(depth), x) for depth in range(1, layers + 1)]
    changes_of_slope = np.diff(zigzags, 2)
    bends = np.count_nonzero(changes_of_slope, axis=1)
    return np.asarray(bends + 1)


def fence_shares(*, units: Iterable[int]) -> Array:
    """For each number of units, the share of the points that end on the right side of the fence."""
    return np.array([points.share_right(points.trained(each)) for each in units])


# 3.3 Backpropagation


def after_one_step(
    moved: Sequence[Network], rates: Sequence[float], km: float, fare: float
) -> _Columns:
    """Columns: how each network fits the ride that it took a step on, and the rides of Table 1."""
    return {
        "learning rate": rates,
        "prediction": [f"{nn.predict(net, km):.7g}" for net in moved],
        "loss on this ride": np.array([_loss(net, km, fare) for net in moved]),
        "loss on the old rides": np.array([_loss(net, chapter.KM, chapter.FARE) for net in moved]),
    }


# 3.4 Starting values


def two_units(nets: Sequence[Network], km: ArrayLike, fare: ArrayLike) -> _Columns:
    """Columns: the four weights of each network, and its loss."""
    return {
        "x → h1": [net[0].W[0, 0] for net in nets],
        "x → h2": [net[0].W[1, 0] for net in nets],
        "h1 → y": [net[1].W[0, 0] for net in nets],
        "h2 → y": [net[1].W[0, 1] for net in nets],
        "loss": [_loss(net, km, fare) for net in nets],
    }


def resting_shares() -> list[float]:
    """The shares of the landscape's starts that end in the pit, the valley and the plateau."""
    losses = descent.final_losses()
    places = [descent.PLACES[name] for name in ("pit", "valley", "plateau")]
    return [float(np.mean(np.abs(losses - loss_there) < 0.001)) for loss_there in places]


def endings(
    raw: Iterable[Network], scaled: Iterable[Network], km: ArrayLike, fare: ArrayLike
) -> _Endings:
    """How each run ended: "fitted", "straight", "flat" or "other".

    raw and scaled hold stacks that were trained on the raw and on the standardised rides.
    result["raw"][8] has one word for each run with eight units, and so has ["standardised"][8].
    """
    in_dollars = map(nn.standardise(km, fare).in_own_units, scaled)
    name_each = np.vectorize(chapter.ending)
    return {
        data: {stack[0].b.shape[-1]: name_each(_loss(stack, km, fare)) for stack in stacks}
        for data, stacks in [("raw", raw), ("standardised", in_dollars)]
    }


def count_endings(ends: _Endings, *, round_raw_to: int) -> _Columns:
    """Columns: the per cent of runs with each ending. ends comes from `endings`.

    The raw rows are rounded, because a few of those runs depend on the computer's last digits.
    """
    columns: _Columns = {name: [] for name in ["data", *chapter.ENDINGS]}
    for data, by_units in ends.items():
        for units, words in by_units.items():
            columns["data"].append(f"{data}, {units} units")
            for name in chapter.ENDINGS:
                per_cent = 100 * np.mean(words == name)
                if data == "raw":
                    per_cent = round_raw_to * np.round(per_cent / round_raw_to)
                columns[name].append(per_cent)
    return columns


def follow_signal(scales: Iterable[float], layers: int, width: int) -> dict[float, list[float]]:
    """For each standard deviation of the weights, the signal's size at each depth from 0 on."""
    return {scale: chapter.signal_sizes(scale, layers, width) for scale in scales}


# A tiny language model

#: The letters in a sample, and the fewest in a long word.
_SAMPLE, _LONG_WORD = 5000, 4


def three_sizes(text: str) -> _Columns:
    """Columns: each rung of the language model, trained to its end on this text.

    Its long words are those of four letters or more, in a sample. A real one is in the text too.
    """
    data, known = letters.Text(text), set(text.split())
    nets = [letters.trained(text, rung, rung.steps) for rung in letters.RUNGS]
    samples = [data.write(net, "", _SAMPLE, seed=0).split() for net in nets]
    real = [[word in known for word in words if len(word) >= _LONG_WORD] for words in samples]
    return {
        "network": [rung.name for rung in letters.RUNGS],
        "parameters": [nn.count_parameters(net) for net in nets],
        "letters right, %": [100 * data.accuracy(net) for net in nets],
        "long words real, %": [100 * sum(each) / max(1, len(each)) for each in real],
    }
