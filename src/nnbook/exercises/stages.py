"""Checks the reader's own network, a list of pairs (W, b), by what its functions return."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import pairwise, takewhile
from typing import Any

import numpy as np

import nn
from nn.arrays import Array

from ..chapter import CAPPED, NEW_RIDE
from ..kit.format import fixed, short
from .backprop import FACTOR
from .kinds import Names, NotYet, advice_for, close, function, plain
from .starts import GAIN

Net = list[tuple[Array, Array]]

SHAPES = [[1, 3, 1], [3, 3, 3, 1], [2, 4, 3, 2, 1], [2, 1]]
#: Layers with enough weights to measure their spread, and how far off that may be.
WIDE, LEEWAY = [50, 400, 20], 0.1
NUDGE, RATE = 1e-6, 0.01


def _call(names: Names, name: str, **arguments: Any) -> Any:
    """What the reader's function returns. It must leave its arguments as they were."""
    given = deepcopy(arguments)
    result = function(names, name)(*given.values())
    for argument, value in arguments.items():
        if not _same(given[argument], value):
            raise NotYet(
                f"{name} changes the {argument} that it is given, which the caller still needs. "
                "Make new lists and arrays: a -= b changes an array, and a - b makes a new one."
            )
    return result


def _same(one: Any, other: Any) -> bool:
    if isinstance(other, list | tuple):
        return len(one) == len(other) and all(map(_same, one, other))
    return np.array_equal(one, other)


def _pairs(value: Any, sizes: Sequence[int], name: str, pair: tuple[str, str]) -> Net:
    """The value as a network of these sizes, or as its gradient."""
    wanted = [((outputs, inputs), (outputs,)) for inputs, outputs in pairwise(sizes)]
    told = f"With sizes {list(sizes)}, {name}"
    try:
        net = [(np.array(W, dtype=float), np.array(b, dtype=float)) for W, b in value]
    except (TypeError, ValueError):
        raise NotYet(f"{name} must be a list of pairs ({', '.join(pair)}) of arrays.") from None
    if len(net) != len(wanted):
        raise NotYet(f"{told} needs one pair for each layer: {len(wanted)}, not {len(net)}.")
    shapes = [(W.shape, b.shape) for W, b in net]
    if shapes != wanted and shapes[::-1] == wanted:
        raise NotYet(f"{name} has the last layer first. Turn the list round.")
    rules = ("one row per output and one column per input", "one number per output")
    for layer, both in enumerate(zip(shapes, wanted, strict=True)):
        for part, rule, has, needs in zip(pair, rules, *both, strict=True):
            if has != needs:
                raise NotYet(
                    f"{told} has a {part} of shape {has} in layer {layer + 1}. "
                    f"It should be {needs}: {rule}."
                )
    return net


def _flat(net: Net) -> Array:
    return np.concatenate([part.ravel() for pair in net for part in pair])


def _values(net: Net, x: Array, hidden: Any = nn.relu, last: Any = nn.identity) -> list[Array]:
    values = [x]
    for f, (W, b) in zip([*[hidden] * (len(net) - 1), last], net, strict=True):
        values.append(f(W @ values[-1] + b))
    return values


def _cases() -> list[tuple[list[int], Net, Array]]:
    """Sizes, a network and an input. Some units are on and some off, but none is near its bend."""
    random, cases = np.random.RandomState(0), []
    for sizes in SHAPES:
        for sign in (1, -1):
            values, net = [random.choice([-2.0, -1, 1, 2], sizes[0])], []
            for inputs, outputs in pairwise(sizes):
                W = random.choice([-2.0, -1, 1, 2], (outputs, inputs))
                z = sign * (-1.0) ** np.arange(outputs) * random.randint(1, 4, outputs)
                net.append((W, z - W @ values[-1]))
                values.append(nn.relu(z))
            cases.append((sizes, net, values[0]))
    return cases


