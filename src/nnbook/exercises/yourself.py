"""Write it yourself: the stages' starters and pictures. Their checks are in stages.py."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from nn.arrays import Array, real

from ..chapter import CAPPED, FARE, KM, NEW_RIDE, RATES
from ..figures.plot import describe
from ..kit.hosts.view import View
from .cases import Net, values_of
from .kinds import AXES, CALLS, Code, Kinds, Names, NotYet, as_code, function
from .pairs import pairs
from .stages import check_up_to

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


class _Scale(NamedTuple):
    """The reader's data as it is drawn, which is factor times what the network sees, plus shift."""

    drawn: Array
    factor: float
    shift: float
    name: str


def _scale(seen: ArrayLike, raw: Any, name: str, otherwise: str) -> _Scale:
    """In km or dollars, if what the network sees is raw, stretched and shifted. Else as seen."""
    seen = real(otherwise, seen).ravel()
    with suppress(ValueError):
        raw = real(name, raw).ravel()
        (factor, shift), *_ = np.linalg.lstsq(np.c_[seen, np.ones_like(seen)], raw)
        if np.ptp(seen) and np.ptp(raw) and np.allclose(factor * seen + shift, raw):
            return _Scale(raw, factor, shift, name)
    return _Scale(seen, 1, 0, otherwise)


def _line(net: Net, x: _Scale, y: _Scale) -> Callable[[ArrayLike], Array]:
    def line(drawn: ArrayLike) -> Array:
        seen = (np.reshape(drawn, (-1, 1)) - x.shift) / x.factor
        return values_of(net, seen)[-1].ravel() * y.factor + y.shift

    return line


def draw_start(names: Names) -> View:
    check_up_to("B", names)
    net = pairs(function(names, "start")(list(SIZES), SEED), SIZES, "start's result", ("W", "b"))
    x, y = (
        _Scale(np.array(raw), float(np.std(raw)), float(np.mean(raw)), name)
        for raw, name in zip((KM, FARE), AXES, strict=True)
    )
    return describe(_line(net, x, y), KM, FARE, names=AXES)


def draw_history(names: Names) -> View:
    """The reader's own run, on the numbers that they gave to train, however those were scaled."""
    history = names.get("history")
    if not isinstance(history, list | tuple) or not history or not history[0]:
        raise NotYet("Keep what train returns in a variable called history.")
    calls = [call for call in names[CALLS] if len(call) > 2]
    if not calls:
        raise NotYet("Call train.")
    _, xs, targets, *_ = next((c for c in calls[::-1] if c[0] is history[0]), calls[-1])
    sizes = [np.shape(history[0][0][0])[-1], *(len(b) for _, b in history[0])]
    if sizes[0] != 1:
        raise ValueError(f"a plot needs one input, but the sizes are {sizes}")
    x = _scale(xs, names.get("km"), AXES[0], "xs")
    y = _scale(targets, names.get("fare"), AXES[1], "targets")
    lines = [_line(pairs(net, sizes, "history's network", ("W", "b")), x, y) for net in history]
    losses = [np.mean((line(x.drawn) - y.drawn) ** 2) for line in lines]
    # The line moves fastest at first, so the moments lie closest there.
    moments = np.unique(np.geomspace(1, len(lines), MOMENTS).round().astype(int) - 1)
    before = {int(step): lines[step] for step in moments[:-1]}
    return describe(lines[-1], x.drawn, y.drawn, losses, (x.name, y.name), before=before)


_NAMES = ("own-start", "own-forward", "own-backward", "own-loop")
_STAGES = [
    ("A", _START, None, ""),
    ("B", _FORWARD, draw_start, ""),
    ("C", _BACKWARD, None, ""),
    ("D", _TRAIN, draw_history, "train"),
]
EXERCISES: Kinds = {
    _NAMES[n]: Code(starter, partial(check_up_to, stage), draw, _NAMES[:n], watches)
    for n, (stage, starter, draw, watches) in enumerate(_STAGES)
}
