"""How the build parts a page into scenes."""

import pytest
from bs4 import BeautifulSoup

from nnbook.publish.site import scenes

BLOCKS = {
    "#": "<h2>#</h2>",
    "p": "<p>p</p>",
    "E": "<p><strong>Exercise A.</strong></p>",
    "a": '<p><span data-do="A reset">a</span></p>',
    "b": '<p><span data-do="B reset">b</span></p>',
    "A": '<div class="cell"><div data-holds="A">A</div></div>',
    "B": '<div class="cell"><div data-holds="B">B</div></div>',
    "X": '<div class="cell"><div data-asks="X">X</div></div>',
    "c": '<div class="cell">c</div>',
    "(": '<details class="nn-deeper"><summary></summary>',
    ")": "</details>",
}


def sketch(element):
    """Scenes stand between bars, what is pinned in square brackets, and folds in round ones."""
    inner = [sketch(each) for each in element.find_all(recursive=False)]
    if element.name == "details":
        return f"({''.join(inner)})"
    forms = {"nn-spread": "{}", "nn-scene": "|{}|", "nn-pin": "[{}]", "nn-text": "{}"}
    form = forms.get(element.get("class", [""])[0])
    return form.format("".join(inner)).replace("||", "|") if form else element.get_text()[:1]


@pytest.mark.parametrize(
    "laid_out",
    [
        "|#pc[A]p|",
        "|#p#p[A]|",  # the first picture stands beside the title
        "|#[A]ap|bp[B]p|",  # a figure takes the words that lead up to it
        "|#[A]p#ac#p|#p[B]|",  # and stays under the next heading, while the words work it
        "|#[A]|#p[cc]p|p[c]p|#p|",  # with no figure, the code stands beside its text
        "|#E[X]p|E[X]p|",
        "|#[A](ac)(pc)p|",
        "|#[A](ac)|(|p[c]|)",  # a last fold of code gets both columns
        "|#[A]|(|p[B]b|)|p|",
    ],
)
def test_the_scenes_of_a_page(laid_out):
    body = "".join(BLOCKS.get(letter, "") for letter in laid_out)
    page = BeautifulSoup(scenes.spread(f"<section>{body}</section>"), "html.parser")
    assert sketch(page.section) == laid_out
    assert page.get_text() == BeautifulSoup(body, "html.parser").get_text()


def test_a_section_s_address_passes_to_its_heading():
    html = scenes.spread('<section><h1>A</h1><section id="b"><h2>B</h2></section></section>')
    assert '<h2 id="b">' in html
