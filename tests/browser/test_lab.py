"""The notebooks in a real JupyterLab, with a kernel."""

import json
import os
import re
import socket
import subprocess
import sys
import urllib.request
from uuid import uuid4

import nbformat
import pytest
from driving import (
    SLIDERS,
    assert_bent_line_is_nn,
    assert_sane,
    drawing,
    press,
    readout,
    settle,
    slider,
)
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect
from support import FIGURES, ROOT, flat, solution_of, wait_for_port

from nnbook.publish import copies


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("lab")


@pytest.fixture(scope="module")
def lab(browser, home):
    settings = home / "settings/@jupyterlab/notebook-extension/tracker.jupyterlab-settings"
    settings.parent.mkdir(parents=True)
    settings.write_text(json.dumps({"windowingMode": "none"}), encoding="utf-8")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = [
        "--no-browser",
        "--ip=127.0.0.1",
        "--IdentityProvider.token=test",
        "--expose-app-in-browser",
        "--LabApp.news_url=",
        "--LabApp.extension_manager=readonly",
    ]
    folders = {
        "JUPYTERLAB_SETTINGS_DIR": str(home / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(home / "workspaces"),
    }
    command = [
        sys.executable,
        "-m",
        "nnbook",
        "lab",
        str(home / "my notebooks"),
        "--port",
        str(port),
        *options,
    ]
    with (home / "log").open("wb") as log:
        server = subprocess.Popen(command, env=os.environ | folders, stdout=log, stderr=log)
    wait_for_port(port)
    yield f"http://127.0.0.1:{port}"
    urllib.request.urlopen(f"http://127.0.0.1:{port}/api/shutdown?token=test", data=b"").close()
    server.wait(60)


@pytest.fixture
def notebook(new_page, lab):
    """Opens a notebook and runs all of it. JupyterLab has errors of its own; ours count."""
    errors = []

    def note(error):
        if re.search("blob:|nnbook/", error.stack or ""):
            errors.append(error.stack)

    def visit(name, run=True):
        page = new_page(strict=False, height=1000)
        page.on("pageerror", note)
        page.goto(f"{lab}/lab/workspaces/{uuid4().hex}/tree/{name}.ipynb?token=test")
        wait_for_kernel(page)
        if run:
            command(page, "notebook:run-all-cells")
        expect(page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')).to_have_count(0)
        return page

    yield visit
    assert errors == []


def command(page, name):
    page.evaluate("async (name) => { await jupyterapp.commands.execute(name) }", name)


def session(page, call):
    page.evaluate(f"async () => {{ await jupyterapp.shell.currentWidget.sessionContext.{call} }}")


def wait_for_kernel(page):
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus == 'idle'",
        timeout=90_000,
    )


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


def in_kernel(page, code):
    """What the code prints, once the kernel has caught up with the page."""
    page.wait_for_timeout(500)
    return page.evaluate(
        """async (code) => {
          let printed = "";
          const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
          const future = kernel.requestExecute({ code });
          future.onIOPub = ({ content }) => { printed += content.text ?? content.evalue ?? ""; };
          await future.done;
          return printed;
        }""",
        code,
    )


def test_bent_line_and_its_network_in_python(notebook):
    page = notebook("3-2-what-layers-can-draw")
    figure = page.locator('[data-figure="bent-line"]')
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
    page.close()

    page = notebook(name, run=False)  # another browser, while the kernel runs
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
    code = """from nnbook.kit.hosts import widget
widget._ENTRY = widget._ENTRY.replace("inNotebook(view);", '''{ render: (host) => {
  const real = host.model.widget_manager;
  const widget_manager = { get_model: (id) => real.get_model(id) };
  return inNotebook(view).render({ ...host, model: { ...host.model, widget_manager } });
} };''')
bent = figures.bent_line()
bent"""
    write_notebook(home, "colab", [code])
    page = notebook("colab")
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
