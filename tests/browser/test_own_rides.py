from pathlib import Path
from tempfile import mkdtemp

import numpy as np
import pytest
from driving import (
    assert_sane,
    choose,
    copied,
    copied_network,
    open_figure,
    press,
    read,
    readout,
    slider,
    state,
    type_value,
    violations,
)
from playwright.sync_api import expect
from pytest import approx

import nn


@pytest.fixture
def figure(visit, tmp_path):
    figure = open_figure(visit, "own-rides")
    figure.folder = tmp_path  # for the files that it is given
    return figure


def load(figure, text, encoding="utf-8"):
    """From the disk, because Playwright takes most of a minute to pass 30 MB as a buffer."""
    readout(figure, "load").evaluate("el => el.value = 'Reading…'")
    file = Path(mkdtemp(dir=figure.folder), "rides.csv")
    file.write_bytes(text.encode(encoding))
    figure.locator("input[type=file]").set_input_files(file)
    expect(readout(figure, "load")).not_to_have_text("Reading…")
    return readout(figure, "load").inner_text()


def test_a_large_file_trains_like_nn_in_its_own_units(figure):
    random = np.random.RandomState(0)
    x = random.gamma(2, 1.5, 64_330).round(2)
    y = (np.minimum(3 + 2.5 * x, 20) + random.normal(size=len(x))).round(2)
    lines = "\n".join(f"{k % 4},{a},yellow,{b}" for k, (a, b) in enumerate(zip(x, y, strict=True)))
    assert "Choose two" in load(figure, f"seats,miles,colour,fare\n{lines}")
    choose(figure, "Column for x", "miles")
    choose(figure, "Column to predict", "fare")
    expect(readout(figure, "rides")).to_have_text("64330")
    assert read(figure, "line-error") == approx(
        nn.mse(nn.predict(nn.best_line(x, y), x), y), rel=1e-5
    )
    choose(figure, "hold back", "one ride in 4")
    choose(figure, "activation", "SiLU")
    choose(figure, "start", "plain")
    figure.get_by_label("adjust the rate").uncheck()
    for name, value in [("hidden layers", 2), ("units per layer", 4), ("seed", 7), ("steps", 10)]:
        type_value(figure, name, value)
    held = np.arange(len(x)) % 4 == 1
    a, b = x[~held], y[~held]
    start = nn.random_network([1, 4, 4, 1], nn.silu, seed=7)
    net = nn.train(
        start, (a - a.mean()) / a.std(), (b - b.mean()) / b.std(), rate=0.1, steps=10
    ).net
    asks = nn.predict(net, (x - a.mean()) / a.std()) * b.std() + b.mean()
    np.testing.assert_allclose(nn.predict(copied_network(figure), x), asks, atol=1e-9)
    line = nn.predict(nn.best_line(a, b), x)
    for name, guess, part in [
        ("error", asks, ~held),
        ("held-error", asks, held),
        ("held-line-error", line, held),
    ]:
        assert read(figure, name) == approx(nn.mse(guess[part], y[part]), rel=1e-5)
    press(figure, "Copy link")
    expect(figure).to_contain_text("too large for a link")


def expect_rides(figure, x, y=None):
    """Waits for the reading to end. The preview of a short file must list the very same rides."""
    expect(readout(figure, "load")).to_contain_text(f"Read {len(x)} ride")
    rides = state(figure)["rides"]
    assert rides["x"] == x and y in (None, rides["y"])
    ticked = figure.locator(".nn-reading tr:has([name=rows]:checked) td:nth-of-type(3)")
    assert [float(text.split(" → ")[1]) for text in ticked.all_inner_texts()] == rides["y"]


