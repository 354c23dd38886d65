"""Reads a text cell as sentences, each with its marks, formulas and numbers."""

import re
import textwrap
from dataclasses import dataclass, field

from checks.formulas import find_formulas
from checks.labels import Label, Targets, block_labels
from checks.notation import CLOSE, OPEN, Text, in_maths
from checks.numerals import Number, find_numbers
from checks.prose import Block, Fence, Phrase, Span, parse, unpaired

EXEMPTIONS = ("not a result", "quoted", "definition")
_KINDS = "|".join([*EXEMPTIONS, "let", "symbols", "is", "factor", "trend", "share", "holds"])
_MARK = re.compile(rf"\s*(=|(?:{_KINDS})\b):?(.*)", re.DOTALL)
# The first group is a full stop that ends no sentence.
_STOP = re.compile(
    r"(\b(?i:et al|e\.g|i\.e|vs|cf|viz|approx|resp|figs?|eqs?|pp|ch|vol|dr|prof)\."
    r"|\betc\.(?=\)? [a-z(])|^\W*(?:(?:Note|Table|Picture|Exercise) [\d.]+|[A-Z])\.)"
    r"""|[.?!]["”)\]]*\s+(?=\S)"""
)


@dataclass(frozen=True)
class Printed:
    """A number in its block."""

    number: Number
    text: Text

    @property
    def offset(self) -> int:
        return self.text.offsets[self.number.start]

    def __str__(self) -> str:
        return re.sub(f"[{OPEN}{CLOSE}]", "", self.text.chars[self.number.start : self.number.end])


@dataclass(frozen=True)
class Mark:
    """`kind` is the mark's first word, or "="; `body` is what follows it."""

    kind: str
    body: str
    offset: int


@dataclass
class Sentence:
    text: Text
    marks: list[Mark]
    formulas: list[Text]
    numbers: list[Printed]


@dataclass
class Reading:
    """What a text cell holds. Each tuple opens with an offset into the cell."""

    sentences: list[Sentence] = field(default_factory=list)
    fences: list[Fence] = field(default_factory=list)
    phrases: list[Phrase] = field(default_factory=list)
    code: list[Span] = field(default_factory=list)
    images: list[Span] = field(default_factory=list)
    labels: list[tuple[int, str]] = field(default_factory=list)
    problems: list[tuple[int, str]] = field(default_factory=list)


def read_cell(source: str, page_name: str, targets: Targets) -> Reading:
    reading, tags = Reading(), []
    for block in parse(source):
        if isinstance(block, Fence):
            reading.fences.append(block)
            if image := re.fullmatch(r"\{(?:image|figure)\}\s+(.+)", block.language):
                reading.images.append(Span(block.start, block.start, image[1]))
            continue
        text = block.text
        labels = [
            x for x in block_labels(block, page_name, targets) if not _quoted(x, text, source)
        ]
        for label in dict.fromkeys(labels):
            shown = f"{text.chars[label.start : label.end]} (label: {label.kind})"
            found = reading.problems if label.problem else reading.labels
            found.append((text.offsets[label.start], label.problem or shown))
        marks = [mark for each in block.comments if (mark := _read_mark(each, block, source))]
        formulas = list(find_formulas(text, block.maths))
        numbers = [Printed(number, text) for number in unlabelled(text.chars, labels)]
        starts = _sentence_starts(block)
        edges = [0, *(text.offsets[start] for start in starts), len(source)]
        for n, (start, end) in enumerate(zip([0, *starts], [*starts, None], strict=True)):
            inside = range(edges[n], edges[n + 1])
            sentence = Sentence(
                text.cut(start, end),
                [mark for mark in marks if mark.offset in inside],
                [formula for formula in formulas if formula.offsets[0] in inside],
                [number for number in numbers if number.offset in inside],
            )
            reading.sentences.append(sentence)
        reading.problems += block.problems
        reading.phrases += block.phrases
        reading.code += block.code
        reading.images += block.images
        tags += block.tags
    reading.problems += unpaired(tags)
    return reading


def unlabelled(chars: str, labels: list[Label]) -> list[Number]:
    numbers = find_numbers(chars)
    return [n for n in numbers if not any(x.start <= n.digit[0] < x.end for x in labels)]


def _quoted(label: Label, text: Text, source: str) -> bool:
    """Whether this is a source's own table or section: "table 2<!--quoted: KEY -->"."""
    after = source[text.offsets[label.end - 1] + 1 :]
    return label.kind != "citation" and bool(re.match(r"[.,;:)]*<!--\s*quoted\b", after))


def _sentence_starts(block: Block) -> list[int]:
    chars, offsets = block.text.chars, block.text.offsets
    stops = [s for s in _STOP.finditer(chars) if not s[1] and not in_maths(chars, s.start())]
    faults = [(s.end(), "start a new line here") for s in stops if "\n" not in s[0]]
    faults += [(s.start(), "join these lines") for s in re.finditer(r"(?<=[\w,])\n *[a-z]", chars)]
    for at, advice in faults:
        if block.kind == "paragraph" and not in_maths(chars, at):
            block.problems.append((offsets[at], f"write one sentence to a line: {advice}"))
    return [stop.end() for stop in stops]


def _read_mark(comment: Span, block: Block, source: str) -> Mark | None:
    if not (match := _MARK.match(comment.content)):
        return None
    first, _, rest = match[2].partition("\n")
    mark = Mark(match[1], f"{first.strip()}\n{textwrap.dedent(rest)}".strip(), comment.start)
    before = source[: comment.start].rpartition("\n")[2]
    after = re.sub("<!--.*?-->", "", source[comment.end :].partition("\n")[0]).strip()
    opens_line = re.fullmatch(r"[\s>]*(?:[-+*]\s+|\d+[.)]\s+)?", before)
    if opens_line and (mark.kind not in ("let", "symbols") or after):
        problem = "a mark that opens a line splits the paragraph: put it after its number"
    elif not mark.body:
        problem = "this mark is empty: it needs an expression, a reason or a key"
    elif block.kind == "tr" and "|" in comment.content:
        problem = "a | in a mark splits the table's cell"
    elif block.kind != "html" and "--" in comment.content:
        problem = "a mark that holds -- shows on the page"
    else:
        return mark
    block.problems.append((comment.start, problem))
    return None
