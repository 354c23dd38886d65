"""Numbers as the book prints them: real minus signs, thousands commas, no trailing zeros.

format.js prints the same text in the browser. An exact tie goes to the even digit.
"""

import math
import re
from collections.abc import Iterable
from html import escape
from typing import SupportsFloat

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
#: A numbered unit, input, sum or output. dom.js has the same rule.
_SYMBOL = re.compile(r"\b([hxyz])(\d{1,2})\b", re.ASCII)
_TONED = ("h1", "h2")


def fixed(value: SupportsFloat, decimals: int = 4) -> str:
    """To at most this many decimals. Rounding twice keeps a tie from tipping on the last bit."""
    if not abs(float(value)) < 1e15:
        return short(value)
    text = f"{round(float(value), decimals + 6):z,.{decimals}f}"
    return (text.rstrip("0").rstrip(".") if "." in text else text).replace("-", "−")


def short(value: SupportsFloat, digits: int = 3) -> str:
    """To this many significant digits, with a power of ten if very large or small."""
    if not math.isfinite(value):
        return "too large"
    before, after = f"{float(value):.14e}".split("e")
    mantissa, exponent = float(before), int(after)
    if fixed(abs(mantissa), digits - 1) == "10":
        mantissa, exponent = mantissa / 10, exponent + 1
    if -4 <= exponent < 9:
        return fixed(value, max(0, digits - 1 - exponent))
    factor = fixed(mantissa, digits - 1)
    return power(exponent) if factor == "1" else f"{factor} × {power(exponent)}"


def power(exponent: int) -> str:
    return "10" + str(exponent).translate(_RAISED)


def listed(values: Iterable[SupportsFloat]) -> str:
    return ", ".join(fixed(value) for value in values)


def as_html(words: str) -> str:
    """Each h1 has a subscript and its colour, and still reads "h1". All else is escaped."""

    def written(symbol: re.Match[str]) -> str:
        plain = f"{symbol[1]}<sub>{symbol[2]}</sub>"
        return f'<span class="nn-{symbol[0]}">{plain}</span>' if symbol[0] in _TONED else plain

    # Quotes are escaped last, because the escape of an apostrophe holds "x27".
    return _SYMBOL.sub(written, escape(words, quote=False)).replace("'", "&#x27;")


def as_svg(escaped: str) -> str:
    """The same inside an SVG's text, which steps down for a subscript, and up again."""

    def written(symbol: re.Match[str]) -> str:
        tone = f' style="fill: var(--nn-{symbol[0]})"' if symbol[0] in _TONED else ""
        lowered = f'<tspan dy="2.5" font-size="75%">{symbol[2]}</tspan>'
        return f'</tspan><tspan{tone}>{symbol[1]}{lowered}</tspan><tspan dy="-2.5">'

    marked, found = _SYMBOL.subn(written, escaped)
    return f"<tspan>{marked}</tspan>" if found else escaped


def as_unicode(words: str) -> str:
    """The same where there is no markup: h₁."""
    return _SYMBOL.sub(lambda symbol: symbol[0].translate(_LOWERED), words)
