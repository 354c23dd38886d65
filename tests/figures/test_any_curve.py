import numpy as np
import pytest
from driving import (
    button,
    choose,
    copied_network,
    drag,
    open_figure,
    read,
    settle,
    state,
    type_value,
)
from playwright.sync_api import expect
from support import number

import nn
from nnbook import figures
from nnbook.chapter import through_knots
from nnbook.kit.drawing import stills

END = 2 * np.pi
X = np.linspace(0, END, 20001)


def corners(path):
    return np.array([point.split() for point in path.get_attribute("d")[1:].split("L")], float)


def test_the_gap_shrinks(visit):
    figure = open_figure(visit, "any-curve")
    for units, gap in [(4, 0.2105), (8, 0.0704), (16, 0.0188), (32, 0.0048), (64, 0.0012)]:
        type_value(figure, "units", units)
        assert read(figure, "largest-error") == gap


def test_ramps_leave_the_sum_one_at_a_time(visit):
    figure = open_figure(visit, "any-curve")
    type_value(figure, "units", 5)
    hidden, last = through_knots(np.sin, END, 5)

    def slopes():
        labels = figure.locator("svg text.nn-unit", has_text="slope").all_text_contents()
        return [number(label.split()[-1]) for label in labels]

    for joined in range(4, -1, -1):
        figure.locator('[data-handle="sum"]').press("ArrowLeft")
        settle(figure)
        y = last.b + last.W[0, :joined] @ nn.forward([hidden], X)[0].h[:joined]
        np.testing.assert_allclose(nn.predict(copied_network(figure), X), y, atol=1e-9)
        assert read(figure, "largest-error") == pytest.approx(abs(y - np.sin(X)).max(), abs=6e-5)
        assert slopes() == last.W[0, :joined].round(2).tolist()


@pytest.mark.parametrize("units", [5, 24])
def test_every_ramp_is_drawn_whole_in_its_own_graph(visit, units):
    figure = open_figure(visit, "any-curve")
    type_value(figure, "units", units)
    strip = figure.locator(".nn-picture").nth(1)
    drawn = strip.locator("path.nn-unit").first.get_attribute("d").split("M")[1:]
    ends = np.array([[ramp.split("L")[k].split() for k in (0, -1)] for ramp in drawn], float)
    graphs = strip.locator("rect").evaluate_all(
        "all => all.map(el => { const { y, height } = el.getBBox(); return [y, height] })"
    )
    top, height = np.transpose(graphs)
    assert np.all((top < ends[:, 1, 1]) & (ends[:, 1, 1] < top + height))
    hidden, last = through_knots(np.sin, END, units)
    rises, wanted = ends[:, 0, 1] - ends[:, 1, 1], last.W[0] * (END + hidden.b)
    assert rises == pytest.approx(wanted * rises[0] / wanted[0], abs=0.2)  # pixels
    assert abs(rises).max() > height[0] / 3


def test_the_button_plays_the_ramps_in(visit):
    figure = open_figure(visit, "any-curve")
    figure.page.emulate_media(reduced_motion="no-preference")
    type_value(figure, "units", 3)
    button(figure, "Add the ramps one by one").click()
    expect(figure.locator(".nn-result")).to_contain_text(" of 3 ramps")
    expect(figure.locator(".nn-result")).to_contain_text("sum of 3 ramps", timeout=20_000)


def test_the_last_bias_is_part_of_the_sum(visit):
    figure = open_figure(visit, "any-curve")
    choose(figure, "curve", "a hill")
    type_value(figure, "units", 1)
    assert copied_network(figure)[1].b == pytest.approx(-1, abs=1e-4)
    expect(figure.locator(".nn-result")).to_contain_text("a bias of −1.")


def test_a_drawn_zigzag_is_met_at_its_peaks(visit):
    figure = open_figure(visit, "any-curve")
    plot = figure.locator("[data-main]")
    plot.scroll_into_view_if_needed()
    box, mouse = plot.bounding_box(), figure.page.mouse
    mouse.move(box["x"] + 2, box["y"] + 10)
    mouse.down()
    for k in range(1, 21):
        mouse.move(
            box["x"] + k * box["width"] / 20, box["y"] + (box["height"] - 10 if k % 2 else 10)
        )
    mouse.up()
    assert {-1.5, 1.5} <= set(state(figure)["drawn"])
    type_value(figure, "units", 64)
    assert read(figure, "largest-error") == 0
    line, curve = (corners(plot.locator(f"path.nn-{tone}")) for tone in ("network", "ink"))
    assert len(line) > 15
    np.testing.assert_allclose(line, curve, atol=0.11)


def test_a_handle_pulls_the_curve_near_it(visit):
    figure = open_figure(visit, "any-curve")
    handle = figure.locator('[data-handle="curve-16"]')
    for _ in range(2):
        handle.press("ArrowUp")
    assert state(figure)["drawn"][::8] == [0, 1, 0.2, -1, 0]
    drag(handle, 0, -200)
    assert state(figure)["drawn"][::8] == [0, 1, 1.5, -1, 0]


def test_the_still_s_ramps_and_bias_add_up_to_its_line():
    figure = figures.any_curve()
    figure.controls["curve"].value = "hill"
    axes, alt = stills.drawn(figure.draw)
    parts = axes.figure.axes[1]
    *ramps, curve, network = (line.get_xydata().T for line in [*parts.lines, *axes.lines])
    low, high = parts.get_ylim()
    assert all(low <= y.min() and y.max() <= high for _, y in ramps)
    total = figure.net[1].b + sum(np.interp(network[0], *ramp) for ramp in ramps)
    np.testing.assert_allclose(total, network[1], atol=1e-9)
    assert curve[1].max() == pytest.approx(1, abs=1e-3)
    assert f"{abs(curve[1] - network[1]).max():.4f}".rstrip("0") in alt
