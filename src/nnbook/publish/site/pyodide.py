"""Python for the page: Pyodide from npm, NumPy's own wheel for it, and the book's code."""

import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

import nn

from ...kit.hosts.modules import PACKAGE
from . import bundle, edition
from .archives import archives

_NUMPY = "2.6.0rc1"  # the first NumPy with a wheel for this platform
_PLATFORM = "pyemscripten_2026_0_wasm32"
_WHEEL = f"numpy-{_NUMPY}-cp314-cp314-{_PLATFORM}.whl"
_SHA256 = "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"
#: NumPy removes its release candidates from PyPI in time. This is what follows ours.
_FINAL = "numpy>=2.6.0,<2.7"
_MODULES = ["pyodide.mjs", "pyodide.asm.mjs"]
_FETCHED = ["pyodide.asm.wasm", "pyodide-lock.json"]


def _download(requirement: str, cache: Path) -> None:
    options = ["--no-deps", "--only-binary=:all:", "--python-version=3.14"]
    command = [sys.executable, "-m", "pip", "download", *options, f"--platform={_PLATFORM}"]
    subprocess.run([*command, "--dest", str(cache), requirement], capture_output=True)


def numpy_wheel(cache: Path) -> Path | None:
    """The wheel that the book was tested with, or else that of a final NumPy 2.6."""
    wheel = cache / _WHEEL

    def sound() -> bool:
        return wheel.exists() and hashlib.sha256(wheel.read_bytes()).hexdigest() == _SHA256

    if not sound():
        wheel.unlink(missing_ok=True)
        _download(f"numpy=={_NUMPY}", cache)
    if sound():
        return wheel
    _download(_FINAL, cache)
    return max(cache.glob(f"numpy-2.6.?-*-{_PLATFORM}.whl"), default=None)


def write(book: Path, static: Path) -> None:
    """One folder, named for all that it holds, so that its files always come from one edition."""
    wheel = numpy_wheel(book / "node_modules" / ".cache")
    if wheel is None:
        print(f"pip could not download NumPy 2.6 for {_PLATFORM}, so this site runs no Python.")
        return
    folder = static / "pyodide"
    folder.mkdir()
    pyodide = [book / "node_modules" / "pyodide" / name for name in _MODULES + _FETCHED]
    for path in [*pyodide, PACKAGE / "cells" / "worker.js"]:
        shutil.copyfile(path, folder / path.name)
    bundle.write_every_figure(book, folder)
    core = Path(nn.__file__).parent
    own = [
        path
        for path in PACKAGE.rglob("*")
        if path.suffix in (".py", ".txt") and "publish" not in path.relative_to(PACKAGE).parts
    ]
    code = {
        path.relative_to(package.parent).as_posix(): path.read_bytes()
        for package, paths in [(core, core.glob("*.py")), (PACKAGE, own)]
        for path in sorted(paths)
    }
    packed = archives(book, wheel, code)
    for name, content in packed.items():
        (folder / name).write_bytes(content)
    size = sum((folder / name).stat().st_size for name in [*_FETCHED, *packed])
    manifest = json.dumps({"bytes": size})
    (folder / "manifest.json").write_text(manifest, encoding="utf-8")
    edition.seal(folder)
