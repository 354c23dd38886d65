"""Makes `pytest --nbval chapters` check the book's text too, adds `--fast`, and uses every core."""

import os

import pytest

pytest_plugins = ["checks.plugin"]

SLOW_FIXTURES = {"site", "address", "browser"}


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(
        "--preview", action="store_true", help="test figures in their previews, without a site"
    )
    parser.addoption(
        "--fast", action="store_true", help="only the tests that need no site, browser or install"
    )


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config: pytest.Config) -> None:
    """The whole suite and `--fast` use every core, unless `-n` says otherwise.

    A file's tests stay in one process, since they share a browser, a server or a kernel.
    """
    options = config.option
    if getattr(options, "numprocesses", 0) == 0 or hasattr(config, "workerinput"):
        return
    if options.numprocesses is None and (options.fast or not options.file_or_dir):
        options.numprocesses = "logical"
    if options.numprocesses:
        options.dist, options.loadscopereorder = "loadfile", False
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads spin on a busy core


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "slow: builds a site or installs packages by itself")


def _is_slow(item: pytest.Item) -> bool:
    """pytest lists the fixtures of a test's fixtures too."""
    fixtures = getattr(item, "fixturenames", ())
    return bool(item.get_closest_marker("slow") or SLOW_FIXTURES.intersection(fixtures))


def _length(item: pytest.Item) -> tuple[bool, bool, bool]:
    """Greater for a test that is likely to take longer."""
    return bool(item.get_closest_marker("slow")), _is_slow(item), item.path.suffix == ".ipynb"


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    """Long files start first, so that no core is left to finish one alone."""
    if config.getoption("fast"):
        config.hook.pytest_deselected(items=[item for item in items if _is_slow(item)])
        items[:] = [item for item in items if not _is_slow(item)]
    longest = {item.path: _length(item) for item in sorted(items, key=_length)}
    # One process builds the site at once, while the others have work that does not wait for it.
    builder = next((i.path for i in items if _length(i)[0] and "site" in i.fixturenames), None)
    items.sort(key=lambda item: (item.path == builder, longest[item.path]), reverse=True)
