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
        ("input()", "Put the value in the code"),
        ("raise SystemExit(3)", "SystemExit: 3"),
        ("f(0)", "Line 1: f(0)\nLine 1 of a cell above: def f(x)"),
    ],
)
def test_an_error_names_its_cause(code, words):
    events = told([Cell("above", "def f(x): return 1 / x"), Cell("own", code)], "own")
    assert words in events["own"]["error"]
    assert len(events["own"]["output"]) < 4100


def test_a_notebook_hears_prints_before_a_stop():
    heard, box = queue.Queue(), exercise("layer-forward")
    box._line.send = heard.put
    box._hear(None, {"id": "1", "code": "print('so far', end='')\nwhile True: pass"}, None)
    assert heard.get(timeout=60) == {"id": "1", "printed": "so far"}
    box._hear(None, {"id": "2", "code": "a", "earlier": ["a = 7"]}, None)
    results = {each["id"]: each["result"] for each in (heard.get(timeout=60) for _ in "12")}
    assert results["2"]["shown"] == [{"text": "7"}]
