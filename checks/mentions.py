"""Whether the names in inline code, and the images, exist."""

import builtins
import keyword
import re
import sys
from collections.abc import Iterator
from types import ModuleType
from typing import Any
from urllib.parse import unquote, urlsplit

import numpy as np

import nn
import nnbook
from checks.book import Page
from nnbook import chapter, experiments, figures, show

#: The text may speak of these on a page that does not import them.
_MODULES = {
    each.__name__.split(".")[-1]: each for each in (nnbook, chapter, experiments, figures, show)
}
_KNOWN = {"nn", "np", "numpy", *_MODULES, *nn.__all__, *np.__all__, *dir(np.ndarray)}
_KNOWN |= {*vars(builtins), *keyword.kwlist, *sys.stdlib_module_names}
_DOTTED = re.compile(r"(?<![\w./-])[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+")
_FILE = re.compile(r"\.(?:py|js|md|ipynb|html|json|css)$")
# A single letter is a symbol of the mathematics.
_LONE = re.compile(r"([A-Za-z_]\w+)(?:\(.*\)|\[.*\])?")
_FENCE = re.compile(r"```.*?```", re.DOTALL)


def vocabulary(page: Page) -> set[str]:
    """Every word of the code that a page shows or runs. An exercise's starter is an output."""
    code = [fence for cell in page.cells for fence in _FENCE.findall(cell.source)]
    for _, cell in page.code_cells():
        code += [cell.source, *(out.get("data", {}).get("text/html", "") for out in cell.outputs)]
    return _KNOWN.union(re.findall(r"\w+", " ".join(code)))


def name_problems(code: str, page: Page, scope: dict[str, Any], words: set[str]) -> Iterator[str]:
    """Only a module's names are followed: `layer.W` may speak of the reader's own `layer`."""
    for dotted in _DOTTED.findall(code):
        first, *rest = dotted.split(".")
        thing = (_MODULES | scope).get(first)
        if isinstance(thing, ModuleType) and not _FILE.search(dotted):
            for name in rest:
                if isinstance(thing, ModuleType) and not hasattr(thing, name):
                    yield f"{dotted} does not exist"
                    break
                thing = getattr(thing, name, None)
    # A Markdown page has no code of its own for a lone name to come from.
    if page.code_cells() and (lone := _LONE.fullmatch(code)) and lone[1] not in words:
        yield f"{lone[1]} is in none of this page's code, nor in nn, NumPy or Python"


def image_exists(address: str, page: Page, index: int) -> bool:
    """One on another site is taken on trust."""
    parts = urlsplit(address)
    if parts.scheme == "attachment":
        return unquote(parts.path) in page.cells[index].get("attachments", {})
    return bool(parts.scheme or parts.netloc) or (page.path.parent / unquote(parts.path)).is_file()
