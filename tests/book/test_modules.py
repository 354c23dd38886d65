"""Linking the scripts without a bundler: an import is linked, or it is refused."""

import json
import re
import subprocess

import pytest
from support import needs_node

from nnbook.kit.hosts import modules, widget


def in_node(script):
    needs_node()
    done = subprocess.run(["node", "-"], input=script, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize(
    "line",
    [
        'import { fixed } from "./kit/format.js";',
        'import { fixed } from "./kit/format.js"; // for the "box"',
        'import { fixed } from "./kit/format.js"',
        'import {\n  count,\n  fixed,\n} from "./kit/format.js";',
        'import { fixed as f } from "./kit/format.js"; const fixed = f;',
        'import * as format from "./kit/format.js"; const { fixed } = format;',
    ],
)
def test_an_import_is_linked(line):
    exports = "export const [a, b] = [fixed(-1), 2];\nexport default 3;"
    linked = modules.linked(f"{line}\n{exports}")
    assert in_node(f"console.log(JSON.stringify({linked}))") == {"a": "−1", "b": 2, "default": 3}


@pytest.mark.parametrize(
    "line",
    [
        "import { html } from './kit/dom.js';",
        '  import { html } from "./kit/dom.js";',
        'import "./kit/dom.js";',
        'import { EditorView } from "@codemirror/view";',
        'const dom = await import("./kit/dom.js");',
        'export * from "./kit/dom.js";',
        "export let changing = 0;",
    ],
)
def test_any_other_form_is_refused(line):
    with pytest.raises(ValueError, match=r"entry\.js cannot be linked at: .*(import|export)"):
        modules.gathered({"entry.js": line})


def test_each_module_exports_what_it_does_in_node():
    scripts, _ = modules.library()
    del scripts["kit/hosts/notebook.js"]  # it needs a page as it loads
    real, ours = in_node(
        f"""const load = ({modules._linker()})({json.dumps(scripts)});
        const paths = {json.dumps(list(scripts))};
        const names = (all) => all.map((module) => Object.keys(module).sort());
        Promise.all(paths.map((path) => import(`{modules.PACKAGE.as_uri()}/${{path}}`))).then(
          (real) => console.log(JSON.stringify([names(real), names(paths.map(load))])));"""
    )
    assert ours == real != []


def test_what_anywidget_loads_imports_nothing():
    assert not re.search(r"^import ", modules.shell(), re.MULTILINE)


def test_the_library_is_sent_once_until_it_changes_or_closes(monkeypatch):
    first = widget.Library.current()
    assert widget.Library.current() is first
    first.close()
    second = widget.Library.current()
    assert second is not first
    monkeypatch.setattr(modules, "own_styles", lambda views: "p { color: red }")
    monkeypatch.setattr(modules, "last_saved", lambda: 1)
    assert widget.Library.current().checksum != second.checksum
