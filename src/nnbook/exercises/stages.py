"""Checks the stages of the reader's own network by what their functions return."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import takewhile
from typing import Any

import numpy as np

from nn.arrays import Array

from ..chapter import CAPPED, NEW_RIDE
from ..kit.format import fixed, short
from .backprop import FACTOR
from .cases import NETWORKS, Case, Net, cases, gradient_of, values_of
from .comparing import Trial, close, is_off, judge, plain
from .kinds import Names, NotYet
from .loop import check_train
from .pairs import call, need_array, pairs, same
from .starts import GAIN

#: Layers with enough weights to measure their spread, and how far off that may be. A rule
#: that is nearly right for many inputs, such as one that counts the bias, is far off for one.
WIDE, NARROW, LEEWAY = [50, 400, 20], [1, 3000, 1], 0.1
#: Far too small to carry any sum of the cases across its bend.
NUDGE = 1e-7


def _start(names: Names, sizes: Sequence[int], seed: int) -> Net:
    got = call(names, "start", sizes=list(sizes), seed=seed)
    if not isinstance(got, Sequence):
        raise NotYet("start's result must be a list of pairs (W, b) of arrays.")
    net = pairs(got, sizes, "start's result", ("W", "b"))
    for W, _ in got:
        need_array(W, "W")
    return net


def check_start(names: Names) -> str:
    small = [layer for sizes in NETWORKS for layer in _start(names, sizes, 0)]
    net = _start(names, WIDE, 0)
    if not any(W.any() for W, _ in net):
        raise NotYet("The weights are all zero, so only the last bias would ever learn.")
    if any(W.any() and len(np.unique(W, axis=0)) < len(W) for W, _ in net):
        raise NotYet("Some units have equal weights, like twins. Draw each weight by itself.")
    for W, _ in net + _start(names, NARROW, 0):
        steady = (GAIN / W.shape[1]) ** 0.5
        if abs(W.mean()) > W.std() * LEEWAY:
            raise NotYet("The weights lean to one side. Draw them around zero, with random.normal.")
        if not abs(W.std() / steady - 1) < LEEWAY:
            raise NotYet(
                f"Where a layer's number of inputs is {W.shape[1]}, your weights have standard "
                f"deviation {short(W.std())}. "
                f"The square root of {fixed(GAIN)} / {W.shape[1]} is {short(steady)}."
            )
    if any(b.any() for _, b in net + small):
        raise NotYet("Start the biases at zero.")
    if not same(net, _start(names, WIDE, 0)):
        raise NotYet("The same seed gave another network. Draw from a generator made from seed.")
    if same(net, _start(names, WIDE, 1)):
        raise NotYet("Another seed gave the same network. Draw from a generator made from seed.")
    return "That is a start: small random weights, and no twins."


def _output(net: Net, n: int, got: Any, right: list[Array]) -> Trial:
    """The output of layer n, counted from one."""
    (W, b), last = net[n - 1], n == len(net)
    z = W @ right[n - 1] + b
    h = np.maximum(z, 0)
    if last:
        slips = {
            "The last layer has no ReLU: y may be negative.": h,
            "The bias is missing.": z - b,
        }
    else:
        slips = {
            "The ReLU is missing from a hidden layer.": z,
            "The bias is missing.": np.maximum(z - b, 0),
            "Add the bias before the ReLU, not after it.": np.maximum(z - b, 0) + b,
        }
    by_size = "Tell the last layer by its place in the list, not by its size."
    if not last:
        by_size = f"A hidden layer of one unit needs its ReLU too. {by_size}"
    slips[by_size] = z if len(b) == 1 else h
    return Trial(
        "last" if last else "hidden",
        got,
        right[n],
        lambda: slips,
        lambda: (
            f"Layer {n} of {len(net)} has W = {plain(W)} and b = {plain(b)}. "
            f"From {plain(right[n - 1])} it should give {plain(right[n])}, not {plain(got)}."
        ),
    )


def _forward(names: Names, case: Case) -> Iterator[Trial]:
    got, right = call(names, "forward", net=case.net, x=case.x), values_of(case.net, case.x)
    if not isinstance(got, list | tuple) or len(got) != len(right):
        raise NotYet("Return a list: first x, and then the output of each layer.")
    if not close(got[0], case.x):
        raise NotYet("The list must begin with x itself.")
    for n in range(1, len(right)):
        yield _output(case.net, n, got[n], right)
    for n, value in enumerate(got[:-1]):
        need_array(value, f"The output of layer {n}" if n else "The first entry")


def check_forward(names: Names) -> str:
    judge(_forward(names, case) for case in cases([*NETWORKS, (2, 3, 2)]))
    return "Your network predicts. It has learned nothing yet, so its line misses the rides."


def _gradient(names: Names, sizes: list[int], net: Net, x: Array, target: Array) -> Net:
    got = call(names, "backward", net=net, x=x, target=target)
    got = list(got) if isinstance(got, Iterator) else got  # such as reversed(gradient)
    gradient = pairs(got, sizes, "backward's result", ("d_W", "d_b"))
    for d_W, d_b in got:
        need_array(d_W, "d_W")
        need_array(d_b, "d_b")
    return gradient


def _nudged(names: Names, case: Case, layer: int, part: int, at: list[int]) -> float:
    """One derivative, as a nudge to the reader's own forward pass measures it."""
    target, losses = values_of(case.net, case.x)[-1] - case.error, []
    for nudge in (NUDGE, -NUDGE):
        moved = deepcopy(case.net)
        moved[layer][part][*at] += nudge
        losses.append(np.sum((call(names, "forward", net=moved, x=case.x)[-1] - target) ** 2))
    return round(float(losses[0] - losses[1]) / (2 * NUDGE), 6)  # the later digits are noise


