"""The cells of the site. Python is slow to start, so each test does much on one page."""

import json
import re

import nbformat
import pytest
from answering import assert_exercises_judge_rightly
from driving import CALM, button, expect_code, read, readout, rows, write
from playwright.sync_api import expect
from support import ROOT, SECTIONS

from nnbook.publish.site import cells

LAYERS, RIDES = "3-2-what-layers-can-draw", "cell-3"
NOTEBOOKS = {path.stem: list(cells.read(path).values()) for path in ROOT.glob("chapters/*.ipynb")}
VISIBLE = {
    name: [cell for cell in every if cell.shows == "code"] for name, every in NOTEBOOKS.items()
}
CODE = {cell.id: cell.code for cell in VISIBLE[LAYERS]}
TWELVE = CODE[RIDES].replace("2, 10", "2, 12")
#: Keeps what Python tells the page.
LISTEN = """() => {
  window.heard = {};
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data: { event } }) => {
        if (event?.ended) heard[event.ended] = event;
      });
    }
  };
}"""


def cell_of(page, name):
    return page.locator(f'[data-cell="{name}"]')


def run(cell, code=None, ending="Done."):
    if code is not None:
        write(cell, code)
    button(cell, "Run").click()
    expect(button(cell, "Stop")).to_be_hidden(timeout=240_000)
    expect(readout(cell, "status")).to_contain_text(ending)


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("name", sorted({*SECTIONS, *filter(VISIBLE.get, VISIBLE)}))
def test_every_cell_gives_its_stored_output_and_every_exercise_its_verdict(visit, name):
    page = visit(name, **CALM)
    assert not page.workers, "Python loads only on first use"
    page.evaluate(LISTEN)
    if name in SECTIONS:
        assert_exercises_judge_rightly(page)
    page.evaluate(
        "document.querySelectorAll('.nn-deeper').forEach((fold) => { fold.open = true; })"
    )
    expect(page.locator("[data-cell]")).to_have_count(len(VISIBLE[name]))
    for cell in reversed(VISIBLE[name]):  # a run takes most other cells along
        expect_code(cell_of(page, cell.id), cell.code)
        if cell.id not in page.evaluate("Object.keys(heard)"):
            run(cell_of(page, cell.id))
    heard = page.evaluate("heard")
    stored = {cell.id: cell for cell in nbformat.read(ROOT / f"chapters/{name}.ipynb", 4).cells}
    for cell in NOTEBOOKS[name]:
        outputs = stored[cell.id].outputs
        if cell.shows == "nothing" or (cell.shows == "output" and not outputs):
            continue
        event = heard[cell.id]
        assert not event["error"], cell.code
        assert event["output"] == "".join(each.get("text", "") for each in outputs)
        displays = [each.data for each in outputs if "data" in each]
        for shown, data in zip(event["shown"], displays, strict=True):
            if "html" in shown:
                assert shown["html"] == data["text/html"]
            elif "text" in shown:
                assert squeezed(shown["text"]) == squeezed(data["text/plain"])
    # A figure whose data differed from the build's would stand here.
    expect(page.locator(".nn-yours")).to_have_count(0)


