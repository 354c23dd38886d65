"""Finding the book's sources, and building its site."""

import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml

from ..kit.pages import listed, original
from . import copies
from .errors import BookError as BookError

_DAY = 24 * 60 * 60
#: Colour codes, and the notice that every kernel writes about its connection.
_NOISE = re.compile(r"\x1b\[[\d;]*m|\[IPKernelApp\] WARNING \| Kernel is running over TCP.*\n")


def _is_book(folder: Path) -> bool:
    """Any one sign will do, as a reader may have renamed or deleted the others."""
    settings = folder / "_config.yml"
    ours = settings.is_file() and b"nnbook.site" in settings.read_bytes()
    signs = ("chapters/3-1-layers.ipynb", copies.RECORD)
    return ours or any((folder / name).exists() for name in signs)


def _is_checkout(folder: Path) -> bool:
    return _is_book(folder) and (folder / "src" / "nnbook").is_dir()


def prepare(folder: Path | None) -> Path:
    """A folder with this edition of the book in it. A checkout is left as it is."""
    folder = (folder or (Path() if _is_book(Path()) else Path("nn-book"))).resolve()
    if folder.is_file():
        raise BookError(f"{folder} is a file: name the folder for your copy of the book.")
    if folder.name == "chapters" and _is_book(folder.parent) and not _is_book(folder):
        folder = folder.parent
    if not _is_book(folder) and any(folder.glob("[!.]*")):
        raise BookError(
            f"{folder} holds other files, and no copy of the book: name a new or empty folder."
        )
    if not _is_checkout(folder):
        for line in copies.update(folder, original()):
            print(line, flush=True)
    return folder


def pages(book: Path) -> list[str]:
    """The pages in reading order, as paths with no suffix."""
    try:
        return listed(book)
    except yaml.YAMLError as error:
        raise BookError(f"_toc.yml cannot be read: {error}") from None


def site(book: Path) -> Path:
    return book / "_build" / "html"


def last_good(book: Path) -> str:
    """A sentence on the site that an unfinished build leaves, or nothing if there is none."""
    front = site(book) / "index.html"
    if not front.exists():
        return ""
    built = time.strftime("%Y-%m-%d at %H:%M", time.localtime(front.stat().st_mtime))
    return f"The site in {site(book)} is the old one, built on {built}."


def _build_into(book: Path, new: Path) -> None:
    expected = [new / f"{page}.html" for page in pages(book)]
    print("Running the notebooks and building the site.", flush=True)
    command = [
        sys.executable,
        "-P",
        "-X",
        "utf8",
        "-m",
        "nnbook.publish.builder",
        str(book),
        str(new),
    ]
    done = subprocess.run(command, stderr=subprocess.PIPE, encoding="utf-8", errors="replace")
    if done.returncode or not all(page.exists() for page in expected):
        print(_NOISE.sub("", done.stderr).strip(), file=sys.stderr)
        raise BookError("The build failed, for the reason given above.")


def _move(source: Path, target: Path) -> None:
    """Windows cannot move a folder while the server is reading a file in it."""
    for _ in range(50):
        try:
            source.rename(target)
            return
        except PermissionError:
            time.sleep(0.1)
    source.rename(target)


def build(book: Path) -> Path:
    """Builds strictly, beside the last good site, which stays until the new one is whole."""
    live = site(book)
    live.parent.mkdir(exist_ok=True)
    for abandoned in live.parent.glob("draft-*"):  # by a build that was killed
        if time.time() - abandoned.stat().st_mtime > _DAY:
            shutil.rmtree(abandoned, ignore_errors=True)
    with tempfile.TemporaryDirectory("", "draft-", live.parent, ignore_cleanup_errors=True) as name:
        new, old = Path(name, "html"), Path(name, "old")
        try:
            _build_into(book, new)
        except BookError as error:
            raise BookError(f"{error} {last_good(book)}".strip()) from None
        try:
            if live.exists():
                _move(live, old)
            _move(new, live)
        finally:
            if old.exists() and not live.exists():
                _move(old, live)
    return live
