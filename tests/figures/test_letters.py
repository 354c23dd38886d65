import json

import numpy as np
import pytest
from driving import (
    assert_sane,
    button,
    choose,
    copied_network,
    open_figure,
    overlaps,
    press,
    read,
    readout,
    settle,
)
from playwright.sync_api import expect
from support import ROOT, flat, hash_of

import nn
from nnbook import experiments, figures
from nnbook.figures.letters.model import FLAT, LARGE, RUNGS, SMALL, Text, trained
from nnbook.kit.figure import described

TEXT = described(figures.letters).text
DATA = Text(TEXT)
GREEK = "Το ταξί φεύγει, και η βροχή πέφτει στην πόλη! "


def box_of(figure):
    return figure.get_by_label("Paste your own text")


def train_on(figure, text):
    box_of(figure).fill(text)
    press(figure, "Train on my text")
    return figure.locator(".nn-panel [role=status]").inner_text()


def test_no_held_back_passage_is_trained_on():
    split, passage = DATA.split, 40
    seen = TEXT[:split]
    assert not [k for k in range(split, len(TEXT) - passage) if TEXT[k : k + passage] in seen]


def test_new_writing_does_not_scroll_the_page(visit):
    figure = open_figure(visit, "letters", more=False, width=360, height=500)
    figure.page.evaluate("document.body.style.paddingBottom = '200vh'")
    settle(figure)
    places = figure.evaluate(
        """async (el) => {
          const { top } = el.querySelector(".nn-written").getBoundingClientRect();
          scrollBy({ top: top + 2, behavior: "instant" });
          const again = [...el.querySelectorAll("button")].find((b) => /Write/.test(b.textContent));
          const places = [];
          for (let k = 0; k < 12; k++) {
            for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
            places.push(scrollY);
            again.click();
          }
          return places;
        }"""
    )
    assert len(set(places)) == 1


def test_larger_is_better():
    sizes = experiments.three_sizes(TEXT)
    assert sizes["parameters"] == [2214, 7003, 24347]
    *smaller, right = sizes["letters right, %"]
    assert np.round(smaller).tolist() == [36, 51]
    assert right >= 56
    assert sizes["long words real, %"][1] < 55 <= sizes["long words real, %"][2]


def written(figure):
    return figure.locator(".nn-written output").all_text_contents()


def test_the_browser_trains_and_writes_as_nn_does_and_the_rungs_stay_side_by_side(visit):
    figure = open_figure(visit, "letters")
    press(figure, "To the end")
    assert "After 3,000 steps" in readout(figure, "result").inner_text()
    assert written(figure)[2] == "Not trained yet."
    choose(figure, "size", "large")
    press(figure, "To the end")
    nets = [trained(TEXT, rung, rung.steps) for rung in RUNGS]
    for rung, net in zip(RUNGS, nets, strict=True):
        press(figure, rung.name)
        np.testing.assert_allclose(flat(copied_network(figure)), flat(net), atol=1e-9)
        assert read(figure, "accuracy") == round(100 * DATA.accuracy(net))
        assert written(figure) == [DATA.write(each, "the net", 200, 0) for each in nets]
        assert readout(figure, "sample").text_content() == DATA.write(net, "the net", 200, 0)
        assert overlaps(figure) == []


@pytest.mark.parametrize(
    ("rung", "state"), [(FLAT, {"hidden": False}), (SMALL, {}), (LARGE, {"size": "large"})]
)
def test_typing_shows_the_units_and_scores_of_nn(visit, rung, state):
    figure = open_figure(visit, "letters", hash_of("letters", {"steps": 300, **state}), width=360)
    settle(figure)
    net = trained(TEXT, rung, 300)
    for typed, seen in [("Wei", "wei"), ("a", "a"), ("the lo7s", "the los")]:
        figure.get_by_label("type here").fill(typed)
        x = np.equal.outer(list(seen.rjust(rung.seen)[-rung.seen :]), DATA.alphabet).ravel()
        *units, scores = (n.h for n in nn.forward(net, 1.0 * x))
        picture = figure.locator("[data-main]")
        expect(picture.locator("circle.nn-solid")).to_have_count(int(np.count_nonzero(units)))
        top = DATA.alphabet[scores.argmax()].replace(" ", "space (␣)")
        expect(picture).to_contain_text(f"{top} has {round(scores.max(), 2):g}")
    expect(readout(figure, "result")).to_contain_text("skips “7”")
    assert overlaps(figure) == []


def test_any_text_gets_a_result_or_a_reason(visit):
    figure = open_figure(visit, "letters", width=360)
    for text, reason in [
        ("", "at least 200"),
        ("<b>1, 2, 3</b>", "at least 200"),
        ("a" * 300, "one letter"),
        ("".join(map(chr, range(0x4E00, 0x5000))), "512 different letters, and the limit is 120"),
    ]:
        assert reason in train_on(figure, text)
        expect(box_of(figure)).to_have_value(text)
        expect(button(figure, "Back to the book’s text")).to_be_disabled()

    assert "short" in train_on(figure, GREEK * 10)
    plain = " ".join((GREEK * 10).lower().replace(",", "").replace("!", "").split())
    np.testing.assert_allclose(
        flat(copied_network(figure)), flat(trained(plain, SMALL, SMALL.steps)), atol=1e-6
    )
    assert "βροχή" in readout(figure, "sample").inner_text()

    wide = "".join(np.random.RandomState(0).choice(list(map(chr, range(0x4E00, 0x4E78))), 1500))
    vowels = [v + tone for v in "aăâeêioôơuưy" for tone in ["", *"\u0300\u0301\u0303\u0309\u0323"]]
    vietnamese = " ".join(map(str.__add__, "bcdđghklmnpqrstvx" * 5, vowels))
    for text, words in [
        (wide, "120 kinds"),
        (vietnamese, "90 kinds"),
        ("total = a[12] + b;\n" * 30, "drops 210 digits and signs"),
        (TEXT * 5, "first 100,000"),
    ]:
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
