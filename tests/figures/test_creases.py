import numpy as np
import pytest
from driving import assert_sane, copied_network, drag, open_figure, read, type_value
from support import NET, flat, hash_of, number

import nn
from nnbook import figures
from nnbook.kit.drawing import stills

RIDES = np.reshape(np.meshgrid(np.linspace(0, 10, 201), np.linspace(0, 30, 201)), (2, -1))


def assert_is_nn(figure):
    net = copied_network(figure)
    on = nn.forward(net, RIDES)[0].z > 0
    assert read(figure, "facets") == len(set(on[0] + 2 * on[1]))
    _, *prices = figure.locator("text.nn-network").all_text_contents()
    corners = [number(text.replace("$", "")) for text in prices]
    fares = nn.predict(net, [[10, 0, 0, 10], [0, 30, 0, 30]])
    np.testing.assert_allclose(corners, np.ravel(fares), atol=0.5)
    return net


def test_a_slide_changes_only_the_bias(visit):
    figure = open_figure(visit, "creases")
    before = assert_is_nn(figure)
    drag(figure.locator('[data-handle="h1"]'), 50, 0)
    after = assert_is_nn(figure)
    assert np.count_nonzero(flat(after) != flat(before)) == 1
    assert after[0].b[0] == pytest.approx(-5, abs=0.4)


def test_a_turn_keeps_the_middle_of_the_crease(visit):
    figure = open_figure(visit, "creases")
    drag(figure.locator('[data-handle="turn-h1"]'), 40, 0)
    hidden, _ = assert_is_nn(figure)
    assert hidden.W[0].min() > 0
    assert hidden.W[0] @ [3, 15] + hidden.b[0] == pytest.approx(0, abs=0.051)


def test_a_crease_off_the_map_can_be_pulled_back(visit):
    figure = open_figure(visit, "creases")
    type_value(figure, "bias of h1", -20)
    assert_is_nn(figure)
    assert read(figure, "facets") == 2
    drag(figure.locator('[data-handle="h1"]'), -100, 0)
    assert read(figure, "facets") == 4
    type_value(figure, "weight km → h1", 0)
    assert_sane(figure)
    assert_is_nn(figure)


def test_a_unit_that_adds_nothing_makes_no_facet(visit):
    figure = open_figure(visit, "creases")
    for unit, facets in [("h1", 2), ("h2", 1)]:
        type_value(figure, f"weight {unit} → y", 0)
        assert read(figure, "facets") == facets


def test_a_sheet_that_falls_away_is_not_seen_edge_on(visit):
    """At full height, the line of sight would lie in this plane: y = 20 − (4/3) km."""
    plane = {"km1": -1.33, "minutes1": 0, "b1": 20, "v1": 1, "v2": 0, "c": 0}
    figure = open_figure(visit, "creases", hash_of("creases", plane | {"b2": -60}))
    corners = figure.locator("polygon").last.get_attribute("points").split()
    x, y = np.array([corner.split(",") for corner in corners], float).T
    area = abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2
    assert area / np.ptp(x) > 20  # its mean thickness


def test_it_draws_the_network_that_it_is_given():
    net = [nn.Layer([[1, 0.125], [0, 1]], [-7, -100], nn.relu), nn.Layer([[1, 5]], [0])]
    figure = figures.creases(net)
    assert flat(figure.net).tolist() == flat(net).tolist()
    axes, alt = stills.drawn(figure.draw)
    assert {line.get_gid() for line in axes.lines} & {"h1", "h2"} == {"h1"}
    assert "from 0 to 6.75 dollars" in alt
    with pytest.raises(ValueError, match="two inputs"):
        figures.creases(NET)
