import nn
from nn.layers import Network

from ...chapter import BEND_RIDE, CAPPED, NEW_RIDE
from ...kit.capped import NAMES, seven
from ...kit.controls import ladder, menu
from ...kit.figure import Figure, live
from ...kit.format import fixed, power

_NUDGES = {power(n): float(f"1e{n}") for n in range(-15, -3)}
_NUDGES |= {fixed(h): h for h in (0.001, 0.01, 0.02, 0.05, 0.1, 0.2)}


@live
def nudge(
    net: Network = CAPPED, km: float = NEW_RIDE[0], fare: float = NEW_RIDE[1], *, size: int = 1000
) -> Figure:
    """The passes that each method takes, and the chord of a nudge against the tangent.

    size is the number of parameters that it opens with.
    """
    p = seven(net)
    rides = {"new": (km, fare), "bend": BEND_RIDE}
    forward, backward = nn.count_multiplications([4096] * 33)
    labels = {f"{fixed(x)} km, {fixed(y)} dollars": key for key, (x, y) in rides.items()}
    if len(labels) < len(rides):
        labels = {f"{fixed(km)} km, {fixed(fare)} dollars": "new", "on the bend": "bend"}
    sizes = {fixed(n): n for n in (nn.count_parameters(net), 100, 1000)}
    sizes |= {power(n): 10**n for n in range(4, 12)}
    if size not in sizes.values():
        raise ValueError(f"size must be one of {', '.join(sizes)}, not {size!r}")
    return Figure(
        title="Nudging against backpropagation",
        controls={
            "nudge": ladder("size of nudge", 0.1, _NUDGES),
            "parameter": menu("parameter", "w1", {name: key for key, name in NAMES.items()}),
            "side": menu("direction", "up", {"up": "up", "down": "down", "both ways": "both"}),
            "ride": menu("ride", "new", labels),
            "size": ladder("parameters", size, sizes),
        },
        before={"size": nn.count_parameters(net)},
        given={
            "p": p,
            "rides": rides,
            "nudges": list(_NUDGES.values()),
            "cost": round(1 + backward / forward),
        },
    )
