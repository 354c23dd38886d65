import numpy as np
import pytest
from driving import copied_network, drag, open_figure, read, settle, state, type_value
from support import flat

import nn
from nnbook import experiments, figures
from nnbook.figures.fence.points import FAR, PLACES, SEED, TARGETS
from nnbook.kit.drawing import stills

#: Whether each place, given in shares of the map's sides, lies in the shaded region.
SHADED = """(el, places) => {
  const { x, y, width, height } = el.querySelector("path.nn-muted").getBBox();
  const region = el.querySelector(".nn-tint");
  const points = places.map(([u, v]) => new DOMPoint(x + u * width, y + (1 - v) * height));
  return points.map((point) => region.isPointInFill(point));
}"""


def test_it_trains_as_nn_does_and_shades_its_yes(visit):
    figure = open_figure(visit, "fence")
    drag(figure.locator('[data-handle="place"]'), 90, 30)
    ring = [state(figure)[key] for key in ("east", "north")]
    assert ring[0] > 0.5 > ring[1]
    for units, share in zip((2, 8), experiments.fence_shares(units=(2, 8)), strict=True):
        type_value(figure, "units", units)
        settle(figure)
        start = nn.random_network([2, units, 1], seed=SEED)
        net = nn.train(start, PLACES, TARGETS[None], rate=0.1, steps=1500).net
        np.testing.assert_allclose(flat(copied_network(figure)), flat(net), atol=1e-9)
        y = np.ravel(nn.predict(net, PLACES))
        assert share == np.mean(np.sign(y) == TARGETS)
        assert read(figure, "right") == pytest.approx(100 * share)
        assert read(figure, "y") == pytest.approx(nn.predict(net, ring).item(), abs=0.005)
        clear = (abs(y) > 0.01) & (abs(PLACES).max(axis=0) < FAR - 0.01)
        shaded = figure.evaluate(SHADED, ((PLACES.T[clear] / FAR + 1) / 2).tolist())
        assert shaded == (y[clear] > 0).tolist()


def test_the_still_s_fence_is_where_y_is_zero():
    figure = figures.fence()
    axes, _ = stills.drawn(figure.draw)
    drawn = {line.get_gid(): line.get_xydata() for line in axes.lines}
    fence, yes = (drawn[tone][np.isfinite(drawn[tone][:, 0])] for tone in ("network", "ink"))
    assert len(fence) > 8
    np.testing.assert_allclose(nn.predict(figure.net, fence.T), 0, atol=1e-9)
    assert yes[::2].tolist() == PLACES.T[TARGETS > 0].tolist()
