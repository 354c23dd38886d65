"""Finds the formulas in a text, and evaluates them with values for their symbols."""

import operator
import re
from collections.abc import Iterator
from typing import Any

import numpy as np
from lark import Lark, LarkError, Token, Tree

from checks.notation import CLOSE, OPEN, Text
from checks.numerals import ABOUT_SHARE, find_numbers

_DERIVATIVE = r"\\frac\{\\partial ([^{}]+)\}\{\\partial ([^{}]+)\}"
_NAME = r"\\?(?:d[A-Za-z]\d+(?=d))?[^\W\d_]+(?:\d+|_[^\W_]|_\{[\w,]+\})?'*"
_PARSER = Lark(
    rf"""
    ?start: product | start "+" product -> add | start "-" product -> subtract
    ?product: signed | product "·" signed -> dot | product ("×" | "*") signed -> times
        | product ("/" | "÷") signed -> divide | product power -> times
    ?signed: power | "-" signed -> negative
    ?power: atom | atom "^" signed -> power | atom "^" _TRANSPOSE -> transpose
    ?atom: NUMBER | NAME | "{{" start "}}" | "√" atom -> sqrt | "÷÷" atom atom -> divide
        | "@" NAME "(" row ")" -> call | ("(" | "[") row (";" row)* (")" | "]") -> matrix
    row: start ("," start)*
    NUMBER: /\d{{1,3}}(,\d{{3}})+(?!\d)|\d*\.?\d+(e[-+]?\d+)?/
    NAME: /{_NAME}/
    _TRANSPOSE.2: /T\b|\\top|\{{(T|\\top)\}}/
    %ignore /\s/
    """,
    parser="lalr",
)
_KNOWN: dict[str, Any] = {name: getattr(np, name) for name in ("exp", "log", "sin", "tanh", "pi")}
_KNOWN |= {"relu": lambda z: np.maximum(z, 0), "max": np.maximum, "min": np.minimum}
_KNOWN["ReLU"] = _KNOWN["relu"]
_ORDER = {"<": operator.lt, ">": operator.gt, "≤": operator.le, "≥": operator.ge, "≠": operator.ne}
RELATION = re.compile("([=≈<>≤≥≠])")
# Outside dollars, a formula is terms with operators between them.
_PIECE = (
    r"(?:[\w^√]|[.,]\d|\{[^{}]*\}|\((?:[^()]|\([^()]*\))*\)|(?<=\d) (?=relu|ReLU|[a-zA-Z][_\d]))"
)
_TERM = rf"-?{_PIECE}++(?:%| per cent)?"
_PLAIN = re.compile(rf"{_TERM}(?: ?[-+×·*/÷=≈] ?{_TERM})+")
_STRAY = re.compile(f"{OPEN} (=)|(=) {OPEN}")


def find_formulas(text: Text, maths: list[int]) -> Iterator[Text]:
    """All but lone symbols and numbers. `maths` has the offsets that lie between dollars."""
    plain = text.chars
    found: list[Text] = []
    for span in re.finditer(f"{OPEN}([^{CLOSE}]*){CLOSE}", text.chars):
        if text.offsets[span.start()] in maths:
            found += _parts(text.cut(*span.span(1)))
        elif not re.search("[A-Za-z]", span[1]):
            continue  # Inline code is no formula, unless it is plain arithmetic.
        plain = plain[: span.start()] + OPEN * len(span[0]) + plain[span.end() :]
    found += [text.cut(*m.span(m.lastindex or 0)) for m in _STRAY.finditer(plain)]
    for match in _PLAIN.finditer(plain):
        if re.search("[=≈]|(?:[\\d)}]|\\b\\w) [-+×·] ", match[0]) and not _is_numbers(match[0]):
            found.append(text.cut(*match.span()))
    for formula in sorted(found, key=lambda each: each.offsets):
        if not (_is_numbers(formula.chars) or re.fullmatch(_NAME, _spelled(formula.chars))):
            yield formula


def _parts(text: Text) -> Iterator[Text]:
    """The formulas that commas and semicolons separate."""
    depth = start = 0
    for match in re.finditer(r"[(\[{}\])]|;|,(?!\d{3})|\Z", text.chars):
        depth += bool(match[0]) * ((match[0] in "([{") - (match[0] in ")]}"))
        if not match[0] or (match[0] in ",;" and depth == 0):
            if part := re.compile(r"\S(?:.*[^\s.])?", re.S).search(
                text.chars, start, match.start()
            ):
                yield text.cut(*part.span())
            start = match.end()


