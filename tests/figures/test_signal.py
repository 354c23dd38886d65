import re

import pytest
from driving import MOVING, drag, open_figure, overlaps, press, read, readout, slider, state
from playwright.sync_api import expect
from pytest import approx

from nnbook import figures
from nnbook.chapter import signal_sizes
from nnbook.kit.drawing import stills


def test_each_preset_meets_its_fate(visit):
    figure = open_figure(visit, "signal")
    for preset, scale, fate in [
        ("Too large", 0.2, "explodes"),
        ("Just right", (2 / 256) ** 0.5, "holds"),
        ("Too small", 0.02, "vanishes"),
    ]:
        press(figure, preset)
        sizes = signal_sizes(scale)
        assert read(figure, "size") == approx(sizes[-1], rel=0.05, abs=0)
        expect(readout(figure, "result")).to_contain_text(fate)
        bars = figure.locator("path.nn-solid").evaluate_all("all => all.map(e => e.outerHTML)")
        heights = [-float(re.search(r"v(-?[\d.]+)", bar)[1]) for bar in bars]
        assert [h / heights[0] for h in heights] == approx([min(s, 2) for s in sizes], abs=0.001)


def test_the_end_of_the_line_follows_a_drag(visit):
    figure = open_figure(visit, "signal", **MOVING)
    handle = figure.locator('[data-handle="end"]')
    handle.hover()  # which scrolls to it
    before = handle.bounding_box()["y"]
    drag(handle, 0, -130)
    assert handle.bounding_box()["y"] == approx(before - 130, abs=4)
    assert read(figure, "size") == approx(signal_sizes(state(figure)["scale"])[-1], rel=0.05)


@pytest.mark.parametrize("width", [360, 1280])
def test_no_deviation_crowds_the_labels(visit, width):
    figure = open_figure(visit, "signal", width=width)
    deviation = slider(figure, "weight size")
    deviation.press("Home")
    for _ in range(int(deviation.get_attribute("max")) + 1):
        assert overlaps(figure) == []
        deviation.press("ArrowRight")


def test_the_still_shows_all_three_fates():
    ends = [line.get_ydata()[-1] for line in stills.drawn(figures.signal().draw)[0].lines]
    assert ends == approx([3.6e-20, 0.83, 3.6e10], rel=0.02, abs=0)
