"""What a notebook gets from a figure, and from a table."""

import html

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
    printed = html.unescape(stills.svg(figure.draw, name))
    lines = [line for label in axes.texts for line in label.get_text().splitlines()]
    assert [line for line in lines if " ".join(line.split()) not in printed] == []


def test_a_table_keeps_text_as_text():
    page = show.table("<b>", {"<i>": ["<script>"], "n": [-1234.50001]})._repr_mimebundle_()[
        "text/html"
    ]
    assert all(part in page for part in ["&lt;b&gt;", "&lt;i&gt;", "&lt;script&gt;", "−1,234.5<"])
    with pytest.raises(ValueError, match="one length"):
        show.table("", {"a": [1], "b": []})
