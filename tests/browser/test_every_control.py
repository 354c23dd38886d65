"""What holds for every figure's controls."""

import json
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from driving import (
    MOVING,
    button,
    copied,
    copied_network,
    drawing,
    look,
    open_figure,
    press,
    settle,
    state,
)
from playwright.sync_api import expect
from support import FIGURES, flat, make_figure, state_of

every_figure = pytest.mark.parametrize("name", FIGURES)


def assert_the_main_action_comes_first(figure):
    first, primary, buttons = figure.evaluate(
        """el => [".nn-side > .nn-row:first-child > button:first-child", ".nn-primary",
          ".nn-side button"].map((css) => [...el.querySelectorAll(css)].map((b) => b.innerHTML))"""
    )
    assert first == buttons[:1]
    assert primary in ([], first)


@every_figure
def test_every_control_at_its_extremes(visit, name):
    figure = open_figure(visit, name)
    element = figure.element_handle()  # a locator would be looked up again at every move
    (start, first), described = look(element), make_figure(name)
    slot = figure.page.locator(f'[data-holds="{name}"] > script[type="application/json"]')
    assert start == json.loads(slot.text_content())["start"]
    assert_the_main_action_comes_first(figure)
    driven, now = set(), (start, first)

    def tried(change):
        """Whether the state changed, and the picture with it."""
        nonlocal now
        before = now
        change()
        now = look(element)
        changed = {key for key, value in now[0].items() if value != before[0][key]}
        driven.update(changed)
        return changed and now[1] != before[1]

    def reset():
        tried(lambda: press(figure, "Reset"))

    for menu in figure.locator(".nn-control select").all():
        options = range(menu.locator("option").count())
        moved = [tried(lambda m=menu, i=i: m.select_option(index=i)) for i in options]
        assert any(moved), menu.get_attribute("aria-label")
        reset()
    for switch in figure.locator(".nn-control").get_by_role("checkbox").all():
        assert tried(lambda s=switch: s.press("Space"))
    for slider in figure.get_by_role("slider").all():
        handle = slider.element_handle()
        moved = [tried(lambda h=handle, k=key: h.press(k)) for key in ("Home", "End")]
        assert any(moved), handle.get_attribute("aria-label")
        if handle.get_attribute("aria-label") != "steps":
            tried(lambda h=handle: h.press("Home"))
            tried(lambda h=handle: h.press("ArrowRight"))
    assert driven >= set(described.controls)
    figure.page.emulate_media(**MOVING)  # many buttons play something, and Reset must end it
    for each in figure.locator(":is(.nn-side, .nn-folded) button:visible").element_handles():
        if each.is_visible():
            tried(lambda b=each: b.press("Enter"))
    reset()
    assert now == (start, first)


@every_figure
def test_taking_it_away(visit, name):
    figure = open_figure(visit, name, **MOVING)
    for handle in figure.get_by_role("slider").all():
        handle.press("ArrowRight")
    settle(figure)
    figure.locator("summary", has_text="Share").click()
    button(figure, "Copy link").click()
    link = figure.locator(".nn-footer textarea[readonly]").input_value()
    again = open_figure(visit, name, link[link.index("#") :])
    expect(again).to_be_in_viewport()
    assert drawing(again) == drawing(figure)
    assert state(again) == state_of(link) == state_of(copied(figure, "Copy link"))

    with figure.page.expect_download() as download:
        press(figure, "Save SVG")
    picture = ElementTree.parse(download.value.path())
    texts = ["".join(text.itertext()) for text in picture.iterfind(".//{*}text")]
    assert sorted(texts) == sorted(figure.locator("svg text:not(.nn-hint)").all_text_contents())
    assert not re.search(r"\b(drag|tap|click|press|the ring)\b", " ".join(texts).lower())
    assert all(
        path.get("stroke") and "var(" not in path.get("stroke")
        for path in picture.iterfind(".//{*}path")
    )

    in_python = make_figure(name)
    if in_python.network and name != "own-rides":  # that one has a test of its own
        for key, value in state_of(link).items():
            if key in in_python.controls:
                in_python.controls[key].value = value
            else:
                in_python._line.extra = in_python._line.extra | {key: value}
        net = copied_network(figure)
        assert [layer.f for layer in net] == [layer.f for layer in in_python.net]
        np.testing.assert_allclose(flat(net), flat(in_python.net), atol=1e-9)
