"""Each bold term gets an anchor, and the glossary's links open there.

glossary.md names only the page, so the text can be rewritten freely. Where that page does not have
the term in bold, the link opens at its top: tests/book/test_pages.py refuses that in our own book.
"""

import posixpath
import re

from docutils import nodes
from sphinx.application import Sphinx

#: A few words with no punctuation. Bold sentences and labels are not terms.
_TERM = re.compile(r"[A-Za-z-]+(?: [A-Za-z-]+){0,2}")


def _anchor(term: str) -> str:
    return f"term-{nodes.make_id(term)}"


def _mark(app: Sphinx, doctree: nodes.document) -> None:
    for bold in doctree.findall(nodes.strong):
        if _TERM.fullmatch(bold.astext()) and (anchor := _anchor(bold.astext())) not in doctree.ids:
            bold["ids"].append(anchor)
            doctree.ids[anchor] = bold


def _aim(app: Sphinx, doctree: nodes.document, page: str) -> None:
    for entry in doctree.findall(nodes.definition_list_item):
        anchor = _anchor(entry[0].astext())
        for link in entry.findall(nodes.reference):
            target = posixpath.join(posixpath.dirname(page), link.get("refuri", ""))
            if (target := target.removesuffix(".html")) not in app.env.found_docs:
                continue
            for found in app.env.get_doctree(target).ids:  # in reading order
                if found in (anchor, f"{anchor}s"):
                    link["refuri"] += f"#{found}"
                    break


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", _mark)
    app.connect("doctree-resolved", _aim)
