import numpy as np
import pytest
from driving import button, copied_network, open_figure, overlaps, read, readout, state, type_value
from playwright.sync_api import expect
from pytest import approx
from support import FARE, KM

import nn
from nnbook import figures
from nnbook.figures.landscape import descent
from nnbook.kit.drawing import stills


def trained(w, b):
    """By nn, with the last layer frozen."""
    net = descent.network(w, b)
    for _ in range(descent.STEPS):
        derivatives = nn.backward(net, nn.forward(net, KM), FARE)
        net = [nn.step(net, derivatives, rate=0.005)[0], net[1]]
    return net


def loss(net):
    return nn.mse(nn.predict(net, KM), FARE)


def test_the_grid_ends_in_three_kinds_of_place():
    ends = descent.final_losses()
    counts = [np.sum(np.abs(ends - at) < 0.001) for at in (0, 1, 10)]
    assert sum(counts) == 41 * 41
    assert [round(100 * count / 41**2) for count in counts] == [54, 10, 36]


def test_what_is_said_of_each_place_holds_for_every_start_of_the_sliders():
    sliders = [figures.landscape.__wrapped__().controls[key] for key in "wb"]
    starts = np.meshgrid(*(np.arange(c.min, c.max + c.step / 2, c.step) for c in sliders))
    w, b = descent.rest(*(each.ravel() for each in starts))
    on = np.outer(w, KM) + b[:, None] > 1e-6
    ends = descent.loss(w, b).round(2)
    assert set(ends) == {0, 1, 10}
    assert (on[ends == 1] == [True, False, False, False]).all()
    assert not on[ends == 10].any()


@pytest.mark.parametrize(
    ("w", "b", "place"), [(-0.5, 2, "pit"), (-3, 10, "valley"), (1, -1, "plateau")]
)
def test_a_start_rolls_as_nn_trains_it(visit, w, b, place):
    figure, net = open_figure(visit, "landscape"), trained(w, b)
    type_value(figure, "starting weight w", w)
    type_value(figure, "starting bias b", b)
    expect(readout(figure, "result")).to_contain_text(place)
    assert read(figure, "first") == approx(loss(descent.network(w, b)), abs=0.05)
    assert read(figure, "loss") == approx(loss(net), abs=0.005)
    for end in (copied_network(figure), descent.network(*descent.rest(w, b))):
        assert [end[0].W.item(), end[0].b.item()] == approx([net[0].W.item(), net[0].b.item()])


def test_the_contours_and_a_tap_are_on_the_same_map(visit):
    figure = open_figure(visit, "landscape")
    picture = figure.locator("[data-main] .nn-picture").first
    ground = picture.locator("svg svg")
    x, y, width, height = map(float, ground.get_attribute("viewBox").split())
    given = figures.landscape.__wrapped__().given
    for level, path in zip(given["levels"], ground.locator(".nn-contour").all(), strict=True):
        points = [each.split() for each in path.get_attribute("d")[1:].split("L")]
        shares = (np.array(points, dtype=float) - [x, y]) / [width, height]
        across, down = shares[((shares > 0) & (shares < 1)).all(axis=1)].T
        w, b = (
            np.interp(across, [0, 1], given["view"]["w"]),
            np.interp(1 - down, [0, 1], given["view"]["b"]),
        )
        assert len(w) > 3
        assert descent.loss(w, b) == approx(level, rel=0.03)
    scale = picture.evaluate("el => el.getScreenCTM().a")
    picture.click(position={"x": scale * (x + width / 4), "y": scale * (y + 3 * height / 4)})
    assert state(figure) == {"w": -2.4, "b": approx(0.75, abs=0.11), "all": False}
    expect(readout(figure, "result")).to_contain_text("goes nowhere")


@pytest.mark.parametrize("width", [360, 1280])
def test_every_start_is_coloured_by_its_end(visit, width):
    figure = open_figure(visit, "landscape", width=width)
    figure.get_by_role("checkbox").check()
    for place, at in descent.PLACES.items():
        ends = np.abs(descent.final_losses() - at) < 0.001
        assert figure.locator(f'[data-place="{place}"]').get_attribute("d").count("M") == ends.sum()
        expect(figure.locator("[data-main]")).to_contain_text(f"{place}{ends.mean():.0%}")
    assert overlaps(figure) == []


def test_the_ball_rolls_and_the_line_follows(visit):
    figure = open_figure(visit, "landscape")
    figure.page.emulate_media(reduced_motion="no-preference")
    beside = figure.locator("text", has_text="network: loss")
    button(figure, "Roll again").click()
    expect(beside).not_to_have_text("network: loss 0")
    expect(beside).to_have_text("network: loss 0")


def test_the_still_shows_one_start_for_each_place():
    axes, alt = stills.drawn(figures.landscape().draw)
    trails = [line.get_xydata() for line in axes.lines if line.get_gid() == "ink"]
    assert [loss(descent.network(*each[-1])) for each in trails] == approx([0, 1, 10], abs=0.001)
    assert "a pit at loss 0, a valley at loss 1, a plateau at loss 10" in alt


def test_other_rides_are_refused():
    with pytest.raises(ValueError, match="other rides"):
        figures.landscape(KM, [6, 6, 10, 10])
