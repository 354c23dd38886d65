from nn.layers import Network

from ...chapter import BEND_RIDE, CAPPED, FARE, KM, NEW_RIDE, SHORT_RIDE
from ...kit.capped import capped, seven
from ...kit.controls import counter, ladder, slider
from ...kit.figure import Figure, live
from ...kit.format import fixed

_RATES = (0.0001, 0.0002, 0.0005, 0.001, 0.002, 0.003, 0.005, 0.01)


@live
def backprop(net: Network = CAPPED, km: float = NEW_RIDE[0], fare: float = NEW_RIDE[1]) -> Figure:
    """One ride, forward and backward a number at a time, and then the step."""
    presets = {
        f"The {fixed(km)} km ride": (km, fare),
        f"A unit is off ({fixed(SHORT_RIDE[0])} km)": SHORT_RIDE,
        f"On the bend ({fixed(BEND_RIDE[0])} km)": BEND_RIDE,
    }
    return Figure(
        title="Backpropagation, one number at a time",
        controls={
            "stage": counter("numbers done", 4, 0, 14),
            "km": slider("distance (km)", km, 0, 10, 0.5),
            "fare": slider("fare (dollars)", fare, 0, 20, 0.5),
            "rate": ladder("learning rate", 0.001, {fixed(rate): rate for rate in _RATES}),
        },
        given={"rides": {"km": KM, "fare": FARE}, "presets": presets, "nudge": 0.001},
        # aside: a weight to nudge, "x" for the sum there, or "ways" for each parameter's arrow.
        # earlier: what Undo brings back.
        extra={"p": seven(net), "aside": "", "earlier": []},
        before={"stage": 0},
        network=lambda s: capped(s["p"]),
    )
