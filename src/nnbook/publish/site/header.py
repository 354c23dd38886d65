"""The bar above each page, which stands in for the theme's two side bars."""

from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config


def _configure(app: Sphinx, config: Config) -> None:
    """Here and not in _config.yml, since a reader's copy may keep that of an earlier edition."""
    config.templates_path = [*config.templates_path, str(Path(__file__).with_name("templates"))]
    config.html_theme_options |= {
        "article_header_start": ["nn-place.html"],
        "article_header_end": ["nn-tools.html"],
        "secondary_sidebar_items": [],
    }


def _sections(app: Sphinx, page: str, template: str, context: dict[str, Any], _: object) -> None:
    """The notebooks in reading order, or else this page alone."""
    env = app.env
    titles = {name: env.titles[name].astext() for name in env.collect_relations()}
    notebooks = [name for name in titles if str(env.doc2path(name)).endswith(".ipynb")]
    shown = notebooks if page in notebooks else titles.keys() & {page}
    context["nn_sections"] = [(name, titles[name]) for name in shown]


def setup(app: Sphinx) -> None:
    app.connect("config-inited", _configure)
    app.connect("html-page-context", _sections)
