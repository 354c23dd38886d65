"""The named experiments, on other rides than the book's: on the site they follow a reader's edits.

The book's own results are held by the notebooks' stored outputs and marks.
"""

import re

import numpy as np
import pytest
from support import ROOT

import nn
from nnbook import chapter, experiments

KM, FARE = [1, 3, 7, 9], [3, 9, 13.5, 13.5]
NET = [nn.Layer([[1], [1]], [0, -4.5], nn.relu), nn.Layer([[3, -3]], [0])]
STARTS = nn.stack([nn.random_network([1, 4, 1], seed=seed) for seed in range(3)])


def listed(columns):
    return {name: list(column) for name, column in columns.items()}


def test_each_name_is_promised_and_used_by_a_notebook():
    promises = (ROOT / "docs/architecture.md").read_text("utf-8").split("## What stays")[1]
    book = "".join(path.read_text("utf-8") for path in ROOT.glob("chapters/*.ipynb"))
    imported = ", ".join(re.findall(r"from nnbook.experiments import (\w+(?:, \w+)*)", book))
    assert set(imported.split(", ")) == set(experiments.__all__)
    assert [name for name in experiments.__all__ if f"`{name}`" not in promises] == []


def test_ride_by_ride_has_a_column_for_each_unit():
    net = [nn.Layer([[1], [1], [-1]], [0, -4, 2], nn.relu), nn.Layer([[1, 1, 1]], [0])]
    assert listed(experiments.ride_by_ride(net, [nn.Layer([[2]], [1])], [1, 5], [3, 9])) == {
        "x (km)": [1, 5],
        "fare": [3, 9],
        "best line": [3, 11],
        "h1": [1, 5],
        "h2": [0, 1],
        "h3": [1, 0],
        "y": [2, 6],
    }


@pytest.mark.parametrize("layers", [1, 13])
def test_each_layer_doubles_the_pieces(layers):
    assert list(experiments.count_pieces(layers=layers)) == [2**n for n in range(1, layers + 1)]


def test_the_tables_of_networks():
    assert listed(experiments.after_one_step([NET], [0.5], 8, 16)) == {
        "learning rate": [0.5],
        "prediction": ["13.5"],
        "loss on this ride": [2.5**2],
        "loss on the old rides": [(2**2 + 4**2 + 2 * 3.5**2) / 4],
    }
    net = [nn.Layer([[1], [2]], [0, 0], nn.relu), nn.Layer([[3, 4]], [0])]
    row = [column[0] for column in experiments.two_units([net], [1], [9]).values()]
    assert row == [1, 2, 3, 4, 4]


def test_endings_are_named_in_dollars_and_only_the_raw_counts_are_rounded():
    zeros = nn.random_network([1, 2, 1], seed=0, scale=0)  # standardised, it asks the mean fare
    raw, scaled = nn.stack([chapter.CAPPED, zeros, zeros]), nn.stack([zeros, zeros, NET])
    ends = experiments.endings([raw], [scaled], chapter.KM, chapter.FARE)
    assert list(ends["raw"][2]) == ["fitted", "other", "other"]
    assert list(ends["standardised"][2]) == ["flat", "flat", "other"]
    assert experiments.count_endings(ends, round_raw_to=5) == {
        "data": ["raw, 2 units", "standardised, 2 units"],
        "fitted": [35, 0],
        "straight": [0, 0],
        "flat": [0, pytest.approx(200 / 3)],
    }


def test_doubled_weights_double_the_signal_at_each_layer():
    signal = experiments.follow_signal([0.1, 0.2], 3, 16)
    np.testing.assert_allclose(np.divide(signal[0.2], signal[0.1]), [1, 2, 4, 8])
