import pytest
from driving import (
    MOVING,
    copied_network,
    drag,
    open_figure,
    overlaps,
    press,
    readout,
    rows,
    slider,
    state,
    type_value,
)
from playwright.sync_api import expect
from pytest import approx
from support import NET, flat, hash_of, number

import nn
from nnbook import figures
from nnbook.kit.capped import NAMES, capped, seven
from nnbook.kit.drawing import stills


def shown(figure, kind):
    """The numbers in the graph: each part's "value", or what has arrived "at" it."""
    pairs = figure.locator(f'[data-shows^="{kind} "]').evaluate_all(
        "all => all.map(each => [each.dataset.shows, each.textContent])"
    )
    return {
        name.split()[1]: number(words.split()[-1].lstrip("+"))
        for name, words in pairs
        if words != "?"
    }


def test_every_ride_comes_blank_and_ends_as_nn_says(visit):
    figure = open_figure(visit, "backprop")
    for preset, (km, fare) in [
        ("A unit is off (3 km)", (3, 7)),
        ("On the bend (5 km)", (5, 11)),
        ("The 7 km ride", (7, 11)),
    ]:
        press(figure, preset)
        assert (shown(figure, "value"), shown(figure, "at")) == ({"x": km}, {})
        slider(figure, "numbers done").press("End")
        press(figure, "Backward")
        for_x = shown(figure, "at")["x"]
        press(figure, "Backward")
        found = shown(figure, "at")
        assert found.pop("x") == for_x
        (h1, h2), y = nn.forward(NET, km)[0].h[:, 0], nn.predict(NET, km)
        values = {"x": km, "h1": h1, "h2": h2, "y": y, "loss": nn.mse(y, fare)}
        assert shown(figure, "value") == values
        d = {row.name: row.value for row in nn.trace(NET, km, fare)}
        assert [(row[0], number(row[2])) for row in rows(figure)] == list(d.items())
        slope = (nn.mse(y, fare) - nn.mse(nn.predict(NET, km - 1e-6), fare)) / 1e-6
        assert for_x == approx(slope, abs=1e-4)
        assert {NAMES.get(key, key): value for key, value in found.items()} == d
        assert overlaps(figure) == []
    for _ in range(5):
        press(figure, "Undo")
    expect(figure.locator(".nn-now th")).to_have_text("weight x → h2")
    expect(figure.locator(".nn-used th")).to_have_text("h2")
    assert flat(copied_network(figure)).tolist() == flat(NET).tolist()


def test_forward_replays_a_finished_pass(visit):
    figure = open_figure(visit, "backprop", hash_of("backprop", {"stage": 9}), **MOVING)
    press(figure, "Forward")
    assert shown(figure, "at") == {}
    expect(figure.locator('[data-shows="value loss"]')).to_have_text("1")
    assert state(figure)["stage"] == 4


def test_a_nudge_travels_to_the_loss(visit):
    figure = open_figure(visit, "backprop")
    p = seven(NET)
    for key in ("v1", "v2", "w1", "w2"):
        press(figure, "Nudge")
        y, found = nn.predict(capped(p | {key: p[key] + 0.001}), 7), shown(figure, "at")
        moves = [0.001, y - 10, nn.mse(y, 11) - 1]
        assert [found[key], found["y"], found["loss"]] == approx(moves, abs=5e-4)


def test_only_the_present_step_is_loud_and_the_arrows_foretell_the_step(visit):
    figure = open_figure(visit, "backprop", hash_of("backprop", {"stage": 9}))

    def each(selector, name):
        return figure.locator(selector).evaluate_all(f"all => all.map(el => el.dataset.{name})")

    assert each('.nn-accent[data-shows^="at "]', "shows") == ["at h1", "at h2"]
    assert set(shown(figure, "at")) == {"y", "h1", "h2"}
    slider(figure, "numbers done").press("End")
    press(figure, "Backward")
    assert each("[data-way]", "way") == []
    press(figure, "Backward")
    p = seven(NET)
    after = seven(nn.step(NET, nn.backward(NET, nn.forward(NET, 7), 11), rate=0.001))
    ways = {f"{key} {'up' if after[key] > p[key] else 'down'}" for key in p}
    assert (set(each("[data-way]", "way")), state(figure)["p"], overlaps(figure)) == (ways, p, [])
    press(figure, "Update")
    assert (set(each("[data-way]", "way")), overlaps(figure)) == (ways, [])
    assert shown(figure, "at") == approx({key: after[key] - p[key] for key in p})


def test_a_dragged_weight_changes_the_numbers(visit):
    figure = open_figure(visit, "backprop", **MOVING)
    drag(figure.locator('[data-handle="v1"]'), 40, 0)
    assert state(figure)["p"] == seven(NET) | {"v1": 2.5}
    assert shown(figure, "value")["y"] == nn.predict(copied_network(figure), 7)


