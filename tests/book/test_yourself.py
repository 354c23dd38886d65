"""Write it yourself: right programs pass, slips are named, and the hints lead on."""

import numpy as np
import pytest
from support import FARE, KM, cells_of, earlier_solutions, solution_of

from nnbook.exercises.runner import run
from nnbook.exercises.yourself import EXERCISES

START, FORWARD, BACKWARD, LOOP = EXERCISES


def attempt(name, code):
    return run(name, code, earlier_solutions(name))


def changed(name, right, other):
    assert right in solution_of(name)
    return solution_of(name).replace(right, other)


DRAW = "random.normal(0, np.sqrt(2 / inputs), (outputs, inputs))"
OUTPUT = "z if i == len(net) - 1 else np.maximum(z, 0)"
STEP = """net = [(W - share * d_W, b - share * d_b)
                   for (W, b), (d_W, d_b) in zip(net, gradient)]"""
IN_PLACE = """for (W, b), (d_W, d_b) in zip(net, gradient):
                W -= share * d_W
                b -= share * d_b"""
FRESH = "gradients = [backward(net, x, t) for x, t in zip(xs, targets)]"


@pytest.mark.filterwarnings("ignore:overflow", "ignore:invalid value")  # a step uphill
@pytest.mark.parametrize(
    ("name", "right", "wrong", "words"),
    [
        (START, DRAW, "np.zeros((outputs, inputs))", "all zero"),
        (START, DRAW, "np.full((outputs, inputs), 0.1)", "twins"),
        (START, DRAW, "np.tile(random.normal(size=inputs), (outputs, 1))", "twins"),
        (START, DRAW, "random.random((outputs, inputs))", "lean to one side"),
        (START, "(outputs, inputs))", "(inputs, outputs))", "one row per output"),
        (START, "np.sqrt(2 / inputs)", "2 / inputs", "square root of 2 / 50 is 0.2"),
        (START, "2 / inputs", "2 / outputs", "standard deviation"),
        (START, "np.zeros", "np.ones", "biases at zero"),
        (START, "zeros(outputs)", "zeros((outputs, 1))", "one number per output"),
        (START, "rng(seed)", "rng()", "same seed gave another"),
        (START, "rng(seed)", "rng(0)", "Another seed gave the same"),
        (START, "return net", "sizes.pop(); return net", "changes the sizes"),
        (START, "return net", "pass", "list of pairs"),
        (FORWARD, OUTPUT, "np.maximum(z, 0)", "last layer has no ReLU"),
        (FORWARD, OUTPUT, "z", "ReLU is missing"),
        (FORWARD, " + b", "", "bias is missing"),
        (FORWARD, "return values", "return values[-1]", "Return a list"),
        (FORWARD, "return values", "x *= 2; return values", "changes the x"),
        (BACKWARD, "2 * (", "(", "factor 2 is lost"),
        (BACKWARD, "values[-1] - target", "target - values[-1]", "sign is flipped"),
        (BACKWARD, "- target)", "- target) * (values[-1] > 0)", "last layer has no ReLU"),
        (BACKWARD, " * (values[i] > 0)", "", "gate is missing"),
        (BACKWARD, "> 0", ">= 0", "gate is missing"),
        (BACKWARD, "W.T @ d", "W.sum(axis=0) * d.sum()", "through W.T"),
        (BACKWARD, "outer(d, values[i])", "outer(values[i], d)", "one row per output"),
        (BACKWARD, "np.outer(d, values[i])", "d[:, None] * W", "d_W is its outer product"),
        (BACKWARD, "insert(0, ", "append(", "last layer first"),
        (BACKWARD, "return gradient", "net.pop(); return gradient", "changes the net"),
        (START, "2 / inputs", "2 / (inputs + 1)", "number of inputs is 1"),
        (START, "(W, np", "(W.tolist(), np", "W is a list"),
        (START, "return net", "return iter(net)", "list of pairs"),
        (FORWARD, "i == len(net) - 1", "len(b) == 1", "hidden layer of one unit"),
        (FORWARD, "i == len(net) - 1", "(W, b) == net[-1]", "i == len(net) - 1"),
        (FORWARD, "np.maximum(z, 0)", "np.maximum(z, 0).astype(int)", "fractions are cut off"),
        (FORWARD, "np.maximum(z, 0)", "list(np.maximum(z, 0))", "must be an array"),
        (FORWARD, "np.maximum", "np.max", "np.maximum compares"),
        (BACKWARD, "2 * (", "2 * abs(", "sign is lost"),
        (BACKWARD, "(values[i] > 0)", "(W.T @ d > 0)", "gate looks at the derivative"),
        (BACKWARD, "np.outer(d, values[i])", "d @ values[i]", "np.outer(d, values[i])"),
        (BACKWARD, "W.T @", "W @", "W.T would fit"),
        (BACKWARD, "values[i]), d)", "values[i]), list(d))", "d_b is a list"),
        (LOOP, "len(xs)", "4", "0.75 times what it should be"),
        (LOOP, "* d_W", "* d_W.mean()", "goes wrong in step 1"),
        (LOOP, "- share", "+ share", "uphill"),
        (LOOP, "rate / len(xs)", "rate", "adds up the gradients"),
        (LOOP, "rate / len(xs)", "1 / len(xs)", "learning rate is missing"),
        (LOOP, "b - share * d_b", "b", "biases must move"),
        (LOOP, STEP, IN_PLACE, "changes the net"),
        (LOOP, "backward(net,", "backward(history[0],", "first goes wrong in step 2"),
        (LOOP, "return history", "return net", "list of networks"),
        (
            LOOP,
            FRESH,
            "share = rate; gradients = (backward(net, x, t) for x, t in zip(xs, targets))",
            "steps after each ride",
        ),
    ],
)
def test_a_slip_is_named(name, right, wrong, words):
    result = attempt(name, changed(name, right, wrong))
    assert not result["passed"]
    assert words in result["message"]


