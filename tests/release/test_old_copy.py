"""A reader's copy from each release, with none of its files brought up to date."""

import re

import nbformat
import pytest
from bs4 import BeautifulSoup
from driving import read, type_value
from playwright.sync_api import expect
from releases import RELEASES, copy_of
from support import needs_node

from nnbook.publish import book


def words(html):
    return BeautifulSoup(html, "html.parser").get_text().split()


@pytest.mark.slow
@pytest.mark.parametrize("commit", RELEASES)
def test_it_builds_with_the_same_results_and_live_figures(commit, tmp_path, new_page):
    needs_node()
    copy = copy_of(commit, tmp_path / "nn-book")
    old_site = book.build(copy)
    page, compared = new_page(), 0
    for path in sorted(copy.glob("chapters/*.ipynb")):
        built = old_site / "chapters" / f"{path.stem}.html"
        text, live = " ".join(words(built.read_text(encoding="utf-8"))), 0
        for cell in nbformat.read(path, 4).cells:
            if cell.cell_type != "code" or "remove-cell" in cell.metadata.get("tags", []):
                continue
            if re.search(r"figures\.|exercise\(|show\.plot\(", cell.source):
                live += 1
            elif "show.source" not in cell.source:  # a listing shows today's code
                for output in cell.outputs:
                    data = output.get("data", {})
                    stored = data.get("text/html") or data.get("text/plain") or output.text
                    assert " ".join(words(stored)) in text, cell.source
                    compared += 1
        page.goto(built.as_uri())
        expect(page.locator("[data-figure], [data-exercise]")).to_have_count(live)
    assert compared > 20
    page.goto((old_site / "chapters/3-2-what-layers-can-draw.html").as_uri())
    figure = page.locator('[data-figure="bent-line"]')
    type_value(figure, "bias of y", 1)
    assert read(figure, "error") == 1
