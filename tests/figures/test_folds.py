import numpy as np
from driving import drag, open_figure, overlaps, press, read, readout, state, type_value
from playwright.sync_api import expect
from support import number

import nn
from nnbook import figures
from nnbook.chapter import folding
from nnbook.kit.drawing import stills


def test_a_point_goes_through_every_stage(visit):
    figure = open_figure(visit, "folds")
    type_value(figure, "folding layers", 6)
    drag(figure.locator('[data-handle="x"]'), 150, 0)
    x = state(figure)["x"]
    assert x > 0.5
    shown = [number(text) for text in figure.locator("text.nn-accent").all_text_contents()]
    np.testing.assert_allclose(
        shown, [x, *(nn.predict(folding(k), x).item() for k in range(1, 7))], atol=1e-9
    )
    assert read(figure, "y") == shown[-1]
    paths = figure.locator("path:is(.nn-ink, .nn-unit, .nn-network)").all()
    assert [path.get_attribute("d").count("L") for path in paths] == [2**k for k in range(7)]


def test_ten_layers_on_a_phone(visit):
    figure = open_figure(visit, "folds", width=360)
    type_value(figure, "folding layers", 7)
    press(figure, "Add a layer")
    assert state(figure)["layers"] == 8
    figure.evaluate(
        """el => {
          const words = el.appendChild(document.createElement("span"));
          words.dataset.do = "folds add add add";
          words.click();
        }"""
    )
    expect(readout(figure, "result")).to_contain_text("20 units in 10 layers draw 1,024 pieces")
    assert overlaps(figure) == []


def test_the_still_draws_each_stage():
    axes, _ = stills.drawn(figures.folds().draw)
    stages = [line.get_ydata() for line in axes.lines if line.get_gid() != "accent"]
    assert len(stages) == 4
    assert stages[-1][::8].tolist() == [0, 1] * 4 + [0]
    assert [text.get_text() for text in axes.texts] == [
        "1 piece",
        "2 pieces",
        "4 pieces",
        "8 pieces",
    ]
