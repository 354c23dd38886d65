"""The derivative table on paper, blank or solved."""

import nn

from .. import show
from ..chapter import CAPPED
from ..kit.format import fixed


def sheet(km: int, fare: int, *, solved: bool = False, biases: bool = True) -> str:
    """The capped-fare network's table for one ride, as HTML."""
    values = [h for numbers in nn.forward(CAPPED, km) for h in numbers.h[:, 0]]
    forward = "h1 = {}, h2 = {}, y = {}".format(*(fixed(h) if solved else "____" for h in values))
    if solved:
        table = show.derivatives(forward, CAPPED, km, fare, biases=biases)
    else:
        names = [row.name for row in nn.trace(CAPPED, km, fare) if biases or "bias" not in row.name]
        gaps = dict.fromkeys(["from", "value"], ["_" * 12] * len(names))
        table = show.table(forward, {"derivative of the loss for": names} | gaps)
    ride = f"<p><b>A ride of {km} km that cost {fare} dollars.</b></p>"
    return f'<div class="nn-sheet">{ride}{table._repr_mimebundle_()["text/html"]}</div>'
