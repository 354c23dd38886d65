"""Where the book's own pages are, and which of them shows a figure."""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from .hosts.modules import PACKAGE


def original() -> Path:
    """The clone that this package is in, or else the copy of the book inside the package."""
    return PACKAGE / "sources" if (PACKAGE / "sources").is_dir() else PACKAGE.parent.parent


def _named(entry: object, book: Path) -> Iterator[str]:
    if isinstance(entry, dict):
        yield from (str(entry[key]) for key in ("root", "file") if key in entry)
        if "glob" in entry:
            for path in sorted(book.glob(entry["glob"])):
                if path.suffix in (".md", ".ipynb") and not path.name.startswith("."):
                    yield path.relative_to(book).as_posix()
        entry = list(entry.values())
    if isinstance(entry, list):
        for each in entry:
            yield from _named(each, book)


def listed(book: Path) -> list[str]:
    """What _toc.yml names, in reading order, as paths with no suffix. No other file is a page."""
    with (book / "_toc.yml").open("rb") as file:
        return [re.sub(r"\.(md|ipynb)$", "", name) for name in _named(yaml.safe_load(file), book)]


def notebooks(book: Path) -> list[Path]:
    """The pages that are notebooks, in reading order."""
    return [path for page in listed(book) if (path := book / f"{page}.ipynb").is_file()]


def page_of(name: str, book: Path | None = None) -> str | None:
    """The first notebook, by name, that calls this figure, as a name with no suffix."""
    call = f"figures.{name.replace('-', '_')}("
    paths = sorted(notebooks(book or original()))
    return next((path.stem for path in paths if call in path.read_text(encoding="utf-8")), None)
