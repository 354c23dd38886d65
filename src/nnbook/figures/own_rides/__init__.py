import zlib

import numpy as np
from numpy.typing import ArrayLike

import nn
from nn.arrays import Array

from ...chapter import FARE, KM
from ...kit.controls import activation, counter, ladder, menu, switch
from ...kit.examples import pairs
from ...kit.figure import Figure, State, live
from ...kit.format import fixed
from .start import first_network, taught

_LAST = 5000
#: As many rides as a file may have rows.
_MOST = 200_000
_RATES = (0.001, 0.003, 0.01, 0.03, 0.05, 0.1, 0.2, 0.3, 0.5, 1)


class OwnRides(Figure):
    @property
    def rides(self) -> tuple[Array, Array]:
        """The two columns of all the rides, those held back too."""
        rides = self.extra["rides"]
        return np.array(rides["x"], dtype=float), np.array(rides["y"], dtype=float)


def _network(state: State, told: State) -> list[nn.Layer]:
    """The browser trains, and tells which settings its network belongs to."""
    if told and all(state[key] == value for key, value in told["of"].items()):
        if not told["net"]:
            raise ValueError("there is no working network just now; the figure says why")
        return [
            nn.Layer(np.reshape(each["W"], (len(each["b"]), -1)), each["b"], getattr(nn, each["f"]))
            for each in told["net"]
        ]
    if state["steps"]:
        raise ValueError(
            "the figure has not yet trained the network for these settings: "
            "show it, wait until it stands still, and read .net in a later cell"
        )
    data = taught(state)
    return data.in_own_units(first_network(state, np.ravel(data.x)))


@live
def own_rides(x: ArrayLike | None = None, target: ArrayLike | None = None) -> OwnRides:
    """The reader's own rides. Its net is the one that the browser trained, in the rides' units."""
    names, brought = ["x", "y"], x is not None or target is not None
    if not brought:
        x, target, names = KM, FARE, ["distance (km)", "fare (dollars)"]
    if x is None or target is None:
        raise ValueError("give both x and target, with one number per ride in each")
    x, target = pairs(x, target, _MOST)
    if np.ptp(x) == 0:
        raise ValueError("x needs at least two different values, or there is no slope to learn")
    # What the reader makes of these rides must not come back in place of other rides.
    apart = {"keptAs": f"own-rides-{zlib.crc32(np.r_[x, target].tobytes()):x}"} if brought else {}

    figure: OwnRides = OwnRides(
        title="Your own rides",
        controls={
            "steps": counter("steps", 0, 0, _LAST),
            "width": counter("units per layer", 16, 1, 32),
            "depth": counter("hidden layers", 1, 1, 4),
            "f": activation(),
            "rate": ladder("learning rate", 0.1, {fixed(rate): rate for rate in _RATES}),
            "adjust": switch("adjust the rate at each step", True),
            "start": menu("start", "spread", {"bends spread out": "spread", "plain": "plain"}),
            "seed": counter("seed", 0, 0, 99),
            "held": menu(
                "hold back", 0, {"no rides": 0} | {f"one ride in {n}": n for n in (10, 4, 2)}
            ),
        },
        given={"last": _LAST, **apart},
        extra={"rides": {"x": x.tolist(), "y": target.tolist(), "names": names}},
        before={"width": 8, "start": "plain", "adjust": False},
        network=lambda state: _network(state, figure.told),
    )
    return figure
