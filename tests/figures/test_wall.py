import re

import numpy as np
import pytest
from driving import drag, open_figure, read, readout, rows, settle, slider, state, type_value
from playwright.sync_api import expect
from support import FARE, KM, number

import nn
from nnbook import chapter, figures
from nnbook.kit.drawing import stills

DATA = nn.standardise(KM, FARE)


def trained(units):
    starts = nn.stack([nn.random_network([1, units, 1], seed=seed) for seed in range(100)])
    return DATA.in_own_units(nn.train(starts, DATA.x, DATA.target, rate=0.1, steps=1000).net)


def endings(units):
    return [chapter.ending(loss) for loss in nn.mse(nn.predict(trained(units), KM), FARE)]


def test_the_counts_and_the_spread(visit):
    figure = open_figure(visit, "wall")
    for units in (2, 4, 8):
        type_value(figure, "units", units)
        settle(figure)
        ends = endings(units)
        assert [read(figure, name) for name in chapter.ENDINGS] == [
            ends.count(name) for name in chapter.ENDINGS
        ]
    slider(figure, "axis to (km)").press("End")
    asks = nn.predict(trained(8), 20).ravel()[np.array(ends) == "fitted"]
    low, high = (number(word) for word in readout(figure, "spread").inner_text().split()[-4:-1:2])
    assert (low, high) == pytest.approx((asks.min(), asks.max()), abs=0.006)
    assert high - low > 2
    figure.get_by_role("checkbox").uncheck()
    settle(figure)
    assert read(figure, "fitted") == 0


def test_the_opened_run_names_its_units(visit):
    figure = open_figure(visit, "wall")
    type_value(figure, "open seed", 96)
    settle(figure)
    names = {"nn": nn, "km_std": DATA.x, "fare_std": DATA.target}
    run = eval(readout(figure, "recipe").inner_text(), names)
    assert run.losses[-1] == pytest.approx(1)
    expect(readout(figure, "opened")).to_contain_text(
        "loss 6 in dollars squared. On standardised fares that is 1,"
    )
    hidden, last = run.net
    shown = [[number(cell) for cell in row[1:]] for row in rows(figure)[:-1]]
    np.testing.assert_allclose(shown, np.c_[hidden.W, hidden.b, last.W.T], atol=6e-5)


@pytest.mark.parametrize("steps", [30, 1000])
def test_tiles_show_the_rides_and_straight_ones_look_it(visit, steps):
    figure = open_figure(visit, "wall")
    type_value(figure, "steps", steps)
    settle(figure)
    assert figure.locator(".nn-tiny").get_attribute("d").count("M") == 100 * len(KM)
    sketches = figure.locator(".nn-sketch.nn-line").get_attribute("d").split("M")[1:]
    assert len(sketches) == read(figure, "straight") > 0
    for sketch in sketches:
        x, y = np.array(re.split("[ L]", sketch), dtype=float).reshape(-1, 2).T
        assert np.abs(y - np.interp(x, x[[0, -1]], y[[0, -1]])).max() < 1.2  # pixels


def test_the_chosen_tile_moves(visit):
    figure = open_figure(visit, "wall", more=False)
    settle(figure)
    fitted = [seed for seed, end in enumerate(endings(2)) if end == "fitted"]
    tile = figure.locator('[data-handle="tile"]')
    for key, place in [("ArrowRight", 1), ("ArrowDown", 13), ("ArrowUp", 1), ("ArrowUp", 1)]:
        tile.press(key)
        assert state(figure)["seed"] == fitted[place]
    drag(tile, 0, 340)
    expect(tile).to_have_attribute("aria-label", re.compile("flat$"))
    figure.locator("[data-main] > svg").click(position={"x": 15, "y": 35})
    assert state(figure)["seed"] == fitted[0]


def test_the_still_counts_the_same():
    axes, alt = stills.drawn(figures.wall().draw)
    ends = endings(2)
    assert alt.endswith(", ".join(f"{ends.count(name)} {name}" for name in chapter.ENDINGS) + ".")
    assert len(axes.lines) == 100
    assert len(axes.collections[0].get_offsets()) == 100 * len(KM)
