import re

import numpy as np
import pytest
from driving import (
    choose,
    copied_network,
    drag,
    open_figure,
    overlaps,
    readout,
    settle,
    slider,
    state,
    type_value,
)
from support import flat, hash_of, number

import nn
from nnbook import figures
from nnbook.kit.drawing import stills


def handle(figure, name):
    return figure.locator(f'[data-handle="{name}"]')


def outputs_drawn(figure):
    """The numbers under each heading "output": the matrix's, then the nodes'."""
    labels = figure.locator("[data-main] text").evaluate_all(
        "all => all.map(e => [e.textContent, e.getAttribute('x')])"
    )
    columns = [x for words, x in labels if words == "output"]
    return [[number(w) for w, x in labels if x == each and w != "output"] for each in columns]


def test_it_grows_by_one_new_thing_at_a_time(visit):
    figure = open_figure(visit, "layer", hash_of("layer", {"shows": 1}), more=False)
    layer, x = copied_network(figure)[0], [1, 2]
    handles, results = [], []
    for _ in range(5):
        handles.append(figure.locator("[data-handle]").count())
        said = readout(figure, "result").inner_text()
        results.append([number(each) for each in re.findall(r"−?\d+", said)])
        assert overlaps(figure) == []
        slider(figure, "show").press("ArrowRight")
    dots, both = layer.W @ x, [*(layer.W @ x + layer.b), *nn.predict(layer, x)]
    products = np.c_[layer.W[0], x].ravel()
    first_row = [*products, dots[0], dots[0], abs(layer.b[0]), both[0], both[0], both[3]]
    assert results == [[dots[0]], [*dots], both[:3], both, first_row]
    assert handles == [4, 8, 11, 11, 22]


def test_a_row_is_spelled_out(visit):
    figure = open_figure(visit, "layer", hash_of("layer", {"shows": 4}))
    slider(figure, "row of W").press("End")
    choose(figure, "activation", "SiLU")
    assert readout(figure, "working").inner_text().splitlines()[:3] == [
        "Dot product: 1 · 1 + (−2) · 2 = −3",
        "With the bias: −3 + 1 = −2",
        f"Activation: silu(−2) ≈ −{-nn.silu(-2):.4f}",
    ]
    assert "silu's dip, magnified" in figure.locator("svg text").all_text_contents()
    assert figure.get_by_role("slider").count() == 13  # none is hidden by the choice of row


def test_cells_edges_and_inputs_move_both_halves(visit):
    figure = open_figure(visit, "layer", hash_of("layer", {}))  # as a link from before `shows`
    choose(figure, "activation", "GELU")
    for name, key, value, row in [
        ("matrix-w21", "w21", 3, 2),
        ("graph-w32", "w32", -1, 3),
        ("graph-b1", "b1", -3, 1),
        ("matrix-x2", "x2", 3, 1),
    ]:
        drag(handle(figure, name), 0, -16)
        now = state(figure)
        assert (now[key], now["row"]) == (value, row)
        expected = nn.predict(copied_network(figure), [now["x1"], now["x2"]])
        np.testing.assert_allclose(outputs_drawn(figure), [expected] * 2, atol=0.0051)
        assert figure.locator("[data-main] text.nn-accent").count() == 2  # lit in both


@pytest.mark.parametrize("width", [1280, 360])
def test_the_dot_stays_in_sight(visit, width):
    figure = open_figure(visit, "layer", hash_of("layer", {"shows": 4}), width=width)
    plot = figure.locator(".nn-canvas > .nn-canvas > .nn-picture")

    def assert_in_sight():
        settle(figure)
        frame = plot.locator("> svg")
        x, y = map(float, plot.locator(".nn-dots.nn-accent").get_attribute("d")[1:-2].split())
        left, top, across, down = map(float, frame.get_attribute("viewBox").split())
        assert left < x < left + across and top < y < top + down
        assert overlaps(figure) == []

    type_value(figure, "input 1", 1.5)
    assert_in_sight()
    for name in ("input 1", "input 2"):
        type_value(figure, name, 3)
    for label in ("SiLU", "none"):
        choose(figure, "activation", label)
        for end in ("Home", "End"):
            for each in figure.get_by_role("group", name="Row 1").get_by_role("slider").all():
                each.press(end)
            assert_in_sight()


def test_it_draws_the_reader_s_layer_or_says_why_not():
    net = [nn.Layer([[0.25, -9], [1, 1], [2, 0]], [0, 7, -1], nn.silu)]
    figure = figures.layer(net, [4, -1])
    assert flat(figure.net) == pytest.approx(flat(net))
    axes, alt = stills.drawn(figure.draw)
    words = [text.get_text() for text in axes.texts]
    assert words.count("−9") == 2
    shown = [number(each) for each in alt.removesuffix(".").split("outputs ")[1].split(", ")]
    assert shown == pytest.approx(nn.predict(net, [4, -1]), abs=5e-5)
    with pytest.raises(ValueError, match="2 inputs and 3 outputs"):
        figures.layer([nn.Layer([[1]], [0])], [1])