@pytest.mark.parametrize(
    ("encoding", "label"),
    [("utf-8-sig", None), ("utf-16", "UTF-16"), ("cp1252", "Western European")],
)
def test_a_messy_file_with_markup_in_its_names(figure, encoding, label):
    text = 'Fahrten\r\n\r\n<img src=x>;Gebühr\r\n1,5;"1.004,00 €"\r\n2,5;1.006,00 €\r\n3,5;?\r\n'
    assert ("encoding" in load(figure, text, encoding)) == bool(label)
    if label:
        choose(figure, "Encoding", label)
    expect(readout(figure, "load")).to_contain_text("Skipped 1 row")
    assert state(figure)["rides"] == {
        "x": [1.5, 2.5],
        "y": [1004, 1006],
        "names": ["<img src=x>", "Gebühr"],
    }
    expect(figure.locator("img")).to_have_count(0)
    expect(figure.locator(".nn-stage")).to_contain_text("<img src=x>")


def test_a_failed_load_keeps_the_rides(figure):
    for text, cause in [
        ("just words", "numbers"),
        ("1,2\n" * 200_001, "200,000"),
        ("x" * 32_000_000, "30 MB"),
        ("a;b\n1,234;5\n2,345;6\n", "1,234"),
    ]:
        assert cause in load(figure, text)
        assert read(figure, "rides") == 4
    choose(figure, "Decimal mark", "comma: 1,5")
    expect(readout(figure, "rides")).to_have_text("2")
    assert state(figure)["rides"]["x"] == [1.234, 2.345]


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("3\t7", "one ride"),
        ("3\t7\n3\t9", "same distance"),
        ("1\t5\n2\t5\n3\t5", "After"),
        ("-1e100\t1e100\n1e100\t0\n0\t3", "After"),
        ("1e-90\t0\n2e-90\t0", "After"),
        ("1700000001\t1\n1700000002\t3\n1700000004\t4", "After"),
    ],
)
def test_odd_pasted_rides(figure, text, result):
    figure.get_by_label("Or paste").fill(text)
    press(figure, "Use the pasted rides")
    expect(readout(figure, "rides")).to_have_text(str(text.count("\n") + 1))
    slider(figure, "steps").press("PageUp")
    expect(readout(figure, "result")).to_contain_text(result)
    assert_sane(figure)


def test_steps_that_are_too_large(figure):
    choose(figure, "activation", "none")
    figure.get_by_label("adjust the rate").uncheck()
    slider(figure, "learning rate").press("End")
    press(figure, "To the end")
    expect(readout(figure, "result")).to_contain_text("the loss blew up")
    assert_sane(figure)


def test_the_reading_is_shown_and_can_be_overruled(figure):
    load(figure, "A title\nkm;<b>fare</b>\n1;5\n2;7\n3;?\n4;9\nTotal;21\n")
    reading = figure.locator(".nn-reading")
    for words in ["above the header", "1 → 5", "a missing value", "a summary row", "<b>fare</b>"]:
        expect(reading).to_contain_text(words)
    figure.get_by_label("First line").fill("4")
    figure.get_by_label("First line").press("Enter")
    expect(readout(figure, "rides")).to_have_text("2")
    choose(figure, "Separator", "tab")
    expect(readout(figure, "load")).to_contain_text("read as one cell")
    assert state(figure)["rides"]["x"] == [2, 4]
    press(figure, "Rush hours")
    expect(reading).to_be_hidden()


def test_a_dropped_file_with_a_question_and_a_code(figure):
    levels = [20.5, 21.5, -999, 22.5, 23.5, -999, 24.5, 25.5]
    text = "day,level\n" + "".join(f"0{k + 1}/03/2023,{v}\n" for k, v in enumerate(levels))
    dropped = figure.page.evaluate_handle(
        "text => { const d = new DataTransfer(); d.items.add(new File([text], 'a')); return d }",
        text,
    )
    figure.locator("[data-main]").dispatch_event("drop", {"dataTransfer": dropped})
    figure.locator("[name=load] + .nn-row button").first.click()
    press(figure, "Leave them out")
    expect_rides(figure, [0, 1, 3, 4, 6, 7])
    expect(figure.locator(".nn-reading")).to_contain_text("1 Mar 2023 → 20.5")
    figure.get_by_label("Last line").fill("8")
    figure.get_by_label("Last line").press("Enter")
    expect_rides(figure, [0, 1, 3, 4, 6])
    assert "# The input x counts days from 1 Mar 2023.\n" in copied(figure, "Copy as Python")
    assert len(copied_network(figure)) == 2
    choose(figure, "x holds", "month, day, year")
    expect(readout(figure, "load")).to_contain_text("days from 3 Jan 2023")
    expect_rides(figure, [0, 31, 90, 120, 181])


