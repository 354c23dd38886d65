"""A widget's layout and style are sent only once a program reads or sets them.

Each is a widget of its own, and sending them all would triple the browser's messages.
"""

from typing import Any

import ipywidgets
import traitlets

_LOOKS = ("layout", "style")


def plain_keys(kind: type[ipywidgets.Widget]) -> list[str]:
    """The `keys` to make such a widget with: they name what is sent."""
    return [name for name in kind.class_trait_names(sync=True) if name not in _LOOKS]


def send_looks_when_used(widget: ipywidgets.Widget) -> None:
    def send(change: Any) -> None:
        if change.name not in widget.keys:
            widget.keys = [*widget.keys, change.name]
            widget.send_state(change.name)

    widget.observe(send, _LOOKS, type=traitlets.All)
