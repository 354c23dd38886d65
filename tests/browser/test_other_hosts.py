"""The site on servers that are not ours, and in older browsers."""

import re

import pytest
from driving import button, press, readout, slider
from playwright.sync_api import expect
from support import solution_of

from nnbook.kit.drawing.stills import COLOURS
from nnbook.kit.pages import page_of


def run_solution(page, address):
    page.goto(f"{address}3-1-layers.html")
    exercise = page.locator('[data-exercise="layer-forward"]')
    exercise.get_by_role("textbox").fill(solution_of("layer-forward"))
    press(exercise, "Run")
    return exercise, readout(exercise, "verdict")


def test_a_stall_ends_in_a_message_and_run_tries_again(new_page, address, site):
    """The second try gets its .wasm with the wrong type."""
    page, held = new_page(), []
    page.clock.install()
    page.context.route("**/*.wasm", lambda route: held.append(route))
    exercise, verdict = run_solution(page, address)
    for _ in range(600):  # the other downloads are signs of life, until they end
        page.wait_for_timeout(100)
        if held:
            page.clock.fast_forward(61_000)
        if "stopped loading. Press Run" in verdict.inner_text():
            break
    expect(verdict).to_contain_text("stopped loading. Press Run")
    wasm = next(site.rglob("*.wasm"))
    page.context.route(
        "**/*.wasm", lambda route: route.fulfill(path=wasm, content_type="application/octet-stream")
    )
    press(exercise, "Run")
    expect(verdict).to_contain_text("✓", timeout=300_000)
    page.clock.fast_forward(600_000)
    expect(verdict).to_contain_text("✓")


def test_a_damaged_wasm_file_gets_a_message(new_page, address):
    page = new_page(strict=False)
    page.context.route("**/*.wasm", lambda route: route.fulfill(body="<h1>Please log in</h1>"))
    exercise, verdict = run_solution(page, address)
    expect(verdict).to_contain_text("could not load. Press Run", timeout=90_000)
    expect(button(exercise, "Run")).to_be_enabled()


def test_two_copies_keep_their_own_answers(new_page, address, site):
    page = new_page()
    page.route(
        "**/second/**",
        lambda route: route.fulfill(path=site / re.search("/second/([^?]*)", route.request.url)[1]),
    )
    first, second = address, address.replace("/html/", "/second/")

    def answer(copy):
        page.goto(f"{copy}3-1-layers.html")
        return page.locator('[data-exercise="dot-product"]').get_by_role("textbox")

    answer(first)
    page.evaluate("""localStorage['nn-book:answer:dot-product'] = '{"version":1,"text":"1"}'""")
    answer(first).fill("2")
    expect(answer(second)).to_have_value("1")
    answer(second).fill("")
    expect(answer(first)).to_have_value("2")
    expect(answer(second)).to_have_value("")
    assert '"2"' in page.evaluate("localStorage['nn-book:/html/:answer:dot-product']")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_browser_without_newer_css(new_page, address, scheme):
    """Chromium stands in for it: the two functions get names that it does not know."""

    def age(route):
        text = re.sub(r"(light-dark|color-mix)\(", r"no-\1(", route.fetch().text())
        route.fulfill(body=text, content_type="text/css")

    old, new = new_page(color_scheme=scheme), new_page(color_scheme=scheme)
    old.route("**/nn/*.css*", age)
    for page in (old, new):
        page.goto(f"{address}{page_of('bent-line')}.html")
    colours = """tones => tones.map(tone => {
        document.body.style.color = `var(--nn-${tone})`;
        return getComputedStyle(document.body).color;
    })"""
    assert old.evaluate(colours, list(COLOURS)) == new.evaluate(colours, list(COLOURS))
    track = slider(old.locator('[data-figure="bent-line"]'), "bias of h2")
    expect(track).to_have_css("background-image", re.compile("linear-gradient"))
    nested = """() => {
        const within = (rule) => [...rule.cssRules ?? []].flatMap(one => [one, ...within(one)]);
        return [...document.styleSheets].flatMap(within)
            .filter(rule => rule.selectorText && rule.cssRules?.length).map(r => r.selectorText);
    }"""
    assert new.evaluate(nested) == []
