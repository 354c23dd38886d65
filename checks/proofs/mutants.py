"""Wrong versions of a number, a formula, a claim, an order or a table."""

import copy
import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from nbformat import NotebookNode

from checks.claims import WORDS
from checks.marks import Printed
from checks.notation import SUPERSCRIPTS, Text
from checks.numerals import word_value
from checks.prose import Phrase

_TABLE = re.compile(r"<table\b.*?</table>", re.DOTALL)
# The last digit in a <td> that holds a number and no word, and failing that in any <td>.
_NUMERIC_CELL = re.compile(r"<td\b[^>]*>(?:<[^>]*>|[^<A-Za-z])*?(\d)(?:<[^>]*>|[^<\w])*?</td>")
_ANY_CELL = re.compile(r"<td\b[^>]*>(?:<[^>]*>|[^<])*?(\d)(?:<[^>]*>|[^<\d])*?</td>")
# Not the checker's parser, so that what it overlooks is changed all the same.
_TOKEN = re.compile(
    r"""
      (?P<name> \\(?:text|mathrm)\{[\w ]+\} | (?<![^\W\d]|\\)(?!e[-\d])[^\W\d_](?![^\W\d_])
                (?:\d|_\w|_\{\w+\})? | \b(?:fare|input|output|loss|error)\b )
    | \^\{?T | \\[A-Za-z]+
    | (?P<sign> [-+] )
    | \^\{?(?P<power> \d )(?!\d)
    | (?:\d+[.,])*\d*(?P<number> \d )
    """,
    re.VERBOSE,
)


class Edit(NamedTuple):
    """Puts `new` in the place of `text`'s characters from `start` to `end`."""

    kind: str
    text: Text
    start: int
    end: int
    new: str

    def apply(self, source: str) -> str:
        offsets = self.text.offsets[self.start : self.end]
        return source[: min(offsets)] + self.new + source[max(offsets) + 1 :]

    def __str__(self) -> str:
        old = self.text.chars
        return " ".join(f"{old} → {old[: self.start]}{self.new}{old[self.end :]}".split())


def names_in(formula: Text) -> list[str]:
    return [token[0] for token in _TOKEN.finditer(formula.chars) if token["name"]]


def formula_edits(source: str, formula: Text, nearby: list[str]) -> Iterator[Edit]:
    """Changes each sign, power, number and name in turn. A lone name becomes one from `nearby`."""
    chars, names = formula.chars, names_in(formula)
    for token in _TOKEN.finditer(chars):
        if not (kind := token.lastgroup):
            continue
        old, (start, end) = token[kind], token.span(kind)
        if kind == "name":
            at = names.index(old)
            new = next((n for n in names[at:] + names[:at] + nearby if n != old), None)
        elif kind == "sign":
            between_terms = re.search(r"[\w)}\]']\s*$", chars[:start])
            new = "-" if old == "+" else "+" if between_terms else ""
        else:
            digit = int(old) + 1 if old != "9" else 8
            raised = source[formula.offsets[start]] in SUPERSCRIPTS
            new = SUPERSCRIPTS[digit] if raised else str(digit)
        if new is not None:
            yield Edit(kind, formula, start, end, new)


def claim_edits(kind: str, word: Text) -> Iterator[Edit]:
    """One word of each other meaning. "Most" and "few" are "some" too, so those stay."""
    meaning = WORDS[kind][word.chars.lower()]
    for other, new in {value: each for each, value in reversed(WORDS[kind].items())}.items():
        if other != meaning and {other, meaning} not in ({"some", "most"}, {"some", "few"}):
            yield Edit("claim", word, 0, len(word.chars), new)


def order_edits(source: str, phrase: Phrase) -> Iterator[tuple[Edit, bool]]:
    """Changes each number that a phrase sets, and tells whether its words spell that number."""
    whole = Text.of(source).cut(phrase.start, phrase.end)
    at = whole.chars.index(phrase.orders)
    orders = whole.cut(at, at + len(phrase.orders))
    words = re.sub(r"<[^<>]*>|(?<=\d),(?=\d)", "", whole.chars).replace("−", "-")
    for value in re.finditer(r"=(-?[\d.]*(\d))(?= |$)", orders.chars):
        new = "8" if value[2] == "9" else str(int(value[2]) + 1)
        said = value[1] in re.findall(r"-?\d+(?:\.\d+)?", words)
        yield Edit("order", orders, *value.span(2), new), said


def change_number(source: str, printed: Printed, value: float) -> str:
    """The source with the number's last digit off by one, or by two to get clear of a tie."""
    number, offsets = printed.number, printed.text.offsets
    first, last = number.digit
    old = printed.text.chars[first:last]
    start = offsets[first]
    for change in (1, -1, 2, -2):
        moved = number.value + (-change if number.value < 0 else change) * number.step
        if abs(moved - Fraction(value)) < number.step * 0.51:
            continue
        if old.isdecimal():
            count = int(old) + change
            # A digit that became 0 would widen what "about" allows.
            if not 1 <= count <= 9:
                continue
            new = SUPERSCRIPTS[count] if source[start] in SUPERSCRIPTS else str(count)
        elif old.isnumeric():
            new = f"{abs(moved) / number.step}/{1 / number.step}"
        else:
            count = word_value(old)
            count += change * int(count * number.step / abs(number.value))
            if (count % 10 == 0 and word_value(old) % 10) or count in (0, 100):
                continue
            new = f"{count}" if old else f"{count} "
        return source[:start] + new + source[start + len(old) :]
    raise ValueError(f"found no way to change {printed}")


def changed_tables(outputs: list[NotebookNode]) -> Iterator[list[NotebookNode]]:
    """For each table among a cell's outputs, a copy of the outputs with one of its cells wrong."""
    for position, output in enumerate(outputs):
        html = output.get("data", {}).get("text/html", "")
        for table in _TABLE.finditer(html):
            cell = _NUMERIC_CELL.search(html, *table.span())
            if cell := cell or _ANY_CELL.search(html, *table.span()):
                changed = copy.deepcopy(outputs)
                digit = "8" if cell[1] == "9" else str(int(cell[1]) + 1)
                changed[position].data["text/html"] = (
                    html[: cell.start(1)] + digit + html[cell.end(1) :]
                )
                yield changed
