"""Section 3.4."""

from itertools import combinations
from typing import Any

import numpy as np

import nn
from nn.runs import Run

from ..chapter import FARE, KM, RATES, ending
from ..figures.plot import describe
from ..kit.format import fixed, short
from ..kit.hosts.view import View
from ..kit.trained import train_quietly
from .kinds import AXES, Code, Kinds, Names, NotYet, Number, fare_network, network_starter

FARES = [3, 5, 10]
WIDTH = 50
RATE, STEPS, HEAD_START, GOAL = RATES[0], 3000, 1, 0.5
#: A ReLU divides the mean square of sums that are as often negative as positive by this.
GAIN = 1 / float(np.mean(nn.relu([-1, 1]) ** 2))

_START = nn.Layer([[0.5], [0.3]], [0, 0], nn.relu), nn.Layer([[0.2, 0.1]], [0])
#: A start of one unit that trains: its weight, its bias, its weight into y, and the last bias.
_GENTLE = -0.5, 2.5, -0.5, float(np.mean(FARE))


def _train(start: list[nn.Layer]) -> Run:
    return train_quietly(start, KM, FARE, rate=RATE, steps=STEPS)


def check_start(names: Names) -> str:
    start = fare_network(names, "start")
    run = _train(start)
    first, last = run.losses[[0, -1]]
    if first < HEAD_START:
        fault = f"Its loss is {short(first)} before training. Leave training some work to do."
    elif run.diverged:
        fault = "The steps were too large and the loss blew up."
    elif last < GOAL:
        return f"It trains: the loss goes from {short(first)} to {fixed(last)}."
    else:
        fault = f"After {STEPS} steps the loss is {short(last)}.{_shape(run)}"
    raise NotYet(f"{fault} {_next_move(start)}")


def _shape(run: Run) -> str:
    """What the trained network draws, as far as the picture reaches."""
    y = nn.predict(run.net, np.linspace(min(KM) - 1, max(KM) + 1))
    if np.ptp(y) < 1e-6:
        return " That is a flat line."
    if ending(run.losses[-1]) != "straight":
        return ""
    if np.abs(np.diff(y, 2)).max() < 1e-6:
        return " That is the best straight line: no bend ended among the rides."
    return " It bends, but does about as well as a line with no bend."


def _next_move(start: list[nn.Layer]) -> str:
    """The first thing that this start lacks, of those that let a bend stay among the rides."""
    if len(start) != 2 or [layer.f for layer in start] != [nn.relu, nn.identity]:
        return "Try a hidden layer with a ReLU, and then a last layer with no activation."
    hidden, last = start
    shortest, longest = (nn.predict(hidden, [[km]]).ravel() for km in (min(KM), max(KM)))
    for_short = (shortest > 0) & (longest == 0)
    if not for_short.any():
        return "Give a unit a negative weight, and a bias that puts its bend among the rides."
    if not (discounts := np.flatnonzero(for_short & (last.W[0] < 0))).size:
        return "A unit is on only for short rides. They cost less: make its weight into y negative."
    return f"The signs are right. {_fewest_changes(start, int(discounts[0]))}"


def _fewest_changes(start: list[nn.Layer], unit: int) -> str:
    """Changes that make this start pass. No rule foretells that, so they are tried by training.

    All of them together leave one gentle unit and nothing of the reader's, and that passes.
    """
    weight, bias, discount, base = _GENTLE
    others = np.arange(len(start[0].b)) != unit
    # Each change sets some entries of the hidden W, the hidden b, the last W or the last b.
    changes: dict[str, list[tuple[int, Any, float]]] = {
        f"set the last bias to {fixed(base)}": [(3, 0, base)],
        f"set the weight from unit {unit + 1} into y to {fixed(discount)}": [
            (2, (0, unit), discount)
        ],
        f"give unit {unit + 1} the weight {fixed(weight)} and the bias {fixed(bias)}": [
            (0, unit, weight),
            (1, unit, bias),
        ],
        "set the weight and the bias of every other unit to zero": [(0, others, 0), (1, others, 0)],
    }
    choices = [some for n in range(len(changes)) for some in combinations(changes, n + 1)]
    tries = []
    for choice in choices:
        parts = [part.copy() for layer in start for part in (layer.W, layer.b)]
        for part, at, value in (each for words in choice for each in changes[words]):
            parts[part][at] = value
        tries.append([nn.Layer(parts[0], parts[1], nn.relu), nn.Layer(parts[2], parts[3])])
    losses = _train(nn.stack(tries)).losses
    passes = (losses[0] >= HEAD_START) & (losses[-100:].max(axis=0) < GOAL)
    return f"Now {', and '.join(choices[np.argmax(passes)])}."


def draw_start(names: Names) -> View:
    run = _train(fare_network(names, "start"))
    return describe(run.net, KM, FARE, run.losses, AXES)


EXERCISES: Kinds = {
    "from-zeros": Number(
        float(np.mean(FARES)),
        "Right: only the last bias moves, and it goes to the mean fare.",
        {
            0: "One parameter does get a derivative. Which?",
            float(np.median(FARES)): "That is the middle fare. Squared errors pull elsewhere.",
            sum(FARES): "That is the sum of the fares.",
        },
    ),
    "steady-scale": Number(
        (GAIN / WIDTH) ** 0.5,
        "Right: the wider the layer, the smaller its weights.",
        {
            GAIN / WIDTH: "Take the square root as well.",
            (1 / WIDTH) ** 0.5: f"The ReLU switches off one unit in {fixed(GAIN)}. "
            f"That is what the {fixed(GAIN)} is for.",
            (GAIN / 256) ** 0.5: "That is for the figure's layers. These are narrower.",
        },
    ),
    "start-that-trains": Code(network_starter("start", _START), check_start, draw_start),
}
