"""Splits Markdown into blocks, and each block into what a reader sees and what is hidden."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from markdown_it import MarkdownIt

from checks.notation import CLOSE, OPEN, Text, from_tex, from_unicode

_PARSER = MarkdownIt("commonmark").enable("table").disable(["reference", "inline"])
_FRONT_MATTER = re.compile(r"\A---\n.*?\n---$", re.DOTALL | re.MULTILINE)
_DISPLAY_MATHS = re.compile(r"\$\$(?:(?!\n\s*\n|`).)+?\$\$", re.DOTALL)
_INLINE = re.compile(
    r"""
      <!-- (?P<comment>.*?) -->
    | (?P<unclosed> <!-- )
    | \{ (?P<role>[\w:-]+) \} ` (?P<role_text>[^`]*?) (?:<(?P<role_target>[^`<>]*)>)? `
    | (?P<ticks>`+) (?P<code>.+?) (?P=ticks)
    | (?P<dollars>\$\$?) (?P<maths>(?:\\[^$]|[^$\\])+) (?P=dollars)
    | (?P<price> \\?\$ )
    | \\ (?P<escaped>[!-/:-@\[-`{-~])
    | \]\( <? (?P<target>(?:[^\s()<>]|\([^\s()]*\))*) >? (?:\s+"(?P<title>[^"]*)")? \)
    | (?P<tag> </?[A-Za-z][\w-]* (?:\s+[\w:-]+ (?:=(?:"[^"]*"|'[^']*'|[^\s>]+))? )* \s*/?> )
    | (?P<entity> &\#?\w+; )
    | (?P<pipe> \| )
    # Addresses, link definitions, footnote labels, MyST targets and the bars of a quotation.
    | <?https?://[^\s<>]+>? | ^\[[^\]]+\]:[ ]\S*[./\#][A-Za-z]\S* | \[\^\w+\] | ^\([\w-]+\)=$
    | (?<=\n)[ ]*>[> ]*
    # Emphasis.
    | (?<![\w)*])[*_]+(?=[^\s*]) | (?<=[^\s*])[*_]+(?![\w(*])
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_SHOWN_ATTRIBUTE = re.compile(r"""\s(?:alt|title)=(?:"([^"]*)"|'([^']*)'|([^\s>]+))""")
_TAGS = {"sub": "_{", "/sub": "}", "sup": "^{", "/sup": "}"}
_TAGS |= {slash + tag: "" for tag in ("a", "b", "em", "i", "span", "strong") for slash in ("", "/")}
PRICE = 'a dollar sign here becomes maths, or shows wrongly: write "2 dollars"'


@dataclass(frozen=True)
class Span:
    """What some markup holds, and where it is. For a link: its target, and where its text is."""

    start: int
    end: int
    content: str


@dataclass(frozen=True)
class Fence:
    start: int
    language: str
    code: str


@dataclass(frozen=True)
class Phrase:
    """Words that work a figure, or a {demo} that links to one. Its orders open with the figure."""

    start: int
    end: int
    orders: str
    is_demo: bool = False


@dataclass
class Block:
    """A paragraph, heading, table row or run of HTML. Positions are offsets into the cell."""

    kind: str
    text: Text = field(default_factory=lambda: Text.of(""))
    comments: list[Span] = field(default_factory=list)
    maths: list[int] = field(default_factory=list)
    links: list[Span] = field(default_factory=list)
    images: list[Span] = field(default_factory=list)
    code: list[Span] = field(default_factory=list)
    tags: list[Span] = field(default_factory=list)
    phrases: list[Phrase] = field(default_factory=list)
    problems: list[tuple[int, str]] = field(default_factory=list)


def parse(source: str) -> Iterator[Block | Fence]:
    # A line of display maths may look like a list item or a heading; front matter is not shown.
    outline = _DISPLAY_MATHS.sub(lambda match: re.sub(".", "x", match[0]), source)
    outline = _FRONT_MATTER.sub(lambda match: re.sub(".", " ", match[0]), outline)
    lines = [0, *(match.end() for match in re.finditer("\n", source)), len(source)]
    whole = Text.of(source)
    tokens = _PARSER.parse(outline)
    for previous, token in zip([None, *tokens], tokens, strict=False):
        if token.map is None:
            continue
        start, end = lines[token.map[0]], lines[token.map[1]]
        if token.type in ("fence", "code_block"):
            yield Fence(start, token.info.strip(), token.content)
        elif token.type in ("tr_open", "html_block"):
            yield _block(token.tag or "html", source, whole.cut(start, end))
        elif token.type == "inline" and previous and previous.tag not in ("td", "th"):
            # Leaves out the bullet, the list's numbering or the heading's hashes.
            first_line = token.content.partition("\n")[0]
            start = max(start, outline.rfind(first_line, start, lines[token.map[0] + 1]))
            kind = "heading" if previous.type == "heading_open" else "paragraph"
            yield _block(kind, source, whole.cut(start, end))


def _block(kind: str, source: str, raw: Text) -> Block:
    block = Block(kind)
    pieces, position = [], 0
    for match in _INLINE.finditer(raw.chars):
        pieces += [raw.cut(position, match.start()), _shown(block, source, raw, match)]
        position = match.end()
    block.text = from_unicode(Text.join([*pieces, raw.cut(position)]))
    return block


def _shown(block: Block, source: str, raw: Text, match: re.Match[str]) -> Text:
    """What a reader sees of a piece of markup. What is hidden goes to the block's lists."""
    start, end = raw.offsets[match.start()], raw.offsets[match.end() - 1] + 1

    def group(name: str) -> Text:
        return raw.cut(*match.span(name))

    def between(before: str, text: Text, after: str) -> Text:
        return Text.join([raw.expand(match, before), text, raw.expand(match, after)])

    if match["comment"] is not None:
        block.comments.append(Span(start, end, match["comment"]))
    elif match["unclosed"]:
        block.problems.append((start, "this comment does not close within its paragraph"))
    elif match["price"] or (match["maths"] and _is_price(match)):
        block.problems.append((start, PRICE))
    elif match["maths"] and "<!--" in match["maths"]:
        block.problems.append((start, "a mark cannot sit inside maths: put it after the formula"))
    elif match["maths"]:
        block.maths += range(start, end)
        return between(OPEN, from_tex(group("maths")), CLOSE)
    elif match["code"]:
        block.code.append(Span(start, end, match["code"]))
        return between(OPEN, group("code").sub(r"\*\*", "^"), CLOSE)
    elif match["role"]:
        if match["role"] == "doc" and match["role_target"]:
            block.links.append(Span(start, end, match["role_target"]))
        elif match["role"] == "demo":
            orders = " ".join((match["role_target"] or match["role_text"]).split())
            block.phrases.append(Phrase(start, end, orders, is_demo=True))
        return group("role_text")
    elif match["escaped"]:
        return group("escaped")
    elif match["target"] is not None:
        link = Span(source.rfind("[", 0, start), start, match["target"])
        (block.images if source.endswith("!", 0, link.start) else block.links).append(link)
        return between("];", group("title"), ";") if match["title"] else raw.expand(match, "]")
    elif match["tag"]:
        _note_tag(block, source, Span(start, end, match["tag"]))
        attributes = _SHOWN_ATTRIBUTE.finditer(raw.chars, *match.span())
        shown = [raw.expand(found, ";", found.lastindex or 0, ";") for found in attributes]
        name = re.split(r"[\s>]", match["tag"][1:])[0].lower()
        return Text.join([*shown, raw.expand(match, _TAGS.get(name, ";"))])
    elif match["entity"]:
        return raw.expand(match, html.unescape(match["entity"]))
    elif match["pipe"]:
        return raw.expand(match, ";" if block.kind == "tr" else "|")
    return Text.of("")


def _note_tag(block: Block, source: str, tag: Span) -> None:
    block.tags.append(tag)
    if image := re.match(r"""<img\b.*?\ssrc=["']?([^"'>]+?)(?:["'>]|\s\w+=)""", tag.content, re.S):
        block.images.append(Span(tag.start, tag.end, image[1]))
    elif phrase := re.match(r'<span class="do ([^"]*)"', tag.content):
        block.phrases.append(Phrase(tag.start, source.find("</span>", tag.end), phrase[1]))
    elif re.search(r"""\sclass=["']?do\b(?!-)|\sdata-do=""", tag.content):
        block.problems.append((tag.start, 'a phrase must open <span class="do FIGURE ORDERS">'))


def unpaired(tags: list[Span]) -> Iterator[tuple[int, str]]:
    """JupyterLab draws each cell by itself, so a fold or a phrase must close in its own cell."""
    for name in ("details", "summary", "span"):
        opened = []
        for tag in (tag for tag in tags if re.match(rf"</?{name}\b", tag.content)):
            if not tag.content.startswith("</"):
                opened.append(tag.start)
            elif opened:
                opened.pop()
            else:
                yield tag.start, f"this </{name}> closes nothing"
        yield from ((start, f"this <{name}> has no </{name}> in its cell") for start in opened)


def _is_price(match: re.Match[str]) -> bool:
    """Whether a pair of dollar signs is two prices: "$2 … $10", "2$ … 10$" or "$2 … $"."""
    outside = match.string[: match.start()][-1:] + match.string[match.end() :][:1]
    return match["dollars"] == "$" and bool(
        re.search(r"\d", outside) or re.fullmatch(r"\d.*\s", match["maths"], re.DOTALL)
    )
