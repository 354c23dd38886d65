import numpy as np
import pytest
from driving import (
    MOVING,
    button,
    choose,
    copied_network,
    drag,
    open_figure,
    press,
    read,
    readout,
    settle,
    slider,
    state,
)
from playwright.sync_api import expect
from support import FARE, KM, flat, hash_of, number

import nn
from nnbook import chapter, figures
from nnbook.kit.drawing import stills
from nnbook.kit.figure import described

#: A link from before the control `beside` shows one network, at its start.
ALONE = hash_of("twins", {})


def test_it_opens_on_twins_that_never_part_beside_a_start_that_fits(visit):
    figure = open_figure(visit, "twins", more=False)
    standard = nn.standardise(KM, chapter.TWO_BENDS)
    random = nn.random_network([1, 8, 1], seed=state(figure)["seed"])
    assert read(figure, "error") == pytest.approx(2 / 3, abs=0.001)
    assert readout(figure, "random-error").inner_text().startswith(("under", "0"))
    for steps in (3000, 7):
        slider(figure, "steps").fill(str(steps))
        settle(figure)
        ends = [
            nn.train(start, standard.x, standard.target, rate=0.1, steps=steps).net
            for start in (chapter.twins_of(random), random)
        ]
        ends = map(standard.in_own_units, ends)
        wanted = [part.flat[:2] for first, last in ends for part in (first.W, first.b, last.W)]
        numbers = figure.locator(".nn-stage .nn-picture").last
        shown = numbers.locator("text.nn-ink").all_text_contents()[2:]
        assert [number(each) for each in shown] == pytest.approx(np.ravel(wanted), abs=0.0006)
        expect(numbers.locator(".nn-glow")).to_have_count(3)


def test_one_change_at_a_time(visit):
    link = hash_of("twins", {"start": "random", "fares": "cap", "seed": 3})
    figure = open_figure(visit, "twins", link)
    result = readout(figure, "result")
    assert read(figure, "error") > 10
    press(figure, "To the end")
    assert nn.predict(copied_network(figure), KM) == pytest.approx(FARE, abs=0.001)
    choose(figure, "fares", "with two bends")
    settle(figure)
    assert nn.predict(copied_network(figure), KM) == pytest.approx(chapter.TWO_BENDS, abs=0.001)
    expect(result).to_contain_text("bend among the rides")
    choose(figure, "start", "twins")
    expect(result).to_contain_text("loss is 0.667. The units are all the same")

    drag(figure.locator('[data-handle="pull"]'), 55, 0)
    settle(figure)
    assert state(figure)["pull"] == pytest.approx(1, abs=0.2)
    expect(result).to_contain_text("of 2 kinds")
    net = copied_network(figure)
    assert nn.predict(net, KM) == pytest.approx(chapter.TWO_BENDS, abs=0.001)
    assert flat(net) == pytest.approx(flat(described(figures.twins).network(state(figure))))


def test_the_example_steps_through_the_table(visit):
    figure = open_figure(visit, "twins", ALONE)
    press(figure, "The example's twins")
    shown = [read(figure, "error")]
    for _ in range(3):
        press(figure, "Step")
        shown.append(read(figure, "error"))
    twins = [nn.Layer([[1], [1]], [0, 0], nn.relu), nn.Layer([[1, 1]], [0])]
    losses = nn.train(twins, KM, FARE, rate=0.001, steps=3).losses
    assert shown == losses.round(3).tolist() == [10, 6.84, 5.109, 4.114]
    expect(readout(figure, "result")).to_contain_text("at rate 0.001")
    choose(figure, "rate", "0.01")
    press(figure, "To the end")
    assert read(figure, "error") == 1
    choose(figure, "start", "zeros")
    settle(figure)
    assert read(figure, "error") == 6


@pytest.mark.parametrize("steps", [0, 3000])
@pytest.mark.parametrize("standardise", [False, True])
def test_each_row_shows_where_its_unit_is_on(visit, standardise, steps):
    run = {"start": "random", "fares": "cap", "seed": 3, "standardise": standardise, "steps": steps}
    figure = open_figure(visit, "twins", hash_of("twins", run))
    settle(figure)
    rows = figure.get_by_role("img", name="Where each unit bends")
    span = "all => all.map(el => el.getBBox()).map(({ x, width }) => [x, x + width])"
    (band,), bars = (rows.locator(css).evaluate_all(span) for css in ("rect", ".nn-wide"))
    rides = np.interp(KM, [min(KM), max(KM)], band)
    on = nn.forward(copied_network(figure), KM)[0].z > 0
    assert [((left <= rides) & (rides <= right)).tolist() for left, right in bars] == on.tolist()
    among = np.count_nonzero(on.any(axis=1) & ~on.all(axis=1))
    assert (among > 0) == standardise
    expect(readout(figure, "result")).to_contain_text(f"among the rides: {among} of 8")


def test_play_pause_and_step(visit):
    figure = open_figure(visit, "twins", ALONE, **MOVING)
    press(figure, "Play")
    expect(slider(figure, "steps")).not_to_have_attribute("aria-valuetext", "0")
    press(figure, "Pause")
    paused = state(figure)["steps"]
    figure.page.wait_for_timeout(200)
    press(figure, "Step")
    assert state(figure)["steps"] == paused + 1 < 3000


def test_with_reduced_motion_play_goes_straight_to_the_end(visit):
    figure = open_figure(visit, "twins", ALONE)
    button(figure, "Play").click()
    assert slider(figure, "steps").get_attribute("aria-valuetext") == "3000"


def test_the_still_is_a_run_that_fits_the_rides_it_is_given():
    km, fare = [1, 3, 5, 7, 9], [3, 9, 12, 12, 12]
    axes, _ = stills.drawn(figures.twins(km, fare, start="random", fares="cap", seed=3).draw)
    lines = {line.get_gid(): line.get_data() for line in axes.lines}
    assert np.interp(km, *lines["network"]) == pytest.approx(fare, abs=0.3)
    assert np.interp(km, *lines["muted"]) != pytest.approx(fare, abs=1)


@pytest.mark.parametrize("figure", [figures.twins, figures.wall])
@pytest.mark.parametrize(
    ("km", "fare", "cause"),
    [
        ([1, 2], [1, 2, 3], "one distance and one fare"),
        (range(21), range(21), "2 to 20 rides"),
        ([1, np.nan], [1, 2], "finite"),
        ([1, 2], [3, 3], "different"),
    ],
)
def test_rides_that_cannot_be_drawn(figure, km, fare, cause):
    with pytest.raises(ValueError, match=cause):
        figure(km, fare)


@pytest.mark.parametrize("wrong", [{"start": "tidy"}, {"fares": "three"}, {"seed": 100}])
def test_a_start_that_it_does_not_have(wrong):
    with pytest.raises(ValueError, match=f"^{next(iter(wrong))} must be"):
        figures.twins(**wrong)
