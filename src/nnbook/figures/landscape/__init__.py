import numpy as np
from numpy.typing import ArrayLike

from ...chapter import FARE, KM
from ...kit.controls import slider, switch
from ...kit.figure import Figure, live
from ...kit.format import listed
from .descent import BS, CAP, PLACES, RATE, STEPS, WEIGHT, WS, network, rest

#: A start for each kind of resting place.
_EXAMPLES = {"pit": (0.6, 8.5), "valley": (-2.8, 5.8), "plateau": (1.0, -0.6)}


@live
def landscape(km: ArrayLike = KM, fare: ArrayLike = FARE) -> Figure:
    """The loss of y = 10 − 2 relu(w x + b) as a map. Its net is the one where descent ends."""
    if not (np.array_equal(km, KM) and np.array_equal(fare, FARE)):
        raise ValueError(
            f"this map is drawn for rides of {listed(KM)} km that cost {listed(FARE)} dollars, "
            "and other rides have other resting places. Put those numbers back in km and fare "
            "to see it"
        )
    w, b = _EXAMPLES["pit"]
    return Figure(
        title="A loss landscape",
        controls={
            "w": slider("starting weight w", w, -3.5, 1.1, 0.05),
            "b": slider("starting bias b", b, -2.5, 10),
            "all": switch("colour every start by its end", False),
        },
        given={
            "km": KM,
            "fare": FARE,
            "cap": CAP,
            "weight": WEIGHT,
            "rate": RATE,
            "steps": STEPS,
            "ws": WS.tolist(),
            "bs": BS.tolist(),
            "places": PLACES,
            "examples": _EXAMPLES,
            "view": {"w": (-3.6, 1.2), "b": (-2.6, 10.8)},
            "levels": (0.15, 0.5, 1.25, 2.5, 5, 8, 20, 50, 100, 200, 400, 700),
        },
        network=lambda state: network(*map(float, rest(state["w"], state["b"]))),
    )
