"""The site in Firefox and WebKit."""

import re
import threading

import engines
import pytest
from driving import PRESS_EVERY_PHRASE
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait
from support import PAGES, hash_of, number, solution_of

from nnbook.kit.pages import page_of
from nnbook.publish import serving


class Reader:
    def __init__(self, driver, address):
        self.driver, self.address = driver, address

    def wait(self, condition, what):
        return WebDriverWait(self.driver, 300, 0.1).until(lambda _: condition(), f"no {what}")

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def find(self, selector):
        return self.wait(lambda: self.all(selector), selector)[0]

    def text(self, selector):
        return self.driver.execute_script(
            "return document.querySelector(arguments[0]).textContent", selector
        )

    def reach(self, element):
        """Brings it out from under the page's header."""
        self.driver.execute_script(
            "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", element
        )
        return element

    def settle(self):
        self.wait(lambda: not self.all("[aria-busy=true]"), "end to the work")
        assert self.driver.execute_script("return problems") == []

    def open(self, page, ending=""):
        self.driver.get(f"{self.address}{page}.html{ending}")
        self.settle()

    def press(self, within, words):
        button = self.find(within).find_element("xpath", f".//button[normalize-space()='{words}']")
        self.reach(button).click()

    def replace(self, selector, keys):
        box = self.reach(self.find(selector))
        box.click()
        box.send_keys(Keys.CONTROL, "a")
        box.send_keys(keys)


@pytest.fixture(scope="module", params=[engines.firefox, engines.webkit])
def reader(request, site):
    with serving.Server(site.parent, 0, engines.OnlyTheSite) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            with request.param(f"127.0.0.1:{server.server_port}") as driver:
                yield Reader(driver, f"{server.address}html/chapters/")
        finally:
            server.shutdown()


@pytest.mark.parametrize("page", PAGES)
def test_every_page_comes_alive(reader, site, page):
    reader.open(page)
    slots = (site / f"chapters/{page}.html").read_text(encoding="utf-8").count('class="nn-slot"')
    live = ".nn-slot:has(.nn-widget)"
    reader.wait(lambda: len(reader.all(live)) == slots, "view in some slot")
    reader.settle()


@pytest.mark.parametrize("width", [1280, 500])
def test_each_phrase_is_answered_in_sight(reader, width):
    """The picture stands beside its text on a laptop, and in one column below that."""
    before = reader.driver.get_window_size()
    reader.driver.set_window_size(width, 800)
    reader.open(page_of("bent-line"))
    faults = reader.driver.execute_async_script(f"({PRESS_EVERY_PHRASE})().then(arguments[0])")
    text, pin = (reader.find(part).rect for part in (".nn-text", ".nn-pin"))
    reader.driver.set_window_size(**before)
    for reset in reader.driver.find_elements("xpath", "//button[.='Reset']"):  # the tab remembers
        reader.driver.execute_script("arguments[0].click()", reset)
    assert faults == []
    assert (pin["x"] > text["x"] + text["width"]) == (width == 1280)


def test_a_slider_moves_and_takes_a_typed_number(reader):
    reader.open(page_of("bent-line"))
    figure = '[data-figure="bent-line"]'
    slider = reader.reach(reader.find(f'{figure} [aria-label="bias of h2"]'))

    def expect(bias, error):
        def shown():
            texts = slider.get_attribute("aria-valuetext"), reader.text(f"{figure} [name=error]")
            return tuple(map(number, texts))

        reader.wait(lambda: shown() == (bias, error), f"bias {bias} with error {error}")

    expect(-5, 0)
    slider.send_keys(Keys.ARROW_RIGHT)
    expect(-4.9, 0.02)  # two of the four rides are 0.2 too cheap
    reader.replace(f'{figure} [aria-label="bias of h2, typed"]', f"-3{Keys.ENTER}")
    expect(-3, 9)  # the misses are 0, 2, 4 and 4
    reader.settle()


def test_training_lowers_the_loss(reader):
    reader.open(page_of("twins"), hash_of("twins", {"steps": 0}))
    figure = '[data-figure="twins"]'

    def at_most():
        return number(reader.text(f"{figure} [name=error]").removeprefix("under "))

    before = at_most()
    reader.press(figure, "To the end")
    reader.wait(lambda: at_most() < before / 2, "lower loss")
    reader.settle()


def test_python_runs_the_answer_that_was_kept(reader):
    reader.open("3-1-layers")
    exercise = '[data-exercise="layer-forward"]'
    # Typing it would indent each line twice.
    reader.driver.execute_script(
        "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))",
        reader.find(f"{exercise} textarea"),
        solution_of("layer-forward"),
    )
    reader.open("3-1-layers")
    verdict = f"{exercise} [name=verdict]"
    for _ in range(3):  # on a busy machine, the page gives up and asks for another try
        reader.press(exercise, "Run")
        reader.wait(lambda: re.search("✓|try again", reader.text(verdict)), "pass")
        if "stopped loading" not in reader.text(verdict):
            break
    assert reader.text(verdict).startswith("✓")
    reader.settle()
