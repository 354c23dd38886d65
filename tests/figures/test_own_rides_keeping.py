"""What the reader makes in a figure is never lost: selecting, undoing, storing and saving."""

import json

import pytest
from driving import (
    MOVING,
    assert_sane,
    button,
    choose,
    copied,
    drag,
    open_figure,
    press,
    read,
    readout,
    state,
    type_value,
)
from playwright.sync_api import expect
from support import ROOT

STORED = json.loads((ROOT / "tests/fixtures/own-v1.json").read_text(encoding="utf-8"))
RECORDS = "Object.keys(localStorage).filter((key) => key.includes(':own:'))"


@pytest.fixture
def figure(visit):
    return open_figure(visit, "own-rides")


def load(figure, text):
    file = {"name": "rides.csv", "mimeType": "text/csv", "buffer": text.encode()}
    figure.locator("input[type=file]").set_input_files(file)
    expect(readout(figure, "rides")).to_have_text(str(len(text.splitlines()) - 1))


def many(count):
    return "a,b\n" + "\n".join(f"{k},{k % 7}" for k in range(count))


def picture(figure):
    return figure.locator("[data-main] > svg")


def dot(figure, k):
    """Where the k-th dot is drawn."""
    dots = picture(figure).locator(".nn-dots").first.get_attribute("d")
    x, y = map(float, dots.split("M")[k + 1].removesuffix("h0").split())
    scale = picture(figure).evaluate("el => el.clientWidth / el.viewBox.baseVal.width")
    return {"x": x * scale, "y": y * scale}


def selected(figure):
    return figure.locator("tr[aria-current=true] th")


def reopened(figure):
    """The same figure in a new tab, once this one has left the page."""
    old, name = figure.page, figure.get_attribute("data-figure")
    address, page = old.url.split("#")[0], old.context.new_page()
    old.goto("about:blank")
    page.goto(address)
    return page.locator(f'[data-figure="{name}"]')


def test_each_edit_is_one_undo(figure):
    states = [state(figure)]
    box = picture(figure).bounding_box()
    for x, y in [(20, 8), (box["width"] / 2, box["height"] - 8)]:  # the axes' titles
        picture(figure).click(position={"x": x, "y": y})
    assert state(figure) == states[0]
    cell = figure.get_by_label("fare (dollars) of ride 1")
    for edit in [
        lambda: picture(figure).click(position={"x": 80, "y": 60}),
        lambda: drag(figure.locator('[data-handle="ride-5"]'), 40, 140),
        lambda: figure.page.keyboard.press("Delete"),
        lambda: (cell.fill("4,5"), cell.press("Tab")),
        lambda: type_value(figure, "seed", 7),
        lambda: load(figure, many(9)),
        lambda: press(figure, "Reset"),
    ]:
        edit()
        states.append(state(figure))
    added, moved, deleted, typed = (each["rides"] for each in states[1:5])
    assert moved["x"][4] > added["x"][4] and moved["y"][4] < added["y"][4]
    assert deleted == states[0]["rides"] and typed["y"][0] == 4.5
    for before in states[-2::-1]:
        button(figure, "Redo").press("ControlOrMeta+z")
        assert state(figure) == before
    expect(button(figure, "Undo")).to_be_disabled()
    press(figure, "Redo")
    assert state(figure) == states[1]


def test_typing_and_keys_change_only_what_they_say(figure):
    load(figure, "a,b\n1.23456,5\n3,8")
    figure.locator('[data-handle="ride-1"]').press("ArrowUp")
    rides = state(figure)["rides"]
    assert rides["x"] == [1.23456, 3] and rides["y"][0] > 5
    cell = figure.get_by_label("b of ride 1")
    for typed in ["lots", "1,234"]:
        cell.fill(typed)
        cell.press("Tab")
        assert state(figure)["rides"] == rides
        expect(cell).to_have_value(typed)
        expect(cell).to_have_attribute("aria-invalid", "true")
    for _ in range(2):
        press(figure, "Remove ride 1")
        assert_sane(figure)
    press(figure, "Add a ride")
    assert read(figure, "rides") == 1


def test_among_many_rides_a_mouse_moves_the_nearest(figure):
    load(figure, many(30))
    at = dot(figure, 10)
    picture(figure).click(position=at)
    expect(selected(figure)).to_have_text("11")
    assert state(figure)["rides"]["y"][10] == 3
    at = dot(figure, 3)
    to = {"x": at["x"], "y": at["y"] - 60}
    picture(figure).drag_to(picture(figure), source_position=at, target_position=to)
    fares = state(figure)["rides"]["y"]
    assert len(fares) == 30 and fares[3] > 3


