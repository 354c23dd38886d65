"""The editor, as the plain box and as CodeMirror."""

import pytest
from driving import button, expect_code, press, readout, violations, write
from playwright.sync_api import expect

from nnbook.exercises import EXERCISES

SCRIPT = "**/nn/editor.*.js"
STARTER = EXERCISES["layer-forward"].starter


def exercise_on(page):
    return page.locator('[data-exercise="layer-forward"]')


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def test_codemirror_takes_over_in_the_middle_of_a_word(visit):
    page, held = visit("3-1-layers"), []
    page.route(SCRIPT, lambda route: held.append(route))
    exercise = exercise_on(page)
    exercise.get_by_role("textbox").click()
    assert page.evaluate("globalThis.nnbookEditor") is None
    height = exercise.bounding_box()["height"]
    with page.expect_request(SCRIPT):
        keys(page, "ControlOrMeta+Home", "#")
    page.keyboard.type(" one two ")
    keys(page, "ArrowLeft", "Shift+ArrowLeft", "Shift+ArrowLeft")
    held[0].continue_()
    expect(exercise.locator(".cm-content")).to_be_focused()
    assert exercise.bounding_box()["height"] == pytest.approx(height, abs=1)
    keys(page, "Shift+ArrowLeft")
    page.keyboard.type("/ three")
    expect_code(exercise, f"# one / three {STARTER}")
    keys(page, *["ControlOrMeta+z"] * 3)
    expect_code(exercise, STARTER)


def test_a_letter_that_is_being_composed_is_not_cut_off(visit):
    page = visit("3-1-layers")
    exercise = exercise_on(page)
    exercise.get_by_role("textbox").press("ControlOrMeta+a")
    session = page.context.new_cdp_session(page)
    session.send("Input.imeSetComposition", {"text": "に", "selectionStart": 1, "selectionEnd": 1})
    page.wait_for_function("globalThis.nnbookEditor")
    session.send("Input.insertText", {"text": "日本"})
    expect(exercise.locator(".cm-content")).to_have_text("日本")


@pytest.mark.parametrize("rich", [True, False], ids=["CodeMirror", "the download fails"])
def test_the_keys(visit, rich):
    page = visit("3-1-layers", strict=False)
    page.context.route("**/worker.js*", lambda route: route.abort())
    if not rich:
        page.route(SCRIPT, lambda route: route.abort())
    exercise = exercise_on(page)
    with page.expect_event("requestfinished" if rich else "requestfailed"):
        write(exercise, "if a")
    expect(exercise.locator(".cm-content")).to_have_count(int(rich))
    page.keyboard.type(":\nb\n")
    keys(page, "Shift+Tab", "c", "Home", "Tab")
    expect_code(exercise, "if a:\n    b\n    c")
    keys(page, "ControlOrMeta+a", "Tab", "Tab", "Shift+Tab")
    code = "    if a:\n        b\n        c"
    expect_code(exercise, code)
    expect(exercise.get_by_text("Esc, then Tab")).to_be_visible()
    keys(page, "Escape", "Tab")
    expect(button(exercise, "Run")).to_be_focused()
    keys(page, "Shift+Tab")
    expect(exercise.get_by_role("textbox")).to_be_focused()
    keys(page, "Tab")
    expect(button(exercise, "Run")).to_be_focused()
    press(exercise, "Start again")
    expect_code(exercise, STARTER)
    keys(page, "ControlOrMeta+z", "Shift+Enter")
    expect(readout(exercise, "verdict")).to_contain_text("Python")
    page.reload()
    expect_code(exercise, code)


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_the_colours_can_be_read(visit, scheme, width):
    page = visit("3-1-layers", color_scheme=scheme, width=width)
    exercise = exercise_on(page)
    write(exercise, f"def f(x):  # why\n    return 'a', 1, {'x, ' * 50}")
    expect(exercise.locator(".cm-line span")).to_have_count(6)
    assert violations(page, '[data-exercise="layer-forward"]') == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width
