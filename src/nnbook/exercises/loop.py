"""Checks the last stage of the reader's own network: the training loop, step by step."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from nn.arrays import Array

from .cases import NETWORKS, Case, Net, cases, flat, gradient_of, values_of
from .comparing import Trial, is_off, judge, plain
from .kinds import Names, NotYet
from .pairs import call, pairs, same

#: The cases take these in turn. The lengths differ, so that they meet in many combinations.
RIDES, STEPS, RATES = (3, 4, 1, 7, 2), (2, 3, 1, 6), (0.01, 0.03, 0.002)


def _step(history: list[Net], step: int, xs: Array, targets: Array, rate: float) -> Trial:
    """How far one step moves each parameter, when the steps before it are right."""
    old, new = history[step - 1], history[step]
    moves = [(-rate * d_W, -rate * d_b) for d_W, d_b in gradient_of(old, xs, targets)]
    got, right = flat(new) - flat(old), flat(moves)

    def slips() -> dict[str, Array]:
        each = old
        for x, target in zip(xs[:, None], targets[:, None], strict=True):
            both = zip(each, gradient_of(each, x, target), strict=True)
            each = [(W - rate * d_W, b - rate * d_b) for (W, b), (d_W, d_b) in both]
        average = "Average the gradients of all the rides, and then step."
        return {
            "The network has not moved.": 0 * right,
            "That step goes uphill. Subtract the derivatives.": -right,
            "The learning rate is missing.": right / rate,
            f"That adds up the gradients. {average}": right * len(xs),
            f"That steps after each ride. {average}": flat(each) - flat(old),
            f"Only the last ride counts. {average}": (
                -rate * flat(gradient_of(old, xs[-1:], targets[-1:]))
            ),
            "The biases must move too.": flat([(W, 0 * b) for W, b in moves]),
            "All the entries of an array move alike. Average over the rides alone: axis zero.": (
                flat([(0 * W + W.mean(), 0 * b + b.mean()) for W, b in moves])
            ),
            "Each step repeats the first. Find the gradients afresh, on the newest network.": (
                right if step == 1 else flat(history[1]) - flat(history[0])
            ),
            "The last step's gradient is still in your sum. Start it from zero in each step.": (
                right + flat(old) - flat(history[max(step - 2, 0)])
            ),
        }

    def facts() -> str:
        places = [
            f"{name}{list(at)} in layer {layer}"
            for layer, pair in enumerate(old, start=1)
            for name, part in zip("Wb", pair, strict=True)
            for at in np.ndindex(part.shape)
        ]
        at = int(np.argmax(is_off(got, right)))
        return (
            f"With len(xs) = {len(xs)} and rate = {plain(rate)}, your run first goes wrong in step "
            f"{step}. It should move {places[at]} by {plain(right[at])}, not {plain(got[at])}."
        )

    rule = "A step takes from each W and b the rate times its average derivative over xs."
    return Trial("step", got, right, slips, facts, rule)


def _run(names: Names, n: int, case: Case) -> Iterator[Trial]:
    rides, steps, rate = RIDES[n % len(RIDES)], STEPS[n % len(STEPS)], RATES[n % len(RATES)]
    random = np.random.RandomState(n)
    # Small parameters, so that the run neither blows up nor comes to rest.
    first = [(W / 3, random.normal(0, 0.5, b.shape)) for W, b in case.net]
    first[-1] = first[-1][0], case.error  # but the last bias can safely have any size
    xs = random.normal(size=(rides, case.sizes[0]))
    targets = values_of(first, xs)[-1] + case.error.clip(-30, 30) * random.normal(size=(rides, 1))
    got = call(names, "train", net=first, xs=xs, targets=targets, rate=rate, steps=steps)
    if not isinstance(got, list | tuple) or len(got) != steps + 1:
        raise NotYet(
            "Return a list of networks: the start, and one more after each step. "
            f"With steps = {steps} that is {steps + 1} networks."
        )
    history = [pairs(net, case.sizes, "history's network", ("W", "b")) for net in got]
    if not same(history[0], first):
        raise NotYet("history must begin with the start, unchanged. Make new arrays each step.")
    if steps > 1 and same(history[1], history[-1]) and not same(history[1], first):
        raise NotYet(
            "The networks after the start are all alike. "
            "Step from the newest network, and make new lists and arrays each time."
        )
    for step in range(1, steps + 1):
        yield _step(history, step, xs, targets, rate)


def check_train(names: Names) -> str:
    some = islice(cases(NETWORKS), 0, None, 4)  # every shape, and every kind of number
    judge(_run(names, n, case) for n, case in enumerate(some))
    return "Your loop is right. You have written a neural network, from the start to the last step."
