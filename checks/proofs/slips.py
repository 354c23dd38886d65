"""Small changes to a solution's code, one at a time."""

import ast
from collections.abc import Iterator

#: Each goes around a computed value: a sign, a factor, a rounding or a limit.
_AROUND = [
    "-({})",
    "abs({})",
    "0.5 * ({})",
    "np.trunc({})",
    "np.round({}, 3)",
    "np.clip({}, -6, 6)",
]
_OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add, ast.Div],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.MatMult: [ast.Mult],
    ast.Gt: [ast.GtE, ast.Lt, ast.NotEq],
    ast.Eq: [ast.NotEq, ast.GtE, ast.Lt],
}
_FUNCTIONS = {"maximum": "minimum", "zeros": "ones", "normal": "uniform", "relu": "identity"}


def changed(code: str) -> Iterator[tuple[str, str]]:
    """Each change in words, and the code with it. Names swap only within their function."""
    lines, seen = code.encode().splitlines(keepends=True), {ast.unparse(ast.parse(code))}
    for statement in ast.parse(code).body:
        names = sorted(set(_own_names(statement)))
        for node in ast.walk(statement):
            if not isinstance(node, ast.expr) or isinstance(getattr(node, "ctx", 0), ast.Store):
                continue
            assert node.end_lineno
            before = b"".join(lines[: node.lineno - 1]) + lines[node.lineno - 1][: node.col_offset]
            after = b"".join(lines[node.end_lineno - 1 :])[node.end_col_offset :]
            for new in _others(node, names):
                whole = ast.unparse(ast.parse(f"{before.decode()}({new}){after.decode()}"))
                if whole not in seen:
                    seen.add(whole)
                    yield f"line {node.lineno}: {ast.unparse(node)} → {new}", whole


def _own_names(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        match node:
            case ast.arg(name) | ast.Name(name, ast.Store()):
                yield name


def _others(node: ast.expr, names: list[str]) -> Iterator[str]:
    match node:
        case ast.Constant(int(value) | float(value)):
            yield from (repr(value + by) for by in (1, -1, 0.5, 0.001, -0.001))
        case ast.Name(name) if name in names:
            yield from names
        case ast.UnaryOp(_, inner) | ast.Attribute(inner, "T"):
            yield ast.unparse(inner)
        case ast.Attribute(owner, name) if name in _FUNCTIONS:
            yield f"{ast.unparse(owner)}.{_FUNCTIONS[name]}"
        case ast.BinOp(left, op, right):
            swaps = (ast.BinOp(left, other(), right) for other in _OPERATORS[type(op)])
            yield from map(ast.unparse, [left, right, ast.BinOp(right, op, left), *swaps])
        case ast.Compare(left, [test], rights):
            for other in _OPERATORS[type(test)]:
                yield ast.unparse(ast.Compare(left, [other()], rights))
        case ast.IfExp(_, one, other):
            yield from map(ast.unparse, [one, other])
        case ast.Call(_, arguments):
            yield from map(ast.unparse, arguments[:1])
    if isinstance(node, ast.BinOp | ast.Call):
        yield from (around.format(ast.unparse(node)) for around in _AROUND)
