from ...kit.controls import counter, slider
from ...kit.figure import Figure, live
from .points import FAR, PLACES, RATE, SEED, STEPS, TARGETS, trained


@live
def fence(*, units: int = 8) -> Figure:
    """Training moves a network's creases, until it says yes inside a zone and no outside."""
    return Figure(
        title="Creases learn to fence a zone",
        controls={
            "steps": counter("steps", STEPS, 0, STEPS),
            "units": counter("units", units, 1, 12),
            "seed": counter("seed", SEED, 0, 99),
            "east": slider("km east", 0.5, -FAR, FAR, 0.05, "network"),
            "north": slider("km north", 0.5, -FAR, FAR, 0.05, "network"),
        },
        before={"units": 8},
        given={
            "places": PLACES.ravel().tolist(),
            "targets": TARGETS.tolist(),
            "far": FAR,
            "rate": RATE,
            "last": STEPS,
        },
        network=lambda s: trained(s["units"], s["seed"], s["steps"]),
    )
