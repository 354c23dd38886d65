import pytest
from driving import copied_network, drag, open_figure, press, read, readout, state
from support import FARE, KM

import nn


def test_no_drag_beats_the_best_line_and_each_leaves_the_other_ring(visit):
    figure = open_figure(visit, "straight-line")
    for ring, other, down in [("near", 9.2, -60), ("far", 0.8, 40)]:
        before = copied_network(figure)
        drag(figure.locator(f'[data-handle="{ring}"]'), 0, down)
        net = copied_network(figure)
        assert net[0].W != before[0].W
        assert nn.predict(net, other) == pytest.approx(nn.predict(before, other), abs=0.3)
        loss = nn.mse(nn.predict(net, KM), FARE)
        assert read(figure, "error") == pytest.approx(loss, abs=6e-5)
        assert loss > 1
    press(figure, "Show the best line")
    assert state(figure) == {"a": 1, "b": 3}
    assert (
        readout(figure, "result").inner_text()
        == "The errors are 1, −1, −1, 1. The loss is 1, and no straight line does better."
    )
