import ast
import re

import pytest
from support import ROOT, earlier_solutions, solution_of

from checks.numerals import find_numbers
from nnbook import exercise
from nnbook.exercises import EXERCISES
from nnbook.exercises.kinds import Code, Number
from nnbook.exercises.runner import run

CODE = [name for name, kind in EXERCISES.items() if isinstance(kind, Code)]


@pytest.mark.parametrize("name", CODE)
def test_the_solution_passes_and_the_starter_does_not(name):
    assert run(name, solution_of(name), earlier_solutions(name))["passed"]
    result = run(name, EXERCISES[name].starter, earlier_solutions(name))
    assert not result["passed"]
    assert "Error" not in result["message"]


def test_number_answers():
    numbers = {name: kind for name, kind in EXERCISES.items() if isinstance(kind, Number)}
    assert {name: kind.answer for name, kind in numbers.items()} == pytest.approx(
        {
            "dot-product": 6,
            "count-parameters": 32,
            "find-the-bend": 3,
            "one-derivative": 24,
            "from-zeros": 6,
            "steady-scale": 0.2,
        }
    )
    assert all(abs(wrong - kind.answer) > 0.01 for kind in numbers.values() for wrong in kind.wrong)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        (
            "layer-forward",
            "def layer(W, b, x):\n return [max(0, sum(r * x) + c) for r, c in zip(W, b)]",
        ),
        ("one-unit-cap", "net = (nn.Layer([[-2]], [10], nn.relu), nn.Layer([[-1]], [10]))"),
        (
            "minimum-and-cap",
            "net = [nn.Layer([[-1], [-1], [1]], [3, 5, 0], nn.relu), nn.Layer([[2, -2, 0]], [10])]",
        ),
        (
            "minimum-and-cap",
            "net = [nn.Layer([[2]], [-6], nn.relu), nn.Layer([[-1]], [4], nn.relu),"
            " nn.Layer([[-1]], [10])]",
        ),
        (
            "start-that-trains",
            "start = [nn.Layer([[-1], [-1]], [5, 7], nn.relu), nn.Layer([[-0.2, -0.1]], [0])]",
        ),
        (
            "layer-backward",
            "def layer_backward(W, b, x, d):\n d *= W @ x + b >= 0\n"
            " return [d[:, None] * x, list(d), d @ W]",
        ),
    ],
)
def test_other_right_answers_pass(name, code):
    result = run(name, f"import nn\n{code}")
    assert result["passed"], result["message"]


@pytest.mark.parametrize(
    ("name", "right", "wrong", "advice"),
    [
        ("layer-forward", "np.maximum(W @ x + b, 0)", "W @ x + b", "negative sums must become 0."),
        ("layer-forward", " + b", "", "bias is missing"),
        ("layer-forward", " + b, 0)", ", 0) + b", "before the ReLU"),
        ("layer-forward", "W @ x", "x @ W", "columns"),
        ("layer-forward", "W @ x", "W * x", "does not add up"),
        ("layer-forward", " + b, 0)", " + b, 0)[:, None]", "right, but they stand in a column"),
        ("layer-backward", "d_b = d_z", "d_b = d_z[:, None]", "they stand in a column"),
        ("layer-backward", "d_b = d_z", "d_b = d_z[None]", "shape is (1, 2), not (2,)"),
        ("layer-forward", "return ", "", "returns nothing"),
        ("layer-forward", "np.maximum", "max", "use np.maximum"),
        ("layer-forward", "def layer", "def other", "Define a function called layer"),
        ("one-unit-cap", "b=[10]", "b=[0]", "last bias"),
        ("one-unit-cap", ", f=nn.relu", "", "straight line"),
        (
            "one-unit-cap",
            "[hidden, last]",
            "[hidden, nn.Layer([[1]], [0], nn.relu), last]",
            "2 hidden units",
        ),
        ("one-unit-cap", "[hidden, last]", "hidden", "list of layers"),
        ("minimum-and-cap", "[2, -2]", "[2, 0]", "the slope must drop to 0."),
        (
            "minimum-and-cap",
            "[-3, -5]",
            "[-3, -6]",
            "At 6 km your network asks 12 dollars, but the fare is 10",
        ),
        ("layer-backward", " * (z > 0)", "", "ReLU is missing"),
        ("layer-backward", "np.outer(d_z, x)", "np.outer(x, d_z)", "transposed"),
        ("layer-backward", "(z > 0)", "(z > 1)", "d_b should be"),
        ("layer-backward", "(z > 0)", "np.clip(z, 0, 1)", "d_b should be"),
        ("layer-backward", "(z > 0)", "(d_h > 0)", "gate looks at the derivative"),
        ("layer-backward", "W.T @", "W @", "use W.T"),
        ("layer-backward", "d_W, d_b, d_x", "d_W", "Return d_W, d_b and d_x"),
        ("start-that-trains", "[2.5, 0]", "[0, 0]", "best straight line"),
        (
            "start-that-trains",
            "[hidden, last]",
            "[nn.Layer([[2], [0.3]], [-6, 0], nn.relu), nn.Layer([[1, 0.1]], [0])]",
            "It bends, but",
        ),
        ("start-that-trains", "[[-0.5], [0.3]], b=[2.5, 0]", "[[0], [0]], b=[0, 0]", "flat line"),
        (
            "start-that-trains",
            "[hidden, last]",
            "[hidden, nn.Layer([[-4, 0]], [10])]",
            "before training",
        ),
    ],
)
def test_a_usual_mistake_gets_advice(name, right, wrong, advice):
    assert right in solution_of(name)
    result = run(name, solution_of(name).replace(right, wrong))
    assert not result["passed"]
    assert advice in result["message"]


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (
            "import nn\nnn.Layer([1], [0])",
            "Line 2: nn.Layer([1], [0])\nValueError: W must be a matrix",
        ),
        ("x = (1,\n", "Line 1: x = (1,\nSyntaxError"),
        ("def layer(*_):\n    return layer()", "Line 2: return layer()\nRecursionError"),
        ("raise SystemExit", "Line 1: raise SystemExit\nSystemExit"),
        ("input()", "input() does not work here"),
        ("while True: print('again')", "Stopped: the code kept on printing."),
    ],
)
def test_a_failure_shows_only_the_reader_s_lines(code, message):
    result = run("layer-forward", code)
    assert result["message"].startswith(message)
    assert len(result["output"]) < 4100


