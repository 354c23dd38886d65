"""What a figure and an answer box have in common: plain data, and a script that shows it."""

import json
from importlib.util import find_spec
from typing import Any

#: The site's build sets this for its kernels.
SITE = "NNBOOK_SITE"


class View:
    #: The script that shows it, as a path inside this package.
    module: str
    #: The attribute that names its place on a page.
    slot_attribute: str
    name: str

    def spec(self) -> dict[str, Any]:
        """All that the script needs, as JSON can hold it."""
        raise NotImplementedError

    def still_html(self) -> str:
        """What a page shows without scripts, and in print."""
        raise NotImplementedError

    def still_bundle(self) -> dict[str, Any]:
        """What a notebook stores."""
        raise NotImplementedError

    def slot(self) -> str:
        name = f'{self.slot_attribute}="{self.name}"'
        return slot(name, self.module, self.still_html(), self.spec())


def slot(
    attribute: str, module: str, still: str, spec: dict[str, Any], reads_still: bool = False
) -> str:
    """A view's place on a page. It goes live as the page is read, so no height is kept free.

    The still comes last, unless the view reads it. So the view need not wait for it, and a browser
    that has the view never lays the still out.
    """
    data = json.dumps(spec, separators=(",", ":")).replace("<", r"\u003c")
    live = (
        f'<script type="application/json">{data}</script>'
        "<script>globalThis.nnbook?.mount(document.currentScript.parentElement)</script>"
    )
    still = f'<div class="nn-still">{still}</div>'
    inside = still + live if reads_still else live + still
    return f'<div class="nn-slot" {attribute} data-view="{module}">{inside}</div>'


def has_widgets() -> bool:
    return find_spec("anywidget") is not None