def check_start(names: Names) -> str:
    def start(sizes: list[int], seed: int) -> Net:
        net = _call(names, "start", sizes=sizes, seed=seed)
        return _pairs(net, sizes, "start's result", ("W", "b"))

    for sizes in SHAPES:
        start(sizes, 0)
    net = start(WIDE, 0)
    for W, b in net:
        inputs = W.shape[1]
        steady = (GAIN / inputs) ** 0.5
        if not W.any():
            raise NotYet("The weights are all zero, so only the last bias would ever learn.")
        if len(np.unique(W, axis=0)) < len(W):
            raise NotYet("Some units have equal weights, like twins. Draw each weight by itself.")
        if abs(W.mean()) > W.std() * LEEWAY:
            raise NotYet("The weights lean to one side. Draw them around zero, with random.normal.")
        if not abs(W.std() / steady - 1) < LEEWAY:
            raise NotYet(
                f"In a layer with {inputs} inputs, your weights have standard deviation "
                f"{short(W.std())}. The square root of {fixed(GAIN)} / {inputs} is {short(steady)}."
            )
        if b.any():
            raise NotYet("Start the biases at zero.")
    if not _same(net, start(WIDE, 0)):
        raise NotYet("The same seed gave another network. Draw from a generator made from seed.")
    if _same(net, start(WIDE, 1)):
        raise NotYet("Another seed gave the same network. Draw from a generator made from seed.")
    return "That is a start: small random weights, and no twins."


def check_forward(names: Names) -> str:
    for _, net, x in _cases():
        got, right = _call(names, "forward", net=net, x=x), _values(net, x)
        if not isinstance(got, list | tuple) or len(got) != len(right):
            raise NotYet("Return a list: first x, and then the output of each layer.")
        slips = [
            (_values(net, x, last=nn.relu), "The last layer has no ReLU: y may be negative."),
            (_values(net, x, hidden=nn.identity), "The ReLU is missing from a hidden layer."),
            (_values([(W, 0 * b) for W, b in net], x), "The bias is missing."),
        ]
        for n, (value, expected) in enumerate(zip(got, right, strict=True)):
            if not close(value, expected):
                advice = advice_for(value, [(values[n], words) for values, words in slips])
                if not n:
                    raise NotYet("The list must begin with x itself.")
                W, b = net[n - 1]
                raise NotYet(
                    f"{advice} Layer {n} of {len(net)} has W = {plain(W)} and b = {plain(b)}. "
                    f"From {plain(right[n - 1])} it should give {plain(expected)}, "
                    f"not {plain(value)}."
                )
    return "Your network predicts. It has learned nothing yet, so its line misses the rides."


def prediction(names: Names, net: Net, x: Array) -> float:
    return float(np.ravel(function(names, "forward")(net, x)[-1])[0])


def _nudged(names: Names, net: Net, x: Array, target: Array) -> Net:
    """The gradient, as nudges to the reader's own forward pass measure it."""
    moved, gradient = deepcopy(net), deepcopy(net)
    for pair, slopes in zip(moved, gradient, strict=True):
        for part, slope in zip(pair, slopes, strict=True):
            for at, value in np.ndenumerate(part.copy()):
                losses = []
                for nudge in (NUDGE, -NUDGE):
                    part[at] = value + nudge
                    losses.append((prediction(names, moved, x) - target[0]) ** 2)
                part[at], slope[at] = value, (losses[0] - losses[1]) / (2 * NUDGE)
    return gradient


def _gradient(names: Names, sizes: list[int], net: Net, x: Array, target: Array) -> Net:
    gradient = _call(names, "backward", net=net, x=x, target=target)
    return _pairs(gradient, sizes, "backward's result", ("d_W", "d_b"))


def _why(got: Array, nudged: Array, *, last: bool) -> str:
    """What is likely wrong with a layer's derivatives, when those found before them are right."""
    if nudged.ndim == 2:
        return "This layer's d_b is right. d_W is its outer product with the layer's input."
    if last:
        start = f"The derivative for y is {fixed(FACTOR)} times the error"
        slips = [
            (-nudged, "The sign is flipped: the error is y minus the target."),
            (nudged / FACTOR, f"The factor {fixed(FACTOR)} is lost. {start}."),
            (0 * nudged, "The last layer has no ReLU, so it has no gate."),
        ]
        return next((words for slip, words in slips if close(got, slip)), f"{start}.")
    on = ~np.isclose(nudged, 0, atol=1e-5)
    if close(got[on], nudged[on]):
        return "A gate is missing: a unit that is off lets nothing through."
    return "The later layers are right. Come back through W.T, and then through this layer's gates."


