import pytest
from driving import MOVING, drag, open_figure, overlaps, press, read, readout, state, type_value
from playwright.sync_api import expect
from support import hash_of

import nn
from nnbook import figures
from nnbook.chapter import folding
from nnbook.kit.drawing import stills

#: Where the point lies on each of the three strips, as a share of the way from its 0 to its 1.
ON_PAPER = """el => [...el.querySelectorAll(".nn-paper-strip")].map((strip) => {
  const [rule, dot] = [".nn-muted", ".nn-accent"].map((css) => strip.querySelector(css).getBBox());
  return (dot.x - rule.x) / rule.width;
})"""


def test_the_paper_and_the_zigzag_are_the_network(visit):
    figure = open_figure(visit, "folds")
    expect(figure.locator(".nn-paper-strip")).to_have_count(0)
    figure.get_by_label("show the fold").check()
    type_value(figure, "folding layers", 5)
    drag(figure.locator('[data-handle="x"]'), 150, 0)
    x = state(figure)["x"]
    assert x > 0.5
    before, y = (nn.predict(folding(k), x).item() for k in (4, 5))
    assert read(figure, "y") == pytest.approx(y)
    assert figure.evaluate(ON_PAPER)[::2] == pytest.approx([before, y], abs=0.005)
    figure.get_by_label("show the fold").uncheck()
    expect(figure.locator(".nn-paper-strip")).to_have_count(0)
    deep, wide = (figure.locator(f"svg > path.nn-{tone}") for tone in ("network", "ink"))
    assert [path.get_attribute("d").count("L") for path in (deep, wide)] == [32, 10]


@pytest.mark.parametrize(("layers", "turns"), [(1, [0, 0]), (2, [0, 1]), (3, [1, 2])])
def test_the_folded_paper_is_a_strip_and_no_loop(visit, layers, turns):
    figure = open_figure(visit, "folds", hash_of("folds", {"layers": layers, "paper": True}))
    flat, sheets = figure.locator(".nn-paper-strip").first, 2 ** (layers - 1)
    edges = flat.locator(".nn-sheets").all()
    assert [each.get_attribute("d").count("M") - sheets for each in edges] == turns


def test_a_new_layer_folds_the_paper_over(visit):
    figure = open_figure(visit, "folds", hash_of("folds", {"layers": 1, "x": 0.45}))
    figure.page.emulate_media(**MOVING)
    places = figure.evaluate(
        f"""async (el) => {{
          const places = [];
          el.querySelector(".nn-primary").click();
          do {{
            await new Promise(requestAnimationFrame);
            places.push(({ON_PAPER})(el)[1]);
          }} while (el.ariaBusy === "true");
          return places;
        }}"""
    )
    turn = places.index(max(places))  # round the hinge, the dot first swings out a little
    assert places[turn] - places[0] < 0.02
    assert places[turn:] == sorted(places[turn:], reverse=True)
    assert places[0] > 0.5 > places[-1]
    assert len(set(places)) > 2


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
    expect(readout(figure, "result")).to_contain_text(
        "20 units in 10 hidden layers draw 1,024 pieces"
    )
    assert overlaps(figure) == []


def test_the_still_draws_each_stage():
    axes, _ = stills.drawn(figures.folds().draw)
    stages = [line.get_ydata() for line in axes.lines if line.get_gid() in ("unit", "network")]
    assert len(stages) == 4
    assert stages[-1][::8].tolist() == [0, 1] * 4 + [0]
    assert [text.get_text() for text in axes.texts] == [
        "1 piece",
        "2 pieces",
        "4 pieces",
        "8 pieces",
        "6 pieces",
    ]
    assert axes.lines[-1].get_xdata()[-1] == 6 / 8
