import math

from ...chapter import signal_sizes
from ...kit.controls import ladder
from ...kit.figure import Figure, live
from ...kit.format import fixed

#: Rounded so that it is the same number in every link, on every machine.
_STEADY = round(math.sqrt(2 / 256), 9)
_PRESETS = {"Too small": 0.02, "Just right": _STEADY, "Too large": 0.2}
#: A signal that ends between these sizes has neither vanished nor exploded.
_HOLDS = (0.01, 100)
_SCALES = sorted(
    {
        *(n / 200 for n in range(2, 20)),
        *(n / 100 for n in range(10, 21)),
        0.25,
        0.3,
        0.4,
        0.5,
        _STEADY,
    }
)


@live
def signal() -> Figure:
    """The size of a signal through many ReLU layers, for any size of starting weights."""
    scale, unscaled = _PRESETS["Too small"], signal_sizes(1)

    return Figure(
        title="A signal through many layers",
        controls={"scale": ladder("weight size", scale, {fixed(each): each for each in _SCALES})},
        given={"sizes": unscaled, "presets": _PRESETS, "holds": _HOLDS},
    )
