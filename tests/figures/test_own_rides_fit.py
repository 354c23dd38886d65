"""The training of "Your own rides", run in Node, and what Python knows of it."""

import json
import subprocess

import numpy as np
import pytest
from support import ROOT, needs_node

import nn
from nnbook import figures
from nnbook.figures.own_rides.start import first_network
from nnbook.kit.drawing import stills
from nnbook.kit.figure import described

PAGE = described(figures.own_rides)
SAMPLES = ("zones", "rush", "noisy")


def trained(*changes):
    needs_node()
    states = json.dumps([PAGE.state | {"steps": 5000} | each for each in changes])
    script = ROOT / "tests/js/own_rides.js"
    done = subprocess.run(["node", script], input=states, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def rides(x, y):
    return {"rides": {"x": list(x), "y": list(y), "names": ["x", "y"]}}


def columns(run):
    return np.array(run["rides"]["x"]), np.array(run["rides"]["y"]), np.array(run["y"])


def line_loss(run):
    x, target, _ = columns(run)
    return nn.mse(nn.predict(nn.best_line(x, target), x), target)


def test_the_start_and_the_adjusted_rate_are_those_of_nn():
    settings = {"width": 5, "depth": 2, "f": "silu", "seed": 3, "rate": 1, "steps": 40}
    [run] = trained(settings | {"rides": "rush"})
    x, target, y = columns(run)
    data, rate, dropped = nn.standardise(x, target), 1, 0
    net = first_network(PAGE.state | settings, np.ravel(data.x))
    for _ in range(40):
        tried = nn.train(net, data.x, data.target, rate=rate, steps=1)
        before, after = tried.losses
        rate *= 1.05 if after <= before else 0.5
        if after <= 1.02 * before:
            net = tried.net
        else:
            dropped += 1
    assert dropped
    np.testing.assert_allclose(y, nn.predict(data.in_own_units(net), x), rtol=1e-8)


@pytest.mark.parametrize("start", ["plain", "spread"])
def test_many_rides_train_piece_by_piece_as_nn_does_ride_by_ride(start):
    """Many share a distance, and the plain start has every bend exactly on some of them."""
    random = np.random.RandomState(2)
    half = random.gamma(1.2, 2.5, 1000).round()
    x = random.permutation(np.concatenate([half, -half]))
    target = np.sin(x) + random.normal(0, 0.1, len(x))
    settings = {"start": start, "adjust": False, "rate": 0.02, "steps": 50}
    [run] = trained(rides(x, target) | settings)
    data = nn.standardise(x, target)
    first = first_network(PAGE.state | settings, np.ravel(data.x))
    slow = nn.train(first, data.x, data.target, rate=0.02, steps=50)
    np.testing.assert_allclose(run["losses"], slow.losses * target.var(), rtol=1e-9)
    np.testing.assert_allclose(run["y"], nn.predict(data.in_own_units(slow.net), x), atol=1e-9)


def test_many_rides_that_can_be_met_end_at_no_loss_and_a_wild_rate_still_blows_up():
    x = np.tile([0.1, 2.3, 7], 700)
    wild = {"adjust": False, "rate": 1, "width": 32}
    exact, blown = trained(rides(x, 3 * x), rides(x, 3 * x) | wild)
    assert min(exact["losses"]) >= 0
    np.testing.assert_allclose(exact["y"], 3 * x, atol=1e-4)
    assert blown["losses"][-1] is None  # JSON has no infinity


def test_the_defaults_come_near_the_noise_and_settle():
    random = np.random.RandomState(1)
    even, tail = random.uniform(0, 12, 100), random.lognormal(0, 1.2, 100)
    far = np.append(even[1:] / 2, 60)
    curves = [
        (even, np.sin(2 * even)),
        (even, np.interp(even, [3, 5, 7, 9], [0, -3, 1, 0])),
        (tail, np.sin(tail / 3)),
        (far, np.sin(np.minimum(far, 6))),
    ]
    for run in trained(*(rides(x, y + random.normal(0, 0.1, 100)) for x, y in curves)):
        last = run["losses"][-200:]
        assert max(last) < 1.5 * 0.1**2
        assert max(last) < 1.05 * min(last)


def test_no_activation_gives_the_best_line():
    deep = {"f": "identity", "depth": 2, "steps": 500}
    cases = [deep | {"rides": each} for each in (PAGE.state["rides"], *SAMPLES)]
    cases.append(deep | {"width": 32, "depth": 4, "start": "plain", "rate": 1})
    for run in trained(*cases):
        assert run["losses"][-1] == pytest.approx(line_loss(run), rel=1e-3)


def test_the_noisy_sample_overfits_and_the_others_do_not():
    cases = [{"rides": name, "held": held} for name in SAMPLES for held in (2, 4)]
    for case, run in zip(cases, trained(*cases), strict=True):
        x, target, y = columns(run)
        held = np.arange(len(x)) % case["held"] == 1
        line = nn.predict(nn.best_line(x[~held], target[~held]), x)
        seen, unseen = (
            nn.mse(y[part], target[part]) / nn.mse(line[part], target[part])
            for part in (~held, held)
        )
        assert seen < 0.5
        assert unseen > 1.3 if case["rides"] == "noisy" else unseen < 0.5


def test_the_plain_start_with_a_fixed_rate_misses_the_rush_hours():
    usual, plain = trained({"rides": "rush"}, {"rides": "rush", "start": "plain", "adjust": False})
    assert 3 * usual["losses"][-1] < plain["losses"][-1] < line_loss(plain)


def test_the_still_shows_the_network_that_play_leads_to():
    [run] = trained({"steps": 300})
    axes, _ = stills.drawn(figures.own_rides().draw)
    x, _, y = columns(run)
    np.testing.assert_allclose(np.interp(x, *axes.lines[-1].get_data()), y, atol=0.02)


def test_net_follows_a_control_set_from_python_or_says_why_not():
    figure = figures.own_rides()
    settings = {key: control.value for key, control in figure.controls.items()}
    figure._line.told = {"net": [{"W": [2], "b": [1], "f": "identity"}], "of": settings}
    assert nn.predict(figure.net, 3) == 7
    changes = {"width": 3, "held": 4}
    for key, value in changes.items():
        figure.controls[key].value = value
    [run] = trained(changes | {"steps": 0})
    np.testing.assert_allclose(nn.predict(figure.net, figure.rides[0]), run["y"])
    figure.controls["steps"].value = 10
    with pytest.raises(ValueError, match="not yet trained"):
        nn.predict(figure.net, 3)
    assert figure.still_bundle()["text/plain"] == "The rides and their best line."
