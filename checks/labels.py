"""Numbers that point at something (Table 2, section 3.1, a cited year), and whether it exists."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from nbformat import NotebookNode
from pybtex.database import parse_string
from pybtex.richtext import Text as RichText

from checks.book import Page, page_paths
from checks.prose import Block, Span

_WHOLE = r"(?!\.?\d)"
_NUMBERING = {
    "table": r"\d+",
    "picture": r"\d+",
    "note": r"\d+",
    "section": r"3\.\d+",
    "exercise": r"3\.\d+\.\d+",
    "chapter": "3",
}
_OPENING = re.compile(rf"[\s\[]*(?i:section\s+|chapter\s+)?(3(?:\.\d+)?){_WHOLE}(?!,\d)")
# A caption opens a paragraph, an element or an alt text; "see Table 4." defines nothing.
_CAPTION = re.compile(
    r"""(?:\A|\n\s*\n|<\w[^<>]*>|alt="|!\[)[\s*]*(Table|Picture)\s(\d+)\.(?!\d)"""
)
_NOTE = re.compile(r"(?m)^(?:[>\s]|<[^<>]*>)*\*\*(Note)\s(\d+)\.\*\*")
_EXERCISE = re.compile(r"(?m)^(?:[>#\s]|<[^<>]*>)*\*\*(Exercise)\s(3\.\d+\.\d+)")


@dataclass(frozen=True)
class Label:
    """Positions count in the text that the label was found in."""

    start: int
    end: int
    kind: str
    problem: str | None


@dataclass(frozen=True)
class Targets:
    """What labels can point at: pairs like ("table", "2"), and each source's author and year."""

    defined: set[tuple[str, str]]
    sources: dict[str, tuple[str, str]]
    #: By a page's file name, a problem for each of its labels that the book gives out twice.
    repeated: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def read(cls, chapters: Path) -> "Targets":
        defined = {("chapter", "3")}
        places: dict[tuple[str, str], list[tuple[Page, int]]] = defaultdict(list)
        for page in map(Page.read, page_paths(chapters)):
            defined.add(("section", _page_number(page.path.name)))
            for index, cell in enumerate(page.cells):
                for kind, number in _definitions(cell):
                    places[kind.lower(), number].append((page, index))
        repeated = defaultdict(list)
        for (kind, number), found in places.items():
            where = "; ".join(page.locate(index) for page, index in found)
            for page, index in found if len(found) > 1 else []:
                problem = page.problem(index, f"more than one {kind} is numbered {number}: {where}")
                repeated[page.path.name].append(problem)
        sources = _read_sources(chapters.resolve().parent / "references.bib")
        return cls(defined | set(places), sources, repeated)


def _definitions(cell: NotebookNode) -> Iterator[tuple[str, str]]:
    if cell.cell_type == "markdown":
        for pattern in (_CAPTION, _NOTE, _EXERCISE):
            yield from pattern.findall(cell.source)
    for output in cell.get("outputs", []):
        # An output holds the same table in several forms.
        shown = [text for mime, text in output.get("data", {}).items() if mime[:5] == "text/"]
        yield from set(_CAPTION.findall("\n\n".join([*shown, output.get("text", "")])))


def _read_sources(path: Path) -> dict[str, tuple[str, str]]:
    if not path.exists():
        return {}
    sources = {}
    for key, entry in parse_string(path.read_text(encoding="utf-8"), "bibtex").entries.items():
        people = entry.persons.get("author") or entry.persons.get("editor")
        surname = str(RichText.from_latex(" ".join(people[0].last_names))) if people else ""
        sources[key] = (surname, entry.fields.get("year", ""))
    return sources


def _page_number(name: str) -> str:
    if match := re.match(r"3-(\d+)-", name):
        return f"3.{match[1]}"
    return "3" if name.partition(".")[0] == "index" else ""


def named_labels(chars: str, targets: Targets) -> Iterator[Label]:
    """Labels such as "Table 2", and each of "notes 3 and 4"."""
    for kind, numbering in _NUMBERING.items():
        one = numbering + _WHOLE
        several = rf"s\s+{one}(?:(?:,\s+|\s+(?:and|to|or)\s+|–){one})*"
        for match in re.finditer(rf"(?i)\b{kind}(?:\s+{one}|{several})", chars):
            for number in re.compile(one).finditer(chars, *match.span()):
                known = (kind, number[0]) in targets.defined
                problem = None if known else f"the book has no {kind} {number[0]}"
                yield Label(*number.span(), kind, problem)


def block_labels(block: Block, page_name: str, targets: Targets) -> Iterator[Label]:
    chars, offsets = block.text.chars, block.text.offsets
    yield from named_labels(chars, targets)
    if block.kind == "heading":
        yield from _opening(chars, 0, len(chars), page_name)
    for link in block.links:
        inside = [i for i, offset in enumerate(offsets) if link.start <= offset < link.end]
        if not inside or "://" in link.content:
            continue
        start, end = inside[0], inside[-1] + 1
        path, _, key = link.content.partition("#")
        name = PurePosixPath(path).name or page_name
        if name == "references.md" and key:
            yield _citation(chars, Span(start, end, key), targets)
        elif PurePosixPath(name).suffix in (".ipynb", ".md", ""):
            yield from _opening(chars, start, end, name)


def _opening(chars: str, start: int, end: int, name: str) -> Iterator[Label]:
    if match := _OPENING.match(chars, start, end):
        agrees = match[1] == _page_number(name)
        problem = None if agrees else f"{match[1]} is not the number of {name}"
        yield Label(*match.span(1), "section", problem)


def _citation(chars: str, link: Span, targets: Targets) -> Label:
    if link.content not in targets.sources:
        return Label(link.start, link.end, "citation", f"references.bib has no {link.content}")
    surname, year = targets.sources[link.content]
    text = " ".join(chars[link.start : link.end].split())
    found = re.compile(rf"\b{re.escape(year)}(?!\d)").search(chars, link.start, link.end)
    if found and re.search(rf"\b{re.escape(surname)}\b", text):
        return Label(*found.span(), "citation", None)
    problem = f"a link to {link.content} must name {surname} and {year}"
    return Label(link.start, link.end, "citation", problem)
