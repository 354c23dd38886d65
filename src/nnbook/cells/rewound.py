"""Python's part in the worker's rewinding of its memory. The worker imports this last."""

import random
import sys

# NumPy loads its libraries on first use, and one that loads later cannot be rewound.
import numpy.random

_AT_START = set(sys.modules)


def begin() -> None:
    """Unseeded numbers differ from run to run."""
    numpy.random.seed()
    random.seed()


def reached_out() -> bool:
    """Whether a run has imported a way into JavaScript."""
    return any(
        name.partition(".")[0] in {"js", "pyodide", "pyodide_js"}
        for name in sys.modules.keys() - _AT_START
    )
