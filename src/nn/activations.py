"""Activations: each is a name, a function and that function's slope (section 3.1)."""

import numpy as np

from .entrywise import Activation
from .gates import bell, below, quick, quick_slope, sigmoid

relu = Activation("relu", lambda z: np.maximum(z, 0), lambda z: z > 0)  # the slope at 0 is 0
identity = Activation("identity", lambda z: z, np.ones_like)

# Language models round off the ReLU's corner: they multiply z by a gate that rises from 0 to 1.
silu = Activation("silu", lambda z: z * sigmoid(z), lambda z: sigmoid(z) * (1 + z * sigmoid(-z)))
gelu = Activation("gelu", lambda z: z * below(z), lambda z: below(z) + z * bell(z))
gelu_tanh = Activation("gelu_tanh", lambda z: z * quick(z), lambda z: quick(z) + z * quick_slope(z))
