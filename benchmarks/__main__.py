"""python -m benchmarks [PART ...]: measures what docs/speed.md gives, under its headings."""

import os
import platform
import sys
from collections.abc import Callable, Iterable

import numpy as np

from . import building, core, figures, fitting, letters, loading, notebooks, starting

PARTS: dict[str, dict[str, Callable[[], Iterable[list[str]]]]] = {
    "build": {"Build": building.rows},
    "loading": {"Loading": loading.rows},
    "starting": {"The first Run": starting.rows},
    "notebooks": {"Run All": notebooks.rows},
    "figures": {"Redrawing": figures.redrawing, "Training in the browser": figures.training},
    "fitting": {"Fitting your own rides": fitting.rows},
    "letters": {"The language model": letters.rows},
    "core": {"The core": core.rows},
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"There is no part {unknown.pop()!r}. The parts are {', '.join(PARTS)}.")
print(f"{os.cpu_count()} cores, Python {platform.python_version()}, NumPy {np.__version__}")
for name in sys.argv[1:] or PARTS:
    for heading, rows in PARTS[name].items():
        print(f"\n## {heading}\n\n| what | ours | baseline | ratio |\n|---|---|---|---|")
        for row in rows():
            print(f"| {' | '.join(row)} |", flush=True)
