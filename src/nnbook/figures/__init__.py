"""The live figures. Each function returns a widget: end a cell with it to show it.

`figure.controls` holds its ipywidgets controls by name. `figure.net` is the network on show.
Where ipywidgets is not installed, the figure and its controls are plain data.
"""

from .any_curve import any_curve
from .backprop import backprop
from .bent_line import bent_line
from .creases import creases
from .descent import descent
from .fence import fence
from .first_fit import first_fit
from .folds import folds
from .gpt2 import gpt2
from .landscape import landscape
from .layer import layer
from .layer_back import layer_back
from .layer_size import layer_size
from .letters import letters
from .network import network
from .nudge import nudge
from .own_rides import own_rides
from .signal import signal
from .straight_line import straight_line
from .twins import twins
from .wall import wall

__all__ = [
    "any_curve",
    "backprop",
    "bent_line",
    "creases",
    "descent",
    "fence",
    "first_fit",
    "folds",
    "gpt2",
    "landscape",
    "layer",
    "layer_back",
    "layer_size",
    "letters",
    "network",
    "nudge",
    "own_rides",
    "signal",
    "straight_line",
    "twins",
    "wall",
]
