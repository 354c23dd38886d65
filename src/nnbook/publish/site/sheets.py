"""Joining style sheets into one, less the rules that nothing on the site can match.

PurgeCSS does the same, but a site built without npm should be as light as any other.
"""

import os
import re
from collections.abc import Iterator, Sequence, Set
from itertools import pairwise
from pathlib import Path
from typing import Any

import tinycss2

_IMPORT = re.compile(r"""@import\s*(?:url\()?["']([^"':]+)["']\)?;""")
_RELATIVE_URL = re.compile(r"""url\((["']?)(?![a-z]+:|[#/%])([\w./-]+)""")
_GROUPS = {"media", "supports", "container"}


def join(sheets: Sequence[Path], folder: Path) -> str:
    """The sheets and their imports, with addresses that hold from this folder."""

    def read(sheet: Path) -> str:
        def moved(url: re.Match[str]) -> str:
            return f"url({url[1]}{Path(os.path.relpath(sheet.parent / url[2], folder)).as_posix()}"

        parts = _IMPORT.split(sheet.read_text(encoding="utf-8-sig"))
        parts[::2] = [_RELATIVE_URL.sub(moved, own) for own in parts[::2]]
        parts[1::2] = [read(sheet.parent / name) for name in parts[1::2]]
        return "".join(parts)

    return "\n".join(map(read, sheets))


def variables_read(css: str) -> set[str]:
    return set(re.findall(r"var\(\s*(--[\w-]+)", css))


def prune(css: str, words: Set[str]) -> str:
    """Drops each selector that needs a class or an id which is not among the words.

    A variable stays if it is among the words, or if a rule that stays reads it.
    """
    while True:  # a variable that goes may have been the last to read another
        shorter = "".join(_kept(css, words | variables_read(css)))
        if shorter == css:
            return '@charset "UTF-8";' + css
        css = shorter


def _kept(css: Any, words: Set[str]) -> Iterator[str]:
    for rule in tinycss2.parse_rule_list(css, skip_whitespace=True):
        if rule.type == "comment":
            if rule.value.startswith("!"):  # a licence
                yield rule.serialize()
        elif rule.type == "qualified-rule":
            selectors = ",".join(_possible(rule.prelude, words))
            if selectors and (declarations := ";".join(_needed(rule.content, words))):
                yield f"{selectors}{{{declarations}}}"
        elif rule.type == "error":
            raise ValueError(f"A style sheet of the theme cannot be read: {rule.message}")
        elif rule.lower_at_keyword in _GROUPS:
            if inner := "".join(_kept(rule.content, words)):
                yield f"@{rule.at_keyword}{tinycss2.serialize(rule.prelude)}{{{inner}}}"
        elif rule.lower_at_keyword != "charset":
            yield rule.serialize()


def _split(tokens: list[Any], sign: str) -> list[list[Any]]:
    signs = [place for place, token in enumerate(tokens) if token == sign]
    return [tokens[start + 1 : end] for start, end in pairwise([-1, *signs, len(tokens)])]


def _needed(tokens: list[Any], words: Set[str]) -> Iterator[str]:
    for declaration in _split(tokens, ";"):
        text = tinycss2.serialize(token for token in declaration if token.type != "comment").strip()
        if text and (not text.startswith("--") or text.partition(":")[0].strip() in words):
            yield text


def _possible(tokens: list[Any], words: Set[str]) -> Iterator[str]:
    """Brackets are single tokens, so nothing inside `:not()` or `:is()` counts as needed."""
    for selector in _split(tokens, ","):
        needed = {
            token.value
            for before, token in zip([None, *selector], selector, strict=False)
            if token.type == "hash" or before == "."
        }
        if needed <= words:
            yield tinycss2.serialize(selector).strip()
