"""The package as a wheel on the site, and the line in a downloaded notebook that installs it."""

import base64
import hashlib
import re
import zipfile
from importlib.metadata import distribution
from pathlib import Path
from typing import BinaryIO

import nbformat
from sphinx.application import Sphinx
from sphinx.errors import SphinxError

import nn

from ...kit.hosts.modules import PACKAGE
from ...kit.pages import original
from .. import copies

_WHEEL = "Wheel-Version: 1.0\nGenerator: nnbook\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
#: A set-up cell tries to import the book, and says what to do if it cannot.
_SET_UP = re.compile(r"^try:\n(?:[ \t].*\n|\n)*?[ \t]+(?:from|import) nnbook\b", re.MULTILINE)
_CLONE = re.compile(r"In a clone of the book's repository, run \"\n( *)\"`pip install \.` .*\"")
_INSTALL = r'''Run this line in a new cell, "
\1"then restart the kernel and reload the page:\\n"
\1"%%pip install %s"'''
#: Only the browser knows the site's address, so it completes the line as the notebook is saved.
_SCRIPT = """<script>addEventListener("click", async (event) => {
const link = event.target.closest('a[href*="_sources/"][href$=".ipynb"]');
if (!link || location.protocol === "file:") return;
event.preventDefault();
const site = link.href.split("_sources/")[0].replace(/[^\\w:/.%[\\]-]/g, (c) => `%${c.charCodeAt(0).toString(16)}`);
const reply = await fetch(link.href).catch(() => {});
if (!reply?.ok) return location.assign(link.href);
const text = (await reply.text()).replace("%pip install _static/", `%pip install ${site}_static/`);
const href = URL.createObjectURL(new Blob([text]));
Object.assign(document.createElement("a"), {href, download: decodeURIComponent(link.href.split("/").pop())}).click();
})</script>"""  # noqa: E501


def _contents() -> dict[str, bytes]:
    """The code that is running, and the book's own sources: the same from a clone or a wheel."""
    paths = {
        path.relative_to(package.parent).as_posix(): path
        for package in (Path(nn.__file__).parent, PACKAGE)
        for path in package.rglob("*")
        if path.is_file()
    }
    sources = copies.handed_out(original()) + copies.NPM
    paths |= {f"nnbook/sources/{name}": original() / name for name in sources}
    unwanted = re.compile(r"/\.|/__pycache__/")
    return {name: paths[name].read_bytes() for name in sorted(paths) if not unwanted.search(name)}


def pack(
    files: dict[str, bytes], path: Path | BinaryIO, method: int = zipfile.ZIP_DEFLATED
) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)  # undated, so that equal sources give an equal archive
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, method)


def write(folder: Path) -> Path:
    """Packed here, as an installed package has no pyproject.toml for a build tool to read."""
    installed = distribution("nn-book")
    stem = f"nn_book-{installed.version}"
    info, files = f"{stem}.dist-info", _contents()
    for name in ("METADATA", "entry_points.txt"):
        files[f"{info}/{name}"] = (installed.read_text(name) or "").encode()
    files[f"{info}/WHEEL"] = _WHEEL.encode()
    record = ""
    for name, content in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
        record += f'"{name}",sha256={digest},{len(content)}\n'
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()
    wheel = folder / f"{stem}-py3-none-any.whl"
    pack(files, wheel)
    return wheel


def offer(site: Path, address: str = "") -> None:
    """Writes the wheel, and names it in each notebook. The site's address may be unknown."""
    wheel = write(site / "_static" / "nn").relative_to(site).as_posix()
    line = _INSTALL % (f"{address.rstrip('/')}/{wheel}" if address else wheel)
    for path in site.glob("_sources/**/*.ipynb"):
        notebook = nbformat.read(path, as_version=4)
        for cell in notebook.cells:
            cell.source = _CLONE.sub(line, cell.source)
            sets_up = cell.cell_type == "code" and _SET_UP.search(cell.source)
            if sets_up and "%pip install" not in cell.source:
                raise SphinxError(
                    f"The set-up cell of {path.name} was reworded, so its download cannot say how"
                    f" to install the book. Its advice must match {_CLONE.pattern}"
                )
        nbformat.write(notebook, path)


def link(app: Sphinx, page: str, template: str, context: dict[str, str], _: object) -> None:
    if context.get("page_source_suffix") == ".ipynb":
        context["body"] += _SCRIPT


def finish(app: Sphinx, error: Exception | None) -> None:
    if error is None and app.builder.format == "html":
        offer(Path(app.outdir), app.config.html_baseurl)
