"""One figure or exercise on a page of its own, which reloads whenever a source is saved."""

import re
import subprocess
import sys
from html import escape
from pathlib import Path
from urllib.parse import urlsplit

import nn

from .. import figures
from ..exercises import EXERCISES
from ..exercises.box import Box
from ..figures.plot import plot
from ..kit.figure import described
from ..kit.hosts.modules import PACKAGE, kit_styles, last_saved, own_styles, unbundled
from ..kit.hosts.view import View
from . import serving
from .errors import BookError

_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Preview</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<style>
  html { color-scheme: light dark; }
  body { max-width: 690px; margin: 0 auto; padding: 16px; font-family: system-ui, sans-serif; }
  details svg { max-width: 30rem; }
</style>
<main>%s</main>"""
_WATCH = """<script>
  (async function watch() {
    const now = await fetch("/saved").then((reply) => reply.text(), () => "");
    if (now && now !== "%s") location.reload();
    else setTimeout(watch, 400);
  })();
</script>"""


def page(content: str) -> str:
    return _PAGE % content


def _view(name: str) -> View:
    folder = name.replace("-", "_")
    if folder in figures.__all__:
        return described(getattr(figures, folder))
    if name == "plot":
        return described(plot)
    if name in EXERCISES:
        return Box(name)
    names = [*(each.replace("_", "-") for each in figures.__all__), "plot", *EXERCISES]
    raise BookError(f"There is no figure or exercise {name}. The names are {', '.join(names)}.")


def body(name: str) -> str:
    """The live view as the site has it, and its still in a fold."""
    view = _view(name)
    still = re.sub(r'(id="|url\(#|href="#)', r"\1again-", view.still_html())  # the slot has it too
    script = unbundled([view.module]).replace("</", r"<\/")
    return (
        f"<style>{kit_styles('slot')}{own_styles([view.module])}</style><script>{script}</script>"
        f"{view.slot()}<details><summary>The still</summary>{still}</details>"
    )


def _saved() -> str:
    """Changes whenever a source does."""
    core = (path.stat().st_mtime_ns for path in Path(nn.__file__).parent.glob("*.py"))
    return str(max(last_saved(), *core))


class Handler(serving.Handler):
    @staticmethod
    def page(name: str) -> str:
        saved = _saved()
        if name == "saved":
            return saved
        # A fresh Python, so that changes to the figure's Python show too.
        command = [sys.executable, "-P", "-X", "utf8", "-m", __name__, name]
        done = subprocess.run(command, capture_output=True, encoding="utf-8")
        shown = f"<pre>{escape(done.stderr)}</pre>" if done.returncode else done.stdout
        return page(shown) + _WATCH % saved

    def do_GET(self) -> None:
        text = self.page(urlsplit(self.path).path.strip("/"))
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(text.encode())


def serve(name: str, port: int) -> None:
    _view(name)
    with serving.Server(PACKAGE, port, Handler) as server:
        print(f"Look at {server.address}{name} (Ctrl+C stops the server).", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    print(body(sys.argv[1]))