def _derivatives(names: Names, case: Case, layer: int, part: int, got: Net, right: Net) -> Trial:
    """A layer's d_W or d_b, when those that are found before it are right."""
    yours, expected = got[layer][part], right[layer][part]
    h = values_of(case.net, case.x)[layer + 1]
    if part == 0:
        kind, slips = "d_W", {}
        rule = "This layer's d_b is right. d_W is its outer product with the layer's input."
    elif layer == len(got) - 1:
        kind, rule = "last", f"The derivative for y is {fixed(FACTOR)} times the error."
        lost = "The error's sign is lost, and that says which way y must move."
        slips = {
            "The sign is flipped: the error is y minus the target.": -expected,
            f"The factor {fixed(FACTOR)} is lost. {rule}": expected / FACTOR,
            "The last layer has no ReLU, so it has no gate.": expected * (h > 0),
            f"{lost} Your derivative for y is never negative.": abs(expected),
            f"{lost} Your derivative for y is never positive.": -abs(expected),
        }
    else:
        kind, d_h = "hidden", case.net[layer + 1][0].T @ right[layer + 1][1]
        rule = (
            "The later layers are right. Come back through W.T, with W as it was given, "
            "and then through this layer's gates."
        )
        slips = {
            "A gate is missing: a unit that is off lets nothing through.": d_h,
            "The gate looks at the derivative. It must look at the unit's output.": d_h * (d_h > 0),
        }

    def facts() -> str:
        at = np.argwhere(is_off(yours, expected))[0].tolist()
        measured = _nudged(names, case, layer, part, at)
        return (
            f"With sizes {case.sizes}, the derivative for {'Wb'[part]}{at} in layer {layer + 1} "
            f"is off. Nudging it in your forward pass measures "
            f"{plain(measured)}, but backward gives {plain(yours[*at])}."
        )

    return Trial(kind, yours, expected, lambda: slips, facts, rule)


def _backward(names: Names, case: Case) -> Iterator[Trial]:
    target = values_of(case.net, case.x)[-1] - case.error
    got = _gradient(names, case.sizes, case.net, case.x, target)
    right = gradient_of(case.net, case.x[None], target[None])
    for layer in reversed(range(len(right))):
        for part in (1, 0):
            yield _derivatives(names, case, layer, part, got, right)


def check_backward(names: Names) -> str:
    judge(_backward(names, case) for case in cases(NETWORKS))
    capped = [(layer.W, layer.b) for layer in CAPPED]
    x, target = np.array(NEW_RIDE, dtype=float)[:, None]
    first, last = _gradient(names, [1, 2, 1], capped, x, target)
    return (
        f"Every derivative is right. On the ride of {fixed(x[0])} km you get "
        f"{fixed(last[0][0, 0])} for h1 → y, and {fixed(first[0][0, 0])} for x → h1."
    )


STAGES = {"A": check_start, "B": check_forward, "C": check_backward, "D": check_train}


def check_up_to(last: str, names: Names) -> str:
    """Checks the earlier stages too, so that a slip is blamed on the stage that holds it."""
    for stage, check in takewhile(lambda each: each[0] != last, STAGES.items()):
        try:
            check(names)
        except NotYet as slip:
            raise NotYet(f"Exercise {stage} is not right yet. {slip}") from None
    return STAGES[last](names)