@pytest.mark.parametrize("rate", [0.001, 0.01])
def test_two_updates_stay_legible_on_a_phone_and_are_undone(visit, rate):
    link = hash_of("backprop", {"stage": 14, "rate": rate})
    figure = open_figure(visit, "backprop", link, width=360, height=640)
    start, net = state(figure), NET
    for _ in range(2):
        net = nn.step(net, nn.backward(net, nn.forward(net, 7), 11), rate=rate)
        loss = f"{nn.mse(nn.predict(net, 7), 11):,.4f}"
        if rate == 0.01:
            expect(readout(figure, "outlook")).to_contain_text(f"to {loss.rstrip('0')}.")
        press(figure, "Update")
        assert flat(copied_network(figure)) == approx(flat(net))
    slider(figure, "numbers done").press("End")
    press(figure, "Backward")
    assert overlaps(figure) == []
    slider(figure, "numbers done").fill("4")
    press(figure, "Undo")
    press(figure, "Undo")
    assert state(figure) == start


def test_update_claims_only_what_it_did_and_a_drag_is_undone_by_itself(visit):
    figure = open_figure(visit, "backprop")
    result, start = readout(figure, "result"), state(figure)
    press(figure, "Update")
    updated, told = state(figure), result.inner_text()
    assert "The loss went from 1 to" in told
    type_value(figure, "fare (dollars)", 15)
    assert "went from" not in result.inner_text()
    type_value(figure, "fare (dollars)", 11)
    drag(figure.locator('[data-handle="v1"]'), 40, 0)
    assert state(figure)["p"] != updated["p"]
    assert "went from" not in result.inner_text()
    press(figure, "Undo")
    assert (state(figure), result.inner_text()) == (updated, told)
    press(figure, "Undo")
    assert state(figure) == start


def scroll_to(figure, k):
    """Brings a paragraph of the story into reading position."""
    figure.evaluate(
        """async (el, k) => {
          const words = document.querySelectorAll('[data-do^="backprop "][data-do$=" follow"]')[k];
          const { top } = words.closest("p").getBoundingClientRect();
          const under = innerWidth > 1000 ? 0 : 56 + el.querySelector(".nn-stage").offsetHeight;
          scrollBy({ top: top - under - (innerHeight - under) * 0.3, behavior: "instant" });
          for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
        }""",
        k,
    )
    now = state(figure)
    return now["stage"], now["aside"]


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (360, 640)])
def test_scrolling_tells_the_story_and_undoes_nothing(visit, width, height):
    if visit.previews:
        pytest.skip("a preview has no text")
    figure = open_figure(visit, "backprop", more=False, width=width, height=height)
    page = figure.page
    story = [(4, ""), (4, "v1"), *((stage, "") for stage in (5, 6, 7, 9, 11, 14))]
    story += [(14, "x"), (14, "ways"), (4, "")]
    tall = figure.locator(".nn-stage").bounding_box()["height"]
    for k, step in enumerate(story):
        assert scroll_to(figure, k) == step
        expect(figure.locator("[data-main]")).to_be_in_viewport(ratio=0.99)
        box = figure.locator(".nn-stage").bounding_box()
        assert height - box["y"] - box["height"] > 240 or k == 0 or width > height, (
            "no room to read"
        )
        assert box["height"] == approx(tall, abs=1), "the text would jump"
    expect(readout(figure, "result")).to_contain_text("The loss went from 1 to 0.0081.")
    expect(figure.locator("[data-plot]")).to_contain_text("before")
    page.reload()
    assert scroll_to(figure, 3) == story[3]
    figure.locator('[data-handle="v1"]').press("ArrowUp")
    by_hand = state(figure)
    scroll_to(figure, 5)
    page.reload()
    scroll_to(figure, 6)
    assert state(figure) == by_hand
    press(figure, "Follow the text again")
    assert (state(figure)["stage"], state(figure)["p"]) == (story[6][0], seven(NET))
    figure.locator('[data-handle="v1"]').press("ArrowUp")
    # Playwright's own click may scroll first, and would then choose the paragraph being read.
    page.locator('[data-do^="backprop "][data-do$=" follow"]').nth(6).dispatch_event("click")
    assert scroll_to(figure, 4) == story[4]
    page.evaluate(f"location.hash = '{hash_of('backprop', {'stage': 9})}'")
    page.wait_for_function("history.state?.followed")
    assert scroll_to(figure, 2) == (9, "")
    page.reload()
    assert scroll_to(figure, 6) == (9, "")


def test_the_still_shows_the_sweep_of_the_ride_that_it_is_given():
    axes, _ = stills.drawn(figures.backprop(NET, 9, 13).draw)
    marked = [number(each.get_text()[4:]) for each in axes.texts if "∂" in each.get_text()]
    wanted = [row.value for row in nn.trace(NET, 9, 13) if "bias" not in row.name]
    assert sorted(marked) == sorted(wanted)
