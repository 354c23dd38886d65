"""The last exercise: the reader's four functions learn to write, or are told what they lack."""

import ast
import re

import pytest
from support import earlier_solutions, solution_of

from nnbook.exercises.runner import run
from nnbook.exercises.spares import SPARES

NAME = "own-letters"
STAGES, SOLUTION = earlier_solutions(NAME), solution_of(NAME)
UNTRAINED = SOLUTION.replace("range(3000)", "range(0)")


def with_changed(right, other):
    assert sum(right in stage for stage in STAGES) == 1
    return [stage.replace(right, other) for stage in STAGES]


def test_the_spares_are_the_solutions_on_the_page():
    for spare, stage in zip(SPARES, STAGES, strict=True):
        assert ast.unparse(ast.parse(spare)) in ast.unparse(ast.parse(stage))


def test_it_writes_and_says_truly_whose_code_that_is():
    own, mixed = (run(NAME, SOLUTION, stages) for stages in (STAGES, [*STAGES[:2], None, None]))
    assert own["passed"]
    assert mixed["passed"]
    assert own["output"] == mixed["output"]
    assert " the " in own["output"]
    assert int(re.search(r"(\d+) per cent", own["message"])[1]) >= 40
    assert "code is yours" in own["message"]
    assert "will be yours" in mixed["message"]


@pytest.mark.parametrize(
    ("right", "narrow", "function"),
    [
        ("2 * (values[-1] - target)", "np.array([2 * (values[-1][0] - target[0])])", "backward"),
        ("backward(net, x, t)", "backward(net, x, t[:1])", "train"),
    ],
)
def test_code_for_one_output_is_told_what_to_widen(right, narrow, function):
    stages = with_changed(right, narrow)
    assert run("own-loop", stages[-1], stages[:-1])["passed"]
    assert f"Your {function} is right for one output" in run(NAME, SOLUTION, stages)["message"]


def test_a_mean_over_the_outputs_is_right_too_and_its_advice_leads_to_a_pass():
    stages = with_changed("2 * (values[-1] - target)", "2 * (values[-1] - target) / len(target)")
    rate = re.search(r"a rate of ([\d.]+)\.", run(NAME, UNTRAINED, stages)["message"])[1]
    assert run(NAME, SOLUTION.replace("rate=0.1", f"rate={rate}"), stages)["passed"]


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ("] = 1", "] = 0", "all zeros"),
        ("i * len(alphabet) + ", "", "first letter's stretch"),
        ("] = 1", "] = 2", "with ones only at"),
        ("print(written)", "del net", "a variable called net"),
        ("print(written)", "", "no better than always guessing"),
    ],
)
def test_a_slip_is_named(right, wrong, words):
    result = run(NAME, UNTRAINED.replace(right, wrong), [None] * 4)
    assert not result["passed"]
    assert words in result["message"]
