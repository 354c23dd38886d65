"""Timing, table rows, the two sites, and a server that compresses as GitHub Pages does."""

import gzip
import io
import mimetypes
import os
import statistics
import subprocess
import sys
import tarfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from playwright.sync_api import Browser, sync_playwright

from nnbook.publish import book, chromium

ROOT = Path(__file__).resolve().parent.parent
FIRST_RELEASE, SECOND_RELEASE = "24936bb", "2b84c50"


def row(
    what: str, ours: float, unit: str, baseline: float | None = None, peer: str = ""
) -> list[str]:
    def text(value: float) -> str:
        return (f"{value:,.0f} {unit}" if value >= 100 else f"{value:.3g} {unit}").rstrip()

    if baseline is None:
        return [what, text(ours), "", ""]
    return [what, text(ours), f"{text(baseline)}, {peer}", f"{ours / baseline:.2f}"]


def medians(*works: Callable[[], object], rounds: int = 9) -> list[float]:
    """Seconds for each, run in turn so that they share any drift. The first round warms up."""
    times: list[list[float]] = [[] for _ in works]
    for _ in range(rounds + 1):
        for work, taken in zip(works, times, strict=True):
            time.sleep(0.2)  # the other library's threads spin for a while after their last job
            start = time.perf_counter()
            work()
            taken.append(time.perf_counter() - start)
    return [statistics.median(taken[1:]) for taken in times]


@cache
def site() -> Path:
    """The site as last built. The part "build" builds it afresh."""
    built = ROOT / "_build" / "html"
    return built if built.exists() else book.build(ROOT)


def checkout(release: str) -> Path:
    """The files of a release, taken once from git."""
    folder = ROOT / "_build" / release
    if not (folder / "src").exists():
        archive = subprocess.run(["git", "archive", release], cwd=ROOT, capture_output=True)
        if archive.returncode:
            sys.exit(f"The baseline is commit {release}: use a clone with its whole history.")
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
    return folder


@cache
def site_of(release: str) -> Path:
    """The site of a release, built once by that release's own code."""
    folder = checkout(release)
    built = folder / "_build" / "html"
    if not (built / "index.html").exists():
        subprocess.run(
            [sys.executable, "-m", "nnbook", "build"],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": str(folder / "src")},
            stdout=sys.stderr,
            check=True,
        )
    return built


@contextmanager
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@contextmanager
def serve(folder: Path) -> Iterator[tuple[str, list[int]]]:
    """The address, and a list that collects the size of each reply."""
    sent: list[int] = []
    packed = cache(lambda path: gzip.compress(path.read_bytes(), 6))

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_GET(self) -> None:
            path = folder / unquote(urlsplit(self.path).path).lstrip("/")
            if not path.is_file():
                return self.send_error(404)
            sent.append(len(packed(path)))
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(packed(path))))
            self.end_headers()
            self.wfile.write(packed(path))

        def log_message(self, format: str, *args: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/chapters/", sent
        server.shutdown()
