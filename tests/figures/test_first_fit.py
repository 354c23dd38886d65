from itertools import product

import numpy as np
import pytest
from driving import copied_network, drag, open_figure, press, read, settle, state
from playwright.sync_api import expect
from support import FARE, KM, hash_of

import nn
from nnbook import figures
from nnbook.figures.first_fit import DEAREST, network_of
from nnbook.kit.drawing import stills

X = np.linspace(0, 10, 41)


def with_fares(fares, steps=500):
    return {"steps": steps} | {f"fare{i}": float(fare) for i, fare in enumerate(fares)}


def test_it_fits_wherever_the_rides_are_and_never_jumps():
    anywhere = np.random.RandomState(0).uniform(0, DEAREST, (4, 4))
    for fares in [*product([0, DEAREST], repeat=4), *anywhere]:
        assert nn.predict(network_of(with_fares(fares)), KM) == pytest.approx(fares, abs=0.02)
    for fares, nudge in zip(anywhere, 0.1 * np.eye(4), strict=True):
        before, after = (nn.predict(network_of(with_fares(f)), X) for f in (fares, fares + nudge))
        assert np.abs(after - before).max() < 0.25


def test_the_still_goes_from_a_flat_line_to_the_rides():
    first, *_, last, rides = stills.drawn(figures.first_fit().draw)[0].lines
    assert np.ptp(first.get_ydata()) == 0
    assert np.interp(KM, *last.get_data()) == pytest.approx(FARE, abs=0.01)
    assert rides.get_ydata().tolist() == FARE.tolist()


def test_it_trains_by_itself_on_arrival(visit):
    figure = open_figure(visit, "first-fit", more=False, reduced_motion="no-preference")
    settle(figure)
    assert (read(figure, "steps"), read(figure, "loss")) == (500, 0)
    figure.page.add_init_script(
        """window.seen = [];
        new MutationObserver(() => {
          const loss = document.querySelector('[data-figure="first-fit"] [name="loss"]');
          if (loss) seen.push(Number(loss.textContent));
        }).observe(document, { subtree: true, childList: true, characterData: true });"""
    )
    figure.page.reload()
    expect(figure).to_be_visible()
    settle(figure)
    seen = figure.page.evaluate("seen")
    assert (seen[0], seen[-1]) == (nn.mse(nn.predict(network_of(with_fares(FARE, 0)), KM), FARE), 0)
    assert len(set(seen)) > 5


def test_with_reduced_motion_it_is_fitted_and_follows_a_ride(visit):
    figure = open_figure(visit, "first-fit", more=False)
    assert read(figure, "steps") == 500
    drag(figure.locator('[data-handle="fare2"]'), 0, 120)
    moved = state(figure)["fare2"]
    assert moved < 6
    assert nn.predict(copied_network(figure), KM) == pytest.approx([4, 8, moved, 10], abs=0.02)
    press(figure, "Undo the training")
    assert np.ptp(nn.predict(copied_network(figure), X)) == 0


def test_a_link_shows_the_loss_of_nn(visit):
    fares = [14, 0, 9.5, 2]
    figure = open_figure(visit, "first-fit", hash_of("first-fit", with_fares(fares, 20)))
    settle(figure)
    loss = nn.mse(nn.predict(network_of(with_fares(fares, 20)), KM), fares)
    assert read(figure, "loss") == pytest.approx(loss, abs=0.005)


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (360, 640)])
def test_it_is_on_the_first_screen(visit, width, height):
    if visit.previews:
        pytest.skip("a preview has no page around the figure")
    page = visit("index", width=width, height=height, reduced_motion="reduce")
    expect(page.locator('[data-figure="first-fit"] [data-main]')).to_be_in_viewport(ratio=1)
    expect(page.locator("#recap-how-a-model-learns")).to_be_attached()
