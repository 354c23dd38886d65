"""Arrays that do not fit together, explained by the shapes in the reader's own line."""

import ast
import re
from collections.abc import Callable
from typing import Any

import numpy as np

#: The value of a part of the line that failed, or None if it cannot be had.
Lookup = Callable[[ast.expr], Any]


def in_words(shape: tuple[int, ...]) -> str:
    def some(count: int, thing: str) -> str:
        return f"{count} {thing}{'s' * (count != 1)}"

    match shape:
        case ():
            return "a single number"
        case (length,):
            return f"a vector of {some(length, 'number')}"
        case (rows, columns):
            return f"a matrix of {some(rows, 'row')} and {some(columns, 'column')}"
    return f"an array of shape {shape}"


def misfit(message: str, failed: ast.AST | None, lookup: Lookup, code: str) -> str:
    """Words to replace NumPy's message, if that is about shapes. failed is a part of code."""
    parts = [(ast.unparse(part), lookup(part)) for part in _operands(failed)]
    shapes = [(name, v.shape) for name, v in parts if isinstance(v, np.ndarray | np.number)]
    facts = ", and ".join(f"{name} is {in_words(shape)}" for name, shape in shapes)
    facts += ". " * bool(facts)
    entrywise = re.search(r"broadcast .*?(\([\d,]*\)).*?(\([\d,]*\))", message)
    ambiguous = "truth value of an array" in message
    if (entrywise or ambiguous) and _compares_lists(failed, [value for _, value in parts]):
        return (
            "lists and pairs of arrays cannot be compared as a whole. To tell a layer by its "
            "place, count with `for i, layer in enumerate(net)`, and test `i == len(net) - 1`."
        )
    if ambiguous:
        return f"{facts}max and if take one number. For a whole array, use np.maximum or np.where."
    if entrywise:
        one, other = (in_words(ast.literal_eval(shape)) for shape in entrywise.groups())
        return f"{facts}This works entry by entry, so it cannot pair {one} with {other}."
    if "matmul: Input operand" in message or "not aligned" in message:
        return facts + _product(shapes, code)
    if "inhomogeneous shape" in message:
        return (
            "this makes one array out of parts of different shapes, such as rows of unequal "
            "length, or a layer's W and b. Make the rows equal, or work on each W and b by itself."
        )
    return ""


def _operands(node: ast.AST | None) -> list[ast.expr]:
    match node:
        case ast.BinOp(left, _, right) | ast.AugAssign(left, _, right):
            return [left, right]
        case ast.Compare(left, _, others):
            return [left, *others]
        case ast.Call(ast.Attribute(owner, "dot" | "index"), [only]):
            return [owner, only]
        case ast.Call(_, arguments):
            return arguments
        case ast.If(test) | ast.IfExp(test) | ast.While(test):
            return _operands(test)
    return []


def _compares_lists(node: ast.AST | None, values: list[Any]) -> bool:
    compares = node is not None and re.search(r" (==|!=|in) |\.index\(", ast.unparse(node))
    return bool(compares and values) and all(isinstance(each, list | tuple) for each in values)


def _product(shapes: list[tuple[str, tuple[int, ...]]], code: str) -> str:
    """Why a matrix product failed, and what would fit."""
    rule = "A product with @ needs each row on its left to be as long as each column on its right."
    if any(shape == () for _, shape in shapes):
        largest = " np.max keeps only the largest entry: np.maximum compares entry by entry."
        return "@ needs a vector or a matrix on each side." + largest * ("np.max(" in code)
    match shapes:
        case [(u, (_,)), (v, (_,))]:
            u, v = u.removesuffix(".T"), v.removesuffix(".T")
            return (
                "Between vectors, @ is the dot product, which needs equal lengths. "
                f"For each entry of one times each of the other, use np.outer({u}, {v})."
            )
        case [(W, (rows, _)), (_, (length,))] if rows == length:
            turned = W.removesuffix(".T") if W.endswith(".T") else f"{W}.T"
            return f"@ needs one number for each column. {turned} would fit: .T swaps the sides."
        case [(v, (length,)), (W, (_, columns))] if columns == length:
            return f"{rule} {W} @ {v} would fit."
    return rule