def _is_numbers(chars: str) -> bool:
    for number in reversed(find_numbers(chars)):
        chars = f"{chars[: number.start]}#{chars[number.end :]}"
    return bool(re.fullmatch(r"[\s(≈]*#?(?:\s*[,;]\s*#)*[\s).]*", chars))


def _spelled(chars: str) -> str:
    chars = re.sub(r"\\(?:text|math..|operatorname)\{([\w ]+)\}", lambda m: key(m[1]), chars)
    chars = re.sub(r"\\(hat|bar)[ {](\w)((?<=\{\w)\})?", r"\2\1", chars)
    chars = re.sub(_DERIVATIVE, lambda m: key(f"d{m[1]}d{m[2]}"), chars)
    return chars.replace(r"\frac", "÷÷").replace("%", "/100").replace("per cent", "/100")


def key(symbol: str) -> str:
    """One spelling for h1, h_1 and h_{1}, which is also a name in Python."""
    return re.sub(r"[\\{},_ ]", "", symbol).replace("'", "prime")


def symbols(chars: str) -> list[str]:
    names = re.findall(rf"\de[-+]?\d|\^\{{?(?:T\b|\\top)|({_NAME})", _spelled(chars))
    return [name for name in dict.fromkeys(map(key, names)) if name and name not in _KNOWN]


def falsehood(chars: str, bound: dict[str, Any], value: Any = None) -> str | None:
    """What is wrong, unless each side agrees with the next, and the last with the code's value."""
    parts, names = RELATION.split(chars), _KNOWN | bound
    sides, signs = [side.strip() for side in parts[::2]], parts[1::2]
    try:
        with np.errstate(all="ignore"):
            values = [_value(_parse(side, names), names) for side in sides]
        values += [] if value is None else [np.asarray(value, float)]
    except LarkError:
        return "it cannot be read: put it whole between dollars, in the notation of docs/marks.md"
    except (TypeError, ValueError) as error:
        return f"it cannot be worked out: {error}"
    if value is not None:
        sides, signs = [*sides, "the code"], [*signs, "="]
    for n, sign in enumerate(signs):
        a, b = (np.squeeze(np.asarray(each, float)) for each in values[n : n + 2])
        if not _agree(sides[n], a, sign, sides[n + 1], b):
            return f"{sides[n]} gives {brief(a)}, and {sides[n + 1]} gives {brief(b)}"
    return None


def brief(value: Any) -> str:
    numbers = [f"{number:.10g}" for number in np.ravel(value)]
    return ", ".join(numbers[:8]) + ", …" * (len(numbers) > 8) or "nothing"


def _agree(left: str, a: Any, sign: str, right: str, b: Any) -> bool:
    if not (a.size and b.size) or (a.ndim and b.ndim and a.shape != b.shape):
        return False
    if sign in _ORDER:
        return bool(np.all(_ORDER[sign](a, b)))
    # A side that is one number has the precision it is printed with.
    lone = [
        all(map(number.matches, other.ravel().tolist()))
        for side, other in ((left, b), (right, a))
        for number in find_numbers(sign + side)
        if (number.start, number.end) == (1, len(side) + 1)
    ]
    share = float(ABOUT_SHARE) if sign == "≈" else 1e-9
    return any(lone) if lone else np.allclose(a, b, rtol=share, atol=1e-12)


def _parse(side: str, names: dict[str, Any]) -> Tree[Token]:
    def mark_call(name: re.Match[str]) -> str:
        return "@" * callable(names.get(key(name[0]))) + name[0]

    return _PARSER.parse(re.sub(_NAME, mark_call, _spelled(side)))


def _value(node: Tree[Token] | Token, names: dict[str, Any]) -> Any:
    if isinstance(node, Token):
        found = node.replace(",", "") if node.type == "NUMBER" else names[key(node)]
        return found if callable(found) else np.asarray(found, float)
    parts = [_value(child, names) for child in node.children]
    match node.data:
        case "row":
            return parts
        case "call":
            return np.asarray(parts[0](*parts[1]), float)
        case "matrix" if len(parts) == 1:
            return parts[0][0] if len(parts[0]) == 1 else np.array(parts[0])
        case "matrix":
            return np.array(parts)
        case "times" | "dot":
            a, b = parts
            inner = min(a.size, b.size) > 1 and (node.data == "dot" or max(a.ndim, b.ndim) > 1)
            return a @ b if inner else a * b
    return getattr(np, node.data)(*parts)