def test_the_reader_picks_the_names_and_the_rides(figure):
    load(figure, "age,height\nyrs,ins\n1,30\n2,34\n3,37\nMax,37")
    figure.get_by_label("Line 1 has the names").check()
    expect(figure.locator(".nn-stage")).to_contain_text("height")
    figure.get_by_label("Line 4 is a ride").press("Space")
    expect_rides(figure, [1, 3], [30, 37])
    expect(figure.get_by_label("Line 4 is a ride")).to_be_focused()
    figure.get_by_label("Line 6 is a ride").click()
    expect(readout(figure, "load")).to_contain_text("not a number (first on line 6)")
    expect_rides(figure, [1, 3], [30, 37])
    press(figure, "Undo")
    expect_rides(figure, [1, 2, 3])
    assert violations(figure.page, ".nn-bring") == []


def test_any_line_of_a_long_file_can_be_left_out(figure):
    load(figure, "a,b\n" + "".join(f"{k},{k % 7}\n" for k in range(2, 400)))
    figure.get_by_label("Show from line").fill("295")
    figure.get_by_label("Line 301 is a ride").uncheck()
    expect(readout(figure, "rides")).to_have_text("397")
    assert 301 not in state(figure)["rides"]["x"]


@pytest.mark.parametrize(
    ("cells", "answer", "y"),
    [
        (
            ["<5", "6", "7.5*  estimated", "8", "9"],
            "Take the number in such cells",
            [5, 6, 7.5, 8, 9],
        ),
        (["1:01.5", "59", "58.5"], "Read “b” as race times", [61.5, 59, 58.5]),
        (["1:01.5", "1:00.0", "58.5"], "Read “b” as race times", [61.5, 60, 58.5]),
    ],
)
def test_one_press_reads_the_cells_that_were_skipped(figure, cells, answer, y):
    load(figure, "a b\n" + "".join(f"{k} {cell}\n" for k, cell in enumerate(cells)))
    press(figure, answer)
    expect_rides(figure, list(range(len(y))), y)


def test_a_column_that_was_left_out_is_read_once_the_reader_says_how(figure):
    assert "“3/4” is not a number, date or time" in load(figure, "day,n\n3/4,1\n3/9,2")
    expect(figure.locator(".nn-reading")).to_contain_text("Dates are read in forms such as")
    choose(figure, "x holds", "month and day")
    expect_rides(figure, [0, 5])


def test_the_menus_and_the_preview_follow_undo_and_edits(figure):
    across, up = (figure.get_by_label(name) for name in ["Column for x", "Column to predict"])
    load(figure, "a,b,c\n1,2,7\n3,5,1\n4,9,0")
    choose(figure, "Column for x", "a")
    for name, y in [("b", [2, 5, 9]), ("c", [7, 1, 0])]:
        choose(figure, "Column to predict", name)
        expect_rides(figure, [1, 3, 4], y)
    press(figure, "Undo")
    expect(up).to_have_value("1")
    expect_rides(figure, [1, 3, 4], [2, 5, 9])
    press(figure, "Undo")
    expect(readout(figure, "load")).to_contain_text("not from this table")
    for menu in (across, up):
        expect(menu).to_be_visible()
        expect(menu).to_have_value("")
    press(figure, "Redo")
    expect_rides(figure, [1, 3, 4], [2, 5, 9])
    press(figure, "Remove ride 1")
    expect(readout(figure, "load")).to_contain_text("have changed")
    expect(up).to_have_value("1")
    expect(figure.locator(".nn-reading")).not_to_contain_text("→")
    press(figure, "Read the table again")
    expect_rides(figure, [1, 3, 4], [2, 5, 9])
