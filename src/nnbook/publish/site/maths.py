"""Maths, typeset by KaTeX while the site is built."""

import json
import re
import shutil
from html import unescape
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from . import fonts, npm

_KATEX = """
const formulas = JSON.parse(require("fs").readFileSync(0, "utf8"));
const strict = (fault) => (fault === "htmlExtension" ? "ignore" : "warn");
const typeset = ([tex, displayMode]) =>
  require("katex").renderToString(tex, { displayMode, strict, trust: true });
console.log(JSON.stringify(formulas.map(typeset)));
""".replace("\n", " ")
#: h_1 and h_2, which have their colours here as in the figures.
_UNIT = re.compile(r"(?<![\\A-Za-z])h_(?:[12]|\{[12]\})")


def _toned(tex: str) -> str:
    return _UNIT.sub(lambda h: rf"\htmlClass{{nn-h{h[0].strip('h_{}')}}}{{{h[0]}}}", tex)


def typeset(app: Sphinx, doctree: nodes.document, page: str) -> None:
    """All of a page's formulas in one call. One that KaTeX cannot read fails the build."""
    found: list[nodes.Element] = [*doctree.findall(nodes.math), *doctree.findall(nodes.math_block)]
    if found and app.config.html_math_renderer == "katex":
        formulas = [[_toned(node.astext()), isinstance(node, nodes.math_block)] for node in found]
        typeset = json.loads(npm.node(Path(app.srcdir), _KATEX, json.dumps(formulas)))
        for node, html in zip(found, typeset, strict=True):
            # KaTeX quotes its input, for readers who copy a formula. They get the author's.
            node["html"] = re.sub(r"\\htmlClass\{nn-h\d\}\{(h_\d|h_\{\d\})\}", r"\1", html)
            _characters(app).update(unescape(re.sub(r"(?s)<math.*?</math>|<[^>]*>", "", html)))


def _characters(app: Sphinx) -> set[str]:
    """Those that this build's formulas show."""
    characters: set[str] = vars(app).setdefault("nn_maths_characters", {" "})
    return characters


def visit(translator: Any, node: nodes.Element) -> None:
    tag = "div" if isinstance(node, nodes.math_block) else "span"
    translator.body.append(f'<{tag} class="math">{node["html"]}</{tag}>')
    raise nodes.SkipNode


def copy_fonts(book: Path, static: Path) -> None:
    katex = book / "node_modules" / "katex"
    shutil.copytree(katex / "dist" / "fonts", static / "katex" / "fonts", dirs_exist_ok=True)
    shutil.copyfile(katex / "LICENSE", static / "katex" / "LICENSE")
    shutil.copyfile(katex / "dist" / "katex.min.css", static / "katex" / "katex.min.css")


def cut_fonts(app: Sphinx) -> None:
    """Every build typesets every page, so by its end all the characters are known."""
    for font in Path(app.outdir).glob("_static/nn/katex/fonts/*.woff2"):
        fonts.keep_only(font, _characters(app))
