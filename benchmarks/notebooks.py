"""From Run All to the last live figure of 3.2 in JupyterLab, against the second release."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from playwright.sync_api import Browser

from tests import jupyter

from .common import ROOT, SECOND_RELEASE, browser, checkout, row
from .loading import PAGE, SLOWDOWN

_RUN_ALL = """(figures) => new Promise((done, failed) => {
  setTimeout(() => failed(new Error("The figures did not come.")), 120_000);
  const began = performance.now();
  // It asks now and then, since a MutationObserver would itself slow the page down.
  const live = document.getElementsByClassName("nn-figure");
  const painted = (ready) => new Promise((resume) => setInterval(() => {
    if (live.length >= figures && [...live].every(ready))
      requestAnimationFrame(() => setTimeout(() => resume((performance.now() - began) / 1000)));
  }, 50));
  const drawn = (figure) => figure.querySelector(".nn-picture > *");
  Promise.all([painted(() => true), painted(drawn)]).then(done);
  jupyterapp.commands.execute("notebook:run-all-cells");
})"""


@contextmanager
def _lab(book: Path) -> Iterator[tuple[str, int]]:
    """A JupyterLab on this book's own code and notebook, and the number of its figures."""
    with tempfile.TemporaryDirectory() as home:
        notebook = Path(shutil.copy(book / f"chapters/{PAGE}.ipynb", home))
        program = ["jupyterlab", home, "--allow-root"]
        with jupyter.server(Path(home), *program, PYTHONPATH=str(book / "src")) as address:
            yield address, notebook.read_text(encoding="utf-8").count('"image/png"')


def _seconds(chrome: Browser, address: str, figures: int) -> list[float]:
    """Until every figure is live, and until those out of sight are drawn too."""
    with chrome.new_context(viewport={"width": 1280, "height": 800}) as context:
        page = context.new_page()
        jupyter.open_in_lab(page, address, PAGE)
        page.wait_for_timeout(3000)  # JupyterLab goes on setting itself up
        jupyter.slow_down(page, SLOWDOWN)
        seconds: list[float] = page.evaluate(_RUN_ALL, figures)
        jupyter.session(page, "shutdown()")
        return seconds


def rows() -> Iterator[list[str]]:
    """The two take turns, each time with a new kernel. The first round warms up."""
    with _lab(ROOT) as ours, _lab(checkout(SECOND_RELEASE)) as theirs, browser() as chrome:
        rounds = [(_seconds(chrome, *ours), _seconds(chrome, *theirs)) for _ in range(10)][1:]
    (live, drawn), (live_then, drawn_then) = np.median(rounds, axis=0)
    yield row("3.2, from Run All to the last live figure", live, "s", live_then, "second release")
    yield row("until those out of sight are drawn too", drawn, "s", drawn_then, "second release")
