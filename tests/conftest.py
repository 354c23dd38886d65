import threading
from functools import cache
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from driving import closed_context
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright
from reuse import built_site
from support import ROOT, missing, needs_node

from nnbook.publish import book, chromium, preview, serving

expect.set_options(timeout=20_000)
#: Otherwise every test that types into an editor would pay for a start of Python.
SAVE_DATA = "if (navigator.connection) Object.defineProperty(navigator.connection, 'saveData', {value: true})"  # noqa: E501


class Previews(preview.Handler):
    """Under --preview, each figure and exercise is a page, and no site is built."""

    page = staticmethod(cache(lambda path: preview.page(preview.body(Path(path).stem))))


@cache
def with_one_figure(file, name):
    page = BeautifulSoup(Path(file).read_bytes(), "html.parser")
    for slot in page.select(f'.nn-slot:not([data-holds="{name}"])'):
        slot.extract()
    needed = f'.nn-slot, script[src], [data-do^="{name} "]'
    for scene in page.select(f".nn-scene:not(:has({needed}))"):
        scene.clear()
    return page.encode()


class Site(serving.Handler):
    """With the header `Only-Figure: NAME`, a page lacks its other figures, editors and exercises.

    A scene is empty unless it holds that figure, its script or words that work it. The rest takes
    most of a page's time to load and to lay out, and a test of one figure never looks at it.
    """

    def do_GET(self):
        name = self.headers["Only-Figure"]
        if not (name and self.path.endswith(".html")):
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(with_one_figure(self.translate_path(self.path), name))


@pytest.fixture(scope="session")
def site():
    """Of the processes that run the tests, the first to ask builds it, and the others wait."""
    needs_node()
    (ROOT / "_build").mkdir(exist_ok=True)
    with FileLock(ROOT / "_build/site.lock"):
        return built_site(ROOT)


@pytest.fixture(scope="session")
def address(request, tmp_path_factory):
    """The chapters' address. The site is served from a sub-path, as on GitHub Pages."""
    previews = request.config.getoption("preview")
    folder = tmp_path_factory.mktemp("none") if previews else request.getfixturevalue("site").parent
    with serving.Server(folder, 0, Previews if previews else Site) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"{server.address}html/chapters/"
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        try:
            chrome = chromium.launch(playwright)
        except book.BookError as error:
            missing(f"Browser tests skipped. {error}")
        yield chrome
        chrome.close()


@pytest.fixture
def new_page(browser):
    """Opens pages that cannot reach another host. Any error or missing file fails the test."""
    contexts, problems = [], []

    def open_page(strict=True, width=1280, height=800, save_data=True, **options):
        size = {"width": width, "height": height}
        context = closed_context(browser, problems, viewport=size, **options)
        contexts.append(context)
        if save_data:
            context.add_init_script(SAVE_DATA)
        page = context.new_page()
        if strict:
            page.on("pageerror", lambda error: problems.append(error.stack or error.message))
            page.on("console", lambda line: line.type == "error" and problems.append(line.text))
            page.on("response", lambda reply: reply.status >= 400 and problems.append(reply.url))
        page.problems = problems
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def visit(new_page, address, pytestconfig):
    """Opens a page of the site, and waits until everything on it is live."""

    def open_chapter(name, ending="", **options):
        page = new_page(**options)
        page.goto(f"{address}{name}.html{ending}")
        expect(page.locator(".nn-slot:not(:has(.nn-widget)), [aria-busy=true]")).to_have_count(0)
        return page

    open_chapter.previews = pytestconfig.getoption("preview")
    return open_chapter