def test_a_slip_that_fits_one_case_by_chance_is_not_named():
    """The first cases alone look like a lost bias."""
    code = """calls = []
def layer(W, b, x):
    calls.append(np.maximum(W @ x, 0))
    first = len(calls) <= 2
    return calls[-1] if first else np.maximum(W @ x + b, 0)"""
    result = run("layer-forward", code)
    assert not result["passed"]
    assert "bias" not in result["message"]
    assert "bias is missing" in run("layer-forward", code.replace("<= 2", "> 0"))["message"]


def python_words(source):
    """The strings of some Python, and the bare numbers in its f-strings, but no docstrings."""
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    formats = {
        part
        for node in nodes
        if isinstance(node, ast.FormattedValue) and node.format_spec
        for part in ast.walk(node.format_spec)
    }
    for node in set(nodes) - docstrings - formats:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        elif isinstance(node, ast.FormattedValue):
            yield from re.findall(BARE_NUMBER, f"{{{ast.unparse(node.value)}}}")


def javascript_words(source):
    """The same for JavaScript. Only strings with a space count: the others are keys and styles."""
    for token in re.findall(r'/\*.*?\*/|//[^\n]*|"[^"\n]*"|`[^`]*`', source, re.DOTALL):
        if not token.startswith("/") and " " in token:
            yield re.sub(r"\$\{(?:[^{}]|\{[^{}]*\})*\}", "…", token)
            yield from re.findall(BARE_NUMBER, token)


BARE_NUMBER = r"\{(?:\w+\()?(-?[\d.]+)\)?\}"
WORDS = {".py": python_words, ".js": javascript_words}


def typed_numbers(source, suffix):
    return [
        words
        for words in WORDS[suffix](source)
        if find_numbers(words) or re.search(r"(?i)\b(twice|half|double|triple)", words)
    ]


def test_no_message_or_starter_holds_a_typed_number():
    package = ROOT / "src" / "nnbook"
    for files in ["exercises/*.py", "exercises/*.js"]:
        found = {
            path.name: typed_numbers(path.read_text(encoding="utf-8"), path.suffix)
            for path in package.glob(files)
            if path.name != "spares.py"  # solutions, which test_writing.py compares with the page
        }
        assert found
        assert {name: words for name, words in found.items() if words} == {}


@pytest.mark.parametrize(
    ("source", "suffix", "typed"),
    [
        ('say("The factor 3 is lost.")', ".py", True),
        ('say(f"The factor {fixed(3)} is lost.")', ".py", True),
        ('say("Return three things.")', ".py", True),
        ('say("It is twice the error.")', ".py", True),
        ('say(f"Row h1 is {fixed(rows[0]):>3}.")', ".py", False),
        ("say(`The ReLU of ${unit} is off. Its slope is 1.`)", ".js", True),
        ("say(`Its slope is ${fixed(1)}.`)", ".js", True),
        ("/** As in Table 3. */ say(`The slope of h2 is ${fixed(factors[1])}.`)", ".js", False),
    ],
)
def test_a_typed_number_is_told_from_a_computed_one(source, suffix, typed):
    assert bool(typed_numbers(source, suffix)) == typed


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(ValueError, match="dot-product"):
        exercise("nothing")
