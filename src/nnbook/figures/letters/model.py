"""The language model, in `nn`. model.js does the same in the browser."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import nn
from nn.arrays import Array

Codes = NDArray[np.integer]


class Rung(NamedTuple):
    """One size of the model, and how it trains."""

    name: str
    #: The letters that go in.
    seen: int
    #: The hidden units, or 0 for no hidden layer.
    units: int
    #: The deviation of each layer's starting weights.
    scales: tuple[float, ...]
    steps: int
    #: The learning rate is this times the alphabet's length, since the loss is a mean over that.
    rate: float
    #: Whether the rate falls evenly to zero, so that the last batches do not shake the network.
    settles: bool


FLAT = Rung("no hidden layer", 3, 0, (0.1,), 3000, 0.2, settles=False)
SMALL = Rung("small", 3, 64, (0.1, 0.1), 3000, 0.2, settles=False)
LARGE = Rung("large", 6, 128, (0.1, 0.05), 12_000, 0.6, settles=True)
RUNGS = FLAT, SMALL, LARGE

#: The examples in one step.
BATCH = 32
#: A lower score counts as this one when a letter is drawn, so that there is always one to draw.
FLOOR = 0.001
#: The last tenth of the examples is held back, up to this many: the view scores them as it trains.
MOST_HELD = 2500


class Text:
    """An example is named by the place of its target. Its input is the letters before that."""

    def __init__(self, text: str) -> None:
        self.alphabet = sorted(set(text))
        self.codes = np.searchsorted(self.alphabet, list(text))
        #: The place of the first held-back letter.
        self.split = len(text) - min((len(text) - SMALL.seen) // 10, MOST_HELD)

    def one_hot(self, codes: Codes) -> Array:
        """A row of codes for each letter gives a column of zeros and ones for each example."""
        return np.vstack([np.eye(len(self.alphabet))[:, row] for row in codes])

    def seen_by(self, net: list[nn.Layer]) -> int:
        return int(net[0].W.shape[1]) // len(self.alphabet)

    def batch(self, places: Codes, seen: int) -> tuple[Array, Array]:
        rows = self.codes[places + np.arange(-seen, 1)[:, None]]
        return self.one_hot(rows[:seen]), self.one_hot(rows[seen:])

    def accuracy(self, net: list[nn.Layer]) -> float:
        """The share of the held-back letters that get the top score."""
        x, target = self.batch(np.arange(self.split, len(self.codes)), self.seen_by(net))
        return float(np.mean(nn.predict(net, x).argmax(axis=0) == target.argmax(axis=0)))

    def scores(self, net: list[nn.Layer], typed: str) -> Array:
        """Letters that the alphabet lacks are left out, and its first, a space, fills up."""
        seen = self.seen_by(net)
        codes = [0] * seen + [self.alphabet.index(each) for each in typed if each in self.alphabet]
        return nn.predict(net, self.one_hot(np.c_[codes[-seen:]]))[:, 0]

    def write(self, net: list[nn.Layer], typed: str, length: int, seed: int) -> str:
        """The letters that follow."""
        random = np.random.RandomState(seed)
        text = "".join(each for each in typed if each in self.alphabet)
        for _ in range(length):
            chances = np.maximum(self.scores(net, text[-self.seen_by(net) :]), FLOOR) ** 2
            text += self.alphabet[random.choice(len(chances), p=chances / chances.sum())]
        return text[-length:]


@lru_cache(maxsize=12)
def trained(text: str, rung: Rung, steps: int) -> list[nn.Layer]:
    """After this many steps, or all of the rung's if those are fewer."""
    data, random = Text(text), np.random.RandomState(0)
    size = len(data.alphabet)
    sizes = [rung.seen * size, rung.units, size] if rung.units else [rung.seen * size, size]
    net = nn.random_network(sizes, seed=0, scale=1)
    for layer, scale in zip(net, rung.scales, strict=True):
        layer.W = scale * layer.W
    for step in range(min(steps, rung.steps)):
        places = rung.seen + random.randint(data.split - rung.seen, size=BATCH)
        x, target = data.batch(places, rung.seen)
        left = 1 - step / rung.steps if rung.settles else 1
        derivatives = nn.backward(net, nn.forward(net, x), target)
        net = nn.step(net, derivatives, rate=size * rung.rate * left)
    return net