@pytest.mark.parametrize(
    ("name", "right", "other"),
    [
        (START, DRAW, "random.uniform(-1, 1, (outputs, inputs)) * (6 / inputs) ** 0.5"),
        (START, "default_rng", "RandomState"),
        (START, "(W, np.zeros(outputs))", "[W, np.zeros(outputs)]"),
        (FORWARD, "return values", "return tuple(values)"),
        (FORWARD, "np.maximum(z, 0)", "np.array([max(each, 0) for each in z])"),
        (BACKWARD, "W.T @ d", "d @ W"),
        (BACKWARD, "return gradient", "return reversed(gradient[::-1])"),
        (START, "np.zeros(outputs)", "[0] * outputs"),
        (START, DRAW, f"{DRAW}.astype(np.float32)"),
        (FORWARD, "i == len(net) - 1", "W is net[-1][0]"),
        (FORWARD, "np.maximum(z, 0)", "z * (z > 0)"),
        (FORWARD, "        z =", "\t\tz ="),
        (BACKWARD, "2 * (values[-1] - target)", "np.array([2 * (values[-1][0] - target[0])])"),
        (LOOP, STEP, "net = [(W.copy(), b.copy()) for W, b in net]\n            " + IN_PLACE),
    ],
)
def test_another_right_program_passes(name, right, other):
    result = attempt(name, changed(name, right, other))
    assert result["passed"], result["message"]


def test_a_wrong_earlier_stage_is_blamed():
    earlier = [solution_of(START), changed(FORWARD, OUTPUT, "np.maximum(z, 0)")]
    message = run(BACKWARD, solution_of(BACKWARD), earlier)["message"]
    assert message.startswith("Exercise B is not right yet. The last layer has no ReLU")
    starters = [EXERCISES[name].starter for name in EXERCISES[LOOP].builds_on]
    assert run(LOOP, EXERCISES[LOOP].starter, starters)["message"].startswith("Exercise A is not")


