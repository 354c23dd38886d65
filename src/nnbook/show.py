"""Tables, plots and source listings that read the same on the site, in JupyterLab and on GitHub."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

import nn
from nn.layers import Network

from .figures.plot import plot as _plot
from .figures.plot.sampling import Model
from .kit.format import as_html, fixed

__all__ = ["derivatives", "plot", "source", "table"]

_TONES = {"y": "network", "best line": "line"}


class _Output:
    def __init__(self, bundle: dict[str, str]) -> None:
        self._bundle = bundle

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return self._bundle

    def __repr__(self) -> str:
        return self._bundle["text/plain"]


def table(caption: str, columns: Mapping[Any, Iterable[Any]], *, decimals: int = 4) -> _Output:
    """A table with these named columns. Numbers get at most this many decimals."""
    head = [str(name) for name in columns]
    cells = [[_cell(value, decimals) for value in column] for column in columns.values()]
    if len({len(column) for column in cells}) != 1:
        raise ValueError(f"a table needs columns of one length, not {list(map(len, cells))}")
    rows = list(zip(*cells, strict=True))
    top = "".join(
        f'<th scope="col" class="nn-{_TONES.get(name, "ink")}">{as_html(name)}</th>'
        for name in head
    )
    body = "".join(
        f'<tr><th scope="row">{as_html(first)}</th>'
        + "".join(f"<td>{as_html(cell)}</td>" for cell in rest)
        + "</tr>\n"
        for first, *rest in rows
    )
    html = (
        f'<table class="nn-printed-table">\n<caption>{as_html(caption)}</caption>\n'
        f"<thead><tr>{top}</tr></thead>\n<tbody>\n{body}</tbody>\n</table>"
    )
    plain = "\n".join([caption, *(" | ".join(row) for row in [head, *rows])])
    return _Output({"text/html": html, "text/plain": plain})


def _cell(value: Any, decimals: int) -> str:
    if isinstance(value, str):
        return value
    return fixed(value, decimals) if np.isfinite(float(value)) else str(value).replace("-", "−")


def derivatives(
    caption: str, net: Network, x: ArrayLike, target: ArrayLike, *, biases: bool = True
) -> _Output:
    """The rows of nn.trace for one example, with where each value comes from."""
    rows = [row for row in nn.trace(net, x, target) if biases or not row.name.startswith("bias")]
    errors = zip(np.ravel(nn.predict(net, x)), np.ravel(target), strict=True)
    # The last factor is shown by its origin: an output's error, or the input of a weight.
    origins = {row.name: row.name[7:].split(" → ")[0] for row in rows if "→" in row.name}
    for row, (y, wanted) in zip(rows, errors, strict=False):
        origins[row.name] = f"({fixed(y)} − {_bracketed(wanted)})"

    def product(term: tuple[float, ...], origin: str | None) -> str:
        factors = [fixed(term[0]), *map(_bracketed, term[1:])]
        return " · ".join([*factors[:-1], origin or factors[-1]])

    sums = [" + ".join(product(term, origins.get(row.name)) for term in row.terms) for row in rows]
    names, values = [row.name for row in rows], [row.value for row in rows]
    return table(caption, {"derivative of the loss for": names, "from": sums, "value": values})


def _bracketed(value: float) -> str:
    return f"({fixed(value)})" if value < 0 else fixed(value)


def plot(model: Model, x: ArrayLike, target: ArrayLike, losses: ArrayLike | None = None) -> Any:
    """A live figure of a one-input network or a function, over its data and above its losses."""
    return _plot(model, x, target, losses)


def source(function: Callable[..., Any]) -> _Output:
    """A function's real source code."""
    code = inspect.getsource(function)
    return _Output({"text/markdown": f"```python\n{code}```", "text/plain": code})
