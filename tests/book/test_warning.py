"""nn.train's warning reaches the reader who called it, and nobody else."""

import json
import subprocess
import sys

import pytest
from support import FARE, KM

import nn
from nnbook.exercises.runner import run
from nnbook.kit.trained import trained

pytestmark = pytest.mark.filterwarnings("error")


def test_each_cell_that_blows_up_shows_it():
    """In a Python of its own, since pytest would take the warning for itself."""
    code = "import nn\nrun = nn.train([nn.Layer([[1]], [0])], 5, 9, rate={}, steps=50)"
    job = {"cells": [{"id": rate, "code": code.format(rate)} for rate in "12"], "asked": "1"}
    program = f"from nnbook.cells.page import serve; serve({json.dumps(job)!r})"
    told = subprocess.check_output([sys.executable, "-c", program], text=True).splitlines()
    events = [json.loads(line) for line in told if line]
    first, second = (event["output"] for event in events if "ended" in event)
    assert "Try a smaller rate, such as 0.1." in first
    assert "Try a smaller rate, such as 0.2." in second


def test_a_figure_and_a_check_use_their_own_words():
    with pytest.raises(ValueError, match="steps were too large"):
        trained([nn.Layer([[1]], [0])], KM, FARE, False, steps=50, rate=1)
    wild = "start = [nn.Layer([[9], [9]], [0, 0]), nn.Layer([[9, 9]], [0])]"
    result = run("start-that-trains", wild)
    assert "blew up" in result["message"]
    assert "Try a smaller rate, such as" not in str(result)