# For each stage: words of its hint, and the lines that a reader makes of them.
HINTS = {
    START: [
        (
            "itertools.pairwise(sizes)",
            "import itertools\nfor inputs, outputs in itertools.pairwise(sizes):",
        ),
        (
            "random.normal(scale=deviation, size=(outputs, inputs))",
            "    W = random.normal(scale=(2 / inputs) ** 0.5, size=(outputs, inputs))",
        ),
        ("np.zeros(outputs)", "    net.append((W, np.zeros(outputs)))"),
    ],
    FORWARD: [
        ("i, (W, b) in enumerate(net)", "for i, (W, b) in enumerate(net):"),
        ("the newest entry of `values`", "    values.append(W @ values[-1] + b)"),
        (
            "`np.maximum` with zero, unless the layer is the last",
            "    if i < len(net) - 1: values[-1] = np.maximum(values[-1], 0)",
        ),
    ],
    BACKWARD: [
        ("from the last of `values` and the target", "d = 2 * (values[-1] - target)"),
        ("i in reversed(range(len(net)))", "for i in reversed(range(len(net))):"),
        (
            "`(np.outer(d, values[i]), d)` at the front",
            "    gradient = [(np.outer(d, values[i]), d), *gradient]",
        ),
        ("`d` becomes `W.T @ d`", "    d = net[i][0].T @ d"),
        ("zero wherever `values[i]` is not positive", "    d[values[i] <= 0] = 0"),
    ],
    LOOP: [
        ("In each step", "for _ in range(steps):"),
        (
            "for every ride, on the same network",
            "    found = [backward(net, *r) for r in zip(xs, targets)]",
        ),
        ("each of those gradients in turn", "    for g in found:"),
        (
            "times `rate / len(xs)`",
            "        net = [[p - rate / len(xs) * d for p, d in zip(*z)] for z in zip(net, g)]",
        ),
        ("Append it once per step", "    history.append(net)"),
    ],
}


@pytest.mark.parametrize("name", EXERCISES)
def test_following_the_hint_leads_from_the_starter_to_a_pass(name):
    cells = cells_of("write-it-yourself")
    hint = cells[cells.index(f'exercise("{name}")') + 1].split("</details>")[1]
    assert all(words in hint for words, _ in HINTS[name])
    lines = "\n".join(code for _, code in HINTS[name]).replace("\n", "\n    ")
    before, comment = EXERCISES[name].starter.split("# ")
    result = attempt(name, before + lines + comment[comment.index("\n") :])
    assert result["passed"], result["message"]


def test_the_backward_pass_prints_the_derivatives_of_table_3():
    result = attempt(BACKWARD, solution_of(BACKWARD))
    assert "-28." in result["output"]
    assert "-14." in result["output"]
    assert "−14 for h1 → y, and −28 for x → h1" in result["message"]


def picture(result):
    [shown] = result["shown"]
    return shown["spec"]["given"]


@pytest.mark.parametrize("fares", [FARE, [10, 10, 8, 4]])
def test_the_picture_is_of_the_reader_s_own_run(fares):
    code = changed(LOOP, "[[4], [8], [10], [10]]", str(np.c_[fares].tolist()))
    given = picture(attempt(LOOP, code))
    assert np.interp(KM, given["xs"], given["curves"][-1]) == pytest.approx(fares, abs=0.05)
    assert given["losses"][0] > 1
    assert len(set(given["losses"])) > 20


@pytest.mark.parametrize(
    ("xs", "targets", "dollars", "across"),
    [
        ("km / 8", "fare / 10", 10, "x: distance (km)"),
        ("km", "fare", 1, "x: distance (km)"),
        ("np.log(km)", "fare - 8", 1, "xs"),
    ],
)
def test_the_picture_follows_the_reader_s_scaling(xs, targets, dollars, across):
    code = changed(LOOP, "(net, xs, targets, rate=0.1", f"(net, {xs}, {targets}, rate=0.005")
    code += f"""
train(start([1, 2, 1], 1), xs, targets, 0.1, 1)  # another run, which is not drawn
ys = [forward(history[-1], x)[-1] for x in {xs}]
print(np.mean((ys - ({targets})) ** 2))"""
    result = attempt(LOOP, code)
    assert picture(result)["losses"][-1] == pytest.approx(float(result["output"]) * dollars**2)
    assert picture(result)["names"][0] == across


def test_a_print_left_in_forward_costs_neither_the_pass_nor_the_picture():
    earlier = earlier_solutions(LOOP)
    earlier[1] = changed(FORWARD, "    return", "    print(i, 'so far ' * 99)\n    return")
    result = run(LOOP, solution_of(LOOP), earlier)
    assert result["passed"], result["message"]
    assert picture(result)["losses"][-1] < 0.01


@pytest.mark.parametrize("name", [FORWARD, LOOP])
def test_running_a_solution_shows_a_picture(name):
    assert any("spec" in each for each in attempt(name, solution_of(name))["shown"])
