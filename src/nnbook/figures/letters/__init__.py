"""text.txt is the chapter's own prose, shuffled, without marks, maths or repeated passages.

It is frozen: a link names a network by its steps, so another text would change what links show.
"""

from copy import deepcopy
from pathlib import Path

from ...kit.controls import counter, menu, switch
from ...kit.figure import Figure, State, live
from . import model


class Letters(Figure):
    @property
    def text(self) -> str:
        """What the figure trains on: the reader's text if they gave one, or else the book's."""
        return str(self.extra["text"] or self.told.get("text") or self.given["text"])


def rung_of(state: State) -> model.Rung:
    if not state["hidden"]:
        return model.FLAT
    return model.LARGE if state["size"] == "large" else model.SMALL


@live
def letters(*, steps: int = 0) -> Letters:
    """A network that learns to guess the next letter, and so to write. `.text` is what it reads."""
    lines = Path(__file__).with_name("text.txt").read_text(encoding="utf-8")
    figure = Letters(
        title="A tiny language model",
        controls={
            "steps": counter("steps", steps, 0, model.LARGE.steps),
            "hidden": switch("hidden layer", True),
            "size": menu("size", "small", {"small": "small", "large": "large"}),
        },
        extra={"typed": "the net", "seed": 0, "text": ""},
        before={"steps": 0},
        given={
            "text": " ".join(lines.split()),
            "rungs": [rung._asdict() for rung in model.RUNGS],
            "batch": model.BATCH,
            "floor": model.FLOOR,
            "mostHeld": model.MOST_HELD,
        },
    )
    figure.network = lambda state: deepcopy(
        model.trained(figure.text, rung_of(state), state["steps"])
    )
    return figure
