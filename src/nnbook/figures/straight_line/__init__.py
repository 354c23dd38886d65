import numpy as np
from numpy.typing import ArrayLike

import nn

from ...chapter import FARE, KM
from ...kit.controls import slider
from ...kit.figure import Figure, live


@live
def straight_line(km: ArrayLike = KM, fare: ArrayLike = FARE) -> Figure:
    """The taxi model among the rides, for the reader to fit by hand."""
    best = nn.best_line(km, fare)
    if np.max(km) <= 0 or np.max(fare) <= 0:
        raise ValueError("this figure needs a distance and a fare above 0")
    through_zero = round(1.2 * float(np.max(fare) / np.max(km)), 1)
    a, b = (round(float(each.item())) for each in (best.W, best.b))
    return Figure(
        title="The rides and a straight line",
        controls={
            "a": slider("price of a km", through_zero, min(-1, a - 1), max(3, a + 1), 0.05),
            "b": slider("fixed charge", 0, min(-2, b - 1), max(10, b + 1), 0.05),
        },
        given={"km": np.asarray(km).tolist(), "fare": np.asarray(fare).tolist()},
        network=lambda state: [nn.Layer([[state["a"]]], [state["b"]])],
    )
