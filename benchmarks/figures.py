"""Redrawing, the wall, and large files, in the browser."""

import re
import statistics
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from playwright.sync_api import Page, expect

import nn
from nnbook.chapter import FARE, KM

from .common import ROOT, browser, medians, row, serve, site

FRAME = 1000 / 60
_PROBES = (ROOT / "benchmarks" / "probes.js").read_text(encoding="utf-8").replace("export ", "")


def probe(page: Page, call: str) -> Any:
    return page.evaluate(f"() => {{ {_PROBES}; return {call}; }}")


def _pages(built: Path) -> dict[str, str]:
    """Each figure of a site, and the first page that shows it."""
    return {
        name: page.name
        for page in sorted(built.glob("chapters/*.html"), reverse=True)
        for name in re.findall(r'data-holds="([\w-]+)"', page.read_text(encoding="utf-8"))
    }


def _unfold(page: Page, name: str) -> None:
    folds = page.locator(f"details:has([data-figure={name}])")
    folds.evaluate_all("all => all.forEach((fold) => { fold.open = true; })")


def _drags(page: Page, name: str) -> Iterator[float]:
    for handle in page.locator(f"[data-figure={name}] [data-handle]").all():
        handle.evaluate("it => it.scrollIntoView({ behavior: 'instant', block: 'center' })")
        if box := handle.bounding_box():
            x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            page.mouse.move(x, y)
            page.mouse.down()
            yield from probe(page, f"drags('{name}', {x}, {y})")
            page.mouse.up()


def _redraw(page: Page, address: str, name: str) -> float:
    """The 95th percentile of the drags or of the sliders, whichever is slower."""
    page.goto(address)
    _unfold(page, name)
    expect(page.locator(".nn-slot:not(:has(.nn-widget)), [aria-busy=true]")).to_have_count(0)
    kinds = [list(_drags(page, name)), probe(page, f"slides('{name}')")]
    if not any(kinds):
        raise RuntimeError(f"No slider or handle of {name} changed anything.")
    return max(float(np.percentile(times, 95)) for times in kinds if times)


def redrawing() -> Iterator[list[str]]:
    with serve(site()) as (address, _), browser() as chrome:
        page = chrome.new_page(viewport={"width": 1280, "height": 900})
        for name, file in sorted(_pages(site()).items()):
            yield row(f"`{name}`", _redraw(page, address + file, name), "ms", FRAME, "one frame")


def wall(page: Page, address: str) -> Iterator[list[str]]:
    page.goto(f"{address}3-4-starting-values.html")
    _unfold(page, "wall")
    page.locator("[data-figure=wall]").get_by_role("slider", name="units").press("End")
    runs = [probe(page, "trainWall()") for _ in range(7)]
    data = nn.standardise(KM, FARE)
    starts = nn.stack([nn.random_network([1, 8, 1], seed=seed) for seed in range(100)])
    [baseline] = medians(lambda: nn.train(starts, data.x, data.target, rate=0.1, steps=1000))
    ours = statistics.median(run["time"] for run in runs)
    yield row(
        "the wall: 100 starts, 8 units, 1000 steps", ours, "ms", 1000 * baseline, "`nn.train`"
    )
    yield row("its longest task", max(run["longest"] for run in runs), "ms")


def rides_file(count: int) -> str:
    """Made-up rides, in rows as long as those of New York's taxi records."""
    random = np.random.RandomState(0)
    miles = random.gamma(1.2, 2.5, count)
    fares = 4.7 + 2.8 * miles + random.normal(0, 4, count)
    words = "2019-03-23 20:21:09,2019-03-23 20:27:24,yellow,credit card" + ",Upper West Side" * 4
    lines = [f"{a:.2f},{b:.2f},{words}" for a, b in zip(miles, fares, strict=True)]
    return "\n".join(["distance,fare,a,b,c,d,e,f,g,h", *lines])


def own_rides(page: Page, address: str, count: int) -> list[float]:
    page.goto(f"{address}your-own-rides.html")
    expect(page.locator("[data-figure]")).to_be_visible()
    session = page.context.new_cdp_session(page)

    def memory() -> float:
        session.send("HeapProfiler.collectGarbage")
        usage = session.send("Runtime.getHeapUsage")
        return float(usage["usedSize"] + usage["backingStorageSize"]) / 1e6

    before, path = memory(), ROOT / "_build" / "rides.csv"
    path.write_text(rides_file(count), encoding="utf-8")
    probe(page, f"void (window.loaded = loadRides({count}))")
    page.locator("[data-figure] input[type=file]").set_input_files(path)
    loaded = page.evaluate("loaded")
    path.unlink()
    moves = np.percentile(probe(page, "slides('own-rides', ['seed'])"), 95)
    trained = probe(page, "trainRides(200)")
    longest = max(loaded["longest"], trained["longest"])
    grown = memory() - before
    page.close()
    return [loaded["time"], trained["time"] / 200, grown, longest, float(moves)]


def training() -> Iterator[list[str]]:
    built = site()
    with browser() as chrome, serve(built) as (address, _):
        page = chrome.new_page(viewport={"width": 1280, "height": 900})
        yield from wall(page, address)
        small, large = (
            np.median([own_rides(chrome.new_page(), address, count) for _ in range(3)], axis=0)
            for count in (6433, 64_330)
        )
    measures = {
        "reading": "ms",
        "one step": "ms",
        "memory": "MB",
        "longest task": "ms",
        "slider to redrawn": "ms",
    }
    for (what, unit), few, many in zip(measures.items(), small, large, strict=True):
        yield row(f"`own-rides`, 64,330 rows: {what}", many, unit, few, "6,433 rows")
