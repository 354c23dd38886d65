"""Nothing of the reader's is lost: not to a button, a second tab, a reload or a full browser."""

import json
import random
from typing import NamedTuple

import pytest
from answering import bring_back, panel, replaced, saved
from driving import CALM, button, expect_code, press, read, readout, unfold, violations, write
from playwright.sync_api import expect

from nnbook.exercises import EXERCISES

#: While `deaf` is set, a tab misses the news of other tabs, as one that the browser has frozen.
DEAF = "addEventListener('storage', (e) => window.deaf && e.stopImmediatePropagation(), true)"
BLOCKED = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("blocked"); } });"""


class Work(NamedTuple):
    """A kind of work: where it is, and how to make it, see it and have a button replace it."""

    page: str
    selector: str
    make: object
    expect: object
    reset: str | None


def long_text(mark):
    """No two have a beginning or an end in common, so each wipes out the last."""
    return " ".join([mark] * 12)


def paste_rides(figure, mark):
    figure.get_by_label("Or paste").fill(f"{mark}\t1\n7\t2\n8\t9")
    press(figure, "Use the pasted rides")
    expect_rides(figure, mark)


def expect_rides(figure, mark):
    expect(figure.get_by_label("of ride 1").first).to_have_value(mark)


def paste_text(figure, mark):
    unfold(figure)
    figure.get_by_label("Paste your own text").fill(long_text(mark))


def expect_text(figure, mark):
    expect(figure.get_by_label("Paste your own text")).to_have_value(long_text(mark))


IN_AN_EDITOR = (
    lambda part, mark: write(part, long_text(mark)),
    lambda part, mark: expect_code(part, long_text(mark)),
)
KINDS = {
    "answer": Work("3-1-layers", '[data-exercise="layer-forward"]', *IN_AN_EDITOR, "Start again"),
    "cell": Work("3-1-layers", '[data-cell="cell-3"]', *IN_AN_EDITOR, "Restore"),
    "rides": Work(
        "your-own-rides", '[data-figure="own-rides"]', paste_rides, expect_rides, "Reset"
    ),
    "text": Work(
        "a-tiny-language-model",
        '[data-figure="letters"]',
        paste_text,
        expect_text,
        None,
    ),
}


def second_tab(page):
    tab = page.context.new_page()
    tab.on("pageerror", lambda error: page.problems.append(error.stack))
    tab.goto(page.url)
    return tab


def flush(page):
    """As when the reader turns to another tab."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


@pytest.mark.parametrize("kind", KINDS)
def test_whatever_happens_every_piece_of_work_is_found_again(visit, kind):
    work, dice = KINDS[kind], random.Random(kind)
    first = visit(work.page, **CALM)
    first.context.add_init_script(DEAF)
    first.reload()
    tabs, marks, shown = [first, second_tab(first)], [], None
    moves = ["edit"] * 5 + ["edit unheard", "reset", "reload"] * 3
    dice.shuffle(moves)
    for move in ["edit", *moves]:
        here, other = dice.sample(tabs, 2)
        if move == "reload":
            here.reload()
        elif move == "reset" and work.reset and shown:
            press(here.locator(work.selector), work.reset)
            shown = None
        elif move.startswith("edit"):
            pair = [here]
            if move == "edit unheard":  # each writes, and the second has not heard of the first
                other.evaluate("window.deaf = true")
                pair.append(other)
            for tab in pair:
                marks.append(shown := str(91000 + 101 * len(marks)))
                work.make(tab.locator(work.selector), shown)
                flush(tab)
                other.wait_for_function("m => JSON.stringify(localStorage).includes(m)", arg=shown)
            other.evaluate("window.deaf = false")
        flush(here)
        other.wait_for_timeout(100)
        for tab in tabs if shown else []:
            work.expect(tab.locator(work.selector), shown)
    first.reload()
    aside = " ".join(replaced(first))
    assert [mark for mark in marks if mark not in aside] == ([shown] if shown else [])
    bring_back(first, marks[0])
    for tab in tabs:
        work.expect(tab.locator(work.selector), marks[0])
    assert marks[-1] in " ".join(replaced(tabs[1]))


