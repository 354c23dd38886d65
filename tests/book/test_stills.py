"""What a notebook gets from a figure, and from a table."""

import html
import re

import pytest
from support import FIGURES, make_figure

from nnbook import show
from nnbook.kit.drawing import stills


@pytest.mark.parametrize("name", FIGURES)
def test_a_notebook_gets_the_live_view_and_a_still(name, monkeypatch):
    monkeypatch.delenv("NNBOOK_SITE", raising=False)
    figure = make_figure(name)
    assert set(figure._repr_mimebundle_()[0]) == {
        "image/png",
        "text/plain",
        "application/vnd.jupyter.widget-view+json",
    }


@pytest.mark.parametrize("name", FIGURES)
def test_a_still_loses_none_of_its_labels(name):
    """Matplotlib silently leaves out a label whose point lies beyond the axes."""
    figure = make_figure(name)
    axes, _ = stills.drawn(figure.draw)
    printed = html.unescape(re.sub(r"</?tspan[^>]*>", "", stills.svg(figure.draw, name)))
    lines = [line for label in axes.texts for line in label.get_text().splitlines()]
    assert [line for line in lines if " ".join(line.split()) not in printed] == []


def test_a_table_keeps_text_as_text():
    page = show.table("<b>", {"<i>": ["<script>"], "n": [-1234.50001]})._repr_mimebundle_()[
        "text/html"
    ]
    assert all(part in page for part in ["&lt;b&gt;", "&lt;i&gt;", "&lt;script&gt;", "−1,234.5<"])
    with pytest.raises(ValueError, match="one length"):
        show.table("", {"a": [1], "b": []})


def test_a_symbol_has_its_subscript_and_colour_in_a_table_and_a_still():
    shown = show.table("", {"h1": ["x2 → h2, max1, h123"]})._repr_mimebundle_()
    assert '<span class="nn-h1">h<sub>1</sub></span>' in shown["text/html"]
    assert (
        'x<sub>2</sub> → <span class="nn-h2">h<sub>2</sub></span>, max1, h123' in shown["text/html"]
    )
    assert "x2 → h2" in shown["text/plain"]
    still = stills.svg(make_figure("backprop").draw, "backprop")
    assert re.search(r'var\(--nn-h2\)">h<tspan dy="[\d.]+"[^>]*>2</tspan>', still)
