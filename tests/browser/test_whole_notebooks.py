"""Each notebook as a reader uses it: from opening it, through Run All, to opening it again."""

import json
import re

import jupyter
import pytest
from driving import button, press, readout, settle, state, unfold
from playwright.sync_api import expect
from support import NOTEBOOKS, cells_of, solution_of

from nnbook.exercises import EXERCISES
from nnbook.exercises.kinds import Code

CALM = {"reduced_motion": "reduce"}
#: The site with one column, like a notebook.
NARROW = CALM | {"width": 960}
#: For each kind of element in a figure, the looks that it has. The controls are ipywidgets' own.
LOOKS = """(figure) => {
  const properties = `display visibility opacity color background-color fill fill-opacity stroke
    stroke-opacity stroke-width stroke-dasharray font-family font-size font-weight font-style
    line-height text-align white-space padding border-width border-radius gap
    box-shadow`.split(/\\s+/);
  const kind = (el) => [el.localName, ...el.classList].join(".");
  const looks = {};
  for (const el of figure.querySelectorAll(":not(.nn-control, .nn-control *)")) {
    const style = getComputedStyle(el);
    for (const property of properties.filter((each) => !el.style.getPropertyValue(each)))
      (looks[`${kind(el.parentElement)} > ${kind(el)}: ${property}`] ??= new Set())
        .add(style.getPropertyValue(property));
  }
  return Object.fromEntries(Object.entries(looks).map(([key, all]) => [key, [...all].sort()]));
}"""


def names_in(page, attribute):
    found = page.locator(f"[{attribute}]:not(.nn-drawing *)")
    return found.evaluate_all("(all, name) => all.map((el) => el.getAttribute(name))", attribute)


def figure_in(page, name):
    return page.locator(f'[data-figure="{name}"]').first


def scroll_to(element):
    element.evaluate(
        """async (el) => {
          el.scrollIntoView({ block: "end", behavior: "instant" });
          for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
        }"""
    )


def assert_same_looks(page, site):
    page.mouse.move(0, 0)  # a figure may scroll under it, and light up
    for name in names_in(site, "data-figure"):
        figures = [figure_in(each, name) for each in (page, site)]
        for figure in figures:
            figure.evaluate("el => el.closest('details')?.setAttribute('open', '')")
            scroll_to(figure)
            button(figure, "Reset").dispatch_event("click")  # scrolling may have told a story
            unfold(figure)
            settle(figure)
        here, there = (figure.evaluate(LOOKS) for figure in figures)
        assert len(there) > 200
        differing = [
            f"{name}: {key} is {here.get(key)}, and on the site {there.get(key)}"
            for key in here | there
            if here.get(key) != there.get(key)
        ]
        assert not differing, "\n".join(differing)
        for figure in figures:
            figure.locator(".nn-more").evaluate("fold => { fold.open = false }")


def work_the_phrases(page, site):
    """Each leaves its figure as it does on the site. Then Python's sliders must say the same."""
    for folds in (site.locator("article details"), page.locator(".jp-MarkdownCell details")):
        folds.evaluate_all("all => all.forEach((el) => { el.open = !el.closest('.nn-widget') })")
    here, there = (each.locator("[data-do][role=button]") for each in (page, site))
    expect(here).to_have_count(there.count())
    worked = {}
    for k, orders in enumerate(names_in(site, "data-do")):
        name = orders.split()[0]
        for words in (here.nth(k), there.nth(k)):
            scroll_to(words)
            words.press("Enter") if k % 2 else words.click()
        worked[name] = state(figure_in(page, name))
        expect(figure_in(page, name).locator("[data-main]")).to_be_in_viewport()
        if "scramble" not in orders:  # which draws at random
            assert worked[name] == state(figure_in(site, name)), orders
    code = """import json
shown = [each for each in Out.values() if hasattr(each, "controls")]
print(json.dumps({it.name: {k: v.value for k, v in it.controls.items()} for it in shown}))"""
    sliders = json.loads(jupyter.in_kernel(page, code))
    for name, left in worked.items():
        assert sliders[name] == pytest.approx({key: left[key] for key in sliders[name]})


