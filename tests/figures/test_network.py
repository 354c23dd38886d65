import numpy as np
import pytest
from driving import (
    copied_network,
    drag,
    open_figure,
    overlaps,
    readout,
    state,
    type_value,
)
from playwright.sync_api import expect
from support import NET, flat, hash_of, number

import nn
from nnbook import figures
from nnbook.kit.drawing import stills
from nnbook.publish import preview


def described(net):
    figure = figures.network.__wrapped__(net)
    figure.place_in("network")
    return figure


def assert_shows(figure, net, x):
    """Every weight, bias and node in the picture, against nn."""
    labels = figure.locator("svg text").all_text_contents()

    def shown(*marks):
        return [number(text.split()[-1]) for text in labels if any(m in text for m in marks)]

    values = [*x, *(h for numbers in nn.forward(net, x) for h in numbers.h[:, 0])]
    assert shown("=", "≈") == pytest.approx(values, abs=0.0051)
    assert shown("×") == pytest.approx([w for each in net for w in each.W.flat], abs=0.0051)
    assert shown("bias") == pytest.approx([b for each in net for b in each.b], abs=0.0051)


def test_the_working(visit):
    figure = open_figure(visit, "network")
    type_value(figure, "distance (km)", 7)
    assert readout(figure, "working").inner_text().splitlines() == [
        "h1 = relu(1 · 7 + 0) = 7",
        "h2 = relu(1 · 7 − 5) = 2",
        "y = 2 · 7 − 2 · 2 + 0 = 10",
    ]
    assert_shows(figure, NET, [7])


def test_the_distance_a_weight_and_a_bias_take_a_hand(visit):
    figure = open_figure(visit, "network")
    drag(figure.locator('[data-handle="km"]'), -200, 0)
    assert state(figure)["km"] == 0
    assert "h1 is off and h2 is off" in readout(figure, "result").inner_text()
    type_value(figure, "distance (km)", 8)
    drag(figure.locator('[data-handle="W2-2"]'), 0, -80 * 15 / 14)  # ten notches, at its size
    figure.locator('[data-handle="b1-2"]').press("ArrowDown")
    net = [nn.Layer([[1], [1]], [0, -5.1], nn.relu), nn.Layer([[2, -1]], [0])]
    assert flat(copied_network(figure)).tolist() == flat(net).tolist()
    assert_shows(figure, net, [8])


def test_a_link_with_the_wrong_number_of_weights_is_refused(visit):
    figure = open_figure(visit, "network", hash_of("network", {"W1": [1, 2, 3]}))
    expect(figure).to_contain_text("damaged")
    assert_shows(figure, NET, [6])


def test_numbers_travel_and_come_out_multiplied(visit):
    figure = open_figure(visit, "network")
    figure.page.emulate_media(reduced_motion="no-preference")
    figure.page.clock.install(time=0)
    figure.page.clock.pause_at(1000)
    figure.get_by_role("button", name="Send it through").click()
    seen = []
    for wait in (200, 700, 400, 700, 400):
        figure.page.clock.run_for(wait)
        seen.append(figure.locator("svg text.nn-paper").all_text_contents())
    assert seen == [["6", "6"], ["6", "6"], ["6", "1"], ["12", "−2"], []]


@pytest.mark.parametrize("sizes", [[1, 1], [1, 1, 1], [1, 4, 1], [2, 3, 2, 1], [2, 4, 2]], ids=str)
def test_other_small_networks(new_page, monkeypatch, tmp_path, sizes):
    net = nn.random_network(sizes, seed=1)
    net[0].b += 0.25
    page = new_page()
    monkeypatch.setattr(preview, "described", lambda _: described(net))
    file = tmp_path / "network.html"
    file.write_text(preview.page(preview.body("network")), encoding="utf-8")
    page.goto(file.as_uri())
    figure = page.locator('[data-figure="network"]')
    expect(figure).to_be_visible()
    assert_shows(figure, net, [6] * sizes[0])
    for width in (1280, 360):
        page.set_viewport_size({"width": width, "height": 800})
        page.evaluate("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")
        assert overlaps(figure) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert flat(copied_network(figure)).tolist() == flat(net).tolist()


@pytest.mark.parametrize(
    ("net", "reason"),
    [
        (nn.random_network([1, 5, 1], seed=0), "4 nodes in a layer, but .* has 5"),
        (nn.random_network([3, 2, 1], seed=0), "2 inputs"),
        (nn.random_network([1, 3, 3, 1], seed=0), "8 weights in a layer, but .* has 9"),
        (nn.random_network([1] * 5, seed=0), "3 layers"),
        (nn.stack([NET, NET]), "not a stack"),
        ([nn.Layer([[1]], [0], nn.Activation("relu", np.sin, np.cos))], "activations of nn"),
        ([nn.Layer([[1e9]], [0])], "up to ±10,000"),
    ],
)
def test_what_does_not_fit_is_refused(net, reason):
    with pytest.raises(ValueError, match=reason):
        figures.network(net)


@pytest.mark.parametrize(
    ("km", "start", "far"), [([2, 8], 6, 10), ([10, 40], 30, 50), ([0.8], 0.6, 1)]
)
def test_the_road_is_as_long_as_the_rides(km, start, far):
    figure = figures.network(NET, km)
    slider = figure.controls["km"]
    assert (slider.value, slider.max, figure.given["far"]) == pytest.approx((start, far, far))


@pytest.mark.parametrize("km", [[], [-1], [2, np.nan], [np.inf]])
def test_rides_that_give_no_road_are_refused(km):
    with pytest.raises(ValueError, match="longest ride"):
        figures.network(NET, km)


def test_the_still_has_each_weight_on_its_edge():
    net = [nn.Layer([[0.5], [3]], [1, -4], nn.relu), nn.Layer([[7, -6]], [2])]
    axes, alt = stills.drawn(described(net).draw)
    words = {text.get_text(): text.get_position() for text in axes.texts}
    assert {text: at for text, at in words.items() if text.startswith("×")} == {
        "× 0.5": (0.5, 0.5),
        "× 3": (0.5, -0.5),
        "× 7": (1.5, 0.5),
        "× −6": (1.5, -0.5),
    }
    expected = {"bias 1, ReLU", "bias −4, ReLU", "bias 2,\nno activation", "h2 = 14", "y = −54"}
    assert expected <= set(words)
    assert "weight h2 → y, −6; bias of y, 2." in alt
