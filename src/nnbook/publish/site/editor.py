"""CodeMirror, as a file that a page fetches on the first edit. Without it, the plain box stays."""

import json
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from . import bundle, edition, npm


def _licences(packages: Path) -> str:
    """Those of CodeMirror's packages, and of all that they use."""
    names = sorted(f"@codemirror/{each.name}" for each in (packages / "@codemirror").iterdir())
    for name in names:  # the list grows as it is read
        about = json.loads((packages / name / "package.json").read_bytes())
        names.extend(used for used in about.get("dependencies", {}) if used not in names)
    return "\n".join(
        f"{name}\n\n{licence.read_text(encoding='utf-8')}"
        for name in names
        for licence in (packages / name).glob("LICENSE*")
    )


def _write(app: Sphinx) -> None:
    if app.builder.format != "html" or not npm.found():
        return
    book, script = Path(app.srcdir), Path(app.outdir) / "_static/nn/editor.js"
    bundle.write_script(book, 'export * from "./cells/editor-rich.js";', script, "nnbookEditor")
    edition.seal(script)
    licences = _licences(book / "node_modules")
    script.with_suffix(".LICENSE.txt").write_text(licences, encoding="utf-8")


def _link(app: Sphinx, page: str, template: str, context: dict[str, Any], _: object) -> None:
    if script := edition.sealed(Path(app.outdir), "editor.*.js"):
        context["metatags"] += f'<meta name="nn-editor" content="{context["pathto"](script, 1)}">'


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", _write)
    app.connect("html-page-context", _link, priority=600)  # after "metatags" is sure to be there
