"""A figure's controls as real ipywidgets. ipywidgets.js shows them."""

import math
from typing import Any

import ipywidgets
import traitlets

from ..controls import Control

#: Each of these is a widget of its own, and sending them would triple the browser's messages.
_LOOKS = ("layout", "style")


def real(control: Control) -> ipywidgets.Widget:
    """The ipywidgets control, which writes its value back."""
    reach = {"min": control.min, "max": control.max, "step": control.step}
    match control.kind:
        case "slider":
            decimals = max(0, -math.floor(math.log10(control.step or 1)))
            made = _bare(ipywidgets.FloatSlider, control, **reach, readout_format=f".{decimals}f")
        case "counter":
            made = _bare(ipywidgets.IntSlider, control, **reach)
        case "ladder":
            made = _bare(ipywidgets.SelectionSlider, control, options=control.options)
        case "menu":
            made = _bare(ipywidgets.Dropdown, control, options=control.options)
        case "switch":
            made = _bare(ipywidgets.Checkbox, control, indent=False)

    def write_back(change: Any) -> None:
        noisy = control.kind == "slider"  # from the slider's own arithmetic
        control.value = round(change.new, 9) if noisy else change.new

    made.observe(write_back, "value")
    return made


def _bare(kind: Any, control: Control, **traits: Any) -> ipywidgets.Widget:
    """A control whose layout and style are sent only once a program reads or sets them."""
    sent = [name for name in kind.class_trait_names(sync=True) if name not in _LOOKS]
    made = kind(description=control.label, value=control.value, keys=sent, **traits)

    def send(change: Any) -> None:
        if change.name not in made.keys:
            made.keys = [*made.keys, change.name]
            made.send_state(change.name)

    made.observe(send, _LOOKS, type=traitlets.All)
    return made
