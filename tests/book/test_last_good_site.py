"""The last good site stays until a new one is whole. The book here is one page of Markdown."""

import os
import re
import signal
import subprocess
import sys
import threading
import time
import urllib.error
import urllib.request

import pytest

from nnbook.publish import book, serving

#: An extension that holds the build, once its pages are written, while the file `wait` exists.
HOLD = """
import pathlib, time

def hold(app, error):
    print("holding", flush=True)
    while pathlib.Path(app.srcdir, "wait").exists():
        time.sleep(0.05)

def setup(app):
    app.connect("build-finished", hold)
"""


@pytest.fixture
def tiny(tmp_path):
    files = {
        "_config.yml": "sphinx: {local_extensions: {hold: .}}\nonly_build_toc_files: true",
        "_toc.yml": "format: jb-book\nroot: page",
        "hold.py": HOLD,
        "page.md": "# The new page",
        "_build/html/index.html": "",
        "_build/html/page.html": "The old page",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


@pytest.fixture
def serve(tiny):
    """Starts `nnbook serve` on the tiny book, with no real chapters copied in."""
    start = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"  # if run with &
        "from nnbook.publish import book, cli; book.prepare = lambda f: f; exit(cli.main())"
    )
    command = [sys.executable, "-c", start, "serve", tiny, "--port", "0"]
    (tiny / "wait").touch()
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command, **output) as process:
        yield process
        (tiny / "wait").unlink(missing_ok=True)
        process.terminate()


def read_until(process, pattern):
    said = ""
    for line in process.stdout:
        said += line
        if re.search(pattern, line):
            return said
    pytest.fail(said)


def fetch(port, page="page.html"):
    with urllib.request.urlopen(f"http://127.0.0.1:{port}/{page}", timeout=20) as reply:
        return reply.read().decode()


@pytest.mark.slow
def test_the_old_site_is_served_until_the_new_one_is_whole(tiny, serve):
    port = re.search(r"port (\d+)", read_until(serve, "holding"))[1]
    assert fetch(port) == "The old page"
    (tiny / "wait").unlink()
    read_until(serve, "Read the chapter at")
    assert "The new page" in fetch(port)
    assert [path.name for path in (tiny / "_build").iterdir()] == ["html"]


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl+C to one process")
def test_ctrl_c_leaves_the_old_site(tiny, serve):
    read_until(serve, "holding")
    serve.send_signal(signal.SIGINT)
    said = serve.stdout.read()
    assert serve.wait() == 130
    assert "is the old one" in said and "Traceback" not in said
    assert (book.site(tiny) / "page.html").read_bytes() == b"The old page"
    assert [path.name for path in (tiny / "_build").iterdir()] == ["html"]


@pytest.mark.slow
def test_a_failed_build_says_briefly_why_and_serves_the_old_site(tiny, request):
    (tiny / "hold.py").write_text("import no_such_package", encoding="utf-8")
    said = read_until(request.getfixturevalue("serve"), "Read the old site at")
    assert "no_such_package" in said and "is the old one" in said
    assert len(said.splitlines()) < 10
    assert fetch(re.search(r"port (\d+)", said)[1]) == "The old page"


def test_ctrl_c_between_the_two_moves_puts_the_old_site_back(tiny, monkeypatch):
    def move(source, target):
        if source.parent.name.startswith("draft") and source.name == "html":
            raise KeyboardInterrupt
        source.rename(target)

    monkeypatch.setattr(book, "_build_into", lambda _, new: new.mkdir())
    monkeypatch.setattr(book, "_move", move)
    with pytest.raises(KeyboardInterrupt):
        book.build(tiny)
    assert (book.site(tiny) / "page.html").read_bytes() == b"The old page"


def test_a_request_between_the_two_moves_is_answered(tiny, monkeypatch):
    aside = book.site(tiny).rename(tiny / "aside")
    with serving.Server(book.site(tiny), 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with pytest.raises(urllib.error.HTTPError, match="404"):
            fetch(server.server_port)
        monkeypatch.setattr(time, "sleep", lambda _: aside.rename(book.site(tiny)))
        assert fetch(server.server_port) == "The old page"
        server.shutdown()


def test_a_reader_s_contents_may_take_any_shape(tiny):
    toc = "root: a.md\nchapters:\n- file: 3.1\n  sections: [{file: c.ipynb}, {glob: d*}]"
    (tiny / "_toc.yml").write_text(toc, encoding="utf-8")
    for name in ("d1.md", "d2.png", "e.md"):
        (tiny / name).touch()
    assert book.pages(tiny) == ["a", "3.1", "c", "d1"]
    (tiny / "_toc.yml").write_text("root: [", encoding="utf-8")
    with pytest.raises(book.BookError, match=r"(?s)_toc.yml cannot be read.*line 1.*the old one"):
        book.build(tiny)
