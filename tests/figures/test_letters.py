import json

import numpy as np
import pytest
from driving import (
    assert_sane,
    button,
    copied_network,
    open_figure,
    overlaps,
    press,
    read,
    readout,
    settle,
)
from playwright.sync_api import expect
from support import ROOT, cells_of, flat, hash_of

import nn
from nnbook import figures
from nnbook.figures.letters import STEPS
from nnbook.figures.letters.model import Text, trained
from nnbook.kit.figure import described

TEXT = described(figures.letters).text
GREEK = "Το ταξί φεύγει, και η βροχή πέφτει στην πόλη! "


@pytest.fixture(scope="module")
def cells():
    """The names that the page's visible cells leave."""
    names = {"np": np, "nn": nn, "tiny": described(figures.letters)}
    for source in cells_of("a-tiny-language-model"):
        if "def " in source:
            exec(source, names)
    return names


def box_of(figure):
    return figure.get_by_label("Paste your own text")


def train_on(figure, text):
    box_of(figure).fill(text)
    press(figure, "Train on my text")
    return figure.locator(".nn-panel [role=status]").inner_text()


def test_no_held_back_passage_is_trained_on():
    split, passage = Text(TEXT).split, 40
    seen = TEXT[:split]
    assert not [k for k in range(split, len(TEXT) - passage) if TEXT[k : k + passage] in seen]


def test_the_cells_train_the_figures_networks(cells):
    for name, hidden in [("net", True), ("flat", False)]:
        np.testing.assert_allclose(flat(cells[name]), flat(trained(TEXT, hidden, STEPS)), atol=1e-9)
    assert cells["accuracy"](cells["net"]) >= 0.45 > cells["accuracy"](cells["flat"])


def test_the_browser_trains_and_writes_as_the_cells_do(visit, cells):
    figure = open_figure(visit, "letters")
    assert read(figure, "accuracy") < 10
    press(figure, "To the end")
    assert ("the net" + readout(figure, "sample").text_content()).startswith(cells["written"])
    for name in ("net", "flat"):
        figure.get_by_label("hidden layer", exact=True).set_checked(name == "net")
        net = cells[name]
        np.testing.assert_allclose(flat(copied_network(figure)), flat(net), atol=1e-9)
        assert read(figure, "accuracy") == round(100 * cells["accuracy"](net))


def test_typing_shows_the_units_and_scores_of_nn(visit, cells):
    figure = open_figure(visit, "letters", hash_of("letters", {"steps": STEPS}))
    settle(figure)
    for typed, seen in [("Wei", "wei"), ("a", "  a"), ("lo7s", "los")]:
        figure.get_by_label("type here").fill(typed)
        units, scores = (n.h for n in nn.forward(cells["net"], cells["one_hot"](seen).T.ravel()))
        picture = figure.locator("[data-main]")
        expect(picture.locator("circle.nn-solid")).to_have_count(int((units > 0).sum()))
        top = cells["alphabet"][scores.argmax()].replace(" ", "␣")
        expect(picture).to_contain_text(f"{top} has {round(scores.max(), 2):g}")
    expect(readout(figure, "result")).to_contain_text("skips “7”")


def test_any_text_gets_a_result_or_a_reason(visit):
    figure = open_figure(visit, "letters", width=360)
    for text, reason in [
        ("", "at least 200"),
        ("<b>1, 2, 3</b>", "at least 200"),
        ("a" * 300, "one letter"),
        ("".join(map(chr, range(0x4E00, 0x5000))), "512 different letters"),
    ]:
        assert reason in train_on(figure, text)
        expect(box_of(figure)).to_have_value(text)
        expect(button(figure, "Back to the book’s text")).to_be_disabled()

    assert "short" in train_on(figure, GREEK * 10)
    plain = " ".join((GREEK * 10).lower().replace(",", "").replace("!", "").split())
    np.testing.assert_allclose(
        flat(copied_network(figure)), flat(trained(plain, True, STEPS)), atol=1e-6
    )
    assert "βροχή" in readout(figure, "sample").inner_text()

    wide = "".join(np.random.RandomState(0).choice(list(map(chr, range(0x3041, 0x3091))), 900))
    for text, words in [(wide, "80 kinds"), (TEXT * 5, "first 100,000")]:
        assert words in train_on(figure, text)
        assert_sane(figure)
        assert overlaps(figure) == []


def test_a_pasted_text_is_not_lost(visit):
    figure = open_figure(visit, "letters")
    train_on(figure, GREEK * 10)
    written = readout(figure, "sample").text_content()
    figure.page.reload()
    expect(readout(figure, "sample")).to_have_text(written, timeout=30_000)
    press(figure, "Reset")
    figure.page.reload()
    expect(box_of(figure)).to_have_value(GREEK * 10)

    stored = (ROOT / "tests/fixtures/text-v1.json").read_text(encoding="utf-8")
    figure.page.evaluate(
        """stored => {
          const key = Object.keys(localStorage).find((each) => each.endsWith(":text:letters"));
          localStorage.setItem(key, stored);
        }""",
        stored,
    )
    figure.page.reload()
    expect(box_of(figure)).to_have_value(json.loads(stored)["text"])
