"""The functions as nn exports them: each checks its arguments once, and then calls its formula.

The formulas take arrays with one column per example, and call each other unchecked.
"""

from collections.abc import Callable, Sequence
from functools import update_wrapper
from typing import Any, Literal, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from . import backprop, guards, layers, loss, training
from .activations import identity, relu
from .arrays import Array, finite, magnitude
from .backprop import Derivatives
from .entrywise import Activation
from .layers import Layer, Network, Numbers
from .runs import Run, speak_up

Function = TypeVar("Function", bound=Callable[..., Any])


def _before(formula: Callable[..., Any]) -> Callable[[Function], Function]:
    """help() and inspect.getsource() of the decorated function show the formula's.

    What only the exported function does is said in its own docstring, and help() adds that.
    """

    def decorate(function: Function) -> Function:
        update_wrapper(function, formula, assigned=[])
        function.__doc__ = " ".join(filter(None, [formula.__doc__, function.__doc__]))
        return function

    return decorate


@_before(layers.dot)
def dot(u: ArrayLike, v: ArrayLike) -> float:
    u, v = finite("u", u), finite("v", v)
    if u.ndim != 1 or u.shape != v.shape:
        raise ValueError(f"dot needs two vectors of one length, not shapes {u.shape}, {v.shape}")
    return layers.dot(u, v)


@_before(layers.forward)
def forward(net: Network, x: ArrayLike) -> list[Numbers]:
    net = guards.network(net)
    return layers.forward(net, guards.inputs(net, x))


@_before(layers.predict)
def predict(net: Network | Layer, x: ArrayLike) -> Array:
    """A flat x gets a flat answer."""
    net = guards.network([net] if isinstance(net, Layer) else net)
    y = layers.predict(net, guards.inputs(net, x))
    outputs, examples = y.shape[-2:]
    if np.ndim(x) == 0 and outputs == 1:
        return y[..., 0, 0][()]
    if np.ndim(x) < 2 and 1 in (outputs, examples):
        return y.reshape(*y.shape[:-2], -1)
    return y


@_before(layers.collapse)
def collapse(net: Network) -> Layer:
    net = guards.network(net)
    for n, layer in enumerate(net, start=1):
        if layer.f is not identity:
            raise ValueError(f"layer {n} has the activation {layer.f}: only linear layers collapse")
    return layers.collapse(net)


@_before(loss.mse)
def mse(y: ArrayLike, target: ArrayLike) -> Array:
    y, target = np.atleast_1d(finite("y", y), finite("the target", target))
    if y.shape[-target.ndim :] != target.shape:
        raise ValueError(f"y has shape {y.shape}, but the target has shape {target.shape}")
    return loss.mse(y.reshape(*y.shape[: -target.ndim], 1, -1), target.reshape(1, -1))


@_before(loss.best_line)
def best_line(x: ArrayLike, target: ArrayLike) -> Layer:
    x, target = finite("x", x), finite("the target", target)
    if x.ndim != 1 or x.shape != target.shape:
        raise ValueError(f"x and target must be flat and of one length: {x.shape}, {target.shape}")
    if x.min() == x.max():
        raise ValueError("a best line needs at least two different values of x")
    across, up = magnitude(x), magnitude(target)  # near 1, no square overflows or vanishes
    line = loss.best_line(x / across, target / up)
    try:
        with np.errstate(over="raise", under="raise"):
            return Layer(line.W * (up / across), line.b * up)
    except FloatingPointError:
        raise ValueError("the best line's numbers are too large or small: change units") from None


@_before(backprop.backward)
def backward(net: Network, numbers: Sequence[Numbers], target: ArrayLike) -> list[Derivatives]:
    net = guards.network(net)
    if [layer.b.shape for layer in net] != [each.h.shape[:-1] for each in numbers]:
        raise ValueError("these numbers come from another network: pass forward(net, x)")
    return backprop.backward(net, numbers, guards.targets(net, numbers[0].x, target))


@_before(backprop.finite_differences)
def finite_differences(
    net: Network, x: ArrayLike, target: ArrayLike, *, nudge: float = 1e-6, two_sided: bool = True
) -> list[Derivatives]:
    if not np.isfinite(nudge) or nudge == 0:
        raise ValueError(f"the nudge must be a finite number other than 0, not {nudge}")
    task = guards.task(net, x, target)
    return backprop.finite_differences(*task, nudge=nudge, two_sided=two_sided)


@_before(training.step)
def step(net: Network, derivatives: Sequence[Derivatives], *, rate: float) -> list[Layer]:
    net = guards.network(net)
    if [layer.W.shape for layer in net] != [d.W.shape for d in derivatives]:
        raise ValueError("these derivatives belong to a network of another shape")
    return training.step(net, derivatives, rate=guards.learning_rate(rate))


@_before(training.train)
def train(net: Network, x: ArrayLike, target: ArrayLike, *, rate: float, steps: int) -> Run:
    rate = guards.learning_rate(rate)
    if not isinstance(steps, int | np.integer) or steps < 0:
        raise ValueError(f"steps must be a whole number, 0 or more, not {steps!r}")
    with np.errstate(all="ignore"):  # the result says which networks blew up
        run = training.train(*guards.task(net, x, target), rate=rate, steps=steps)
    speak_up(run, rate)
    return run


@_before(training.random_network)
def random_network(
    sizes: Sequence[int], f: Activation = relu, *, seed: int, scale: float | Literal["he"] = 0.5
) -> list[Layer]:
    if not isinstance(seed, int | np.integer) or not 0 <= seed < 2**32:
        raise ValueError(f"the seed must be a whole number from 0 to 2**32 - 1, not {seed!r}")
    if not (scale == "he" if isinstance(scale, str) else 0 <= scale < np.inf):
        raise ValueError(f'the scale must be "he" or a finite number, 0 or more, not {scale!r}')
    return training.random_network(guards.lengths(sizes), f, seed=seed, scale=scale)
