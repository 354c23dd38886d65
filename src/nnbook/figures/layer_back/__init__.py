import nn

from ...kit.controls import counter
from ...kit.figure import Figure, live

#: The layer and the input of section 3.1, and the derivatives that arrive at its outputs.
EXAMPLE = nn.Layer([[3, 4], [2, -1], [1, -2]], [-4, 3, 1], nn.relu)
INPUT, ARRIVING = (1, 2), (5, -3, 6)


@live
def layer_back() -> Figure:
    """Derivatives pass back through a whole layer: the gates, the weights, and then the input."""
    rows, columns = EXAMPLE.W.shape
    return Figure(
        title="A whole layer, backward",
        controls={
            "step": counter("stage", 1, 1, 4),
            "row": counter("row of W", 1, 1, rows),
            "column": counter("column of W", 2, 1, columns),
        },
        given={"W": EXAMPLE.W.tolist(), "b": EXAMPLE.b.tolist(), "x": INPUT, "d_h": ARRIVING},
        network=lambda _: [EXAMPLE],
    )
