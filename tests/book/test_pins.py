"""What is imported is declared, and what is installed is pinned."""

import ast
import itertools
import sys
import tomllib
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from support import ROOT

PLATFORMS = [
    ("linux", "Linux", "posix", "x86_64"),
    ("win32", "Windows", "nt", "AMD64"),
    ("darwin", "Darwin", "posix", "x86_64"),
    ("darwin", "Darwin", "posix", "arm64"),
]
PYTHONS = ["3.11.2", "3.11.9", "3.12.0", "3.13.0", "3.14.0", "3.15.0"]
#: A peer in the benchmarks, if it is there; and part of the standard library of the page's Python.
OPTIONAL = {"torch", "compression"}


def listed(file):
    lines = (ROOT / file).read_text(encoding="utf-8").splitlines()
    return [Requirement(line.split(" #")[0]) for line in lines if line[:1].isalnum()]


def names(requirements):
    return [canonicalize_name(each.name) for each in requirements]


PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
DECLARED = [Requirement(line) for line in PROJECT["dependencies"]]
DIRECT = listed("requirements.txt")
PINS = DIRECT + listed("constraints.txt")


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.split(".")[0]


@pytest.mark.parametrize(
    ("folders", "declared"),
    [(["src"], DECLARED), (["checks", "tests", "benchmarks"], DECLARED + DIRECT)],
    ids=["pyproject.toml", "requirements.txt"],
)
def test_every_import_is_declared(folders, declared):
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    ours = {
        "nn",
        "nnbook",
        "release",
        *folders,
        *(p.stem for p in paths if "tests" in p.parts[-3:]),
    }
    modules = {module for path in paths for module in imported(path)}
    assert "numpy" in modules
    providers = metadata.packages_distributions()
    undeclared = {
        module
        for module in modules - ours - OPTIONAL - sys.stdlib_module_names
        if not set(map(canonicalize_name, providers.get(module, []))) & set(names(declared))
    }
    assert not undeclared


def test_every_platform_has_one_pin_for_each_package():
    """Follows the packages installed here. docs/set-up.md has the check that asks the index."""
    needs = {
        canonicalize_name(each.name): [Requirement(line) for line in each.requires or []]
        for each in metadata.distributions()
    }
    for platform, python in itertools.product(PLATFORMS, PYTHONS):
        keys = ("sys_platform", "platform_system", "os_name", "platform_machine")
        place = dict(zip(keys, platform, strict=True))
        place |= {"python_full_version": python, "python_version": python.rpartition(".")[0]}

        def here(requirements, extras=(), place=place):
            return [
                each
                for each in requirements
                if not each.marker
                or any(each.marker.evaluate(place | {"extra": extra}) for extra in ("", *extras))
            ]

        pinned, waiting, seen = names(here(PINS)), here(DECLARED + DIRECT), set()
        while waiting:
            package = waiting.pop()
            name = canonicalize_name(package.name)
            if (name, *sorted(package.extras)) not in seen:
                seen.add((name, *sorted(package.extras)))
                assert pinned.count(name) == 1, f"{name} on {platform}, Python {python}"
                waiting += here(needs.get(name, []), package.extras)
