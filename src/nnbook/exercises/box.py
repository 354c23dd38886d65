"""The answer box of an exercise, as plain data."""

from html import escape
from typing import Any

from ..chapter import CAPPED
from ..kit.capped import seven
from ..kit.hosts.view import View, has_widgets
from . import EXERCISES
from .kinds import Code, Number
from .sheet import sheet


class Box(View):
    slot_attribute = "data-asks"

    def __init__(self, name: str) -> None:
        if name not in EXERCISES:
            raise ValueError(f"there is no exercise {name!r}; the names are {', '.join(EXERCISES)}")
        self.name, self.kind = name, EXERCISES[name]
        self.module = f"exercises/{type(self.kind).__name__.lower()}.js"

    def spec(self) -> dict[str, Any]:
        kind = self.kind
        spec: dict[str, Any] = {
            "name": self.name,
            "title": f"Your answer: {self.name.replace('-', ' ')}",
        }
        if isinstance(kind, Number):
            wrong = [[float(value), advice] for value, advice in kind.wrong.items()]
            return {**spec, "answer": kind.answer, "praise": kind.praise, "wrong": wrong}
        if isinstance(kind, Code):
            earlier = {name: Box(name).spec()["starter"] for name in kind.builds_on}
            spec |= {"starter": kind.starter, "earlier": list(map(list, earlier.items()))}
            return {**spec, "borrows": bool(kind.spares)}
        return {**spec, "p": seven(CAPPED), "rides": kind.rides, "repeats": True}

    def still_html(self) -> str:
        if isinstance(self.kind, Number):
            return "<p>Your answer: ____________</p>"
        if isinstance(self.kind, Code):
            return f"<pre>{escape(self.kind.starter)}</pre>"
        return sheet(*self.kind.rides[-1], biases=False)

    def still_bundle(self) -> dict[str, Any]:
        return {"text/html": self.still_html(), "text/plain": "Run this cell for the answer box."}


def exercise(name: str) -> Any:
    """The answer box of the exercise with this name, with its instant check."""
    if not has_widgets():
        return Box(name)
    from .widget import AnswerWidget

    return AnswerWidget(Box(name))
