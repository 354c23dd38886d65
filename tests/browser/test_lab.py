"""A real JupyterLab, one matter at a time. test_whole_notebooks.py takes each notebook whole."""

import json
import re
from io import BytesIO

import nbformat
from driving import (
    SLIDERS,
    assert_bent_line_is_nn,
    assert_sane,
    drag,
    drawing,
    press,
    readout,
    settle,
    slider,
    state,
    swipe,
)
from jupyter import (
    close_documents,
    command,
    fresh_copy,
    in_kernel,
    save_from,
    session,
    wait_for_kernel,
)
from nbformat.v4 import new_code_cell, new_notebook
from PIL import Image
from playwright.sync_api import expect
from support import FIGURES, ROOT, flat, solution_of

from nnbook.publish import copies


def save(page):
    page.evaluate("jupyterapp.shell.currentWidget.context.save()")


def write_notebook(home, name, code, **metadata):
    cells = [new_code_cell(f"from nnbook import exercise, figures\n{each}") for each in code]
    metadata["kernelspec"] = {"name": "python3", "display_name": "Python 3"}
    path = home / f"my notebooks/chapters/{name}.ipynb"
    nbformat.write(new_notebook(cells=cells, metadata=metadata), path)
    return path


def unfold(figure):
    figure.locator("details:not(.nn-menu)").first.wait_for(state="attached")
    figure.locator("details:not(.nn-menu)").evaluate_all("all => all.forEach(e => e.open = true)")


def test_bent_line_and_its_network_in_python(notebook):
    page = notebook("3-2-what-layers-can-draw", fresh=True, has_touch=True)
    figure = page.locator('[data-figure="bent-line"]')
    expect(figure.locator(".nn-real .nn-h2 > sub")).to_have_count(3)
    thumb = slider(figure, "bias of y")
    for way, moves in [((6, -60), False), ((40, 0), True)]:
        thumb.scroll_into_view_if_needed()
        box, before = thumb.bounding_box(), drawing(figure)
        swipe(page, box["x"] + 13, box["y"] + 13, *way)
        assert (drawing(figure) != before) == moves
        assert (thumb.bounding_box()["y"] == box["y"]) == moves
    for name in SLIDERS:
        before = drawing(figure)
        slider(figure, name).press("ArrowRight")
        assert drawing(figure) != before
        net = assert_bent_line_is_nn(figure)
    code = "print([float(v) for layer in bent.net for v in (*layer.W.flat, *layer.b)])"
    assert json.loads(in_kernel(page, code)) == flat(net).tolist()
    in_kernel(page, "bent.controls['b2'].value = -3")
    expect(readout(figure, "formula")).to_contain_text("x − 3")
    press(figure, "Reset")
    assert in_kernel(page, "print(bent.net[0].b[1])") == "-5.0\n"
    in_kernel(page, "bent.controls['b2'].layout.display = 'none'")  # as any ipywidgets slider
    expect(figure.get_by_role("slider")).to_have_count(len(SLIDERS) - 1)

    exercise = page.locator('[data-exercise="one-unit-cap"]')
    exercise.get_by_role("textbox").fill("while True: pass")
    press(exercise, "Run")
    press(exercise, "Stop")
    exercise.get_by_role("textbox").fill(solution_of("one-unit-cap"))
    press(exercise, "Run")
    expect(readout(exercise, "verdict")).to_contain_text("One unit is enough")
    expect(exercise.locator(".nn-drawing .nn-picture").first).to_be_visible()