def test_an_older_tab_follows_a_solved_exercise_and_a_stray_key_keeps_it(visit):
    older = visit("3-1-layers")
    newer, right = second_tab(older), f"{EXERCISES['dot-product'].answer:g}"
    here, there = (tab.locator('[data-exercise="dot-product"]') for tab in (newer, older))
    here.get_by_role("textbox").fill(right)
    press(here, "Check")
    expect(readout(there, "verdict")).to_have_attribute("data-passed", "true")
    there.get_by_role("textbox").press_sequentially("55")
    expect(readout(here, "verdict")).to_be_empty()
    assert replaced(newer) == [right]
    assert violations(panel(newer).page, ".nn-progress") == []
    bring_back(newer, "Exercise 3.1.1")
    expect(readout(there, "verdict")).to_have_attribute("data-passed", "true")


def test_start_again_and_restore_have_a_way_back_after_a_reload(visit):
    page = visit("3-1-layers")
    exercise, cell = (page.locator(KINDS[kind].selector) for kind in ("answer", "cell"))
    write(exercise, "mine = 1")
    press(exercise, "Start again")
    write(cell, "first = 1")
    press(cell, "Restore")
    cell.get_by_role("textbox").press("z")
    press(cell, "Restore")
    page.reload()
    press(exercise, "Bring back my code")
    expect_code(exercise, "mine = 1")
    bring_back(page, "first = 1")
    expect_code(cell, "first = 1")


def open_file(figure, count, name="a"):
    rows = "\n".join(f"{k * 1.0001},{k % 7}.123" for k in range(count))
    file = {"name": "rides.csv", "mimeType": "text/csv", "buffer": f"{name},b\n{rows}".encode()}
    figure.locator("input[type=file]").set_input_files(file)
    expect(readout(figure, "rides")).to_have_text(str(count))


def test_copies_of_a_file_do_not_push_out_typed_rides(visit):
    page = visit("your-own-rides")
    figure = page.locator(KINDS["rides"].selector)
    paste_rides(figure, "91000")
    open_file(figure, 6433)
    unfold(figure)
    for _ in range(3):
        press(figure, "Remove ride 1")
    page.reload()
    while button(figure, "Undo").is_enabled() and read(figure, "rides") > 6000:
        press(figure, "Undo")
    expect_rides(figure, "91000")


def test_when_room_runs_out_large_copies_go_and_the_page_says_so(visit, address):
    page = visit("your-own-rides")
    figure = page.locator(KINDS["rides"].selector)
    paste_rides(figure, "91000")
    open_file(figure, 3000, "large")
    press(figure, "Reset")
    assert replaced(page)[0].startswith("large")
    page.goto(f"{address}3-1-layers.html")
    page.evaluate(
        """() => {
          for (let size = 2 ** 22, k = 0; size >= 1; k++)
            try { localStorage.setItem(k, "x".repeat(size)); } catch { size /= 2; }
        }"""
    )
    exercise = page.locator(KINDS["answer"].selector)
    write(exercise, long_text("mine") * 1000)
    expect(exercise).to_contain_text("ran out of room")
    page.reload()
    [typed] = replaced(page)
    assert "91000" in typed
    assert saved(page)["answers"]["layer-forward"]["code"] == long_text("mine") * 1000


@pytest.mark.parametrize("kind", KINDS)
def test_the_file_holds_what_is_on_screen_though_the_browser_keeps_nothing(new_page, address, kind):
    page, work = new_page(), KINDS[kind]
    page.add_init_script(BLOCKED)
    page.goto(f"{address}{work.page}.html")
    for mark in ("91000", "92101"):
        work.make(page.locator(work.selector), mark)
    file = json.dumps(saved(page))
    assert "92101" in file and "91000" not in file
    expect(page.locator(work.selector)).to_contain_text("keep")
    bring_back(page, "91000")
    work.expect(page.locator(work.selector), "91000")


def test_lasting_storage_is_asked_for_and_the_dialog_promises_nothing(visit):
    page = visit("3-1-layers")
    page.evaluate("() => { navigator.storage.persist = async () => { window.asked = true; }; }")
    page.locator('[data-exercise="dot-product"] input').fill("1")
    assert page.evaluate("window.asked")
    expect(panel(page)).to_contain_text("may erase it")


def test_back_does_not_put_old_rides_over_another_tab_s(visit, address):
    page = visit("your-own-rides")
    paste_rides(page.locator(KINDS["rides"].selector), "91000")
    other = second_tab(page)
    page.goto(f"{address}glossary.html")
    paste_rides(other.locator(KINDS["rides"].selector), "92101")
    flush(other)
    page.wait_for_function("JSON.stringify(localStorage).includes('92101')")
    page.go_back()
    expect_rides(page.locator(KINDS["rides"].selector), "92101")
