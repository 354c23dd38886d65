"""Working a live figure as a reader does, on the site or in JupyterLab."""

import re

import numpy as np
from playwright.sync_api import expect
from support import FARE, KM, ROOT, number, state_of

import nn
from nnbook.kit.pages import page_of

SHARED = ["Copy link", "Embed in a page", "Save SVG", "Copy as Python"]
#: Options for a page. Drawing the frames of a move costs far more than the rest of a test.
CALM, MOVING = {"reduced_motion": "reduce"}, {"reduced_motion": "no-preference"}
SLIDERS = [
    "weight x → h1",
    "weight x → h2",
    "bias of h1",
    "bias of h2",
    "weight h1 → y",
    "weight h2 → y",
    "bias of y",
]
AXE = """async (within) => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const options = { runOnly: tags, resultTypes: ["violations"] };
  const { violations } = await axe.run(within ?? 'html', options);
  return violations.flatMap((v) => v.nodes.map((n) => `${v.id}: ${n.html} ${n.failureSummary}`));
}"""
#: Presses each phrase near the top, in the middle and at the foot of the window. Gives the faults.
PRESS_EVERY_PHRASE = """async () => {
  const faults = [];
  for (const fold of document.querySelectorAll("details:is(.nn-text > *, .nn-deeper)"))
    fold.open = true;
  const frames = async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame); };
  for (const [k, words] of document.querySelectorAll("[data-do]").entries()) {
    const top = words.getBoundingClientRect().top - [0.15, 0.5, 0.9][k % 3] * innerHeight;
    scrollBy({ top, behavior: "instant" });
    await frames();
    const before = words.getBoundingClientRect().top;
    words.click();
    await frames();
    const figure = document.querySelector(`[data-figure="${words.dataset.do.split(" ")[0]}"]`);
    const box = figure.querySelector("[data-main]").getBoundingClientRect();
    const seen = [box.top + 2, box.bottom - 2].every((y) =>
      figure.contains(document.elementFromPoint(box.left + box.width / 2, y)));
    if (!seen) faults.push(`${words.dataset.do}: the picture is out of sight`);
    if (Math.abs(words.getBoundingClientRect().top - before) > 2)
      faults.push(`${words.dataset.do}: the page moved`);
  }
  return faults;
}"""

# What is read from a figure, as functions that one call to the browser can combine: the calls
# cost more than the reading.
_SETTLED = """(el) => new Promise((settled, failed) => {
  const check = () => el.getAttribute("aria-busy") === "true" || settled(watch.disconnect());
  const watch = new MutationObserver(check);
  watch.observe(el, { attributeFilter: ["aria-busy"] });
  AbortSignal.timeout(60_000).onabort = () => failed(new Error("The figure stays busy."));
  check();
})"""
_DRAWING = """(el) =>
  [...el.querySelectorAll(".nn-picture, output, table")].map((each) => each.innerHTML).join()"""
_SHOWN = f"""(el) => ({{
  drawing: ({_DRAWING})(el),
  words: [...el.querySelectorAll("text, output")].map((each) => each.textContent).join(" "),
  results: [...el.querySelectorAll("output[name=result]")].map((each) => each.innerText),
  shapes: el.querySelectorAll(".nn-stage .nn-picture > *").length,
}})"""
_COPIED = """async (el, what) => {
  const notice = el.querySelector(".nn-footer > .nn-notice");
  const [before, focused] = [[...notice.childNodes], document.activeElement];
  const shown = new Promise((seen) =>
    new MutationObserver(seen).observe(notice, { childList: true }));
  [...el.querySelectorAll(".nn-menu button")].find((b) => b.textContent === what).click();
  await shown;
  const text = notice.querySelector("textarea").value;
  notice.replaceChildren(...before);
  focused.focus({ preventScroll: true });
  return text;
}"""


def closed_context(browser, problems, **options):
    """A browser that cannot reach another host. To try is a problem."""

    def block(route):
        problems.append(f"asked another host for {route.request.url}")
        route.abort()

    context = browser.new_context(**options)
    context.route(re.compile(r"^https?://(?!127\.0\.0\.1[:/])"), block)
    return context


def violations(page, within=None):
    """What axe finds against WCAG 2.2 AA."""
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=ROOT / "node_modules/axe-core/axe.min.js")
    return page.evaluate(AXE, within)


def open_figure(visit, name, ending="", more=True, **options):
    """The only live thing on its page, calm and with "More" unfolded unless asked otherwise."""
    options = CALM | options | {"extra_http_headers": {"Only-Figure": name}}
    page = visit(name if visit.previews else page_of(name), ending, **options)
    figure = page.locator(f'[data-figure="{name}"]')
    if not ending:  # a link must open a fold by itself
        figure.evaluate("el => el.closest('details')?.setAttribute('open', '')")
    if more:
        unfold(figure)
    return figure


def unfold(figure):
    """Opens "More", and waits for the event on which its panels are drawn."""
    figure.locator(".nn-more").evaluate(
        """(fold) => fold.open || new Promise((opened) => {
          fold.addEventListener("toggle", () => opened(true));
          fold.open = true;
        })"""
    )


def settle(figure):
    expect(figure).not_to_have_attribute("aria-busy", "true", timeout=60_000)


def button(figure, name):
    return figure.get_by_role("button", name=name, exact=True)


def press(figure, name):
    if name in SHARED:  # without opening the menu, which would scroll
        figure.locator(".nn-menu button", has_text=name).evaluate("el => el.click()")
    else:
        button(figure, name).click()
    settle(figure)


