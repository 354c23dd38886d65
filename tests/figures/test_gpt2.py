import pytest
from driving import MOVING, drag, open_figure, overlaps, read, readout, settle, slider, state

import nn
from nnbook import figures
from nnbook.kit.drawing import stills

ONE_BLOCK = nn.count_parameters([768, 3072, 768])
WHOLE = 124_439_808


def bar(figure, name):
    return float(figure.locator(f'[data-bar="{name}"]').get_attribute("width"))


@pytest.mark.parametrize("width", [1280, 360])
def test_the_count_is_nn_s_and_the_bar_is_to_scale(visit, width):
    figure = open_figure(visit, "gpt2", width=width)
    for key, blocks in [("Home", 1), ("ArrowRight", 2), ("End", 12)]:
        slider(figure, "block").press(key)
        settle(figure)
        assert read(figure, "counted") == blocks * ONE_BLOCK
        share = bar(figure, "counted") / bar(figure, "whole")
        assert share == pytest.approx(blocks * ONE_BLOCK / WHOLE, rel=1e-3)
        assert overlaps(figure) == []
    said = readout(figure, "result").inner_text()
    assert "56,669,184 of GPT-2 small's 124,439,808 parameters: 46 per cent" in said


def test_the_marker_follows_the_hand_and_stops_at_the_last_block(visit):
    figure = open_figure(visit, "gpt2", **MOVING)
    marker = figure.locator('[data-handle="marker"]')
    start = marker.bounding_box()["x"]
    marker.press("ArrowRight")
    pitch = marker.bounding_box()["x"] - start
    drag(marker, 5 * pitch, 0)
    assert state(figure)["block"] == 7
    drag(marker, 7 * pitch, 0)
    assert state(figure)["block"] == 12


def test_the_still_counts_every_block():
    axes, alt = stills.drawn(figures.gpt2().draw)
    widths = {patch.get_gid(): patch.get_width() for patch in axes.patches}
    assert widths["counted"] / widths["whole"] == pytest.approx(12 * ONE_BLOCK / WHOLE)
    assert "56,669,184 of 124,439,808" in alt
