import ast
import math
import sys
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from support import ACTIVATIONS, FARE, KM, NET, flat, random_case

import nn
from nnbook.chapter import twins_of

pytestmark = pytest.mark.filterwarnings("error")
seeds = pytest.mark.parametrize("seed", range(20))


@seeds
def test_collapse_equals_the_linear_network(seed):
    net, x, _ = random_case(seed, [nn.identity])
    assert_allclose(nn.predict([nn.collapse(net)], x), nn.predict(net, x), atol=1e-10)


@seeds
def test_twins_stay_twins(seed):
    start = twins_of(nn.random_network([2, 2 + seed, 3], ACTIVATIONS[seed % 4], seed=seed))
    x, target = np.split(np.random.RandomState(seed).normal(size=(5, 6)), [2])
    hidden, last = nn.train(start, x, target, rate=0.01, steps=50).net
    assert not np.allclose(last.W, start[1].W)
    assert np.ptp(np.c_[hidden.W, hidden.b, last.W.T], axis=0).max() < 1e-12


@seeds
def test_a_stacked_seed_equals_the_same_seed_alone(seed):
    nets = [nn.random_network([3, 3, 3, 3], ACTIVATIONS[seed % 4], seed=seed + k) for k in range(3)]
    _, x, target = random_case(seed, square=True)
    together = nn.train(nn.stack(nets), x, target, rate=0.05, steps=20)
    nudged = nn.finite_differences(together.net, x, target)
    for k, part in enumerate(nn.unstack(together.net)):
        alone = nn.train(nets[k], x, target, rate=0.05, steps=20)
        assert_allclose(flat(part), flat(alone.net), atol=1e-12)
        assert_allclose(together.losses[:, k], alone.losses)
        assert_allclose(nudged[0].W[k], nn.finite_differences(part, x, target)[0].W, atol=1e-8)


@seeds
def test_each_trace_row_is_the_sum_of_its_terms(seed):
    net, x, target = random_case(seed)
    rows = nn.trace(net, x[:, 0], target[:, 0])
    assert len({row.name for row in rows}) == nn.count_parameters(net) + sum(
        len(each.b) for each in net
    )
    assert_allclose(
        [sum(map(math.prod, row.terms)) for row in rows], [row.value for row in rows], atol=1e-10
    )


@seeds
def test_no_call_changes_its_arguments_or_its_answer(seed):
    net, x, target = random_case(seed)
    numbers = nn.forward(net, x)
    for array in [
        x,
        target,
        *(a for each in net for a in (each.W, each.b)),
        *(a for n in numbers for a in n),
    ]:
        array.flags.writeable = False
    before, first = flat(net), nn.backward(net, numbers, target)
    nn.finite_differences(net, x, target)
    nn.step(net, first, rate=0.1)
    nn.train(net, x, target, rate=0.001, steps=2)
    assert_array_equal(flat(nn.backward(net, numbers, target)), flat(first))
    assert_array_equal(flat(net), before)


def test_a_thousand_layers_need_no_recursion():
    net = [nn.Layer([[1]], [0], nn.relu)] * 1000
    assert nn.backward(net, nn.forward(net, 3), 1)[0].W == 12
    assert len(nn.trace(net, 3, 1)) == 3000
    assert nn.collapse([nn.Layer([[1]], [1])] * 1000).b == 1000


def test_a_diverged_seed_says_so_and_spoils_no_other():
    wild = [nn.Layer([[30]], [0])]
    tame = [nn.Layer([[0.1]], [0]), nn.Layer([[0.1]], [0])]
    run = nn.train(nn.stack([tame, wild * 2]), KM, FARE, rate=0.005, steps=200)
    assert run.diverged.tolist() == [False, True]
    assert run.losses[-1, 1] == np.inf
    good, bad = nn.unstack(run.net)
    assert_allclose(flat(good), flat(nn.train(tame, KM, FARE, rate=0.005, steps=200).net))
    assert_array_equal(flat(bad), flat(wild * 2))


