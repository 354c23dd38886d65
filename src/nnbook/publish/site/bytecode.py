"""Packs the page's Python, with the modules that every start imports already compiled.

Compiling those would take most of a start. Bytecode belongs to one version of Python, so this file
runs in Pyodide: archives.py hands it a folder of inputs, and takes what it leaves in `out` there.

Each zip is compressed as a whole, which is much smaller than file by file.
"""

import io
import marshal
import re
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from compression import zstd  # type: ignore[import-not-found, unused-ignore]

Files = dict[str, bytes]

_JOB = Path("/job")
#: With what Pyodide imports for itself, these bring in all that the book needs of the libraries.
_LIBRARIES = ["decimal", "html", "pkgutil", "numpy.ma", "numpy.random", "numpy.typing"]
#: What cells/worker.js imports, and what the pages' cells add to that.
_BOOK = [
    "nnbook.cells.page",
    "nnbook.exercises.runner",
    "nnbook.cells.rewound",
    "nnbook.experiments",
]
#: NumPy's own tests, which need pytest, and what only pip, a type checker or a compiler reads.
_UNUSED = re.compile(r"/tests/|/include/|/RECORD$|/$|\.(pyi|pxd|a)$")
#: By PEP 552, the flag 1 says that the bytecode has no date, and is not checked against its source.
_HEADER = MAGIC_NUMBER + (1).to_bytes(12, "little")


def _unpack(content: bytes) -> Files:
    """Into the working folder, as the worker does."""
    with ZipFile(io.BytesIO(content)) as archive:
        names = [name for name in archive.namelist() if not _UNUSED.search(name)]
        archive.extractall(members=names)
    return {name: Path(name).read_bytes() for name in names}


def _zipped(files: Files) -> bytes:
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for name in files:
            archive.writestr(ZipInfo(name), files[name])  # undated, so that builds agree
    return content.getvalue()


def _compiled(files: Files, folder: Path) -> Files:
    """The bytecode of those files in the folder that have been imported, by their source's name."""
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    imported = {spec.origin for spec in specs if spec}
    return {
        name: _HEADER + marshal.dumps(compile(source, folder / name, "exec"))
        for name, source in files.items()
        if name.endswith(".py") and str(folder / name) in imported
    }


def _in_place(files: Files, folder: Path) -> bytes:
    """A zip where bytecode takes the place of its source, since both would be too much to fetch."""
    compiled = _compiled(files, folder)
    rest = {name: files[name] for name in files if name not in compiled}
    return _zipped({f"{name}c": code for name, code in compiled.items()} | rest)


def libraries() -> None:
    """The standard library stays a plain zip here, since Python needs it before it has zstd."""
    numpy = _unpack((_JOB / "numpy.whl").read_bytes())
    for name in _LIBRARIES:
        import_module(name)
    [path] = Path("/lib").glob("python*.zip")
    with ZipFile(path) as archive:
        stdlib = {name: archive.read(name) for name in archive.namelist()}
    (_JOB / "out/stdlib.zip").write_bytes(_in_place(stdlib, path))
    (_JOB / "out/numpy.zst").write_bytes(zstd.compress(_in_place(numpy, Path.cwd()), 9))


def book() -> None:
    """Our own bytecode lies beside its source, which listings show."""
    _unpack(zstd.decompress((_JOB / "numpy.zst").read_bytes()))
    code = _unpack((_JOB / "book.zip").read_bytes())
    for name in _BOOK:
        import_module(name)
    ready = {cache_from_source(name): each for name, each in _compiled(code, Path.cwd()).items()}
    (_JOB / "out/book.zst").write_bytes(zstd.compress(_zipped(code | ready), 9))
