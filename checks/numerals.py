"""Finds the numbers in a text, and says which values each may stand for."""

import math
import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction

from checks.notation import CLOSE, OPEN, in_maths

NOISE = Fraction(1, 10**9)
# How far "about 2/3" may be off: a fraction has no last digit to round to.
ABOUT_SHARE = Fraction(5, 100)

_SMALL = "one|two|three|four|five|six|seven|eight|nine"
_TEENS = "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_ORDINALS = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth"
_WORDS = {word: n for n, word in enumerate(f"{_SMALL}|{_TEENS}".split("|"), 1)}
_WORDS |= {word: 10 * n for n, word in enumerate(_TENS.split("|"), 2)}
_SCALES = {"hundred": 2, "thousand": 3, "million": 6, "billion": 9, "trillion": 12}
SCALE = rf"(?:{'|'.join(_SCALES)})\b"

_GAP = rf"[\s{OPEN}{CLOSE}]*"
_DECIMAL = r"(?:[1-9]\d{0,2}(?:[,_]\d{3})+(?!\d)|\d+)(?:\.\d+)?|(?<![\w.])\.\d+"
_DIVISOR = rf"(?=[0.]*[1-9])(?>{_DECIMAL})"
_EXPONENT = r"(?:[-+]?\d++(?!\.\d)|\{[-+]?\d+\}|\([-+]?\d+\))"
NUMBER = rf"""
    (?: \\frac \s* \{{ \s* (?P<over>{_DECIMAL}) \s* \}} \s* \{{ \s* (?P<under>{_DIVISOR}) \s* \}}
      | (?<![/^√]) (?P<top>{_DECIMAL}) / (?P<bottom>{_DIVISOR}) (?![/^]|[eE][-+]?\d)
      | (?P<vulgar>[¼-¾⅐-⅞])
      | 10\^ (?P<power>{_EXPONENT})
      | (?P<digits>{_DECIMAL})
        (?: (?: [eE](?=[-+]?\d) | \s*[×·]\s*10\^ ) (?P<exponent>{_EXPONENT}) )?
      | \b (?P<words>(?i:
            (?:{_TENS}) (?:-(?:{_SMALL}))? \b (?!-(?:{_ORDINALS}))
          | (?:{_TEENS}|{_SMALL.removeprefix("one|two|")}) \b
          | (?:one|two) (?=[\s-]{SCALE})
          | (?={SCALE})
        ))
    )
    (?P<scale> (?i: (?:{_GAP}|-) {SCALE} )* )
    (?P<percent> {_GAP} (?: % | per\s*cent\b ) )?
"""
_SCRIPT = r"[_^](?:\{(?:[^{}]|\{[^{}]*\})*\}|\([^()]*\)|-?[^\W_]+)"
_LETTER = r"[^\W\d_¼-¾⅐-⅞]"
# A symbol or a closing bracket, with the digits, subscripts and powers that belong to it.
_NAME = rf"""
    GPT[-‑][23](?!\.?\d)
  | {_LETTER} [^\W_]* (?:(?<=\d)(?:\.\d+)+)? '* (?:{_SCRIPT})*
  | [)\]}}|‖] (?:{_SCRIPT})+
"""
# Names that hold a number: 2D, and a program with its version.
_TERM = r"""
    \b [1-4]-?D \b
  | \b (?:Python|NumPy|PyTorch|JupyterLab|Chrome|Firefox|Safari) [ \xa0] \d+ (?:\.\d+)*
"""
_NUMBER_OR_NAME = re.compile(rf"{_TERM} | (?P<number>{NUMBER}) | {_NAME}", re.VERBOSE)
_ABOUT = re.compile(rf"(?:\b(?:about|roughly|near)|≈){_GAP}$", re.IGNORECASE)


@dataclass(frozen=True)
class Number:
    """A printed number. Positions count in the text that it was found in."""

    start: int
    end: int
    value: Fraction
    tolerance: Fraction
    # The last digit that counts (or the whole of a word), and what one more there is worth.
    digit: tuple[int, int]
    step: Fraction

    def matches(self, value: float) -> bool:
        return math.isfinite(value) and abs(Fraction(value) - self.value) <= self.tolerance