def test_every_figure_is_live_and_own_rides_reach_python(notebook):
    page = notebook("your-own-rides")
    figure = page.locator('[data-figure="own-rides"]')
    unfold(figure)
    figure.get_by_label("Or paste").fill("1\t30\n2\t10\n4\t50")
    press(figure, "Use the pasted rides")
    expect(readout(figure, "rides")).to_have_text("3")
    press(figure, "To the end")
    code = "print(nn.predict(mine.net, mine.rides[0]).round(3), mine.rides[1])"
    assert in_kernel(page, code) == "[30. 10. 50.] [30. 10. 50.]\n"

    press(figure, "Play again")
    expect(slider(figure, "steps")).not_to_have_attribute("aria-valuetext", "0")
    page.evaluate(
        """(code) => {
          const notebook = jupyterapp.shell.currentWidget.content;
          notebook.activeCellIndex = 3;
          notebook.activeCell.model.sharedModel.setSource(code);
          return jupyterapp.commands.execute("notebook:run-cell");
        }""",
        "for name in figures.__all__: display(getattr(figures, name)())",
    )
    stopped = in_kernel(page, "print(mine.controls['steps'].value)")
    assert in_kernel(page, "print(mine.controls['steps'].value)") == stopped != "5000\n"
    for name in FIGURES:
        figure = page.locator(f'[data-figure="{name}"]')
        unfold(figure)
        settle(figure)
        before, first = drawing(figure), figure.get_by_role("slider").first
        at_the_end = first.get_attribute("aria-valuenow") == first.get_attribute("aria-valuemax")
        first.press("ArrowLeft" if at_the_end else "ArrowRight")
        settle(figure)
        assert drawing(figure) != before, name
        assert_sane(figure)


def test_a_saved_notebook_shows_pictures_and_answers_and_they_come_back(notebook, home):
    name, typed = "3-3-backpropagation", "<b>24"
    path = home / f"my notebooks/chapters/{name}.ipynb"
    given = copies.hashes(path).text
    page = notebook(name, run=False)
    expect(page.get_by_text("choose Run → Run All Cells").last).to_be_in_viewport()
    command(page, "notebook:run-all-cells")
    box = '[data-exercise="one-derivative"] input'
    expect(page.locator(box)).to_be_visible()
    save(page)
    assert copies.hashes(path).text == given  # running is no edit
    page.locator(box).fill(typed)
    assert page.evaluate("jupyterapp.shell.currentWidget.context.model.dirty")
    save(page)
    assert copies.hashes(path).text != given  # so an upgrade keeps the file
    close_documents(page)

    page = notebook(name, run=False, fresh=True)  # another browser, while the kernel runs
    expect(page.locator(box)).to_have_value(typed)
    expect(page.locator('[data-figure="backprop"]')).to_be_visible()
    save(page)
    session(page, "shutdown()")
    page.close()
    assert "widget-view" not in path.read_text(encoding="utf-8")

    page = notebook(name, run=False)
    expect(page.locator(".jp-OutputArea pre").get_by_text(typed, exact=True)).to_be_visible()
    expect(page.locator(".jp-RenderedImage img").first).to_be_visible()
    expect(page.get_by_text(re.compile("Error displaying|Loading widget"))).to_have_count(0)
    command(page, "notebook:run-all-cells")
    expect(page.locator(box)).to_have_value(typed)


def test_stored_answers_open_and_run_says_when_the_kernel_is_gone(notebook, home):
    stored = json.loads((ROOT / "tests/fixtures/notebook-answers-v1.json").read_bytes())
    answers = stored["nnbook"]["answers"]
    path = write_notebook(home, "stored", [f"exercise({name!r})" for name in answers], **stored)
    page = notebook("stored")
    number, table, code = (page.locator(f'[data-exercise="{name}"]') for name in answers)
    expect(number.get_by_role("textbox")).to_have_value("24")
    expect(readout(table, "ride")).to_contain_text("8 km, 11 dollars")
    expect(table.locator("input[name=v1]")).to_have_value("-16")
    expect(code.get_by_role("textbox")).to_have_value(answers["layer-backward"]["code"])
    save(page)
    assert json.loads(path.read_bytes())["metadata"]["nnbook"] == stored["nnbook"]

    session(page, "restartKernel()")
    press(code, "Run")
    expect(readout(code, "verdict")).to_contain_text("Run this cell again")
    wait_for_kernel(page)
    command(page, "notebook:run-all-cells")
    expect(readout(code, "verdict")).to_have_text("")
    code.get_by_role("textbox").fill("import time; time.sleep(20)")
    press(code, "Run")
    session(page, "shutdown()")
    expect(readout(code, "verdict")).to_contain_text("Run this cell again")


