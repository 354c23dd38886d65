"""A reader who does what a hint says gets nearer. Each test quotes the words that it follows."""

import itertools
import re

import numpy as np
import pytest
from support import NET, NOTEBOOKS, cells_of

import nn
from nnbook import figures
from nnbook.chapter import FARE
from nnbook.exercises import EXERCISES, backprop, bends, layers, starts
from nnbook.exercises.kinds import NotYet


def hint(name, *words):
    call = f'exercise("{name}")'
    cells = next(cells for cells in map(cells_of, NOTEBOOKS) if call in cells)
    text = cells[cells.index(call) + 1].split("<summary>Solution")[0]
    assert [each for each in words if each not in text] == []
    return text


def verdict(name, names):
    try:
        EXERCISES[name].check(names)
    except NotYet as advice:
        return str(advice)
    return "passed"


def edited(name, *changes):
    """The names that the starter defines, after these changes."""
    code = EXERCISES[name].starter
    for old, new in changes:
        assert old in code
        code = code.replace(old, new)
    exec(code, names := {})
    return names


def loss(name, names):
    return EXERCISES[name].draw(names).given["losses"][-1]


def test_every_exercise_of_the_sections_is_followed_here():
    names = [name for part in (layers, bends, backprop, starts) for name in part.EXERCISES]
    assert [name for name in names if f"test_{name.replace('-', '_')}" not in globals()] == []


def test_dot_product():
    hint("dot-product", "Multiply first with first, second with second")
    assert sum(layers.U * layers.V) == EXERCISES["dot-product"].answer


def test_count_parameters():
    hint("count-parameters", "Each output of a layer has a row of weights and one bias")
    rows = [row + 1 for row, outputs in itertools.pairwise(layers.SIZES) for _ in range(outputs)]
    assert sum(rows) == EXERCISES["count-parameters"].answer


def test_layer_forward():
    name = "layer-forward"
    hint(name, "`W @ x` gives the dot products", "`np.maximum`")
    assert "ReLU are still to come" in verdict(name, edited(name))
    assert "bias is missing" in verdict(name, edited(name, ("W @ x", "np.maximum(W @ x, 0)")))
    assert verdict(name, edited(name, ("W @ x", "np.maximum(W @ x + b, 0)"))) == "passed"


def test_find_the_bend():
    hint("find-the-bend", "bends where its input is zero")
    assert np.roots([bends.WEIGHT, bends.BIAS]) == [EXERCISES["find-the-bend"].answer]


def test_one_unit_cap():
    name = "one-unit-cap"
    hint(name, "Start from the cap", "discount for short rides", "its weight is negative")
    cap = nn.Layer([[0]], [max(FARE)])
    short = nn.Layer([[-1]], [5], nn.relu)
    tries = [edited(name), {"net": [short, cap]}]
    tries += [{"net": [short, nn.Layer([[-discount]], cap.b)]} for discount in (1, 2)]
    assert (np.diff([loss(name, each) for each in tries]) < 0).all()
    assert verdict(name, tries[-1]) == "passed"


def test_minimum_and_cap():
    name = "minimum-and-cap"
    hint(name, "flat, then rises, then is flat again", "meter pass the minimum")
    passes = next(km for km in range(9) if nn.predict(NET, km) >= bends.MINIMUM)
    shape = ("b=[0, -5]", f"b=[{-passes}, -5]")
    assert "shape is right" in verdict(name, edited(name, shape))
    assert verdict(name, edited(name, shape, ("b=[0]", f"b=[{bends.MINIMUM}]"))) == "passed"


def test_one_derivative():
    hint("one-derivative", "Find $y$, then the derivative for $y$", "this weight multiply")
    km, fare = backprop.RIDE
    h1 = nn.forward(NET, km)[0].h.ravel()[0]
    assert 2 * (nn.predict(NET, km) - fare) * h1 == EXERCISES["one-derivative"].answer