def test_the_page_follows_an_edit_and_returns(visit):
    page = visit(LAYERS)
    rides, bent = cell_of(page, RIDES), page.locator('[data-figure="bent-line"]')
    table, asked = page.locator('[data-output-of="cell-4"]'), []
    page.context.on("request", lambda request: asked.append(request.url))
    write(rides, TWELVE)
    page.reload()
    expect_code(rides, TWELVE)
    expect(rides).to_contain_text("The text describes the original")
    assert not page.workers
    assert not [url for url in asked if "/python/" in url]

    page.evaluate("window.old = document.querySelector('[data-figure=bent-line]')")
    run(rides)
    assert [fare for _, fare in rows(table)] == ["4", "8", "12", "12"]
    assert [row[-1] for row in rows(bent)] == ["4", "8", "12", "12"]
    assert read(bent, "error") == 0
    expect(page.locator(".nn-printed-table .nn-h2 > sub")).to_have_text("2")
    expect(cell_of(page, "751f58a4").locator(".cell_output")).to_contain_text("12., 12.")
    before = page.evaluate("old.innerHTML")
    page.locator('[data-do^="bent-line "][data-do*="relu=false"]').first.click()
    assert read(bent, "error") > 0
    assert page.evaluate("old.innerHTML") == before, "the replaced figure still listens"

    write(rides, CODE[RIDES])  # typed back by hand, so the tables are of other code
    expect(table).to_contain_text("This is from before your change")
    expect(readout(rides, "status")).to_be_empty()
    write(rides, TWELVE)
    expect(table).not_to_contain_text("before your change")

    page.emulate_media(media="print")
    expect(rides.locator(".nn-still pre")).to_have_text(TWELVE)
    expect(button(rides, "Run")).to_be_hidden()
    expect(bent).to_be_visible()
    page.emulate_media(media="screen")

    line = cell_of(page, "cell-6")
    run(line, f"{CODE['cell-6']}\nfigures.signal()")  # a figure of another page
    expect(line.locator('[data-figure="signal"]')).to_be_visible()
    button(rides, "Restore").click()
    expect(table).not_to_contain_text("12")
    expect(line.locator('[data-figure="signal"]')).to_be_visible()
    expect(button(rides, "Stop")).to_be_hidden()
    button(line, "Restore").click()
    expect(page.locator(".nn-yours")).to_have_count(0)
    assert [row[-1] for row in rows(bent)] == ["4", "8", "10", "10"]
    page.reload()
    expect_code(rides, CODE[RIDES])
    button(rides, "Bring back my edit").click()
    expect_code(rides, TWELVE)


def assert_files_go_with_their_run_and_python_is_as_the_book_says(cell, code):
    page, output = cell.page, cell.locator(".cell_output")
    look = """
import os
paths = ["mine.txt", "/tmp/deep/er/a.txt", "/top.txt"]
print("found", sum(map(os.path.exists, [*paths, "/tmp/deep"])))
os.makedirs("/tmp/deep/er")
left_open = [open(path, "w") for path in paths]
print("wrote", sum(map(os.path.exists, paths)), "as", left_open[0].fileno())
os.chdir("/tmp/deep")
"""
    run(cell, f"{code}{look}1 / 0", "It failed")
    wrote, [worker] = re.search(r"wrote 3 as \d+", output.inner_text())[0], page.workers
    wild = "wild = nn.train([nn.Layer([[1]], [0])], 5, 9, rate=1, steps=50)"
    run(cell, f"{code}{look}{wild}\nprint(np.prod([32, 3, 4096, 11008]), np.iinfo(int).max)")
    assert page.workers == [worker]
    for words in ("found 0", wrote, "Try a smaller rate", "33554432 2147483647"):
        expect(output).to_contain_text(words)


def assert_an_edit_starts_python_from_bytecode(cell, code):
    """If a module is named as slow, add it to _LIBRARIES in publish/site/bytecode.py."""
    look = """
import inspect, os, sys
specs = filter(None, (getattr(each, "__spec__", None) for each in list(sys.modules.values())))
print("slow:", [s.name for s in specs if str(s.origin).endswith(".py") and not os.path.exists(s.cached)])
import fractions, numpy.polynomial, numpy.testing
print(inspect.getsource(nn.forward)[:12])
"""  # noqa: E501
    cell.get_by_role("textbox").click()
    assert not cell.page.workers
    with cell.page.expect_worker() as early:
        write(cell, code + look)
    run(cell)
    assert cell.page.workers == [early.value]
    for words in ("slow: []", "def forward("):
        expect(cell.locator(".cell_output")).to_contain_text(words)


def test_an_early_start_that_fails_is_silent_and_run_tries_again(visit):
    page, asked = visit(LAYERS, strict=False, save_data=False), []
    line = cell_of(page, "cell-6")
    page.context.route("**/manifest.json", lambda route: (asked.append(1), route.abort()))
    with page.expect_worker():
        write(line, "1")
    for _ in range(500):
        page.wait_for_timeout(20)
        if not page.workers:
            break
    write(line, "2")
    expect(readout(line, "status")).to_be_empty()
    run(line, ending="could not load. Press Run")
    assert len(asked) == 2


