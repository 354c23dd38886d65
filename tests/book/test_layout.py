"""Imports run one way, and a figure is plain data."""

import ast
import json
import re
import subprocess
import sys
from importlib.util import resolve_name

import pytest
from support import DRAWN, FIGURES, ROOT

from nnbook.exercises import EXERCISES

PACKAGE = ROOT / "src/nnbook"
MAY_USE = {
    "kit": {"chapter"},
    "cells": {"kit", "chapter"},
    "figures": {"cells", "kit", "chapter"},
    "exercises": {"cells", "kit", "chapter", "figures", "show"},
}


def imports_of(path):
    """Each as its path inside the package, in parts."""
    source = path.read_text(encoding="utf-8")
    if path.suffix == ".js":
        for used in re.findall(r'(?:from |import\()"(\.[^"]+)"', source):
            yield (path.parent / used).resolve().relative_to(PACKAGE).parts
        return
    package = ".".join(path.parent.relative_to(PACKAGE.parent).parts)
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom):
            top, *parts = resolve_name("." * node.level + (node.module or ""), package).split(".")
            yield from ((*parts, each.name) for each in node.names if top == "nnbook")


@pytest.mark.parametrize("part", MAY_USE)
def test_imports_run_one_way(part):
    files = [path for path in (PACKAGE / part).rglob("*") if path.suffix in (".py", ".js")]
    assert files
    for path in files:
        own = path.relative_to(PACKAGE).parts
        for used in imports_of(path):
            assert used[0] in {part, *MAY_USE[part]}, path
            if used[0] == "figures" and part == "figures" and len(own) > 2:
                assert used[1] == own[1], f"{path} imports another figure"


def test_each_figure_is_one_folder():
    folders = [path.parent.name.replace("_", "-") for path in PACKAGE.glob("figures/*/view.js")]
    assert sorted(folders) == sorted(DRAWN)


def test_figures_and_exercises_are_described_with_numpy_alone():
    code = """
import json, sys
from importlib.machinery import PathFinder

class OnlyNumpy(PathFinder):
    @classmethod
    def find_spec(cls, name, *more):
        if name.split(".")[0] in {"numpy", "nn", "nnbook", *sys.stdlib_module_names}:
            return super().find_spec(name, *more)

sys.meta_path[sys.meta_path.index(PathFinder)] = OnlyNumpy
from nnbook import exercise, experiments, figures
from nnbook.exercises import EXERCISES

bent = figures.bent_line()
bent.controls["b2"].value = -3
assert bent.net[0].b[1] == bent.spec()["start"]["b2"] == -3
assert not {"ipywidgets", "traitlets", "IPython", "matplotlib"} & set(sys.modules)
views = [*(getattr(figures, name)() for name in figures.__all__), *map(exercise, EXERCISES)]
print(json.dumps([view.spec() for view in views]))
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert [spec["name"] for spec in json.loads(done.stdout)] == [*FIGURES, *EXERCISES]
