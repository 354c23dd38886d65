import numpy as np
import pytest
from driving import MOVING, drag, open_figure, overlaps, read, readout, settle, slider, state

import nn
from nnbook import figures
from nnbook.kit.drawing import stills


def sides(figure):
    return np.array(
        figure.locator(".nn-tint").evaluate_all("all => all.map(e => e.getBBox().width)")
    )


@pytest.mark.parametrize("width", [1280, 360])
def test_the_counts_are_nn_s_and_the_squares_are_to_scale(visit, width):
    figure = open_figure(visit, "layer-size", width=width)
    assert readout(figure, "memory").inner_text() == "33.6 MB"
    for key, d in [("Shift", 4096), ("Home", 1), ("End", 65536)]:
        slider(figure, "length d").press(key)
        settle(figure)
        assert read(figure, "weights") + read(figure, "biases") == nn.count_parameters([d, d])
        assert read(figure, "multiplications") == nn.count_multiplications([d, d]).forward
        drawn = sides(figure)[:4]
        assert drawn / drawn[2] * 4096 == pytest.approx([1, 768, 4096, d], rel=0.01)
        assert overlaps(figure) == []


def test_the_corner_follows_the_hand(visit):
    figure = open_figure(visit, "layer-size", **MOVING)
    side = sides(figure)[-1]
    drag(figure.locator('[data-handle="corner"]'), side, -side)
    assert state(figure)["d"] == 8192
    assert sides(figure)[-1] == pytest.approx(2 * side)
    assert "It is 4 times as large as LLaMA's layer." in readout(figure, "result").inner_text()


def test_the_still_is_to_scale():
    lines = stills.drawn(figures.layer_size().draw)[0].lines
    areas = [np.ptp(line.get_xydata(), axis=0).prod() for line in lines]
    assert areas == pytest.approx([nn.count_parameters([d, d]) - d for d in (1, 768, 4096)])
