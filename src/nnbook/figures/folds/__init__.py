from ...chapter import folding
from ...kit.controls import counter, slider, switch
from ...kit.figure import Figure, live


@live
def folds(*, layers: int = 3) -> Figure:
    """Each layer of two units doubles the number of straight pieces."""
    return Figure(
        title="Folding layers",
        controls={
            "layers": counter("folding layers", layers, 1, 10),
            "x": slider("the ring's x", 0.3, 0, 1, 0.01, "accent"),
            "paper": switch("show the fold", False),
        },
        before={"layers": 3, "paper": True},
        network=lambda s: folding(s["layers"]),
    )
