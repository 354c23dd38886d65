"""Where the book's own pages are, and which of them shows a figure."""

from pathlib import Path

from .hosts.modules import PACKAGE


def original() -> Path:
    """The clone that this package is in, or else the copy of the book inside the package."""
    return PACKAGE / "sources" if (PACKAGE / "sources").is_dir() else PACKAGE.parent.parent


def page_of(name: str, book: Path | None = None) -> str | None:
    """The first notebook that calls this figure, as a name with no suffix."""
    call = f"figures.{name.replace('-', '_')}("
    notebooks = sorted((book or original()).glob("chapters/*.ipynb"))
    return next((path.stem for path in notebooks if call in path.read_text(encoding="utf-8")), None)
