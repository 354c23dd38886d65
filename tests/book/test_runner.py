"""Which cells run, and what they say, in plain Python."""

import queue

import pytest

from nnbook import exercise
from nnbook.cells.page import Cell, plan, run

PAGE = [
    Cell("imports", "from nnbook import figures, show", "nothing"),
    Cell("a", "a = 1"),
    Cell("slow", "b = [a for n in range(3)]", folded=True, slow=True),
    Cell("table", "len(b)", "output", folded=True),
    Cell("quick", "n = 2\ndef f(): return n + a", folded=True),
    Cell("check", "c = a", "nothing"),
    Cell("last", "print(f())"),
]


def told(cells, asked):
    events = []
    run(cells, asked, events.append)
    return {event["ended"]: event for event in events if "ended" in event}


def test_a_slow_cell_runs_when_asked_or_needed():
    assert plan(PAGE, 1) == [0, 1, 4, 6]
    assert plan(PAGE, 2) == [0, 1, 2, 3, 4, 6]
    assert plan(PAGE, 6) == [0, 1, 4, 5, 6]
    assert 2 in plan([*PAGE, Cell("needs", "def g(): return b")], 1)


def test_each_cell_keeps_its_own_output():
    events = told(PAGE, "slow")
    assert events["table"]["shown"] == [{"text": "3"}]
    assert [name for name, event in events.items() if event["output"]] == ["last"]


def test_a_failed_figure_stops_only_what_needs_it():
    cells = [
        *PAGE[:2],
        Cell("figure", "bent = figures.bent_line(km=[-1, -2], fare=[1, 2])", "output"),
        Cell("net", "bent.net"),
        Cell("other", "a"),
    ]
    events = told(cells, "a")
    assert events["figure"]["error"].startswith("This cannot be shown: this figure needs")
    assert events["net"]["error"].startswith("This needs a cell above")
    assert events["other"]["shown"] == [{"text": "1"}]
    assert "other" not in told(cells, "net")


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("if 1:\n\u00a0\u00a0x = 1", "no-break space"),
        ("print(\u201chello\u201d)", "curly quote"),
        ("x = \u22125", "plain minus"),
        ("raise ModuleNotFoundError(name='matplotlib')", "use show.plot"),
        ("import no_such_thing.part", "no_such_thing is not here"),
        ("while True:\n    try: print(1)\n    except Exception: pass", "kept on printing"),
        ("while True: display(1)", "room to display"),
        ("W @ v", "W is a matrix of 2 rows and 3 columns, and v is a vector of 2 numbers."),
        ("W @ v", "W.T would fit"),
        ("np.dot(W, v)", "W.T would fit"),
        ("W[0] @ W", "W @ W[0] would fit"),
        ("v @ W[0].T", "use np.outer(v, W[0])"),
        ("top = np.max(v, 0)\nW @ top", "top is a single number. @ needs a vector"),
        ("top = np.max(v, 0)\nW @ top", "np.maximum compares"),
        ("np.abs(W) @ np.abs(v)", "each row on its left"),
        ("'é'; W += v", "v is a vector of 2 numbers. This works entry by entry"),
        ("max(v, 0)", "use np.maximum"),
        ("if v > 0: pass", "use np.maximum"),
        ("a, b = (W, v), (W + 1, v)\nif a == b: pass", "i == len(net) - 1"),
        ("a, b = (W, v), (W.T, v)\n1 if a != b else 0", "i == len(net) - 1"),
        ("np.mean([W, v])", "parts of different shapes"),
        ("a, b = W[0]", "names for 2 values, but it is given more"),
        ("np.random.default_rng().randn(2)", "Use its normal(size="),
        ("input()", "Put the value in the code"),
        ("raise SystemExit(3)", "SystemExit: 3"),
        ("f(0)", "Line 1: f(0)\nLine 1 of a cell above: def f(x)"),
    ],
)
def test_an_error_names_its_cause(code, words):
    above = "def f(x): return 1 / x\nimport numpy as np\nW, v = np.ones((2, 3)), np.ones(2)"
    events = told([Cell("above", above), Cell("own", code)], "own")
    assert words in events["own"]["error"]
    assert len(events["own"]["output"]) < 4100


def test_pasted_tabs_mix_with_typed_spaces_and_strings_keep_theirs():
    code = "def f():\n\ttext = '''a\n\tb'''\n    return text\nprint(f())"
    assert told([Cell("own", code)], "own")["own"]["output"] == "a\n\tb\n"


def test_a_loop_that_prints_much_and_ends_is_not_called_endless():
    code = "for _ in range(5000): print('weights ' * 100)"
    assert told([Cell("own", code)], "own")["own"]["error"] == ""


def test_a_notebook_hears_prints_before_a_stop():
    heard, box = queue.Queue(), exercise("layer-forward")
    box._line.send = heard.put
    box._hear(None, {"id": "1", "code": "print('so far', end='')\nwhile True: pass"}, None)
    assert heard.get(timeout=60) == {"id": "1", "printed": "so far"}
    box._hear(None, {"id": "2", "code": "a", "earlier": ["a = 7"]}, None)
    results = {each["id"]: each["result"] for each in (heard.get(timeout=60) for _ in "12")}
    assert results["2"]["shown"] == [{"text": "7"}]
