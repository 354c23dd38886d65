"""Section 3.2."""

from functools import partial

import numpy as np

import nn
from nn.arrays import Array

from ..chapter import CAPPED, KM
from ..figures.plot import describe
from ..kit.format import fixed
from ..kit.hosts.view import View
from .kinds import AXES, Code, Kinds, Names, NotYet, Number, as_code, fare_network, network_starter

WEIGHT, BIAS = 2, -6
MINIMUM = 6
#: The distances that are drawn end here. A few longer ones show a bend that comes later.
DRAWN = 20
DISTANCES = np.append(np.linspace(0, DRAWN, 401), [50, 1000])
CAPPED_FARE = nn.predict(CAPPED, DISTANCES)
WITH_MINIMUM = np.maximum(CAPPED_FARE, MINIMUM)
#: The largest whole sum that leaves a ReLU off.
_BEND = fixed(max(z for z in range(-9, 10) if not nn.relu.slope(z)))


def _compare(net: list[nn.Layer], fare: Array) -> None:
    y = nn.predict(net, DISTANCES)
    wrong = ~np.isclose(y, fare, atol=1e-4)
    if not wrong.any():
        return
    # Name a whole number of km if there is one.
    at = np.flatnonzero(wrong & (DISTANCES % 1 == 0)).tolist() or np.flatnonzero(wrong).tolist()
    advice = ""
    if all(layer.f is nn.identity for layer in net):
        advice = " With no activation it can only draw a straight line."
    elif np.ptp(y - fare) < 1e-4:
        advice = " The shape is right. Move it up or down with the last bias."
    elif not wrong[: np.argmax(fare) + 1].any() and wrong[np.argmax(fare) + 1]:
        slope = fixed(np.gradient(fare, DISTANCES)[-1])
        advice = f" It is right until the cap, where the slope must drop to {slope}."
    km, asks, should = (fixed(values[at[0]]) for values in (DISTANCES, y, fare))
    raise NotYet(f"At {km} km your network asks {asks} dollars, but the fare is {should}.{advice}")


def check_one_unit(names: Names) -> str:
    net = fare_network(names, "net")
    units = sum(len(layer.b) for layer in net[:-1])
    if units > 1:
        raise NotYet(f"Your network has {units} hidden units. Use only one.")
    _compare(net, CAPPED_FARE)
    return "One unit is enough, because this fare has one bend."


def check_minimum_and_cap(names: Names) -> str:
    _compare(fare_network(names, "net"), WITH_MINIMUM)
    return "Both bends are in the right place."


def _draw(fare: Array, names: Names) -> View:
    whole = (DISTANCES % 1 == 0) & (DISTANCES <= DRAWN)
    return describe(fare_network(names, "net"), DISTANCES[whole], fare[whole], names=AXES)


def _starter(units: int) -> str:
    """The capped-fare network's first units, with a line that tries them."""
    hidden, last = CAPPED
    net = [nn.Layer(hidden.W[:units], hidden.b[:units]), nn.Layer(last.W[:, :units], last.b)]
    return network_starter("net", net) + f"print(nn.predict(net, {as_code([0, *KM])}))\n"


EXERCISES: Kinds = {
    "find-the-bend": Number(
        -BIAS / WEIGHT,
        f"Right: a unit bends where its sum crosses {_BEND}.",
        {
            -BIAS: f"The weight matters too. Where is the whole sum {_BEND}?",
            BIAS / WEIGHT: f"Check the sign: put your x into the sum. Is it {_BEND}?",
            BIAS: f"That is the bias. Where is the whole sum {_BEND}?",
        },
    ),
    "one-unit-cap": Code(_starter(units=1), check_one_unit, partial(_draw, CAPPED_FARE)),
    "minimum-and-cap": Code(_starter(units=2), check_minimum_and_cap, partial(_draw, WITH_MINIMUM)),
}