def test_derivative_table():
    hint("derivative-table", "Work out $h_1$, $h_2$ and $y$ first", "whether $h_2$ is on")
    for km, fare in EXERCISES["derivative-table"].rides:
        h1, h2 = km, max(km - 5, 0)
        d = 2 * (2 * h1 - 2 * h2 - fare)
        rows = [d, d * h1, d * h2, 2 * d, -2 * d, 2 * d * km, -2 * d * km * (h2 > 0)]
        assert rows == [row.value for row in nn.trace(NET, km, fare)[:7]]


def test_layer_backward():
    name = "layer-backward"
    hint(name, "zero wherever `z` is not positive", "outer product of `d_z` and `x`", "transpose")
    gates = ("d_z = d_h", "d_z = np.where(z > 0, d_h, 0)")
    tools = [("d_W = ...", "d_W = np.outer(d_z, x)"), ("d_x = ...", "d_x = W.T @ d_z")]
    assert "Replace each ..." in verdict(name, edited(name, gates, *tools))
    assert verdict(name, edited(name, gates, *tools, ("...", "d_z"))) == "passed"


def test_from_zeros():
    text = hint("from-zeros", "still moves", "line settle")
    figure = figures.twins(start="random", fares="cap")
    name, first, *orders, last = re.search(r'class="do (.*?)"', text)[1].split()
    assert (name, first, last) == ("twins", "example", "play")
    state = figure.state | figure.given["example"] | dict(each.split("=") for each in orders)
    state["rate"] = float(state["rate"])
    before, after = (figure.network(state | {"steps": n}) for n in (0, figure.given["last"]))
    assert not state["standardise"]
    assert not any(part.any() for part in (before[1].b, after[0].W, after[0].b, after[1].W))
    assert after[1].b == pytest.approx([np.mean(FARE)])


def test_steady_scale():
    hint("steady-scale", "the rule with the square root")
    assert any(
        r"the same rule gives $1 / \sqrt{n / 2} = \sqrt{2 / n}$" in cell
        for n in NOTEBOOKS
        for cell in cells_of(n)
    )
    assert np.sqrt(2 / starts.WIDTH) == pytest.approx(EXERCISES["steady-scale"].answer)


def follow(advice, hidden, last):
    """Does what the words say, and no more."""
    if "Give a unit a negative weight, and a bias that puts its bend among the rides" in advice:
        hidden.W[0], hidden.b[0] = -1, 4
    elif "make its weight into y negative" in advice:
        last.W[0, 0] = -abs(last.W[0, 0])
    else:
        for change in advice.replace("−", "-").split("Now ")[1].split(", and "):
            numbers = [float(each) for each in re.findall(r"-?\d+(?:\.\d+)?", change)]
            if "the last bias" in change:
                [last.b[0]] = numbers
            elif "from unit 1 into y" in change:
                _, last.W[0, 0] = numbers
            elif "give unit 1 the weight" in change:
                _, hidden.W[0, 0], hidden.b[0] = numbers
            else:
                assert "every other unit to zero" in change
                hidden.W[1:], hidden.b[1:] = 0, 0


@pytest.mark.parametrize(
    ("weight", "bend", "into_y", "other", "bias"),
    [
        (0.5, 0, 0.2, 0.3, 0),  # the starter
        (-0.2, 7, 0.2, 0.3, 0),
        (-1, 5, -2, 0.3, 0),
        (-1, 5, -2, 0.3, 10),  # starts too well
        (-2, 7, -0.2, 0.3, 0),
        (-30, 3, -50, 40, -100),  # needs every change
    ],
)
def test_start_that_trains(weight, bend, into_y, other, bias):
    """Whatever sizes the reader picks, the check's advice leads to a pass."""
    name = "start-that-trains"
    hint(name, "a bend among the rides", "on only for short rides", "into $y$ must be negative")
    hidden = nn.Layer([[weight], [other]], [-weight * bend, 0], nn.relu)
    last, said = nn.Layer([[into_y, 0.1]], [bias]), []
    while (advice := verdict(name, {"start": [hidden, last]})) != "passed":
        assert not any("Now " in each for each in said), "the changes that were named did not do"
        assert advice not in said
        said.append(advice)
        follow(advice, hidden, last)
