"""Section 3.4."""

import numpy as np

import nn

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


def check_start(names: Names) -> str:
    start = fare_network(names, "start")
    run = train_quietly(start, KM, FARE, rate=RATE, steps=STEPS)
    first, last = run.losses[[0, -1]]
    if first < HEAD_START:
        raise NotYet(f"Its loss is {short(first)} before training. Leave training some work to do.")
    if run.diverged:
        raise NotYet("The steps were too large and the loss blew up. Try smaller weights.")
    if last < GOAL:
        return f"It trains: the loss goes from {short(first)} to {fixed(last)}."
    result = {
        "straight": "That is the best straight line: no bend ended among the rides. ",
        "flat": "That is a flat line: every unit is off for every ride. ",
    }.get(ending(last), "")
    raise NotYet(f"After {STEPS} steps the loss is {short(last)}. {result}{_next_move(start)}")


def _next_move(start: list[nn.Layer]) -> str:
    """The first thing that this start lacks, of those that let a bend stay among the rides."""
    if len(start) != 2 or [layer.f for layer in start] != [nn.relu, nn.identity]:
        return "Try a hidden layer with a ReLU, and then a last layer with no activation."
    hidden, last = start
    shortest, longest = (nn.predict(hidden, [[km]]).ravel() for km in (min(KM), max(KM)))
    for_short = (shortest > 0) & (longest == 0)
    if not for_short.any():
        return "Give a unit a negative weight, and a bias that puts its bend among the rides."
    if (last.W[0, for_short] >= 0).all():
        return "A unit is on only for short rides. They cost less: make its weight into y negative."
    if last.b[0] != max(FARE):
        return "The signs are right. Now start the last bias at the cap, so the bend can stay put."
    return "Try smaller weights."


def draw_start(names: Names) -> View:
    run = train_quietly(fare_network(names, "start"), KM, FARE, rate=RATE, steps=STEPS)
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
