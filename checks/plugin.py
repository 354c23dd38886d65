"""The pytest plugin: under `--nbval`, each page in `chapters/` yields checks beside nbval's."""

from collections.abc import Callable, Generator, Iterator
from pathlib import Path

import pytest

from checks.book import CHAPTERS, SUFFIXES, Page


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    is_page = file_path.parent.name == CHAPTERS and file_path.suffix in SUFFIXES
    if is_page and parent.config.getoption("nbval", default=False):
        return PageChecks.from_parent(parent, path=file_path)
    return None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item,
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    """nbval says that an output differs, but not how to store the right one."""
    report = yield
    if report.failed and item.path.suffix == ".ipynb" and not isinstance(item.parent, PageChecks):
        advice = (
            "If you changed code, or saved this notebook from JupyterLab, run "
            f"python -m checks.refresh {CHAPTERS}/{item.path.name}, and read the diff."
        )
        report.sections.append(("Stored outputs", advice))
    return report


class PageChecks(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        # Imported here, so that a run of the unit tests alone does not load the kernel's client.
        from checks.kernel import build_font_cache
        from checks.stored import stored_problems
        from checks.text import text_problems

        build_font_cache()
        yield self._check("text", lambda: text_problems(self.path))
        if self.path.suffix == ".ipynb":
            yield self._check("stored", lambda: stored_problems(Page.read(self.path)))

    def _check(self, name: str, find: Callable[[], list[str]]) -> pytest.Item:
        def check() -> None:
            if problems := find():
                pytest.fail("\n".join(problems), pytrace=False)

        return pytest.Function.from_parent(self, name=name, callobj=check)
