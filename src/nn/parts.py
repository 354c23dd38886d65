"""What becomes of an assignment to a part that a layer does not have."""

import warnings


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