def run_all(page, site):
    expect(page.locator("span.do[role]")).to_have_count(0)  # plain words, until they can work
    jupyter.command(page, "notebook:run-all-cells")
    for attribute in ("data-figure", "data-exercise"):
        wanted = names_in(site, attribute)
        expect(page.locator(f"[{attribute}]")).to_have_count(len(wanted), timeout=180_000)
        assert names_in(page, attribute) == wanted
    expect(page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')).to_have_count(0)


def pass_and_save(page, site):
    """Passes the first code exercise, if there is one, and returns its code."""
    names = [n for n in names_in(site, "data-exercise") if isinstance(EXERCISES[n], Code)]
    if not names:
        jupyter.save_from(page.locator("[data-figure]").get_by_role("slider").first)
        return ""
    exercise = page.locator(f'[data-exercise="{names[0]}"]')
    exercise.get_by_role("textbox").fill(solution_of(names[0]))
    press(exercise, "Run")
    expect(readout(exercise, "verdict")).to_contain_text("✓", timeout=120_000)
    jupyter.save_from(exercise.get_by_role("textbox"))
    return solution_of(names[0])


def assert_reads_without_a_kernel(page, site, code):
    pictures = page.locator(".jp-OutputArea .jp-RenderedImage img")
    expect(pictures).to_have_count(len(names_in(site, "data-figure")))
    answers = page.locator(".jp-OutputArea .jp-RenderedHTML:has-text('Your answer (run') pre")
    expect(answers).to_have_text([code] if code else [])
    expect(page.get_by_text(re.compile("Error displaying|Loading widget"))).to_have_count(0)


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_in_jupyterlab(notebook, visit, name):
    site, page = visit(name, **NARROW), notebook(name, run=False, **CALM)
    run_all(page, site)
    assert_same_looks(page, site)
    site.evaluate("document.documentElement.dataset.theme = 'dark'")
    try:
        jupyter.wear(page, "Dark")
        assert_same_looks(page, site)
    finally:
        jupyter.wear(page, "Light")  # the server remembers it
    assert len(names_in(site, "data-do")) == "".join(cells_of(name)).count('class="do ')
    work_the_phrases(page, site)
    code = pass_and_save(page, site)
    jupyter.reopen(page)
    assert_reads_without_a_kernel(page, site, code)
    jupyter.session(page, "shutdown()")


def test_on_a_slow_computer(notebook, visit, chapters):
    name = "3-2-what-layers-can-draw"
    jupyter.fresh_copy(name, chapters / "slow.ipynb")
    site, page = visit(name, **CALM), notebook("slow", run=False, fresh=True, **CALM)
    page.set_default_timeout(120_000)
    jupyter.slow_down(page)
    run_all(page, site)
    pass_and_save(page, site)
    page.get_by_role("button", name="move the bend").click()
    assert jupyter.in_kernel(page, "print(bent.controls['b2'].value)") == "-3.0\n"
    jupyter.session(page, "shutdown()")


def test_in_notebook_7(jupyter_page, visit, tmp_path):
    name = "3-3-backpropagation"
    jupyter.fresh_copy(name, tmp_path / "mine.ipynb")
    site = visit(name, **NARROW)
    with jupyter.server(tmp_path, "notebook", tmp_path, "--allow-root") as address:

        def opened():
            page = jupyter_page(**CALM)
            page.goto(f"{address}/notebooks/mine.ipynb?token=test")
            jupyter.wait_for_kernel(page)
            return page

        page = opened()
        run_all(page, site)
        assert_same_looks(page, site)
        work_the_phrases(page, site)
        code = pass_and_save(page, site)
        jupyter.session(page, "shutdown()")
        page.close()
        page = opened()
        assert_reads_without_a_kernel(page, site, code)
        page.close()
