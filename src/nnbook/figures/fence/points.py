"""Places on a map, each with a yes or a no, and networks that are trained to tell which."""

import numpy as np

import nn
from nn.layers import Network

#: The map reaches this many km from the centre of town, and the zone this many.
FAR, RADIUS = 2, 1.5
RATE, STEPS, SEED = 0.1, 1500, 2
#: One column for each place: km east, and km north.
PLACES = np.random.RandomState(2).uniform(-FAR, FAR, (2, 200)).round(2)
TARGETS = np.where(np.hypot(*PLACES) < RADIUS, 1, -1)


def trained(units: int, seed: int = SEED, steps: int = STEPS) -> list[nn.Layer]:
    start = nn.random_network([2, units, 1], seed=seed)
    return nn.train(start, PLACES, TARGETS[None], rate=RATE, steps=steps).net


def share_right(net: Network) -> float:
    """A network says yes where its output is above 0."""
    return float(np.mean((nn.predict(net, PLACES) > 0) == (TARGETS > 0)))
