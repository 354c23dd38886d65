import pytest
from driving import choose, open_figure, overlaps, read, readout, slider, state
from playwright.sync_api import expect
from pytest import approx
from support import NET

import nn
from nnbook import figures
from nnbook.kit.drawing import stills
from nnbook.kit.figure import described


def test_one_square_for_each_pass(visit):
    figure = open_figure(visit, "nudge", more=False, width=360)

    def squares(tone):
        return figure.locator(f"[data-main] .nn-solid.nn-{tone}").get_attribute("d").count("M")

    if not visit.previews:
        expect(readout(figure, "nudging")).to_have_text("about 12 days")
    slider(figure, "parameters").fill("2")
    assert (squares("network"), squares("accent")) == (3, 1001)
    slider(figure, "parameters").press("Home")
    assert squares("accent") == nn.count_parameters(NET) + 1
    slider(figure, "parameters").press("End")
    assert squares("accent") == 1000
    expect(figure).to_contain_text("100,000,000 times over")
    expect(readout(figure, "nudging")).to_have_text("about 3.2 years")
    assert overlaps(figure) == []


def test_the_arrows_answer_a_tap(visit):
    figure = open_figure(visit, "nudge", more=False, width=360, has_touch=True)
    sizes = [size for _, size in described(figures.nudge).controls["size"].options]
    at = sizes.index(state(figure)["size"])
    for arrow, place in [("›", at + 1), ("‹", at), ("‹", at - 1)]:
        figure.locator("svg text", has_text=arrow).tap()
        assert state(figure)["size"] == sizes[place]


def test_the_chord_and_the_tangent_are_those_of_nn(visit):
    figure = open_figure(visit, "nudge")
    choose(figure, "parameter", "bias of h2")
    for km, fare in [(7, 11), (5, 11)]:
        choose(figure, "ride", f"{km} km, {fare} dollars")
        exact = nn.backward(NET, nn.forward(NET, km), fare)[0].b[1]
        for side, nudge in [("up", 0.1), ("down", -0.1), ("both ways", 0.1)]:
            choose(figure, "direction", side)
            both = side == "both ways"
            estimate = nn.finite_differences(NET, km, fare, nudge=nudge, two_sided=both)[0].b[1]
            found = read(figure, "estimate"), read(figure, "derivative")
            assert found == approx((estimate, exact), abs=1e-6)
    slider(figure, "parameters").press("Home")
    expect(figure).to_contain_text("nudging: 14 passes")


def test_it_opens_at_any_size_that_it_offers():
    assert [figures.nudge(**how).state["size"] for how in ({}, {"size": 10**9})] == [1000, 10**9]
    with pytest.raises(ValueError, match="size must be one of 7, 100, "):
        figures.nudge(size=12)


def test_the_still_counts_the_passes():
    axes, _ = stills.drawn(figures.nudge().draw)
    drawn = {line.get_gid(): len(line.get_xdata()) for line in axes.lines}
    assert drawn == {"network": 3, "accent": 1001}
