"""The scripts and styles that some views need, gathered without a bundler."""

import json
import posixpath
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

PACKAGE = Path(__file__).parents[2]
STYLES = PACKAGE / "kit" / "styles"
#: Where a notebook shows our figures, tables and phrases.
_OUR_PLACES = ".nn-widget, .nn-printed-table, .jp-OutputArea-output, .jp-RenderedMarkdown"

_IMPORT = re.compile(r'^import (\{[^}]*\}|\* as \w+|\w+) from "(\.[^"]+)"', re.MULTILINE)
_NAMES = r"\w+|[\[{][\w, ]+[\]}]"
#: The word alone goes. A list, `export { a, b };`, is then a block that does nothing.
_EXPORT = re.compile(
    rf"^export (?=(?:const |class |(?:async )?function\*? |(?=\{{.*\}};))({_NAMES}))", re.MULTILINE
)
_COMMENT = re.compile(r"/\*.*?\*/|^\s*//[^\n]*", re.DOTALL | re.MULTILINE)
_LEFT_OVER = re.compile(r"^\s*(?:import|export)\b(?!\().*|\bimport\([\"'`]\..*", re.MULTILINE)


def _read(path: str) -> str:
    return (PACKAGE / path).read_text(encoding="utf-8")


def gathered(entries: Mapping[str, str]) -> dict[str, str]:
    """These modules and all that they import, by path, each as the body of a function.

    An import becomes a call of linker.js's `$load`, and the body returns what the module exports.
    """
    bodies: dict[str, str] = {}

    def add(path: str, source: str) -> None:
        def loading(match: re.Match[str]) -> str:
            used = posixpath.normpath(posixpath.join(posixpath.dirname(path), match[2]))
            if used not in bodies:
                add(used, _read(used))
            names = f"{{default: {match[1]}}}" if match[1].isidentifier() else match[1]
            return f'const {names.removeprefix("* as ").replace(" as ", ": ")} = $load("{used}")'

        body = _IMPORT.sub(loading, source)
        body, default = re.subn(r"^export default ", "const $default = ", body, flags=re.MULTILINE)
        names = re.findall(r"\w+", " ".join(_EXPORT.findall(body)))
        body = _EXPORT.sub("", body)
        if missed := _LEFT_OVER.search(_COMMENT.sub("", body)):
            raise ValueError(
                f"{path} cannot be linked at: {missed[0].strip()} "
                "docs/figures.md says which imports and exports are understood."
            )
        bodies[path] = f"{body}\nreturn {{{', '.join(names + ['default: $default'] * default)}}};"

    for path, source in entries.items():
        add(path, source)
    return bodies


def _linker() -> str:
    return _read("kit/hosts/linker.js").replace("export function", "function")


def linked(entry: str) -> str:
    """An expression for what this module exports. Its imports are relative to the package."""
    return f'({_linker()})({json.dumps(gathered({"entry.js": entry}))})("entry.js")'


def shell() -> str:
    """shell.js as one module, since anywidget loads it from a blob, where imports fail."""
    return _read("kit/hosts/shell.js").replace('import { linker } from "./linker.js";', _linker())


def library() -> tuple[dict[str, str], str]:
    """All that a notebook can need: the scripts by path, and the styles."""
    found = [*PACKAGE.glob("figures/*/view.js"), *PACKAGE.glob("exercises/*.js")]
    views = sorted(path.relative_to(PACKAGE).as_posix() for path in found)
    scripts = gathered({path: _read(path) for path in ["kit/hosts/notebook.js", *views]})
    # A variable set on the root would make the browser restyle the whole of JupyterLab.
    shared = kit_styles("slot", "ipywidgets").replace(":root", _OUR_PLACES)
    return scripts, shared + own_styles(views)


def last_saved() -> int:
    """When a source of the package was last saved."""
    sources = (path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".js", ".css"))
    return max(path.stat().st_mtime_ns for path in sources)


def views_entry(views: Sequence[str]) -> str:
    """The source that exports these views, by their paths."""
    imports = "".join(f'import view{i} from "./{path}";\n' for i, path in enumerate(views))
    table = ",".join(f'"{path}": view{i}' for i, path in enumerate(views))
    return f"{imports}export const views = {{{table}}};\n"


def page_entry(views: Sequence[str]) -> str:
    """The source that lets a page mount these views."""
    mounter = 'import { mounter } from "./kit/hosts/slot.js";\n'
    return f"{mounter}{views_entry(views)}export const mount = mounter(views);"


def unbundled(views: Sequence[str]) -> str:
    """A script that needs no npm."""
    return f"globalThis.nnbook = {linked(page_entry(views))};"


def kit_styles(*more: str) -> str:
    names = ["colours", "widgets", "figure", "controls", "pictures", "phrases", "editor"]
    names += ["fullscreen", *more]
    return "\n".join((STYLES / f"{name}.css").read_text(encoding="utf-8") for name in names)


def own_styles(modules: Iterable[str]) -> str:
    """The style.css beside each of these views, where there is one."""
    sheets = dict.fromkeys((PACKAGE / module).with_name("style.css") for module in modules)
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets if sheet.exists())
