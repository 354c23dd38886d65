"""Python for the page: Pyodide from npm, NumPy's own wheel for it, and the book's code."""

import hashlib
import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import nn

from ...kit.hosts.modules import PACKAGE
from . import bundle

_NUMPY = "2.6.0rc1"  # the first NumPy with a wheel for this platform
_PLATFORM = "pyemscripten_2026_0_wasm32"
_WHEEL = f"numpy-{_NUMPY}-cp314-cp314-{_PLATFORM}.whl"
_SHA256 = "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"
_MODULES = ["pyodide.mjs", "pyodide.asm.mjs"]
_FETCHED = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]


def _numpy_wheel(cache: Path) -> Path | None:
    wheel = cache / _WHEEL

    def sound() -> bool:
        return wheel.exists() and hashlib.sha256(wheel.read_bytes()).hexdigest() == _SHA256

    if not sound():
        wheel.unlink(missing_ok=True)
        options = [
            "--no-deps",
            "--only-binary=:all:",
            "--python-version=3.14",
            f"--platform={_PLATFORM}",
        ]
        command = [sys.executable, "-m", "pip", "download", *options, "--dest", str(cache)]
        subprocess.run([*command, f"numpy=={_NUMPY}"], capture_output=True)
    return wheel if sound() else None


def write(book: Path, folder: Path) -> None:
    wheel = _numpy_wheel(book / "node_modules" / ".cache")
    if wheel is None:
        print(f"pip could not download {_WHEEL}, so this site runs no Python.")
        return
    folder.mkdir(exist_ok=True)
    pyodide = [book / "node_modules" / "pyodide" / name for name in _MODULES + _FETCHED]
    for path in [*pyodide, wheel, PACKAGE / "cells" / "worker.js"]:
        shutil.copyfile(path, folder / path.name)
    bundle.write_every_figure(book, folder)
    core = Path(nn.__file__).parent
    own = [
        path
        for path in PACKAGE.rglob("*")
        if path.suffix in (".py", ".txt") and "publish" not in path.relative_to(PACKAGE).parts
    ]
    with zipfile.ZipFile(
        folder / "book.zip", "w", zipfile.ZIP_DEFLATED, strict_timestamps=False
    ) as archive:
        for package, paths in [(core, core.glob("*.py")), (PACKAGE, own)]:
            for path in sorted(paths):
                archive.write(path, path.relative_to(package.parent))
    size = sum((folder / name).stat().st_size for name in [*_FETCHED, _WHEEL, "book.zip"])
    manifest = json.dumps({"wheel": _WHEEL, "bytes": size})
    (folder / "manifest.json").write_text(manifest, encoding="utf-8")