def test_no_run_spoils_a_later_one(visit):
    page = visit(LAYERS, save_data=False, **CALM)
    line = cell_of(page, "cell-6")
    output = line.locator(".cell_output")
    assert_an_edit_starts_python_from_bytecode(line, CODE["cell-6"])
    assert_files_go_with_their_run_and_python_is_as_the_book_says(line, CODE["cell-6"])
    for harm in [
        "nn.relu = np.maximum = np.minimum = None",
        "import builtins, sys; builtins.sum = None; sys.modules['nn'] = None",
        "nn.Layer.__repr__ = lambda _: 'spoilt'; np.set_printoptions(precision=0, sign='+')",
        "import js, numpy.fft; np.seterr(all='raise')",
    ]:
        run(line, f"{harm}\n1 / 0", "It failed")
        run(line, CODE["cell-6"])
        expect(page.locator(".nn-yours")).to_have_count(0)
    draws = set()
    for seeding in ["np.random.seed(0)", "", ""]:
        run(line, f"x = np.random.rand()\n{seeding}\nline = nn.best_line(km, fare)\nx")
        draws.add(output.inner_text())
    assert len(draws) == 3

    write(line, "print('<b>so far</b>')\nwhile True: pass")
    button(line, "Run").click()
    expect(output).to_contain_text("<b>so far</b>")
    button(line, "Stop").click()
    expect(readout(line, "status")).to_have_text("Stopped.")
    expect(page.get_by_text("The run ended before it.").first).to_be_visible()
    expect(output).to_contain_text("<b>so far</b>")
    forged = "t = show.table('', {'a': [1]})\nt._bundle['text/html'] = '<p><img src=x>hi'\nt"
    run(line, f"{CODE['cell-6']}\n{forged}")
    expect(output).to_have_text("hi")
    expect(page.get_by_text("The run ended before it.")).to_have_count(0)
    expect(output.locator("img")).to_have_count(0)

    write(line, CODE["cell-6"])
    run(cell_of(page, RIDES), f"{CODE[RIDES]}\nfare = -fare", "Another cell")
    expect(page.locator('[data-output-of="cell-13"]')).to_contain_text("a fare above 0")
    expect(page.locator('[data-figure="bent-line"], [data-do^="bent-line "][role]')).to_have_count(
        0
    )


def test_the_story_leads_a_new_figure(visit):
    page = visit("3-3-backpropagation")
    figure = page.locator('[data-figure="backprop"]')
    cues = page.locator('[data-do^="backprop "][data-do$=" follow"]')
    cues.first.click()
    first = VISIBLE["3-3-backpropagation"][0]
    run(cell_of(page, first.id), f"{first.code}\nx = 8")
    expect(figure).to_contain_text("The 8 km ride")
    before = readout(figure, "result").inner_text()
    cues.last.evaluate("el => el.scrollIntoView({block: 'center', behavior: 'instant'})")
    expect(page.locator(".nn-told")).to_have_count(1)
    expect(readout(figure, "result")).not_to_have_text(before)


def test_an_edit_outlives_its_edition(visit):
    page = visit(LAYERS)
    record = {"version": 1, "code": "cap = 12", "original": "cap = 9"}
    key = f"nn-book:/html/:cell:{LAYERS}:{RIDES}"
    page.evaluate("([k, v]) => localStorage.setItem(k, v)", [key, json.dumps(record)])
    page.reload()
    expect_code(cell_of(page, RIDES), "cap = 12")
    expect(cell_of(page, RIDES)).to_contain_text("The book's cell has changed since")


def test_without_python_cells_stay_readable(new_page, address, site):
    page = new_page()
    page.goto((site / f"chapters/{LAYERS}.html").as_uri())
    expect(cell_of(page, RIDES)).to_contain_text("cannot load in a page opened from a file")
    run(cell_of(page, RIDES), TWELVE, "Download this page's notebook")
    page = new_page(java_script_enabled=False)
    page.goto(f"{address}{LAYERS}.html")
    expect(cell_of(page, RIDES).locator("pre")).to_have_text(CODE[RIDES])
    expect(cell_of(page, RIDES).locator(".nn-cell-note")).to_be_visible()