def test_a_run_has_diverged_before_it_overflows():
    with pytest.warns(RuntimeWarning, match="blew up"):
        run = nn.train([nn.Layer([[1]], [0])], KM, FARE, rate=1, steps=5)
    assert run.diverged
    assert np.isfinite(run.losses).all()


@pytest.mark.parametrize("f", [*ACTIVATIONS[1:], nn.gelu_tanh])
def test_activations_do_not_overflow(f):
    assert f([-1e300, 1e300]).tolist() == [0, 1e300]
    assert f.slope([-1e300, 1e300]).tolist() == [0, 1]


@pytest.mark.parametrize(
    ("sizes", "x", "shape"),
    [
        ([1, 2, 1], 3, ()),
        ([1, 2, 1], [3], (1,)),
        ([1, 2, 1], [1, 2, 3], (3,)),
        ([1, 2, 1], [[1, 2]], (1, 2)),
        ([2, 3], [1, 2], (3,)),
        ([1, 2], [1, 2, 3], (2, 3)),
        ([2, 1], [1, 2], (1,)),
    ],
)
def test_a_flat_input_gets_a_flat_answer(sizes, x, shape):
    net = nn.random_network(sizes, seed=0)
    assert nn.predict(net, x).shape == shape
    assert nn.predict(nn.stack([net] * 5), x).shape == (5, *shape)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (
            lambda: nn.predict([NET[0], nn.Layer([[1, 1, 1]], [0])], 1),
            "layer 2 expects 3 inputs, but layer 1 gives 2",
        ),
        (lambda: nn.predict(NET[1:], [1, 2, 3]), "layer 1 expects 2 inputs, but x gives 3"),
        (lambda: nn.predict([], 1), "network is empty"),
        (lambda: nn.predict([[1]], 1), "list of layers"),
        (lambda: nn.predict(NET, []), "input is empty"),
        (lambda: nn.predict(NET, [1, np.nan]), "not finite"),
        (lambda: nn.predict(NET, ["1"]), "real numbers"),
        (lambda: nn.predict([nn.stack([NET] * 2)[0], NET[1]], 1), "stacked"),
        (lambda: nn.Layer([[np.inf]], [0]), "W holds a number that is not finite"),
        (lambda: nn.Layer([[1], [1, 2]], [0, 0]), "rows of equal length"),
        (lambda: nn.Layer([1, 2], [0]), "must be a matrix"),
        (lambda: nn.Layer([[1], [2]], [0]), "one bias per row"),
        (lambda: nn.Layer([[1]], [0], max), "activation"),
        (lambda: nn.dot([1], [1, 2]), "one length"),
        (lambda: nn.mse(KM[:, None], FARE), "shape"),
        (lambda: nn.best_line([1, 1], [1, 2]), "two different"),
        (lambda: nn.collapse(NET), "layer 1 has the activation relu"),
        (lambda: nn.backward(NET, nn.forward(NET, KM), [1]), "target has shape"),
        (lambda: nn.backward(NET[:1], nn.forward(NET, KM), FARE), "another network"),
        (lambda: nn.trace(NET, KM, FARE), "one example"),
        (lambda: nn.finite_differences(NET, 1, 1, nudge=0), "nudge"),
        (lambda: nn.step(NET, NET[:1], rate=1), "another shape"),
        (lambda: nn.random_network([1], seed=0), "two or more"),
        (lambda: nn.random_network([1, 1], seed=None), "seed"),
        (lambda: nn.random_network([1, 1], seed=0, scale=-1), "scale"),
        (lambda: nn.stack([NET, NET[:1]]), "same sizes"),
        (lambda: nn.unstack(NET), "not a stack"),
        (lambda: nn.train(NET, KM, FARE, rate=0, steps=0), "rate must be a positive"),
        (lambda: nn.train(NET, KM, FARE, rate=np.nan, steps=1), "rate must be a positive"),
        (lambda: nn.train(NET, KM, FARE, rate=1, steps=-1), "steps"),
    ],
)
def test_an_error_names_its_cause(call, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        call()


def test_nn_imports_only_numpy_and_the_standard_library():
    imported = set()
    for path in Path(nn.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    assert {name.split(".")[0] for name in imported} - sys.stdlib_module_names == {"numpy"}
