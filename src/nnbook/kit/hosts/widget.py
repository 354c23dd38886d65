"""The notebook's host: an anywidget view, with real ipywidgets controls."""

import math
import os
from typing import Any
from uuid import uuid4

import anywidget
import ipywidgets
import traitlets

from ..controls import Control
from ..figure import Figure
from ..pages import page_of
from .modules import kit_styles, linked, own_styles
from .view import SITE, View

_ENTRY = """import view from "./%s";
import { inNotebook } from "./kit/hosts/notebook.js";
export const widget = inNotebook(view);
"""


class ViewWidget(anywidget.AnyWidget):
    """Shown live where widgets work, and as a still everywhere else."""

    _spec: Any = traitlets.Dict().tag(sync=True)
    #: The model's own id, which anywidget does not show to a script.
    _id = traitlets.Unicode().tag(sync=True)

    def __init__(self, view: View, **traits: Any) -> None:
        self._shown = view
        if SITE not in os.environ:
            self._esm = (
                f"const loaded = {linked(_ENTRY % view.module)};\n"
                "export default async () => (await loaded).widget;"
            )
            self._css = kit_styles("ipywidgets") + own_styles([view.module])
        own = uuid4().hex
        super().__init__(model_id=own, _id=own, _spec=view.spec(), **traits)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        if SITE in os.environ:
            return {"text/html": self._shown.slot()}
        live, metadata = super()._repr_mimebundle_(**options) or ({}, {})  # Colab needs the latter
        return live | self._shown.still_bundle(), metadata


class FigureWidget(ViewWidget):
    """Keeps a figure's plain data in step with its controls and its view."""

    _ids: Any = traitlets.Dict().tag(sync=True)
    _page = traitlets.Unicode(None, allow_none=True).tag(sync=True)
    # An echo would hand the view an equal copy of its rides, and so restart its training.
    _extra: Any = traitlets.Dict().tag(sync=True, echo_update=False)
    _told: Any = traitlets.Dict().tag(sync=True, echo_update=False)

    def __init__(self, figure: Figure) -> None:
        self._figure = figure
        self.controls = {key: _real(control) for key, control in figure.controls.items()}
        ids = {key: control.model_id for key, control in self.controls.items()}
        super().__init__(figure, _ids=ids, _page=page_of(figure.name), _extra=figure.extra)

    @traitlets.observe("_extra", "_told")
    def _pass_on(self, change: Any) -> None:
        setattr(self._figure, change.name.removeprefix("_"), change.new)

    def __getattr__(self, name: str) -> Any:
        """`net`, and whatever else the figure offers."""
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._figure, name)

    def close(self) -> None:
        super().close()
        for control in vars(self).get("controls", {}).values():
            control.close()


def _real(control: Control) -> ipywidgets.Widget:
    """The ipywidgets control, which writes its value back."""
    common = {"description": control.label, "value": control.value}
    reach = {"min": control.min, "max": control.max, "step": control.step}
    match control.kind:
        case "slider":
            decimals = max(0, -math.floor(math.log10(control.step or 1)))
            real = ipywidgets.FloatSlider(**common, **reach, readout_format=f".{decimals}f")
        case "counter":
            real = ipywidgets.IntSlider(**common, **reach)
        case "ladder":
            real = ipywidgets.SelectionSlider(**common, options=control.options)
        case "menu":
            real = ipywidgets.Dropdown(**common, options=control.options)
        case "switch":
            real = ipywidgets.Checkbox(**common, indent=False)

    def write_back(change: Any) -> None:
        noisy = control.kind == "slider"  # from the slider's own arithmetic
        control.value = round(change.new, 9) if noisy else change.new

    real.observe(write_back, "value")
    return real
