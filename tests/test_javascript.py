"""The browser's arithmetic against nn, and the JavaScript's own tests."""

import json
import subprocess

import numpy as np
import pytest
from support import ACTIVATIONS, NET, ROOT, flat, needs_node, random_case

import nn
from nnbook.kit.capped import seven
from nnbook.kit.format import fixed, short


@pytest.fixture(autouse=True)
def node():
    needs_node()


def in_node(task, cases):
    request = json.dumps(
        {"task": task, "cases": cases}, default=lambda array: np.ravel(array).tolist()
    )
    done = subprocess.run(
        ["node", ROOT / "tests/js/maths.js"], input=request, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_node_tests():
    files = sorted((ROOT / "tests/js").glob("*.test.js"))
    done = subprocess.run(["node", "--test", *files], capture_output=True, encoding="utf-8")
    assert files
    assert done.returncode == 0, done.stdout


def test_forward_backward_and_step():
    on_the_bend = (NET, np.array([[0.0, 5, 7]]), np.array([[1.0, 11, 11]]))
    tails = [
        ([nn.Layer([[1]], [0], f)], np.linspace(-40, 40, 801)[None], np.ones((1, 801)))
        for f in ACTIVATIONS
    ]
    cases = [on_the_bend, *tails, *(random_case(seed, square=seed < 10) for seed in range(200))]
    sent = [
        {
            "layers": [{"W": each.W, "b": each.b, "f": each.f.name} for each in net],
            "x": x,
            "target": target,
        }
        for net, x, target in cases
    ]
    for (net, x, target), answer in zip(cases, in_node("step", sent), strict=True):
        y, derivatives = nn.predict(net, x), nn.backward(net, nn.forward(net, x), target)
        expected = [
            *y.flat,
            nn.mse(y, target),
            *flat(derivatives),
            *flat(nn.step(net, derivatives, rate=0.1)),
        ]
        np.testing.assert_allclose(answer, expected, rtol=0, atol=1e-9)


def test_the_same_seed_trains_the_same_network():
    """The large cases are worked in several parts, and outlast one block of the generator."""
    cases = []
    for seed in range(12):
        x, target = np.random.RandomState(seed).normal(size=(2, 333 if seed % 3 else 4))
        sizes = [1, 20, 20, 1] if seed % 3 else [1, 3, 1]
        f = ACTIVATIONS[seed % 4].name
        cases.append(
            {
                "sizes": sizes,
                "f": f,
                "seed": seed * 390_000_000,
                "x": x / 4,
                "target": target,
                "steps": 3,
            }
        )
    for case, answer in zip(cases, in_node("train", cases), strict=True):
        start = nn.random_network(case["sizes"], getattr(nn, case["f"]), seed=case["seed"])
        run = nn.train(start, case["x"], case["target"], rate=0.05, steps=case["steps"])
        expected = [*flat(run.net), *run.losses, *flat([nn.best_line(case["x"], case["target"])])]
        np.testing.assert_allclose(answer, expected, rtol=1e-9, atol=1e-9)


def test_numbers_are_printed_alike():
    random = np.random.RandomState(0)
    values = [
        0.0,
        0.03125,
        1e-9,
        999.5,
        9.995e8,
        1.125e9,
        1e12,
        1e15,
        5e-324,
        1.7e308,
        np.inf,
        np.nan,
    ]
    values += [n / base for n in range(200) for base in (2, 32, 1000, 20000)]  # many are ties
    values += (random.rand(500) * 10.0 ** random.randint(-20, 20, 500)).tolist()
    cases = [(sign * value, digits) for value in values for sign in (1, -1) for digits in range(5)]
    answers = in_node("print", [(json.dumps(value), digits) for value, digits in cases])
    assert answers == [[fixed(value, digits), short(value, digits + 1)] for value, digits in cases]
    assert (fixed(0.03125), short(1e-9), short(9.999e9)) == ("0.0312", "10⁻⁹", "10¹⁰")


def test_trace():
    cases = [{"p": seven(NET), "km": km, "fare": 11} for km in (0, 3, 5, 7)]
    for case, rows in zip(cases, in_node("trace", cases), strict=True):
        expected = nn.trace(NET, case["km"], 11)
        assert rows == [
            [name, [list(term) for term in terms], value] for name, terms, value in expected
        ]
