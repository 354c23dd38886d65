"""Keeps a page from mixing two editions: each of our files is named for what it holds.

A host that serves plain files ignores `?v=…`, and would hand a new script to an old page. A name
that has gone fails instead, and the page can say so.
"""

import hashlib
import json
from pathlib import Path

#: It stands in the page, since any file might be the one that has gone. Files that are fetched
#: after the page has loaded have their own words, in cells/python.js.
NOTICE = """<script>{
let lost = false;
addEventListener("error", ({ target }) => {
  lost ||= /_static\\/nn\\//.test(target.src ?? target.href);
}, true);
addEventListener("load", () => lost && document.querySelector("article").insertAdjacentHTML(
  "afterbegin", '<p role="alert"><strong>Part of this page could not load. ' +
  "The book may have a new edition: reload this page.</strong></p>"));
}</script>"""
_RELOAD = {"message": "The book has a new edition: reload this page, and press Run again."}


def seal(path: Path) -> Path:
    """Renames a finished file or folder: page.js becomes page.0123456789.js."""
    digest = hashlib.sha256()
    for file in sorted(path.iterdir()) if path.is_dir() else [path]:
        digest.update(file.name.encode() + file.read_bytes())
    return path.rename(path.with_stem(f"{path.stem}.{digest.hexdigest()[:10]}"))


def sealed(site: Path, pattern: str) -> str | None:
    """The address, within the site, of the file of ours that matches."""
    found = (site / "_static" / "nn").glob(pattern)
    return next((path.relative_to(site).as_posix() for path in found), None)


def answer_old_pages(static: Path) -> None:
    """Pages from before 1.2 start Python from this address. It only asks for a reload."""
    (static / "python").mkdir()
    reply = json.dumps({"result": _RELOAD, "spent": True})
    worker = f"onmessage = () => postMessage({reply});\n"
    (static / "python" / "worker.js").write_text(worker, encoding="utf-8")