def test_a_host_that_makes_no_views_gets_native_controls(notebook, home):
    """As in Colab. The script takes `create_view` away from what our view is given."""
    code = """from nnbook.kit.hosts import modules
scripts, styles = modules.library()
host = "kit/hosts/notebook.js"
only_models = "{ get_model: (id) => model.widget_manager.get_model(id) },"
scripts[host] = scripts[host].replace("connect(model.widget_manager,", f"connect({only_models}")
modules.library = lambda: (scripts, styles)
bent = figures.bent_line()
bent"""
    write_notebook(home, "colab", [code])
    page = notebook("colab", fresh=True)
    figure = page.locator('[data-figure="bent-line"]')
    slider(figure, "bias of h2").press("ArrowRight")
    expect(figure.locator(".nn-real")).to_have_count(0)
    bias = assert_bent_line_is_nn(figure)[0].b[1]
    assert float(in_kernel(page, "print(bent.net[0].b[1])")) == bias != -5
    in_kernel(page, "bent.controls['b2'].value = -3")
    expect(readout(figure, "formula")).to_contain_text("x − 3")


def test_a_citation_leads_to_its_reference(notebook):
    page = notebook("index", run=False)
    page.set_viewport_size({"width": 1000, "height": 400})
    page.get_by_role("link", name="Vaswani et al. 2017").click()
    entry = page.locator(".jp-MarkdownViewer").get_by_text("Attention Is All You Need")
    expect(entry).to_be_in_viewport()


def test_nothing_waits_on_anywidget_s_deadline(notebook, home):
    """Here its two seconds are over at once."""
    code = ["curve = figures.any_curve()\ncurve", "exercise('one-unit-cap')"]
    write_notebook(home, "late", code)
    late = """const { timeout } = AbortSignal;
    AbortSignal.timeout = (ms) => ms !== 2000 ? timeout.call(AbortSignal, ms) : {
      addEventListener(_, expire) { window.expired = true; expire(); } };"""
    page = notebook("late", fresh=True, before=late)
    exercise = page.locator('[data-exercise="one-unit-cap"]')
    exercise.get_by_role("textbox").fill(solution_of("one-unit-cap"))
    assert page.evaluate("window.expired")
    press(exercise, "Run")
    expect(readout(exercise, "verdict")).to_contain_text("✓")
    in_kernel(page, "curve._line.extra = curve.extra | {'joined': 2}")
    expect(readout(page.locator('[data-figure="any-curve"]'), "result")).to_contain_text("2 of 4")


def test_rides_a_drawing_and_a_text_are_saved_with_the_notebook(notebook, home):
    calls = ["own_rides()", "any_curve()", "letters()", "own_rides([1, 2], [5, 6])"]
    path = write_notebook(home, "work", [f"figures.{call}" for call in calls])

    def opened(**options):
        page = notebook("work", **options)
        expect(page.locator("[data-figure]")).to_have_count(len(calls))
        figures = page.locator("[data-figure]").all()
        for figure in figures:
            unfold(figure)
        return page, *figures

    page, rides, curve, letters, _ = opened()
    rides.get_by_label("Or paste").fill("1\t30\n2\t10\n4\t50")
    press(rides, "Use the pasted rides")
    drag(curve.locator("[data-handle]").first, 0, -30)
    left = [state(rides), state(curve)]
    assert left[1]["curve"] == "drawn"
    box = letters.get_by_label("Paste your own text")
    box.fill("<b>my text")
    save_from(box)  # at once, before the figure has come to rest
    assert set(json.loads(path.read_bytes())["metadata"]["nnbook"]) >= {"own", "text"}
    session(page, "shutdown()")
    close_documents(page)

    page, rides, curve, letters, given = opened(fresh=True)
    assert [state(rides), state(curve)] == left
    expect(letters.get_by_label("Paste your own text")).to_have_value("<b>my text")
    assert state(given)["rides"]["y"] == [5, 6]
    assert in_kernel(page, "print(Out[1].rides[1])") == "[30. 10. 50.]\n"


