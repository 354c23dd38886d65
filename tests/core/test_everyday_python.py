"""nn does what a Python user expects of it, or says why not."""

import copy
import inspect
import pickle
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from support import FARE, KM, NET, flat

import nn

pytestmark = pytest.mark.filterwarnings("error")
FORMULAS = [name for name in nn.__all__ if hasattr(getattr(nn, name), "__wrapped__")]


@pytest.mark.parametrize("again", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_networks_survive_copying_and_pickling(again):
    assert_array_equal(nn.predict(again(NET), KM), FARE)
    assert again(NET)[0].f is nn.relu
    assert nn.collapse(again([nn.Layer([[2]], [1])] * 2)).b == 3
    assert again(nn.Activation("relu", np.sin, np.cos))(1) == np.sin(1)
    assert again(nn.train) is nn.train


def test_assigned_parameters_work_or_are_refused():
    net = copy.deepcopy(NET)
    net[0].b, net[1].W = [0, -4], [[2, -2]]
    assert nn.predict(net, KM).tolist() == [4, 8, 8, 8]
    assert nn.train(net, KM, FARE, rate=0.001, steps=1).losses[0] == 2
    assert nn.trace(net, 7, 11)[0].value == -6
    assert "b=[0, -4]" in repr(net)
    net[0].b = np.array([[0], [-5]])
    with pytest.raises(ValueError, match="in layer 1, b needs one bias per row"):
        nn.predict(net, KM)


def test_a_misnamed_part_is_pointed_out_and_a_subclass_may_have_its_own():
    layer = nn.Layer([[2]], [1])
    with pytest.warns(UserWarning, match=r"setting \.bias changes nothing.*biases \.b") as heard:
        layer.bias = [5]
    assert (heard[0].filename, layer.bias, nn.predict(layer, 1)) == (__file__, [5], 3)
    own = type("Named", (nn.Layer,), {})([[2]], [1])
    own.name = "hidden"
    assert nn.step([own], nn.finite_differences([own], 1, 1), rate=0.1)[0].name == "hidden"


@pytest.mark.parametrize(
    ("steps", "what"),
    [(2, "climbed from 10 to "), (99, "blew up from 10, so .net is the untrained start")],
)
def test_a_single_network_that_gets_worse_warns_and_the_advice_works(steps, what):
    line = [nn.Layer([[1]], [0])]
    with pytest.warns(RuntimeWarning, match=f"{what}.*such as 0.01") as heard:
        nn.train(line, KM, FARE, rate=0.1, steps=steps)
    assert [each.filename for each in heard] == [__file__]
    assert nn.train(line, KM, FARE, rate=0.01, steps=steps).losses[-1] < 10
    assert nn.train(nn.stack([line]), KM, FARE, rate=0.1, steps=steps).losses[-1] > 10


def test_rounding_at_the_bottom_is_no_climb():
    rose = 0
    for x, target in np.random.RandomState(0).normal(size=(40, 2, 5)):
        for y in (target, 3 * x + 0.1):
            first, last = nn.train([nn.best_line(x, y)], x, y, rate=0.2, steps=3).losses[[0, -1]]
            rose += last > first
    assert rose


def test_an_own_activation_may_work_in_place():
    in_place = nn.Activation("sin", lambda z: np.sin(z, out=z), lambda z: np.cos(z, out=z))
    net = nn.random_network([1, 3, 1], in_place, seed=0)
    numbers = nn.forward(net, KM)
    for _ in range(2):  # the slope must leave the sums alone too
        found = nn.backward(net, numbers, FARE)
        assert_allclose(flat(found), flat(nn.finite_differences(net, KM, FARE)), atol=1e-6)


def test_a_generator_can_be_stacked():
    assert_array_equal(flat(nn.stack(NET for _ in range(3))), flat(nn.stack([NET] * 3)))


def test_an_own_activation_must_keep_the_shape():
    wrong = nn.Activation("mine", lambda z: np.max(z, 0), lambda z: np.max(z, 0))
    for call in (
        lambda: nn.predict(nn.Layer([[1], [1]], [0, 0], wrong), KM),
        lambda: wrong.slope([KM]),
    ):
        with pytest.raises(ValueError, match="mine must give one number for each entry"):
            call()
    assert nn.Activation("twice", lambda z: 2 * z, lambda z: 2).slope([1, 5]).tolist() == [2, 2]


def test_an_object_array_may_hold_any_real_numbers():
    mixed = np.array([2, True, np.True_, Fraction(1, 2), Decimal("1.5")], dtype=object)
    assert nn.predict(NET, mixed).tolist() == [4, 2, 2, 1, 3]
    for bad in ("1", None, 1j):
        with pytest.raises(ValueError, match="real numbers"):
            nn.predict(NET, np.array([1, bad], dtype=object))


def test_a_mask_is_never_ignored():
    with pytest.raises(ValueError, match="masked"):
        nn.best_line(KM, np.ma.masked_equal(FARE, 8))
    assert nn.best_line(KM, np.ma.array(FARE)).W == 1


@pytest.mark.parametrize(("across", "up"), [(1e160, 1), (1e-170, 1), (1e300, 1e300), (1, 1e-300)])
def test_the_best_line_and_standardising_in_any_units(across, up):
    assert_allclose(flat([nn.best_line(KM * across, FARE * up)]), [up / across, 3 * up])
    assert_allclose(nn.standardise(KM * across, FARE * up).x, (KM - 5) / 5**0.5)


def test_a_large_layer_prints_in_a_few_lines():
    text = repr(nn.random_network([768, 3072], seed=0))
    assert "3072 × 768" in text
    assert len(text) < 400
    assert repr(NET[1]) == "Layer(W=[[2.0, -2.0]], b=[0.0], f=identity)"


def test_the_tanh_form_of_gelu():
    z = np.linspace(-8, 8, 161)
    published = 0.5 * z * (1 + np.tanh(np.sqrt(2 / np.pi) * (z + 0.044715 * z**3)))
    assert_allclose(nn.gelu_tanh(z), published, atol=1e-14)
    nudged = (nn.gelu_tanh(z + 1e-6) - nn.gelu_tanh(z - 1e-6)) / 2e-6
    assert_allclose(nn.gelu_tanh.slope(z), nudged, atol=1e-8)


def test_he_s_scale_trains_a_deep_network_that_otherwise_diverges():
    sizes, x = [2, 64, 64, 64, 1], np.random.RandomState(0).normal(size=(2, 50))
    usual, he = (nn.random_network(sizes, seed=0, scale=scale) for scale in (0.5, "he"))
    for inputs, before, after in zip(sizes, usual, he, strict=False):
        assert_allclose(after.W, before.W / 0.5 * np.sqrt(2 / inputs))
    with pytest.warns(RuntimeWarning, match='blew up.*scale="he"'):
        assert nn.train(usual, x, x[0] * x[1], rate=0.01, steps=200).diverged
    losses = nn.train(he, x, x[0] * x[1], rate=0.01, steps=200).losses
    assert losses[-1] < losses[0] / 10


@pytest.mark.parametrize("sizes", [[3, 2], [3, 4, 2], [3, 4, 4, 2]])
def test_standardising_and_the_way_back(sizes):
    random = np.random.RandomState(0)
    x, target = np.split(random.normal(size=(5, 9)) * random.rand(5, 1) * 100 + 70, [3])
    data = nn.standardise(x, target)
    assert_allclose(np.r_[data.x, data.target].mean(axis=1), 0, atol=1e-12)
    assert_allclose(np.r_[data.x, data.target].std(axis=1), 1)
    starts = nn.stack(nn.random_network(sizes, seed=seed) for seed in range(3))
    net = nn.train(starts, data.x, data.target, rate=0.1, steps=5).net
    y = nn.predict(net, data.x) * target.std(axis=1)[:, None] + target.mean(axis=1)[:, None]
    assert_allclose(nn.predict(data.in_own_units(net), x), y)


def test_rounding_is_no_spread_but_a_small_true_spread_is():
    x = [KM, [0.3, 0.1 + 0.2, 0.3, 0.3]]
    data = nn.standardise(x, FARE)
    assert not data.x[1].any()
    net = nn.train(nn.random_network([2, 8, 1], seed=0), data.x, data.target, rate=0.1, steps=9).net
    fares = nn.predict(net, data.x) * FARE.std() + FARE.mean()
    assert_allclose(nn.predict(data.in_own_units(net), x), fares)
    assert_allclose(nn.standardise(KM + 1e14, FARE).x, data.x[0])


def test_a_row_that_never_varies_becomes_zeros():
    data = nn.standardise([1, 2, 3], [0.1] * 3)
    assert data.target.tolist() == [0, 0, 0]
    assert nn.predict(data.in_own_units([nn.Layer([[0]], [0])]), 9) == 0.1


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: nn.best_line(KM * 1e-200, FARE * 1e200), "too large or small"),
        (lambda: nn.random_network([1, 1], seed=0, scale="He"), '"he"'),
        (lambda: nn.standardise(KM, FARE[1:]), "4 examples, but the target has 3"),
        (lambda: nn.standardise(KM[:, None], FARE[:, None]), "pass x.T and target.T"),
        (lambda: nn.standardise(1, 2), "flat list"),
        (lambda: nn.standardise(KM, FARE).in_own_units(NET[1:]), "inputs, outputs"),
        (lambda: nn.standardise(KM, [KM, KM]).in_own_units(NET[:1]), "must be linear"),
    ],
)
def test_an_error_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


@pytest.mark.parametrize("name", FORMULAS)
def test_a_listing_shows_a_formula_with_the_arguments_of_its_checks(name):
    function = getattr(nn, name)
    shown, real = (
        [(each.name, each.kind, each.default) for each in signature.parameters.values()]
        for signature in (inspect.signature(function, follow_wrapped=it) for it in (True, False))
    )
    assert shown == real
    assert "raise" not in inspect.getsource(function)


def test_the_code_on_show_takes_the_books_own_rides():
    """A listing shows the formula without the checks that reshape its arguments."""
    forward, backward, mse = map(inspect.unwrap, (nn.forward, nn.backward, nn.mse))
    numbers = forward(NET, KM)
    assert numbers[-1].h.tolist() == [FARE.tolist()]
    assert mse(KM + 3, FARE) == 1
    assert backward(NET, forward(NET, 7), 11)[1].W.tolist() == [[-14, -4]]
    assert forward([nn.Layer([[3, 4]], [0])], np.array([1, 2]))[0].h.tolist() == [[11]]
