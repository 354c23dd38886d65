"""Changing a layer's parts: by an assignment, or in a copy."""

import warnings
from typing import TypeVar

from .arrays import Array

AnyLayer = TypeVar("AnyLayer", bound="Parts")


class Parts:
    """Python would store `layer.bias = …` in silence, and no formula would ever read it."""

    def __setattr__(self, name: str, value: object) -> None:
        # A reader's subclass may have parts of its own. A label such as layer.name does no harm,
        # so this is no error.
        if name not in ("W", "b", "f") and Parts in type(self).__bases__:
            warnings.warn(
                f"setting .{name} changes nothing that the layer computes: "
                "its weights are .W, its biases .b and its activation .f",
                stacklevel=2,
            )
        super().__setattr__(name, value)


def moved(layer: AnyLayer, W: Array, b: Array) -> AnyLayer:
    """The layer with other parameters. Unlike Layer(W, b, f), it neither checks nor copies them."""
    new = object.__new__(type(layer))
    vars(new).update(vars(layer), W=W, b=b)
    return new
