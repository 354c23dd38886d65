"""A figure's controls as real ipywidgets. ipywidgets.js shows them."""

import math
from typing import Any

import ipywidgets

from ..controls import Control
from .looks import plain_keys, send_looks_when_used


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
    made = kind(description=control.label, value=control.value, keys=plain_keys(kind), **traits)
    send_looks_when_used(made)
    return made
