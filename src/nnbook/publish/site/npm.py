"""The site's npm packages, installed from the lock file."""

import hashlib
import shutil
import subprocess
import tempfile
from pathlib import Path

from sphinx.errors import SphinxError

from ...kit.pages import original
from ..copies import NPM


class ToolError(SphinxError):
    category = "The site's scripts could not be built"


def found() -> bool:
    return bool(shutil.which("npm") and shutil.which("node"))


def install(book: Path) -> bool:
    """Whether the packages are there. An install that was cut short is done again.

    A clone gets all that it lists, with the linters and the tests' tools. A reader's copy gets what
    this edition's build needs, whatever package.json an earlier one has left there.
    """
    npm = shutil.which("npm")
    if not (npm and found()):
        print("npm was not found, so this site loads its maths from a CDN and runs no Python.")
        return False
    clone = (book / "src" / "nnbook").is_dir()
    lists, tools = (book, "--include=dev") if clone else (original(), "--omit=dev")
    stamp = book / "node_modules" / ".installed"
    wanted = hashlib.sha256((lists / "package-lock.json").read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != wanted:
        print("Installing the site's npm packages.", flush=True)
        with tempfile.TemporaryDirectory(prefix=".npm-", dir=book) as draft:
            for name in NPM:
                shutil.copy(lists / name, draft)
            quiet = ["--no-audit", "--no-fund", "--loglevel=error"]
            _run([npm, "ci", tools, "--ignore-scripts", *quiet], Path(draft))
            if stamp.parent.exists():
                stamp.parent.rename(Path(draft, "old"))
            shutil.move(Path(draft, "node_modules"), book)
        stamp.write_text(wanted, encoding="utf-8")
    return True


def node(book: Path, script: str, data: str) -> str:
    """What a script prints when given this input, with the book's packages at hand."""
    return _run([shutil.which("node") or "node", "--input-type=commonjs", "-e", script], book, data)


def _run(command: list[str], book: Path, data: str = "") -> str:
    done = subprocess.run(command, cwd=book, input=data, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise ToolError(
            f"{done.stderr.strip()[-1500:]}\n{Path(command[0]).stem} failed, as it says above."
        )
    return done.stdout