def check_backward(names: Names) -> str:
    for sizes, net, x in _cases():
        target = _values(net, x)[-1] + 1.5
        got, nudged = _gradient(names, sizes, net, x, target), _nudged(names, net, x, target)
        for layer in reversed(range(len(net))):
            for part, name in [(1, "b"), (0, "W")]:
                yours, measured = got[layer][part], nudged[layer][part]
                for at in np.argwhere(~np.isclose(yours, measured, atol=1e-4)).tolist():
                    raise NotYet(
                        f"With sizes {sizes}, the derivative for {name}{at} in layer {layer + 1} "
                        f"is off. Nudging it in your forward pass measures "
                        f"{plain(measured[*at])}, but backward gives {plain(yours[*at])}. "
                        + _why(yours, measured, last=layer == len(net) - 1)
                    )
    capped = [(layer.W, layer.b) for layer in CAPPED]
    x, target = np.array(NEW_RIDE, dtype=float)[:, None]
    first, last = _gradient(names, [1, 2, 1], capped, x, target)
    return (
        f"Every derivative agrees with a nudge. On the ride of {fixed(x[0])} km you get "
        f"{fixed(last[0][0, 0])} for h1 → y, and {fixed(first[0][0, 0])} for x → h1."
    )


def _descend(net: Net, xs: Array, targets: Array, rate: float) -> Net:
    layers = [nn.Layer(W, b, nn.relu) for W, b in net[:-1]] + [nn.Layer(*net[-1])]
    gradient = nn.backward(layers, nn.forward(layers, xs.T), targets.T)
    return [(W - rate * d.W, b - rate * d.b) for (W, b), d in zip(net, gradient, strict=True)]


def _step_slips(net: Net, xs: Array, targets: Array, rate: float) -> list[tuple[Net, str]]:
    right, each = _descend(net, xs, targets, rate), net
    for x, target in zip(xs[:, None], targets[:, None], strict=True):
        each = _descend(each, x, target, rate)
    average = "Average the gradients of all the rides, and then step."
    return [
        (net, "The network has not moved."),
        (_descend(net, xs, targets, -rate), "That step goes uphill. Subtract the derivatives."),
        (_descend(net, xs, targets, 1), "The learning rate is missing."),
        (_descend(net, xs, targets, rate * len(xs)), f"That adds up the gradients. {average}"),
        (each, f"That steps after each ride. {average}"),
        (_descend(net, xs[-1:], targets[-1:], rate), f"Only the last ride counts. {average}"),
        ([(W, b) for (W, _), (_, b) in zip(right, net, strict=True)], "The biases must move too."),
    ]


def check_train(names: Names) -> str:
    random = np.random.RandomState(0)
    for n, (sizes, first, _) in enumerate(_cases()[::2]):
        rides, steps, rate = 3 + n, 2 + n, RATE / (1 + n)
        first = [(W / 2, b / 3 + 0.1) for W, b in first]
        xs, targets = random.normal(size=(rides, sizes[0])), random.normal(size=(rides, 1))
        got = _call(names, "train", net=first, xs=xs, targets=targets, rate=rate, steps=steps)
        if not isinstance(got, list | tuple) or len(got) != steps + 1:
            raise NotYet(
                "Return a list of networks: the start, and one more after each step. "
                f"For {steps} steps that is {steps + 1} networks."
            )
        history = [_pairs(net, sizes, "history's network", ("W", "b")) for net in got]
        if not _same(history[0], first):
            raise NotYet("history must begin with the start, unchanged. Make new arrays each step.")
        if _same(history[1], history[-1]) and not _same(history[1], first):
            raise NotYet(
                "The networks after the start are all alike. "
                "Step from the newest network, and make new lists and arrays each time."
            )
        for step, (old, new) in enumerate(pairwise(history), start=1):
            if not close(_flat(new), _flat(_descend(old, xs, targets, rate))):
                slips = [(_flat(net), words) for net, words in _step_slips(old, xs, targets, rate)]
                raise NotYet(
                    f"{advice_for(_flat(new), slips)} Step {step} should take from each W and b "
                    "the rate times its average derivative, found afresh for that step."
                )
    return "Your loop is right. You have written a neural network, from the start to the last step."


STAGES = {"A": check_start, "B": check_forward, "C": check_backward, "D": check_train}


def check_up_to(last: str, names: Names) -> str:
    """Checks the earlier stages too, so that a slip is blamed on the stage that holds it."""
    for stage, check in takewhile(lambda each: each[0] != last, STAGES.items()):
        try:
            check(names)
        except NotYet as slip:
            raise NotYet(f"Exercise {stage} is not right yet. {slip}") from None
    return STAGES[last](names)
