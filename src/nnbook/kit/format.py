"""Numbers as the book prints them: real minus signs, thousands commas, no trailing zeros.

format.js prints the same text in the browser. An exact tie goes to the even digit.
"""

import math
from collections.abc import Iterable
from typing import SupportsFloat

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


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
