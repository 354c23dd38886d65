import numpy as np
import pytest
from driving import (
    MOVING,
    SLIDERS,
    assert_bent_line_is_nn,
    copied_network,
    drag,
    drawing,
    open_figure,
    press,
    read,
    rows,
    slider,
    type_value,
)
from playwright.sync_api import expect
from support import FARE, KM, NET, flat

import nn
from nnbook import figures
from nnbook.kit.drawing import stills


@pytest.mark.parametrize("origin", ["sub-path", "file"])
def test_every_slider_moves_every_number(new_page, address, site, origin):
    page = new_page()
    base = address if origin == "sub-path" else f"{(site / 'chapters').as_uri()}/"
    page.goto(f"{base}3-2-what-layers-can-draw.html")
    figure = page.locator('[data-figure="bent-line"]')
    expect(figure).to_be_visible()
    expect(page.locator('[data-holds="bent-line"] .nn-still')).to_be_hidden()
    assert flat(assert_bent_line_is_nn(figure)).tolist() == flat(NET).tolist()
    for name in SLIDERS:
        before = drawing(figure)
        for _ in range(3):
            slider(figure, name).press("ArrowRight")
        assert drawing(figure) != before
        net = assert_bent_line_is_nn(figure)
    assert flat(net) == pytest.approx(flat(NET) + 0.3)


def test_the_drawn_line_bends_at_5(visit):
    figure = open_figure(visit, "bent-line")
    path = figure.locator(".nn-stage path.nn-network").get_attribute("d")
    start, bend, end = ([float(n) for n in point.split()] for point in path[1:].split("L"))
    assert 10 * (bend[0] - start[0]) / (end[0] - start[0]) == pytest.approx(5, abs=0.01)
    assert bend[1] == end[1] < start[1]


def test_the_switch_and_the_buttons(visit):
    figure = open_figure(visit, "bent-line")
    figure.get_by_role("checkbox", name="ReLU on").uncheck()
    assert [row[-1] for row in rows(figure)] == ["10"] * 4
    assert_bent_line_is_nn(figure, nn.identity)
    press(figure, "Scramble")
    assert flat(assert_bent_line_is_nn(figure)).tolist() != flat(NET).tolist()
    press(figure, "Reset")
    assert flat(assert_bent_line_is_nn(figure)).tolist() == flat(NET).tolist()
    assert read(figure, "error") == 0


def test_a_typed_value(visit):
    figure = open_figure(visit, "bent-line")
    for typed, expected in [("−3,5", -3.5), ("much", -3.5), ("99", 12), ("-4.26", -4.3)]:
        type_value(figure, "bias of h2", typed)
        assert assert_bent_line_is_nn(figure)[0].b[1] == expected
    figure.get_by_role("textbox", name="bias of y, typed").fill("2")
    slider(figure, "bias of h1").focus()
    assert assert_bent_line_is_nn(figure)[1].b == 2


def bend(figure, unit):
    return figure.locator(f'[data-handle="bend-{unit}"]')


def test_a_bend_follows_the_hand_and_the_sliders_follow_the_bend(visit):
    figure = open_figure(visit, "bent-line", more=False, **MOVING)
    first, second = (bend(figure, unit).bounding_box() for unit in (1, 2))
    km, dollar = (second["x"] - first["x"]) / 5, (first["y"] - second["y"]) / 10
    drag(bend(figure, 2), -km, 4 * dollar)
    drag(bend(figure, 1), km, -2 * dollar)
    figure.locator(".nn-more > summary").click()
    net = assert_bent_line_is_nn(figure)
    assert nn.predict(net, [0, 1, 4, 10]) == pytest.approx([2, 2, 6.5, 6.5])


def test_a_bend_that_was_dragged_to_0_km_comes_back(visit):
    figure = open_figure(visit, "bent-line", more=False)
    first, second = (bend(figure, unit).bounding_box() for unit in (1, 2))
    right, down = second["x"] - first["x"], second["y"] - first["y"]
    drag(bend(figure, 2), -right - 2, 0)
    assert copied_network(figure)[0].b[1] == 0
    drag(bend(figure, 2), right, down)
    assert nn.predict(copied_network(figure), KM) == pytest.approx(FARE, abs=0.11)


def test_the_keys_move_a_bend_the_way_they_point(visit):
    figure = open_figure(visit, "bent-line")
    bend(figure, 2).press("ArrowUp")
    assert nn.predict(assert_bent_line_is_nn(figure), [5, 10]) == pytest.approx([10.5, 10.5])
    type_value(figure, "weight x → h2", -1)
    type_value(figure, "bias of h2", 5)
    bend(figure, 2).press("ArrowRight")
    expect(bend(figure, 2)).to_have_accessible_name("the bend of h2, at 5.1 km")


def test_only_a_unit_that_bends_has_a_handle(visit):
    figure = open_figure(visit, "bent-line")
    assert "best line y = x + 3" in figure.locator("svg text").all_text_contents()
    type_value(figure, "weight x → h1", 0)
    expect(figure.locator("[data-handle]")).to_have_count(1)
    figure.get_by_role("checkbox", name="ReLU on").uncheck()
    expect(figure.locator("[data-handle]")).to_have_count(0)


def test_the_still_bends_at_5():
    axes, alt = stills.drawn(figures.bent_line(NET, KM, FARE).draw)
    drawn = {line.get_gid(): line.get_xydata().T for line in axes.lines}
    x, y = drawn["network"]
    assert y == pytest.approx(np.minimum(2 * x, 10))
    assert drawn["line"][1] == pytest.approx(x + 3)
    assert drawn["ink"].tolist() == [[2, 4, 6, 8], [4, 8, 10, 10]]
    assert "best line\ny = x + 3" in [text.get_text() for text in axes.texts]
    assert "Its loss is 0; the best line's is 1." in alt


def test_sliders_hold_a_reader_s_own_values():
    net = [nn.Layer([[1.25], [-9]], [0.003, 40], nn.relu), NET[1]]
    assert flat(figures.bent_line(net).net) == pytest.approx(flat(net))
    with pytest.raises(ValueError, match="one input, two ReLU units"):
        figures.bent_line(nn.random_network([1, 3, 1], seed=0))
