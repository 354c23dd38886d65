"""On the site NumPy's integers have 32 bits, and overflow in silence. Our cells stay far below."""

import ast

import numpy as np
import pytest
from support import ROOT

from checks.book import Page
from checks.python import as_python


class Watched(ast.NodeTransformer):
    """Passes the result of each call and operation through `_watch`, whether or not it is kept."""

    def visit_Call(self, node):
        return ast.Call(ast.Name("_watch", ast.Load()), [self.generic_visit(node)], [])

    visit_BinOp = visit_Call


def largest_integer(cells):
    found = [0]

    def watch(value):
        if isinstance(value, np.ndarray | np.generic) and value.dtype.kind in "iu":
            found.append(int(np.max(np.abs(value), initial=0)))
        return value

    names = {"_watch": watch, "display": print}
    for code in cells:
        exec(ast.unparse(Watched().visit(ast.parse(as_python(code)))), names)
    return max(found)


@pytest.mark.parametrize("path", sorted(ROOT.glob("chapters/*.ipynb")), ids=lambda path: path.stem)
def test_no_cell_comes_near_the_limit(path):
    assert largest_integer(cell.source for _, cell in Page.read(path).code_cells()) < 2**31 / 10


def test_a_large_product_is_seen_though_it_is_only_printed():
    cells = ["import numpy as np", "print(f'{np.prod([4096, 2**20]) / 1e9}', 2**70)"]
    assert largest_integer(cells) == 2**32