def test_stored_rides_and_text_open(notebook, home):
    stored = json.loads((ROOT / "tests/fixtures/notebook-work-v1.json").read_bytes())
    calls = ["figures.own_rides()", "figures.any_curve()", "figures.letters()"]
    write_notebook(home, "stored-work", calls, **stored)
    page, work = notebook("stored-work"), stored["nnbook"]
    for name, record in work["own"].items():
        assert state(page.locator(f'[data-figure="{name}"]')).items() >= record["state"].items()
    expect(page.get_by_label("Paste your own text")).to_have_value(work["text"]["letters"]["text"])


def test_a_fault_of_ours_does_not_stop_a_save(notebook, home):
    path = write_notebook(home, "faulty", ["exercise('one-derivative')"])
    page = notebook("faulty")
    box = page.locator('[data-exercise="one-derivative"] input')
    box.fill("24")
    page.evaluate(
        """() => {
          const stills = jupyterapp.shell.currentWidget.context.model[Symbol.for("nnbook.stills")];
          for (const id of stills.keys()) stills.set(id, () => { throw new Error("ours"); });
        }"""
    )
    save_from(box)
    saved = json.loads(path.read_bytes())
    assert saved["metadata"]["nnbook"]["answers"]["one-derivative"]["text"] == "24"
    assert "widget-view" in json.dumps(saved["cells"])  # so it was the plain notebook


def test_one_press_leads_back_from_a_picture_that_a_phrase_scrolled_to(notebook, chapters):
    fresh_copy("3-3-backpropagation", chapters / "back.ipynb")
    page = notebook("back", height=720, reduced_motion="reduce")
    words = page.get_by_role("button", name="a ride of 3 km")
    back = page.get_by_role("button", name="Back to the text")
    words.click()
    expect(words).not_to_be_in_viewport()
    expect(back).to_be_in_viewport()
    back.click()
    expect(words).to_be_in_viewport()
    expect(words).to_be_focused()
    expect(back).to_have_count(0)


def test_the_walk_through_backpropagation_follows_the_scrolling(notebook, chapters):
    fresh_copy("3-3-backpropagation", chapters / "walk.ipynb")
    page = notebook("walk", height=720, reduced_motion="reduce")
    page.set_viewport_size({"width": 1700, "height": 720})  # the text is now wider than the figure
    figure = page.locator('[data-figure="backprop"]')
    cues = page.locator('[data-do^="backprop "][data-do$=" follow"]')
    expect(figure).to_have_class(re.compile("nn-story"))
    cues.first.click()
    for words in cues.all():
        words.evaluate(
            """async (el) => {
              const scroller = el.closest(".jp-WindowedPanel-outer");
              const picture = scroller.querySelector(".nn-story .nn-stage");
              const under = scroller.getBoundingClientRect().top + picture.offsetHeight;
              const reading = under + (innerHeight - under) * 0.37;
              scroller.scrollTop += el.getBoundingClientRect().top - reading;
              for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
            }"""
        )
        expect(figure.locator("[data-main]")).to_be_in_viewport(ratio=0.99)
        stage = re.search(r"stage=(\d+)|$", words.get_attribute("data-do"))[1] or 4
        assert state(figure)["stage"] == int(stage)
        box = figure.locator(".nn-stage").bounding_box()
        beside = {"x": box["x"] + box["width"] + 8, "y": box["y"] + 8, "width": 100, "height": 200}
        assert box["height"] < 720 / 2
        if int(stage) > 5:  # by now it is pinned, and no passing text may show beside it
            assert len(Image.open(BytesIO(page.screenshot(clip=beside))).getcolors(10**6)) == 1
    stepped = "print(list(Out.values())[1].net[1].W[0, 0].round(6))"
    assert in_kernel(page, stepped) == "2.014\n"
    page.locator(".jp-WindowedPanel-outer").last.evaluate("el => { el.scrollTop = 0 }")
    expect(figure.get_by_role("button", name="Backward")).to_be_enabled()
    assert state(figure)["p"]["v1"] == 2  # as a reader finds it who comes back up after Run All
