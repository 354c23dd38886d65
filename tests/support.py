"""What several test files share."""

import base64
import json
import os
import re
import shutil
import zlib
from pathlib import Path

import numpy as np
import pytest

import nn
from nnbook import figures
from nnbook.exercises import EXERCISES
from nnbook.publish import book

ROOT = Path(__file__).parent.parent
PAGES = [Path(page).name for page in book.pages(ROOT)]
NOTEBOOKS = [name for name in PAGES if (ROOT / "chapters" / f"{name}.ipynb").exists()]
SECTIONS = [name for name in PAGES if re.match(r"\d+-\d+-", name)]
FIGURES = [name.replace("_", "-") for name in figures.__all__]
#: With the figure of show.plot, which has no export.
DRAWN = [*FIGURES, "plot"]
ACTIVATIONS = [nn.identity, nn.relu, nn.gelu, nn.silu]
KM, FARE = np.array([2, 4, 6, 8]), np.array([4, 8, 10, 10])
NET = [nn.Layer([[1], [1]], [0, -5], nn.relu), nn.Layer([[2, -2]], [0])]


def missing(reason):
    """A tool that is not there skips its tests, but fails them in CI."""
    if os.environ.get("CI", "").lower() not in ("", "0", "false"):
        pytest.fail(reason)
    pytest.skip(reason)


def needs_node():
    if not (shutil.which("node") and shutil.which("npm")):
        missing("JavaScript and site tests skipped: install Node 20 or later, with npm.")


def random_case(seed, activations=ACTIVATIONS, square=False):
    """A network with biases, of any depth and shape, with inputs and targets for it."""
    random = np.random.RandomState(seed)
    sizes = [3] * 4 if square else random.randint(1, 6, random.randint(2, 7))
    examples = 3 if square else random.randint(1, 6)
    net = [
        nn.Layer(
            random.normal(size=(outputs, inputs)),
            random.normal(size=outputs),
            activations[random.randint(len(activations))],
        )
        for inputs, outputs in zip(sizes[:-1], sizes[1:], strict=True)  # noqa: RUF007
    ]
    return net, random.normal(size=(sizes[0], examples)), random.normal(size=(sizes[-1], examples))


def flat(records):
    """All the W and b of a network, or of its derivatives, in one vector."""
    return np.concatenate([np.ravel(part) for each in records for part in (each.W, each.b)])


def make_figure(name):
    return getattr(figures, name.replace("-", "_"))()


def number(text):
    """A number as a page prints it."""
    raised = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻−", "0123456789--", ",")
    text = re.sub(r"^10(?=[⁰¹²³⁴-⁹⁻])", "1e", text.strip()).replace(" × 10", "e")
    return float(text.translate(raised))


def state_of(link):
    packed = link.split("#")[1].split("_", 3)[3]
    return json.loads(base64.urlsafe_b64decode(packed + "=="))


def hash_of(name, state):
    raw = json.dumps(state).encode()
    return f"#nn1_{name}_{zlib.adler32(raw):x}_{base64.urlsafe_b64encode(raw).decode().rstrip('=')}"


def cells_of(page):
    """The source of each cell of a notebook."""
    notebook = json.loads((ROOT / "chapters" / f"{page}.ipynb").read_text(encoding="utf-8"))
    return ["".join(cell["source"]) for cell in notebook["cells"]]


def solution_of(name):
    """The code under an exercise's Solution, from its notebook."""
    for cells in map(cells_of, NOTEBOOKS):
        if f'exercise("{name}")' in cells:
            after = cells[cells.index(f'exercise("{name}")') + 1]
            return re.search(r"```python\n(.*?)```", after, re.DOTALL)[1]
    raise KeyError(name)


def earlier_solutions(name):
    """The solutions of the exercises that this one builds on."""
    return [solution_of(each) for each in EXERCISES[name].builds_on]
