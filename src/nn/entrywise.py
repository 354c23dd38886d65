"""What holds an activation and its slope together."""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Array


@dataclass(frozen=True, repr=False)
class Activation:
    """A function that acts on each entry: f(z) is its value, f.slope(z) its slope."""

    name: str
    value: Callable[[Array], Array]
    derivative: Callable[[Array], ArrayLike]

    def __call__(self, z: ArrayLike) -> Array:
        z = self._spare(z)
        return self._one_each(z, self.value(z))

    def slope(self, z: ArrayLike) -> Array:
        z = self._spare(z)
        slope = np.asarray(self.derivative(z), dtype=float)
        return self._one_each(z, slope if slope.ndim else np.full_like(z, slope))

    @cached_property
    def _is_ours(self) -> bool:
        return getattr(pkgutil.resolve_name("nn"), str(self.name), None) is self

    def _spare(self, z: ArrayLike) -> Array:
        """A reader's function gets a copy: it may work in place, and backward needs z as it was."""
        return np.asarray(z, dtype=float) if self._is_ours else np.array(z, dtype=float)

    def _one_each(self, z: Array, result: ArrayLike) -> Array:
        result = np.asarray(result, dtype=float)
        if result.shape != z.shape:
            raise ValueError(
                f"the activation {self} must give one number for each entry, "
                f"but it turns shape {z.shape} into {result.shape}"
            )
        return result if result.ndim else result[()]

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle and copy nn's own activations by name, so that relu comes back as nn.relu."""
        if self._is_ours:
            return pkgutil.resolve_name, (f"nn:{self.name}",)
        return type(self), (self.name, self.value, self.derivative)


def activation(f: Activation) -> Activation:
    if not isinstance(f, Activation):
        raise TypeError(f"f must be an activation such as nn.relu, not {f!r}")
    return f
