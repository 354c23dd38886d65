"""How well and how soon "Your own rides" fits, with nothing changed."""

import statistics
from collections.abc import Iterator

import numpy as np
from playwright.sync_api import Page, expect

import nn
from nn.arrays import Array

from .common import FIRST_RELEASE, browser, row, serve, site, site_of
from .figures import probe


def curves() -> dict[str, tuple[Array, Array]]:
    """300 rides each, with noise of deviation 0.1."""
    random = np.random.RandomState(0)
    even, tail = random.uniform(0, 4 * np.pi, 300), random.lognormal(0, 1.2, 300)
    wild = random.normal(0, 1.5, 300) * (np.arange(300) % 25 == 0)
    shapes = {
        "four bends": (even, np.interp(even, [3, 5, 7, 9], [0, -3, 1, 0])),
        "two waves": (even, np.sin(even)),
        "four waves": (even, np.sin(2 * even)),
        "a long tail": (tail, np.log1p(tail)),
        "outliers": (even, np.sin(even / 2) + wild),
    }
    return {name: (x, y + random.normal(0, 0.1, 300)) for name, (x, y) in shapes.items()}


def _local_lines(x: Array, at: Array, near: int) -> Array:
    """LOESS. Each row weighs the targets, to give one place the value of a line fitted nearby."""
    gaps = x - at[:, None]
    reach = np.sort(np.abs(gaps))[:, [near]]
    weights = np.clip(1 - np.abs(gaps / reach) ** 3, 0, None) ** 3
    first, second = ((weights * gaps**power).sum(axis=1, keepdims=True) for power in (1, 2))
    weights *= second - gaps * first
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


def smoothed(x: Array, y: Array, at: Array) -> Array:
    """With the number of neighbours that best predicts each ride from the others."""

    def left_out(near: int) -> float:
        hat = _local_lines(x, x, near)
        return float(np.mean(((y - hat @ y) / (1 - hat.diagonal())) ** 2))

    return _local_lines(x, at, min(range(6, len(x), 2), key=left_out)) @ y


def _open(page: Page, address: str, x: Array, y: Array) -> None:
    page.goto(address)
    text = "\n".join(["x,y", *(f"{a:.6f},{b:.6f}" for a, b in zip(x, y, strict=True))])
    page.locator("[data-figure] input[type=file]").set_input_files(
        {"name": "rides.csv", "mimeType": "text/csv", "buffer": text.encode()}
    )
    expect(page.locator("output[name=rides]")).to_have_text(str(len(x)), timeout=60_000)


def losses(page: Page, address: str) -> Iterator[list[str]]:
    for name, (x, y) in curves().items():
        _open(page, address, x, y)
        page.get_by_label("hold back").select_option(label="one ride in 2", force=True)
        page.get_by_role("button", name="To the end").click()
        expect(page.locator("[data-figure]")).to_contain_text("After 5,000 steps", timeout=60_000)
        peer = smoothed(x[::2], y[::2], x)
        for first, (part, readout) in enumerate({"trained on": "", "held back": "held-"}.items()):
            ours = float(page.locator(f"output[name={readout}error]").text_content() or "")
            theirs = float(nn.mse(peer[first::2], y[first::2]))
            yield row(f"{name}: loss, {part}", ours, "", theirs, "LOESS")


def _beating(page: Page, address: str, count: int) -> float:
    """Made-up taxi rides: a meter, a flat fare for long rides, and a few agreed prices."""
    random = np.random.RandomState(0)
    miles = random.lognormal(0.6, 0.95, count).clip(max=35)
    meter = np.interp(miles, [0, 2, 16, 21, 35], [3, 10, 50, 52, 100])
    fares = np.where(random.rand(count) < 0.01, 52, meter + random.normal(0, 2, count))
    _open(page, address, miles, fares)
    time = float(probe(page, "beatLine()")["time"])
    page.close()
    return time


def compared(ours: str, first: str) -> Iterator[list[str]]:
    with browser() as chrome:
        page = chrome.new_page()
        yield from losses(page, ours)
        page.close()
        for count in (6433, 64_330):
            runs = [
                [_beating(chrome.new_page(), each, count) for each in (ours, first)]
                for _ in range(3)
            ]
            now, then = map(statistics.median, zip(*runs, strict=True))
            yield row(f"{count:,} rides: beating the best line", now, "ms", then, "first release")


def rows() -> Iterator[list[str]]:
    with serve(site()) as (ours, _), serve(site_of(FIRST_RELEASE)) as (first, _):
        yield from compared(f"{ours}your-own-rides.html", f"{first}your-own-rides.html")
