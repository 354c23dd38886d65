import json
import re

import pytest
from answering import expect_verdict, run
from driving import button, expect_code, press, readout, write
from playwright.sync_api import expect
from support import NET, ROOT, solution_of

import nn
from nnbook.exercises import EXERCISES

STORED = json.loads((ROOT / "tests/fixtures/answers-v1.json").read_text(encoding="utf-8"))


def box(page, name):
    return page.locator(f'[data-exercise="{name}"]')


def answers_button(page):
    return page.get_by_role("button", name="Your answers")


def test_python_in_the_page(visit):
    page = visit("3-1-layers")
    exercise = box(page, "layer-forward")
    run(exercise, "import sys, nn\nprint(sys.platform, '<b>', nn.dot([1, 2], [3, 4]))\n1 / 0")
    expect(readout(exercise, "verdict")).to_contain_text("Python")  # progress
    expect_verdict(exercise, False, "Line 3: 1 / 0\nZeroDivisionError")
    expect(exercise.locator("pre")).to_have_text("emscripten <b> 11.0")
    run(exercise, "while True: print('again')")
    expect_verdict(exercise, False, "kept on printing")
    expect(exercise.locator("pre")).to_contain_text("the rest is cut")
    run(exercise, "while True: pass")
    press(exercise, "Stop")
    expect(readout(exercise, "verdict")).to_have_text("Stopped.")
    run(exercise, solution_of("layer-forward"))
    expect_verdict(exercise, True)
    page.reload()
    expect_code(exercise, solution_of("layer-forward"))
    expect_verdict(exercise, True)
    assert not page.workers, "the tick is stored, and nothing runs"
    expect(answers_button(page)).to_contain_text(f"1 of {len(EXERCISES)} passed")
    press(exercise, "Start again")
    expect(answers_button(page)).to_contain_text("0 of")
    expect_code(exercise, EXERCISES["layer-forward"].starter)
    page.keyboard.press("ControlOrMeta+z")
    expect_code(exercise, solution_of("layer-forward"))


@pytest.mark.parametrize("cause", ["file", "download"])
def test_where_python_cannot_load(new_page, address, site, cause):
    page = new_page(strict=cause == "file")
    page.context.route("**/*.wasm", lambda route: route.abort())
    page.goto(
        (site / "chapters/3-1-layers.html").as_uri()
        if cause == "file"
        else f"{address}3-1-layers.html"
    )
    exercise = box(page, "layer-forward")
    run(exercise, "mine = 1")
    expect(readout(exercise, "verdict")).to_contain_text(re.compile("not load.*notebook"))
    expect_code(exercise, "mine = 1")
    expect(button(exercise, "Run")).to_be_enabled()


def test_the_derivative_table(visit):
    page = visit("3-3-backpropagation")
    table = box(page, "derivative-table")
    ride = readout(table, "ride").inner_text()
    page.reload()
    expect(readout(table, "ride")).to_have_text(ride)
    assert not page.evaluate("Object.keys(localStorage).some((key) => key.includes('answer'))")
    rows = nn.trace(NET, *map(int, re.findall(r"\d+", ride)))[:7]
    for share, passed, words in [(0.5, False, "1 row to mend"), (1, True, "Every row is right")]:
        for row in rows:
            table.get_by_label(f"derivative for {row.name}", exact=True).fill(
                str(row.value * share)
            )
        press(table, "Check")
        expect_verdict(table, passed, words)
    page.reload()
    expect_verdict(table, True)
    press(table, "New ride")
    expect(readout(table, "ride")).not_to_have_text(ride)
    expect(table.get_by_label("derivative for y", exact=True)).to_be_empty()
    expect(answers_button(page)).to_contain_text("1 of")


def test_answers_stored_in_format_1_open_whole(visit):
    page = visit("3-3-backpropagation")
    page.evaluate(
        "all => Object.entries(all).forEach(([k, v]) => localStorage.setItem(k, v))",
        {key: json.dumps(value) for key, value in STORED.items()},
    )
    page.reload()
    expect_verdict(box(page, "one-derivative"), True)
    expect_verdict(box(page, "derivative-table"), True)
    expect_code(box(page, "layer-backward"), STORED["nn-book:answer:layer-backward"]["code"])


def test_a_browser_that_stores_nothing(new_page, address):
    page = new_page()
    page.goto(f"{address}3-1-layers.html")
    page.evaluate("localStorage.setItem('nn-book:answer:dot-product', '{broken')")
    page.reload()
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    box(page, "dot-product").get_by_role("textbox").fill("6")
    expect(box(page, "dot-product").get_by_text("will not keep your answer")).to_be_visible()


def test_an_edit_takes_the_tick_away(visit):
    page = visit("3-1-layers")
    record = json.dumps({"version": 1, "code": "a = 1", "passed": "Well done."})
    page.evaluate("text => localStorage.setItem('nn-book:answer:layer-forward', text)", record)
    page.reload()
    exercise = box(page, "layer-forward")
    expect_verdict(exercise, True, "✓ Well done.")
    write(exercise, "a = 2")
    expect(readout(exercise, "verdict")).to_be_empty()
    page.reload()
    expect_code(exercise, "a = 2")
    expect(readout(exercise, "verdict")).to_be_empty()


def test_a_stage_runs_on_the_reader_s_present_earlier_code(visit):
    page = visit("write-it-yourself")
    first, second = box(page, "own-start"), box(page, "own-forward")
    write(first, "pass")
    run(second, solution_of("own-forward"))
    expect(readout(second, "earlier")).to_contain_text("start() above, which has not passed yet")
    expect_verdict(second, False, "start")
    run(first, solution_of("own-start"))
    expect_verdict(first, True)
    run(second, solution_of("own-forward"))
    expect_verdict(second, True)
    expect(readout(second, "earlier")).to_be_empty()
    write(first, f"{solution_of('own-start')}\nstart = None")
    for _ in ("now", "after a reload"):
        expect(readout(second, "verdict")).to_contain_text("Run it again")
        expect(answers_button(page)).to_contain_text("0 of")
        page.reload()
    run(first, solution_of("own-start"))  # the code that it passed on
    expect_verdict(second, True)
    write(first, "pass")
    expect(readout(second, "verdict")).to_contain_text("Run it again")
    write(second, "pass")
    expect(readout(second, "verdict")).to_be_empty()
