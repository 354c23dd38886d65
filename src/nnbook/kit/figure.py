"""A figure as plain data: its controls, its given data and its start."""

import base64
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from functools import wraps
from importlib import import_module
from typing import TYPE_CHECKING, Any, ParamSpec

import nn

from .controls import Control
from .hosts.view import View, has_widgets

if TYPE_CHECKING:
    from matplotlib.axes import Axes

State = dict[str, Any]
Arguments = ParamSpec("Arguments")

#: What the live figures have told a run of the reader's code, by name. Such a run has no widgets.
TOLD: dict[str, State] = {}


@dataclass(kw_only=True, eq=False, repr=False)
class Figure(View):
    """Drawn live by view.js in its folder, and as a still by still.py."""

    title: str
    controls: dict[str, Control]
    #: Fixed data for the view.
    given: State = field(default_factory=dict)
    #: The part of the state that no control holds.
    extra: State = field(default_factory=dict)
    #: The network that a state stands for.
    network: Callable[[State], list[nn.Layer]] | None = None
    #: What a link means by a key that it lacks, where that is not the start: see docs/figures.md.
    before: State = field(default_factory=dict)
    #: What the live view has worked out and sent back.
    told: State = field(default_factory=dict, init=False)
    folder: str = field(default="", init=False)
    slot_attribute = "data-holds"

    def place_in(self, folder: str) -> None:
        self.folder, self.name = folder, folder.replace("_", "-")
        self.module = f"figures/{folder}/view.js"
        self.told = TOLD.get(self.name, {})

    @property
    def state(self) -> State:
        return {key: control.value for key, control in self.controls.items()} | self.extra

    @property
    def net(self) -> list[nn.Layer]:
        """The network that the figure shows now."""
        if self.network is None:
            raise AttributeError(f"the figure {self.name} shows no single network")
        return self.network(self.state)

    def spec(self) -> State:
        controls = {
            key: {name: value for name, value in asdict(control).items() if value is not None}
            for key, control in self.controls.items()
        }
        head = {"name": self.name, "title": self.title, "before": self.before}
        return {**head, "controls": controls, "start": self.state, "given": self.given}

    def draw(self, axes: "Axes") -> str:
        """Draws the still, and returns what it shows, in words."""
        return str(import_module(f"nnbook.figures.{self.folder}.still").draw(axes, self))

    def still_html(self) -> str:
        from .drawing import stills

        return stills.svg(self.draw, self.name)

    def still_bundle(self) -> State:
        from .drawing import stills

        picture, alt = stills.png(self.draw)
        return {"image/png": base64.b64encode(picture).decode(), "text/plain": alt}


def live(describe: Callable[Arguments, Figure]) -> Callable[Arguments, Any]:
    """The public form of a figure function: it gives a widget wherever widgets are installed."""

    @wraps(describe)
    def show(*arguments: Arguments.args, **named: Arguments.kwargs) -> Any:
        figure = describe(*arguments, **named)
        figure.place_in(describe.__name__)
        if not has_widgets():
            return figure
        from .hosts.widget import FigureWidget

        return FigureWidget(figure)

    return show


def described(function: Any, *arguments: Any) -> Figure:
    """A figure function's figure as plain data, even where there are widgets."""
    figure: Figure = function.__wrapped__(*arguments)
    figure.place_in(function.__name__)
    return figure
