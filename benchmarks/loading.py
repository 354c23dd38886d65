"""Bytes and time until the sliders of 3.2 work, against the second release."""

import statistics
from collections.abc import Iterator

from playwright.sync_api import Browser, expect

from .common import SECOND_RELEASE, browser, row, serve, site, site_of

PAGE = "3-2-what-layers-can-draw"
#: Lighthouse's phone: slow 4G, and a processor four times slower.
NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 204_800,
    "uploadThroughput": 96_000,
}
SLOWDOWN = 4

_WATCH = """
window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => { shift += entry.value; }))
  .observe({ type: "layout-shift", buffered: true });
addEventListener("DOMContentLoaded", () => {
  const slot = document.querySelector("[data-holds=bent-line]");
  slot.scrollIntoView({ behavior: "instant", block: "end" });
});
new MutationObserver(() => {
  const figure = document.querySelector("[data-figure=bent-line]");
  if (figure?.querySelector("[type=range], [role=slider]")) window.live ??= performance.now();
}).observe(document, { childList: true, subtree: true });
"""


def visit(chrome: Browser, address: str, sent: list[int]) -> list[float]:
    """Kilobytes, seconds to the first text, seconds to live sliders, and the layout shift."""
    with chrome.new_context(viewport={"width": 360, "height": 740}, is_mobile=True) as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", NETWORK)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.add_init_script(_WATCH)
        sent.clear()
        page.goto(f"{address}{PAGE}.html", wait_until="commit")
        page.wait_for_function("window.live")
        error = page.locator("[data-figure=bent-line] output[name=error]")
        before = error.inner_text()
        page.get_by_role("slider", name="bias of y").press("ArrowRight")
        expect(error, "The sliders do not work.").not_to_have_text(before)
        # Playwright's "networkidle" sometimes never comes, so ask the server.
        page.wait_for_function("document.readyState === 'complete'")
        replies = 0
        while replies < len(sent):
            replies = len(sent)
            page.wait_for_timeout(1000)
        paint = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
        return [sum(sent) / 1000, *page.evaluate(f"[{paint} / 1000, live / 1000, shift]")]


def rows() -> Iterator[list[str]]:
    """The two sites take turns, so that they share any drift. The first round warms up."""
    with serve(site()) as ours, serve(site_of(SECOND_RELEASE)) as earlier, browser() as chrome:
        rounds = [(visit(chrome, *ours), visit(chrome, *earlier)) for _ in range(12)][1:]
    now, then = (
        [statistics.median(values) for values in zip(*visits, strict=True)]
        for visits in zip(*rounds, strict=True)
    )
    size, text, live, shift = zip(now, then, strict=True)
    yield row("3.2, all bytes, gzipped", size[0], "KB", size[1], "second release")
    yield row("time to the first text", text[0], "s", text[1], "second release")
    yield row("time until the sliders work", live[0], "s", live[1], "second release")
    yield ["layout shift", f"{shift[0]:.3f}", f"{shift[1]:.3f}, second release", ""]
