"""The scripts and styles that some views need, gathered without a bundler."""

import json
import posixpath
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

PACKAGE = Path(__file__).parents[2]
STYLES = PACKAGE / "kit" / "styles"

_IMPORT = re.compile(r'^((?:import|export|\}) [^"\n]*?from )"(\.[^"]+)";$', re.MULTILINE)
_LOADER = """(() => {
  const urls = {};
  for (const [path, source] of Object.entries(%s)) {
    const linked = source.replace(/from "nnbook:([^"]+)"/g, (_, used) => `from "${urls[used]}"`);
    const named = `${linked}\\n//# sourceURL=nnbook/${path}`;
    urls[path] = URL.createObjectURL(new Blob([named], { type: "text/javascript" }));
  }
  return import(urls["entry.js"]);
})()"""


def linked(entry: str) -> str:
    """An expression that imports this source, whose own imports are relative to the package.

    anywidget loads its module from a blob, where relative imports fail, and a page opened from a
    file may not load modules. So each source gets a blob of its own, after those that it imports,
    and its imports point to their addresses.
    """
    sources: dict[str, str] = {}

    def add(path: str, source: str) -> None:
        def point(match: re.Match[str]) -> str:
            used = posixpath.normpath(posixpath.join(posixpath.dirname(path), match[2]))
            if used not in sources:
                add(used, (PACKAGE / used).read_text(encoding="utf-8"))
            return f'{match[1]}"nnbook:{used}";'

        sources[path] = _IMPORT.sub(point, source)

    add("entry.js", entry)
    return _LOADER % json.dumps(sources)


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
    """A script that needs no npm. Its views come a moment after the page."""
    return (
        f"{{ const loaded = {linked(page_entry(views))};\n"
        "globalThis.nnbook = { mount: async (slot) => (await loaded).mount(slot) }; }"
    )


def kit_styles(*more: str) -> str:
    names = ["colours", "widgets", "figure", "controls", "pictures", "editor", *more]
    return "\n".join((STYLES / f"{name}.css").read_text(encoding="utf-8") for name in names)


def own_styles(modules: Iterable[str]) -> str:
    """The style.css beside each of these views, where there is one."""
    sheets = dict.fromkeys((PACKAGE / module).with_name("style.css") for module in modules)
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets if sheet.exists())