def find_numbers(chars: str) -> list[Number]:
    return [read_number(match) for match in _NUMBER_OR_NAME.finditer(chars) if match["number"]]


def is_about(before: str) -> bool:
    return bool(_ABOUT.search(before[-30:]))


def _is_sign(chars: str, position: int) -> bool:
    """Whether the minus at this position is a sign, and no subtraction, hyphen or dash."""
    before = chars[:position].rstrip()
    if before.endswith(tuple(f"=≈([{{+×·÷^{OPEN}")):
        return True
    if in_maths(chars, position):
        opens_bars = before.endswith("|") and before[before.rfind(OPEN) :].count("|") % 2 == 1
        return opens_bars or before.endswith(tuple("-*/,;:<>≤≥≠→"))
    follows_operand = re.match(rf"[\w)\]}}%{CLOSE}-]", chars[:position][-1:])
    return not follows_operand and not chars[position + 1 : position + 2].isspace()


def word_value(words: str) -> int:
    """The value of "four" or "Twenty-one". Before a bare "thousand" there is no word: 1."""
    return sum(_WORDS[word] for word in words.lower().split("-")) if words else 1


def read_number(match: re.Match[str]) -> Number:
    """The number that `NUMBER` matched, with its sign and the "about" before it."""
    chars, start = match.string, match.start()
    before = chars[:start].rstrip()
    negative = before.endswith("-") and _is_sign(chars, len(before) - 1)
    if negative:
        start = len(before) - 1
    about = is_about(chars[:start])

    is_fraction = bool(match["over"] or match["top"] or match["vulgar"])
    size, step, digit = _fraction(match) if is_fraction else _decimal(match, about)
    exponent = int((match["power"] or match["exponent"] or "0").strip("{}()"))
    zeros = sum(_SCALES[word] for word in re.findall(SCALE, match["scale"].lower()))
    scale = Fraction(10) ** (exponent + zeros - (2 if match["percent"] else 0))
    size, step = size * scale, step * scale

    if is_fraction and about:
        tolerance = min(step / 2, size * ABOUT_SHARE)
    elif not is_fraction and (about or match["percent"] or "." in (match["digits"] or "")):
        # The excess lets a tie round either way, though the float is a hair off the tie.
        tolerance = step / 2 + step / 10**6
    else:
        # The cap keeps the last digit of a ten-digit count from passing as noise.
        tolerance = min(NOISE * max(size, min(step, Fraction(1))), step / 4)
    return Number(start, match.end(), -size if negative else size, tolerance, digit, step)


_Reading = tuple[Fraction, Fraction, tuple[int, int]]


def _value(numeral: str) -> Fraction:
    return Fraction(numeral.replace(",", ""))


def _last_place(numeral: str) -> Fraction:
    return Fraction(1, 10 ** len(numeral.partition(".")[2]))


def _fraction(match: re.Match[str]) -> _Reading:
    if match["vulgar"]:
        value = Fraction(unicodedata.numeric(match["vulgar"])).limit_denominator(10)
        return value, Fraction(1, value.denominator), match.span("vulgar")
    top, bottom = ("over", "under") if match["over"] else ("top", "bottom")
    divisor, end = _value(match[bottom]), match.end(top)
    return _value(match[top]) / divisor, _last_place(match[top]) / divisor, (end - 1, end)


def _decimal(match: re.Match[str], about: bool) -> _Reading:
    if match["power"]:
        end = match.start("power") + len(match["power"].rstrip("})"))
        return Fraction(1), Fraction(1), (end - 1, end)
    if match["words"] is not None:
        count = word_value(match["words"])
        step = 10 if about and count % 10 == 0 else 1
        return Fraction(count), Fraction(step), match.span("words")
    numeral = match["digits"]
    significant = (numeral.rstrip("0,_") or numeral) if about and "." not in numeral else numeral
    zeros = numeral[len(significant) :].count("0")
    end = match.start("digits") + len(significant)
    return _value(numeral), _last_place(numeral) * 10**zeros, (end - 1, end)
