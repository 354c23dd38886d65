import numpy as np
from numpy.typing import ArrayLike

import nn

from ...chapter import FARE, KM, RATES, TWO_BENDS, twins_of
from ...kit.controls import counter, menu, slider, switch
from ...kit.figure import Figure, State, live
from ...kit.trained import rides, trained

_LAST, _SEEDS = 3000, 100
_STARTS = {
    "random": "random",
    "twins": "twins",
    "every weight 1": "ones",
    "zeros": "zeros",
}
_RATES = {"to suit the data": 0, "0.001": 0.001, "0.01": 0.01, "0.1": 0.1}
_EXAMPLE = {"start": "ones", "fares": "cap", "units": 2, "standardise": False, "rate": 0.001}
_ALONE = {"beside": False, "steps": 0}


def _start(s: State, km: list[float]) -> list[nn.Layer]:
    start = nn.random_network([1, s["units"], 1], seed=s["seed"])
    if s["start"] == "twins":
        start = twins_of(start)
    elif s["start"] != "random":
        start = [
            nn.Layer(np.full_like(each.W, s["start"] == "ones"), each.b, each.f) for each in start
        ]
    hidden, last = start
    shift = np.zeros_like(hidden.b)
    shift[1] = s["pull"] / (np.std(km) if s["standardise"] else 1)
    return [nn.Layer(hidden.W, hidden.b - hidden.W[:, 0] * shift, hidden.f), last]


@live
def twins(
    km: ArrayLike = KM,
    fare: ArrayLike = FARE,
    *,
    start: str = "twins",
    fares: str = "two",
    seed: int = 1,
    beside: bool = False,
) -> Figure:
    """Training from a random start, from twins or from zeros. Fares "cap" are those given.

    With `beside`, a random start trains alongside, and the figure opens at the end of training.
    """
    x, y = rides(km, fare)
    two = np.where(x < np.mean(x), min(TWO_BENDS), max(TWO_BENDS)).tolist()
    targets = {"two": two, "cap": y}
    for name, value, choices in [
        ("start", start, [*_STARTS.values()]),
        ("fares", fares, [*targets]),
    ]:
        if value not in choices:
            raise ValueError(f"{name} must be one of {choices}, not {value!r}")
    if seed not in range(_SEEDS):
        raise ValueError(f"seed must be a whole number from 0 to {_SEEDS - 1}, not {seed!r}")
    return Figure(
        title="Twins against a random start",
        controls={
            "steps": counter("steps", _LAST if beside else 0, 0, _LAST),
            "start": menu("starting values", start, _STARTS),
            "fares": menu("fares", fares, {"with the cap": "cap", "with two bends": "two"}),
            "pull": slider("pull h2 (km)", 0, -4, 4, tone="h2"),
            "units": counter("units", 8, 2, 8),
            "seed": counter("seed", int(seed), 0, _SEEDS - 1),
            "standardise": switch("standardise the data", True),
            "rate": menu("rate", 0, _RATES),
            "beside": switch("beside a random start", bool(beside)),
        },
        before={"start": "twins", "fares": "two", "seed": 1, **_ALONE},
        given={
            "km": x,
            "fares": targets,
            "rates": RATES,
            "last": _LAST,
            "example": _EXAMPLE | _ALONE,
        },
        network=lambda s: trained(
            _start(s, x), x, targets[s["fares"]], s["standardise"], s["steps"], s["rate"]
        ),
    )
