"""Write it yourself: the stages' starters and pictures. Their checks are in stages.py."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from nn.arrays import Array

from ..chapter import CAPPED, FARE, KM, NEW_RIDE, RATES
from ..figures.plot import describe
from ..kit.hosts.view import View
from .kinds import AXES, Code, Kinds, Names, NotYet, as_code, function
from .stages import Net, check_up_to, prediction

SIZES, SEED, RATE, STEPS = [1, 8, 1], 0, RATES[1], 500
#: How many moments of training are drawn.
MOMENTS = 30

_START = """import numpy as np

def start(sizes, seed):
    random = np.random.default_rng(seed)
    net = []
    # Add a pair (W, b) for each layer.
    return net
"""

_FORWARD = """def forward(net, x):
    values = [x]
    # Add each layer's output.
    return values
"""

_CAPPED = "".join(
    f"    (np.array({each.W.tolist()}), np.array({each.b.tolist()})),\n" for each in CAPPED
)
_RIDE = ", ".join(f"np.array([{float(each)}])" for each in NEW_RIDE)
_BACKWARD = f"""def backward(net, x, target):
    values = forward(net, x)
    gradient = []
    # Go from the last layer to the first.
    return gradient

capped = [
{_CAPPED}]
for pair in backward(capped, {_RIDE}):
    print(*pair)
"""

_TRAIN = f"""def train(net, xs, targets, rate, steps):
    history = [net]
    # Take the steps, and add each new network.
    return history

km = np.array({as_code(np.c_[list(KM)])})
fare = np.array({as_code(np.c_[list(FARE)])})
xs = (km - km.mean()) / km.std()
targets = (fare - fare.mean()) / fare.std()

net = start({SIZES}, seed={SEED})
history = train(net, xs, targets, rate={RATE}, steps={STEPS})
"""


def _line(names: Names, net: Net, km: ArrayLike, fare: ArrayLike) -> Callable[[ArrayLike], Array]:
    """The reader's network, which works on standardised numbers, from km to dollars."""
    km, fare = np.asarray(km, dtype=float), np.asarray(fare, dtype=float)

    def dollars(distances: ArrayLike) -> Array:
        xs = (np.asarray(distances, dtype=float) - km.mean()) / km.std()
        ys = [prediction(names, net, np.array([x])) for x in xs.flat]
        return np.reshape(np.multiply(ys, fare.std()) + fare.mean(), xs.shape)

    return dollars


def draw_start(names: Names) -> View:
    check_up_to("B", names)
    net = function(names, "start")(SIZES, SEED)
    return describe(_line(names, net, KM, FARE), KM, FARE, names=AXES)


def draw_history(names: Names) -> View:
    """The reader's own run, so that another width, seed, rate or ride shows."""
    check_up_to("C", names)
    history = names.get("history")
    if not isinstance(history, list | tuple) or not history:
        raise NotYet("Keep what train returns in a variable called history.")
    km, fare = np.ravel(names.get("km", KM)), np.ravel(names.get("fare", FARE))
    lines = [_line(names, net, km, fare) for net in history]
    losses = [np.mean((line(km) - fare) ** 2) for line in lines]
    # The line moves fastest at first, so the moments lie closest there.
    moments = np.unique(np.geomspace(1, len(lines), MOMENTS).round().astype(int) - 1)
    before = {int(step): lines[step] for step in moments[:-1]}
    return describe(lines[-1], km, fare, losses, AXES, before=before)


_NAMES = ("own-start", "own-forward", "own-backward", "own-loop")
_STAGES = [
    ("A", _START, None),
    ("B", _FORWARD, draw_start),
    ("C", _BACKWARD, None),
    ("D", _TRAIN, draw_history),
]
EXERCISES: Kinds = {
    _NAMES[n]: Code(starter, partial(check_up_to, stage), draw, builds_on=_NAMES[:n])
    for n, (stage, starter, draw) in enumerate(_STAGES)
}
