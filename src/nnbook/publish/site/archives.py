"""The archives of the page's Python: has Pyodide run bytecode.py in Node, and keeps the result."""

import gzip
import hashlib
import io
import json
import tempfile
import zipfile
from pathlib import Path

from . import npm
from .wheel import pack

Files = dict[str, bytes]

_SCRIPT = Path(__file__).with_name("bytecode.py")
_NODE = """
const { dirname, join } = require("node:path");
const { folder, code } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
require("pyodide").loadPyodide({
  indexURL: dirname(require.resolve("pyodide")),
  stdLibURL: join(folder, "stdlib.zip"),
  env: { PYTHONHASHSEED: "0" },
}).then((python) => {
  python.mountNodeFS("/job", folder);
  python.runPython(code);
}).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
"""


def _made(book: Path, cache: Path, step: str, inputs: Files) -> Files:
    """What a function of bytecode.py makes. It runs only if it or its inputs have changed."""
    code = f"{_SCRIPT.read_text(encoding='utf-8')}\n{step}()"
    digest = hashlib.sha256(b"".join([(_NODE + code).encode(), *inputs.values()]))
    kept = cache / f"{step}.{digest.hexdigest()[:16]}.zip"
    if not kept.exists():
        with tempfile.TemporaryDirectory(dir=cache) as folder:
            for name, content in inputs.items():
                Path(folder, name).write_bytes(content)
            (out := Path(folder, "out")).mkdir()
            npm.node(book, _NODE, json.dumps({"folder": str(out.parent.resolve()), "code": code}))
            draft = Path(folder, kept.name)  # so that an interrupted build leaves no half of one
            pack(
                {path.name: path.read_bytes() for path in out.iterdir()}, draft, zipfile.ZIP_STORED
            )
            draft.replace(kept)
        for old in set(cache.glob(f"{step}.*.zip")) - {kept}:
            old.unlink(missing_ok=True)
    with zipfile.ZipFile(kept) as files:
        return {name: files.read(name) for name in sorted(files.namelist())}


def archives(book: Path, wheel: Path, code: Files) -> Files:
    """By their names on the site. Some hosts have the browser inflate a .gz, hence .bin."""
    stdlib = book / "node_modules" / "pyodide" / "python_stdlib.zip"
    pinned = {"stdlib.zip": stdlib.read_bytes(), "numpy.whl": wheel.read_bytes()}
    libraries = _made(book, wheel.parent, "libraries", pinned)
    pack(code, own := io.BytesIO())
    return {
        "stdlib.bin": gzip.compress(libraries["stdlib.zip"], 6, mtime=0),
        "numpy.zst": libraries["numpy.zst"],
        **_made(book, wheel.parent, "book", libraries | {"book.zip": own.getvalue()}),
    }
