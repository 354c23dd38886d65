"""A reader's copy of the book: made once, and brought up to date without losing their work."""

import hashlib
import json
import os
from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

from ..kit.pages import listed
from .errors import BookError

#: The npm packages that build the site. They go with the code, so a reader's copy has no list.
NPM = ["package.json", "package-lock.json"]
#: What the site is built from. The wheel holds a copy.
SOURCES = ["chapters", "_config.yml", "_toc.yml", "references.bib", *NPM]
#: Says what each file of a copy was when it was handed out.
RECORD = ".nnbook.json"
_VERSION = 1
#: The first release wrote no record. This is the one that it would have written.
_FIRST_RECORD = Path(__file__).with_name("first-copy.json")
#: Metadata that Jupyter and editors write by themselves. Any other is the reader's work.
_AUTOMATIC = {
    *("kernelspec", "language_info", "widgets", "vscode", "execution", "ExecuteTime"),
    *("collapsed", "scrolled", "jupyter", "trusted", "editable", "slideshow"),
}
_NEWS = {
    "copied": "Copied {count} of the book's files to {folder}",
    "updated": "Brought {count} of the book's files up to date in {folder}",
    "removed": "Removed {names}: no longer in the book.",
    "run": "You had run {names}. Your saved outputs are in {folder}{sep}replaced",
    "edited": "Kept your changes to {names}.",
    "dropped": "Kept {names}: no longer in the book, but changed by you or in your _toc.yml.",
    "behind": (
        "Kept your {names}, begun from another edition. This edition is in {original}. If the"
        " build fails, take the changes from there, or rename yours and run this command again."
    ),
    "unlisted": "Your _toc.yml does not list {names}. Add a line `- file: …` for each.",
}


class Hashes(NamedTuple):
    """Stored in records, so a change in how either is computed needs a new version."""

    file: str  #: of everything but the kind of line end
    text: str  #: of what a person wrote, which running and saving a notebook does not change


def _written(part: dict[str, Any]) -> dict[str, Any]:
    """What a person wrote in a cell, or in a notebook apart from its cells."""
    metadata = {k: v for k, v in part["metadata"].items() if k not in _AUTOMATIC and v != []}
    return {
        "type": part.get("cell_type"),
        "source": "".join(part.get("source", "")).replace("\r\n", "\n"),
        "attachments": part.get("attachments") or {},
        "metadata": metadata,
    }


def hashes(path: Path) -> Hashes:
    whole = text = path.read_bytes().replace(b"\r\n", b"\n")
    if path.suffix == ".ipynb":
        try:
            notebook = json.loads(whole)
            # Shift+Enter in the last cell adds an empty one.
            cells = [cell for cell in notebook["cells"] if "".join(cell["source"]).strip()]
            text = json.dumps([*map(_written, [notebook, *cells])], sort_keys=True).encode()
        except (ValueError, LookupError, TypeError, AttributeError):
            pass  # a damaged notebook matches no edition, and so is kept
    return Hashes(hashlib.sha256(whole).hexdigest(), hashlib.sha256(text).hexdigest())


def files(book: Path) -> list[str]:
    """The book's sources, without checkpoints and caches."""
    found = [path for name in SOURCES for path in [book / name, *(book / name).rglob("*")]]
    paths = [path.relative_to(book) for path in found if path.is_file()]
    return sorted(
        path.as_posix()
        for path in paths
        if not any(part.startswith((".", "__")) for part in path.parts)
    )


def handed_out(book: Path) -> list[str]:
    """What a copy gets. A draft that lies beside the pages is no part of the book."""
    pages = {f"{page}{suffix}" for page in listed(book) for suffix in (".md", ".ipynb")}
    return [
        name
        for name in files(book)
        if name in pages or not (name in NPM or name.endswith((".md", ".ipynb")))
    ]


def _read_record(path: Path) -> dict[str, Hashes]:
    try:
        record = json.loads(path.read_bytes())
        if record["version"] > _VERSION:
            raise BookError(f"A later nnbook made {path.parent}: upgrade the nn-book package.")
        return {name: Hashes(**each) for name, each in record["files"].items()}
    except (FileNotFoundError, ValueError, LookupError, TypeError, AttributeError):
        # Safe for a damaged record too: a file that matches no known edition is kept.
        return {} if path == _FIRST_RECORD else _read_record(_FIRST_RECORD)


def _write(path: Path, content: bytes) -> None:
    """Whole or not at all: half a file would pass for the reader's edit."""
    if path.is_file() and path.read_bytes() == content:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _listed(name: str, book: Path) -> bool:
    """Whether the contents name this page. They are not parsed, as an edit may have broken them."""
    words = (book / "_toc.yml").read_text(encoding="utf-8", errors="replace").split()
    return any(word.strip("\"'{}[],") in (name, name.rpartition(".")[0]) for word in words)


def update(folder: Path, original: Path) -> list[str]:
    """Makes the folder a copy of the original, but for the reader's edits. Returns the news."""
    given = _read_record(folder / RECORD)
    new = {name: hashes(original / name) for name in handed_out(original)}
    held = {name: hashes(folder / name) for name in files(folder) if name in given or name in new}
    edited = {
        name
        for name in held
        if held[name].text not in [known[name].text for known in (given, new) if name in known]
    }
    own_contents = "_toc.yml" in edited
    record, news = dict(new), defaultdict(list)

    for name in sorted(new.keys() | held.keys()):
        path = folder / name
        if name not in held:
            _write(path, (original / name).read_bytes())
            news["copied"].append(name)
        elif new.get(name) in (held[name], given.get(name)):
            if name in edited:  # there is nothing new to take
                news["edited"].append(name)
        elif name in edited or (name not in new and own_contents and _listed(name, folder)):
            news["behind" if name in new else "dropped"].append(name)
            record.pop(name, None)
            if name in given:
                record[name] = given[name]
        else:
            if held[name] != given.get(name):  # saved widgets may hold what the reader typed
                spare = f"{path.stem}-{held[name].file[:8]}{path.suffix}"
                _write(folder / "replaced" / spare, path.read_bytes())
                news["run"].append(name)
            if name in new:
                _write(path, (original / name).read_bytes())
            else:
                path.unlink()
            news["updated" if name in new else "removed"].append(name)

    if "_toc.yml" in news["behind"]:
        news["unlisted"] = [n for n in new if _listed(n, original) and not _listed(n, folder)]
    stored = {"version": _VERSION, "files": {n: record[n]._asdict() for n in sorted(record)}}
    _write(folder / RECORD, f"{json.dumps(stored, indent=2)}\n".encode())
    places = {"folder": folder, "original": original, "sep": os.sep}
    return [
        sentence.format(names=", ".join(news[kind]), count=len(news[kind]), **places)
        for kind, sentence in _NEWS.items()
        if news[kind]
    ]
