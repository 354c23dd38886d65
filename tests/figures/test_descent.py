import numpy as np
import pytest
from driving import drag, open_figure, overlaps, press, read, readout, state, type_value
from support import hash_of

import nn
from nnbook import figures
from nnbook.kit.drawing import stills

KM, FARE = np.array([2, 4]), np.array([4, 8])


def assert_shows(figure, a):
    line = [nn.Layer([[a]], [1])]
    derivative = nn.backward(line, nn.forward(line, KM), FARE)[0].W.item()
    assert read(figure, "loss") == pytest.approx(nn.mse(a * KM + 1, FARE), rel=5e-3)
    assert read(figure, "derivative") == pytest.approx(derivative, abs=1e-4)
    assert overlaps(figure) == []
    return derivative


@pytest.mark.parametrize(
    ("rate", "ending"), [(0.03, "1.42."), (0.09, "overshoots."), (0.105, "and climbs.")]
)
def test_each_step_is_that_of_nn(visit, rate, ending):
    figure, a = open_figure(visit, "descent"), 1
    type_value(figure, "learning rate", rate)
    assert readout(figure, "result").inner_text().endswith(ending)
    for _ in range(3):
        a -= rate * assert_shows(figure, a)
        assert read(figure, "next") == pytest.approx(a, abs=1e-4)
        press(figure, "Step downhill")


def test_the_next_step_is_drawn_only_for_a_new_rate(visit):
    figure = open_figure(visit, "descent")
    label = figure.locator("svg text", has_text="next")
    assert (label.count(), readout(figure, "next").is_visible()) == (0, False)
    type_value(figure, "learning rate", 0.05)
    assert (label.count(), readout(figure, "next").is_visible()) == (1, True)
    press(figure, "Step downhill")
    assert (label.count(), figure.locator("svg text", has_text="start").count()) == (0, 1)


def test_a_point_past_the_edge_is_marked(visit):
    figure = open_figure(visit, "descent", hash_of("descent", {"rate": 0.12, "steps": 1}))
    mark, a = figure.locator("svg text", has_text="off the plot"), 1 + 0.12 * 14
    assert mark.count() == 0
    for words in ("← off the plot: {}", "off the plot: {} →"):
        a -= 0.12 * assert_shows(figure, a)
        press(figure, "Step downhill")
        assert mark.text_content() == words.format(f"{a:.3g}")
    assert_shows(figure, a)


def test_the_squares_are_the_squared_errors(visit):
    squares = open_figure(visit, "descent").locator(".nn-square")
    small, large = squares.evaluate_all(
        "all => all.map(e => [e.getBBox().width, e.getBBox().height])"
    )
    assert [*small, *large] == pytest.approx(small[0] * np.array([1, 1, 3, 3]), rel=1e-4)


@pytest.mark.parametrize(("handle", "way"), [("line", (0, -60)), ("point", (60, 0))])
def test_a_drag_chooses_a_new_start(visit, handle, way):
    figure = open_figure(visit, "descent", more=False)
    press(figure, "Step downhill")
    drag(figure.locator(f'[data-handle="{handle}"]'), *way)
    now = state(figure)
    assert now["steps"] == 0
    assert now["a"] > 1.4
    assert_shows(figure, now["a"])


def test_the_still_draws_the_rides_it_is_given():
    km, fare = np.array([1, 3, 5]), np.array([6, 9, 20])
    curve, _, steps = stills.drawn(figures.descent(km, fare, 2, 0.5).draw)[0].lines
    for a, loss in [*curve.get_xydata()[::20], *steps.get_xydata()]:
        assert loss == pytest.approx(nn.mse(a * km + 0.5, fare))
    assert steps.get_xdata()[:2] == pytest.approx(
        [2, 2 - 0.02 * np.mean(2 * (2 * km + 0.5 - fare) * km)]
    )


@pytest.mark.parametrize("rides", [([2, 4], [4]), ([], []), ([0, 4], [4, 8]), ([2], [np.nan])])
def test_rides_that_it_cannot_draw_are_refused(rides):
    with pytest.raises(ValueError, match="this figure draws"):
        figures.descent(*rides)
