import numpy as np
from driving import open_figure, overlaps, readout, slider
from playwright.sync_api import expect
from support import number

import nn
from nnbook import figures
from nnbook.figures.layer_back import ARRIVING, EXAMPLE, INPUT
from nnbook.kit.drawing import stills


def derivatives():
    """From `nn`, with a layer in front that passes the input on, and a target that gives d_h."""
    net = [nn.Layer(np.eye(2), [0, 0]), EXAMPLE]
    numbers = nn.forward(net, INPUT)
    target = numbers[-1].h - np.array(ARRIVING)[:, None] * len(ARRIVING) / 2
    front, layer = nn.backward(net, numbers, target)
    blocks = {"d_W": layer.W, "d_x": front.h, "d_b": layer.b, "d_z": layer.b, "d_h": layer.h}
    return {name: block.ravel().tolist() for name, block in blocks.items()}


def test_each_step_adds_the_derivatives_of_nn(visit):
    figure, wanted, names = open_figure(visit, "layer-back", width=360), derivatives(), []
    for step, new in enumerate([["d_h"], ["d_z", "d_b"], ["d_W"], ["d_x"]], start=1):
        slider(figure, "stage").fill(str(step))
        names += new
        found = figure.locator('[data-block^="d_"]').evaluate_all(
            """all => all.map((el) =>
              [el.dataset.block, [...el.querySelectorAll("text")].map((t) => t.textContent)])"""
        )
        assert {name: list(map(number, words)) for name, words in found} == {
            name: wanted[name] for name in names
        }
        assert overlaps(figure) == []
    slider(figure, "column of W").press("Home")
    expect(readout(figure, "result")).to_contain_text("5 · 3 + (−3) · 2 + 0 · 1 = 9")


def test_the_still_shows_the_derivatives_of_nn():
    axes, _ = stills.drawn(figures.layer_back().draw)
    marked = [each for each in axes.texts if each.get_color() == stills.COLOURS["accent"]]
    wanted = [value for block in derivatives().values() for value in block]
    assert [number(each.get_text()) for each in marked] == wanted
