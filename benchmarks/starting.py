"""Bytes and time of a reader's first Run, against the second release."""

import statistics
import time
from collections.abc import Iterator

from playwright.sync_api import Browser, expect

from .common import SECOND_RELEASE, browser, row, serve, site, site_of

PAGE, CELL = "3-1-layers", "cell-3"


def first_run(chrome: Browser, address: str, sent: list[int]) -> tuple[float, float]:
    """Megabytes and seconds from the press to "Done.", with no edit before and nothing cached."""
    with chrome.new_context() as context:
        page = context.new_page()
        page.goto(f"{address}{PAGE}.html")
        cell = page.locator(f'[data-cell="{CELL}"]')
        run = cell.get_by_role("button", name="Run", exact=True)
        run.hover()
        page.wait_for_timeout(1000)  # for the page's own loading to end
        sent.clear()
        start = time.perf_counter()
        run.click()
        page.wait_for_function(
            "(cell) => !cell.querySelector('[aria-busy=true]')",
            arg=cell.element_handle(),
            polling=20,
            timeout=120_000,
        )
        seconds = time.perf_counter() - start
        expect(cell.locator("output[name=status]")).to_have_text("Done.")
        return sum(sent) / 1e6, seconds


def rows() -> Iterator[list[str]]:
    """The two sites take turns, so that they share any drift. The first round warms up."""
    with serve(site()) as ours, serve(site_of(SECOND_RELEASE)) as second, browser() as chrome:
        rounds = [(*first_run(chrome, *ours), *first_run(chrome, *second)) for _ in range(6)][1:]
    size, seconds, old_size, old_seconds = map(statistics.median, zip(*rounds, strict=True))
    yield row("the first Run, all bytes, gzipped", size, "MB", old_size, "second release")
    yield row("its time", seconds, "s", old_seconds, "second release")