def test_a_finger_or_the_keys_find_one_ride_among_thousands(visit):
    figure = open_figure(visit, "own-rides", width=360, has_touch=True)
    load(figure, many(3000) + "\n1500,30")
    handle = figure.locator('[data-handle="ride"]')
    for _ in range(7):
        handle.press("ArrowUp")
    expect(selected(figure)).to_have_text("3001")
    handle.press("Shift+Enter")
    expect(selected(figure)).to_have_text("3000")
    picture(figure).tap(position=dot(figure, -2))
    expect(selected(figure)).to_have_text("3001")
    button(figure, "Delete ride").tap()
    expect(readout(figure, "rides")).to_have_text("3000")


def test_rides_outlive_the_tab_and_reset_until_they_are_cleared(figure):
    start = state(figure)
    load(figure, many(9))
    type_value(figure, "seed", 7)
    mine = state(figure)
    figure.page.evaluate("location.hash = '#nn1_own-rides_0_damaged'")
    figure.page.reload()
    assert state(figure) == mine
    figure = reopened(figure)
    assert state(figure) == mine
    press(figure, "Reset")
    figure = reopened(figure)
    assert state(figure) == start
    press(figure, "Undo")
    assert state(figure) == mine
    figure.page.on("dialog", lambda dialog: dialog.accept())
    figure.get_by_text("More", exact=True).click()
    press(figure, "Clear stored rides")
    figure = reopened(figure)
    assert state(figure) == start and figure.page.evaluate(RECORDS) == []


def test_a_drawn_curve_outlives_the_tab_and_reset(visit):
    figure = open_figure(visit, "any-curve")
    drag(figure.locator('[data-handle="curve-16"]'), 0, -50)
    mine = state(figure)
    figure = reopened(figure)
    assert state(figure) == mine and mine["curve"] == "drawn"
    press(figure, "Reset")
    press(figure, "Undo")
    assert state(figure) == mine


@pytest.mark.parametrize("name", STORED)
def test_version_1_opens(visit, name):
    figure = open_figure(visit, name)
    key = f"nn-book:own:{name}"
    figure.page.evaluate("([k, v]) => localStorage.setItem(k, v)", [key, json.dumps(STORED[name])])
    figure = reopened(figure)
    assert state(figure).items() >= STORED[name]["state"].items()
    for edit in reversed(STORED[name]["edits"]):
        press(figure, "Undo")
        assert state(figure).items() >= edit.items()


def test_a_full_browser_says_so_and_the_rides_can_be_saved(figure):
    figure.page.evaluate(
        "() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }"
    )
    load(figure, "=SUM(A1),@x\n1,2\n3,5")
    expect(figure).to_contain_text("cannot keep these rides")
    with figure.page.expect_download() as saving:
        press(figure, "Save as CSV")
    saved = saving.value.path().read_text(encoding="utf-8-sig")
    assert saved == '"\'=SUM(A1)","\'@x"\n1,2\n3,5\n'


def test_nothing_is_written_during_a_drag_or_training(figure):
    page = figure.page
    page.emulate_media(**MOVING)
    figure.locator('[data-handle="ride-1"]').hover()
    page.mouse.down()
    page.mouse.move(500, 200)
    page.wait_for_timeout(700)
    assert page.evaluate(RECORDS) == []
    button(figure, "Play").dispatch_event("click")
    page.mouse.up()
    page.wait_for_timeout(700)
    assert page.evaluate(RECORDS) == []
    button(figure, "Pause").dispatch_event("click")
    page.wait_for_function(f"{RECORDS}.length === 1")


def test_an_edit_comes_back_after_another_column_a_sample_or_a_link(figure):
    link = copied(figure, "Copy link")
    figure.get_by_label("Or paste").fill("a,b,c\n1,2,7\n3,5,1\n4,9,0")
    press(figure, "Use the pasted rides")
    choose(figure, "Column for x", "a")
    choose(figure, "Column to predict", "c")
    expect(readout(figure, "rides")).to_have_text("3")
    press(figure, "Remove ride 1")
    mine = state(figure)
    for replace in [
        lambda: choose(figure, "Column for x", "b"),
        lambda: figure.locator(".nn-row", has_text="Made-up").get_by_role("button").first.click(),
        lambda: figure.page.goto(link),
    ]:
        replace()
        expect(readout(figure, "rides")).not_to_have_text("2")
        press(figure, "Undo")
        assert state(figure) == mine
