"""The Sphinx extension that turns the notebooks into a site that asks no other host."""

import os
import shutil
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment

from ...kit.hosts.modules import own_styles, unbundled
from ...kit.hosts.view import SITE
from . import (
    bundle,
    cells,
    directives,
    edition,
    fonts,
    markdown,
    maths,
    npm,
    pyodide,
    scenes,
    search,
    theme,
    wheel,
)


def _has_npm(app: Sphinx) -> bool:
    return bool(app.config.html_math_renderer == "katex")


def _configure(app: Sphinx, config: Config) -> None:
    os.environ[SITE] = "1"
    # `only_build_toc_files` overlooks hidden files, such as the `._…` that macOS leaves on a stick.
    config.exclude_patterns = [*config.exclude_patterns, "**/.*"]
    config.html_math_renderer = "katex" if npm.install(Path(app.srcdir)) else "mathjax"


def _drop_widget_state(app: Sphinx, doctree: nodes.document) -> None:
    """The kernels made widgets, and MyST-NB would publish their state and a manager for it."""
    app.env.nb_metadata[app.env.docname].pop("js_files", None)  # type: ignore[attr-defined]


def _everything(app: Sphinx, env: BuildEnvironment, *_: object) -> set[str]:
    """Every build runs every page again: no output is stale, and no warning is forgotten."""
    return env.found_docs


def _write_assets(app: Sphinx) -> None:
    if app.builder.format != "html":
        return
    book, static = Path(app.srcdir), Path(app.outdir) / "_static" / "nn"
    if static.exists():  # `jupyter-book build` writes over its last site
        shutil.rmtree(static)
    static.mkdir(parents=True)
    edition.answer_old_pages(static)
    if _has_npm(app):
        fonts.write_faces(book, static)
    bundle.write_page_assets(book, static)
    styles, script = (edition.seal(static / name).name for name in ("book.css", "page.js"))
    app.add_css_file(f"nn/{styles}", priority=900)
    app.add_js_file(f"nn/{script}", loading_method="defer", priority=900)
    if _has_npm(app):
        maths.copy_fonts(book, static)
        app.add_css_file("nn/katex/katex.min.css")
        pyodide.write(book, static)


def _with_views(app: Sphinx, page: str, views: list[str], body: str, pathto: Any) -> str:
    """The script stands before the first slot. The text above it does not wait, and none moves."""
    script = Path(app.outdir) / f"_static/nn/views/{page}.js"
    script.parent.mkdir(parents=True, exist_ok=True)
    if _has_npm(app):
        bundle.write_views(Path(app.srcdir), views, script)
    else:
        script.write_text(unbundled(views), encoding="utf-8")
    address = pathto(edition.seal(script).relative_to(app.outdir).as_posix(), 1)
    first = body.index('<div class="nn-slot"')
    styles = bundle.lowered(Path(app.srcdir), own_styles(views))
    needs = f'<style>{styles}</style><script src="{address}"></script>'
    return body[:first] + needs + body[first:]


def _link_assets(app: Sphinx, page: str, template: str, context: dict[str, Any], _: object) -> None:
    body = context.get("body", "")
    context["metatags"] = context.get("metatags", "") + edition.NOTICE
    if context.get("page_source_suffix") == ".ipynb":
        body = context["body"] = scenes.spread(cells.runnable(body, Path(app.env.doc2path(page))))
    if not (views := bundle.views_in(body)):
        return
    context["body"] = _with_views(app, page, views, body, context["pathto"])
    if worker := edition.sealed(Path(app.outdir), "pyodide.*/worker.js"):
        context["metatags"] += f'<meta name="nn-python" content="{context["pathto"](worker, 1)}">'


def _finish(app: Sphinx, error: Exception | None) -> None:
    if error is None and app.builder.format == "html":
        theme.trim(Path(app.outdir))
        maths.cut_fonts(app)


def setup(app: Sphinx) -> dict[str, Any]:
    app.connect("config-inited", _configure)
    app.connect("builder-inited", _write_assets)
    app.setup_extension(f"{__name__}.alone")
    app.setup_extension(f"{__name__}.editor")
    app.setup_extension(f"{__name__}.header")
    app.setup_extension(f"{__name__}.progress")
    app.setup_extension(f"{__name__}.terms")
    app.connect("env-get-outdated", _everything)
    app.connect("source-read", markdown.read_page)
    app.connect("doctree-read", _drop_widget_state, priority=900)
    app.connect("doctree-resolved", maths.typeset)
    app.connect("doctree-resolved", cells.mark)
    app.connect("html-page-context", _link_assets)
    app.connect("html-page-context", wheel.link)
    app.connect("build-finished", wheel.finish)
    app.connect("build-finished", _finish, priority=900)
    app.add_html_math_renderer("katex", (maths.visit, None), (maths.visit, None))
    app.add_search_language(search.WithNumbers)
    app.add_role("demo", directives.Demo())
    app.add_directive("nn-example", directives.Example)
    app.add_directive("nn-lesson", directives.Lesson)
    app.add_directive("nn-reference", directives.Reference)
    app.add_directive("nn-worksheet", directives.Worksheet)
    return {"parallel_read_safe": False}