def write(part, code):
    """Replaces the code in an editor, whether that is still the plain box or CodeMirror."""
    part.locator(".nn-editor").get_by_role("textbox").press("ControlOrMeta+a")
    part.page.keyboard.insert_text(code)


def expect_code(part, code):
    editor = part.locator(".nn-editor")
    read = """el => el.querySelector("textarea")?.value
      ?? [...el.querySelectorAll(".cm-line")].map((line) => line.textContent).join("\\n")"""
    editor.scroll_into_view_if_needed()
    for _ in range(50):
        if editor.evaluate(read) == code:
            break
        part.page.wait_for_timeout(100)
    assert editor.evaluate(read) == code


def slider(figure, name):
    return figure.get_by_role("slider", name=name, exact=True)


def choose(figure, name, label):
    figure.get_by_role("combobox", name=name).select_option(label=label)
    settle(figure)


def type_value(figure, name, value):
    box = figure.get_by_role("textbox", name=f"{name}, typed", exact=True)
    box.fill(str(value))
    box.press("Enter")
    settle(figure)


def drag(handle, right, down):
    """With the mouse, by so many pixels."""
    handle.hover()
    box, mouse = handle.bounding_box(), handle.page.mouse
    mouse.down()
    mouse.move(box["x"] + box["width"] / 2 + right, box["y"] + box["height"] / 2 + down, steps=3)
    mouse.up()


def swipe(page, x, y, right, down):
    """With a finger, which rests before it lifts, so that the page does not glide on."""
    session = page.context.new_cdp_session(page)
    for share in (0, 0.25, 0.5, 0.75, 1):
        point = {"x": x + share * right, "y": y + share * down}
        kind = "touchMove" if share else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    page.wait_for_timeout(150)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def overlaps(figure):
    """Labels that cover one another, or leave their picture."""
    return figure.evaluate(
        """el => [...el.querySelectorAll(".nn-picture")].flatMap((picture) => {
          const frame = picture.getBoundingClientRect();
          const labels = [...picture.querySelectorAll("text")]
            .filter((each) => each.textContent && each.checkVisibility({ opacityProperty: true }))
            .map((each) => ({ words: each.textContent, box: each.getBoundingClientRect() }));
          const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
          return labels.flatMap(({ words, box }, i) => [
            ...(shared(box, frame, "left", "right") < box.width - 3 ? [`${words} is cut`] : []),
            ...labels.slice(0, i)
              .filter((other) => shared(box, other.box, "left", "right") > 2
                && shared(box, other.box, "top", "bottom") > 0.3 * box.height)
              .map((other) => `${words} on ${other.words}`),
          ]);
        })"""
    )


def readout(figure, name):
    return figure.locator(f'output[name="{name}"]')


def read(figure, name):
    return number(readout(figure, name).inner_text())


def rows(figure):
    return (
        figure.locator("table")
        .first.locator("tbody tr")
        .evaluate_all("rows => rows.map(row => [...row.cells].map(cell => cell.textContent))")
    )


def drawing(figure):
    """Everything that a figure shows, apart from its controls."""
    return figure.evaluate(_DRAWING)


def _assert_sane(shown):
    assert not re.search(r"NaN|Infinity|undefined|null|\[object", shown["drawing"])
    assert not re.search(r"\de[+-]\d", shown["words"])
    [result] = shown["results"]
    assert result.strip()
    assert shown["shapes"] > 3


def assert_sane(figure):
    _assert_sane(figure.evaluate(_SHOWN))


def look(figure):
    """The state and the drawing of a figure that has settled. It must be sane."""
    shown, link = figure.evaluate(
        f"""async (el) => {{
          await ({_SETTLED})(el);
          return [({_SHOWN})(el), await ({_COPIED})(el, "Copy link")];
        }}"""
    )
    _assert_sane(shown)
    return state_of(link), shown["drawing"]


def copied(figure, what):
    """Leaves the figure's notice and the keyboard's focus as they were."""
    return figure.evaluate(
        f"(el, what) => ({_SETTLED})(el).then(() => ({_COPIED})(el, what))", what
    )


def state(figure):
    return state_of(copied(figure, "Copy link"))


def copied_network(figure):
    names = {}
    exec(copied(figure, "Copy as Python"), names)
    return names["net"]


def assert_bent_line_is_nn(figure, f=nn.relu):
    """Builds the network that the sliders show, and compares every number beside them."""
    w1, w2, b1, b2, v1, v2, c = (
        number(slider(figure, name).get_attribute("aria-valuetext")) for name in SLIDERS
    )
    net = [nn.Layer([[w1], [w2]], [b1, b2], f), nn.Layer([[v1, v2]], [c])]
    y = nn.predict(net, KM)
    shown = [[number(cell) for cell in row] for row in rows(figure)]
    np.testing.assert_allclose(shown, np.c_[KM, FARE, nn.forward(net, KM)[0].h.T, y], atol=6e-5)
    np.testing.assert_allclose(read(figure, "error"), nn.mse(y, FARE), atol=6e-5)
    assert read(figure, "line-error") == 1
    unfold(figure)
    labels = figure.locator("svg text").all_text_contents()
    assert [number(text[2:]) for text in labels if text.startswith("×")] == [w1, w2, v1, v2]
    formula = readout(figure, "formula").inner_text().replace("− ", "−").replace("+ ", "")
    assert [number(n) for n in re.findall(r"(?<![\w.])−?[\d.]+", formula)] == [
        w1,
        b1,
        w2,
        b2,
        v1,
        v2,
        c,
    ]
    return net
