from driving import CALM, press, readout, unfold, write
from playwright.sync_api import expect
from support import solution_of

from nnbook.exercises.yourself import EXERCISES


def test_the_stages_build_on_each_other_and_the_line_bends(visit):
    page = visit("write-it-yourself")

    def run(name, code, passed):
        exercise = page.locator(f'[data-exercise="{name}"]')
        write(exercise, code)
        press(exercise, "Run")
        verdict = readout(exercise, "verdict")
        expect(verdict).to_have_attribute("data-passed", passed, timeout=90_000)
        return exercise

    too_soon = run("own-loop", solution_of("own-loop"), "false")
    expect(too_soon).to_contain_text("Exercise A is not right yet")
    *_, loop = (run(name, solution_of(name), "true") for name in EXERCISES)
    picture = loop.locator('[data-figure="plot"]')
    end = readout(picture, "y").inner_text()
    press(picture, "Replay")
    expect(readout(picture, "y")).not_to_have_text(end)
    expect(readout(picture, "y")).to_have_text(end, timeout=20_000)

    page.get_by_role("link", name="a tiny language model", exact=True).click()
    last = run("own-letters", solution_of("own-letters"), "true")
    expect(last).to_contain_text("all of its code is yours")
    expect(readout(last, "earlier")).to_be_empty()


def test_a_reader_who_skipped_the_stages_borrows_them_and_the_code_reads_their_text(visit):
    page = visit("a-tiny-language-model", **CALM)
    figure, cell = page.locator("[data-figure=letters]"), page.locator("[data-cell=tiny-4]")
    unfold(figure)
    figure.get_by_label("Paste your own text").fill("Το ταξί φεύγει, και η βροχή πέφτει! " * 20)
    press(figure, "Train on my text")
    press(cell, "Run")
    expect(cell.locator(".cell_output")).to_contain_text("'τ' 0", timeout=90_000)
    expect(readout(figure, "sample")).to_contain_text("βροχή")

    exercise = page.locator("[data-exercise=own-letters]")
    write(exercise, solution_of("own-letters"))
    press(exercise, "Run")
    expect(readout(exercise, "verdict")).to_contain_text("✓ It writes", timeout=90_000)
    expect(readout(exercise, "verdict")).not_to_contain_text("is yours")
    expect(readout(exercise, "earlier")).to_contain_text("borrows the book’s")
    expect(exercise.locator(".nn-printed")).to_contain_text("βροχή")
