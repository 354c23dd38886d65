"""A real Jupyter server with its default settings, and working a notebook in it."""

import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4


@contextmanager
def server(home, *program, **environment):
    """Runs `python -m PROGRAM` with no settings of anyone's, and gives its address."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = [
        *("--port", str(port), "--no-browser", "--ip=127.0.0.1", "--IdentityProvider.token=test"),
        "--expose-app-in-browser",
        "--LabApp.news_url=",  # it would ask another host
        "--LabApp.extension_manager=readonly",  # and so would this
        "--LanguageServerManager.autodetect=False",  # it starts Node to look for each of many
    ]
    folders = {
        f"JUPYTER{name}_DIR": str(home / name.lower())
        for name in ("LAB_SETTINGS", "LAB_WORKSPACES", "_CONFIG", "_RUNTIME")
    }
    with (home / "log").open("wb") as log:
        process = subprocess.Popen(
            [sys.executable, "-m", *map(str, program), *options],
            env=os.environ | folders | environment,
            stdout=log,
            stderr=log,
        )
    address = f"http://127.0.0.1:{port}"
    try:
        while process.poll() is None and not _listens(port):
            time.sleep(0.1)
        assert process.poll() is None, (home / "log").read_text(encoding="utf-8")
        yield address
        urllib.request.urlopen(f"{address}/api/shutdown?token=test", data=b"").close()
        process.wait(60)
    finally:
        process.terminate()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def open_in_lab(page, address, name):
    page.goto(f"{address}/lab/workspaces/{uuid4().hex}/tree/{name}.ipynb?token=test")
    wait_for_kernel(page)


def open_document(page, path):
    page.evaluate(
        """async (path) => {
          const opened = await jupyterapp.commands.execute("docmanager:open", { path });
          await Promise.all([opened.context.ready, opened.revealed]);
        }""",
        path,
    )
    wait_for_kernel(page)


def close_documents(page):
    """Without saving them. Their kernels go on."""
    page.evaluate(
        """async () => {
          for (const closing of [...jupyterapp.shell.widgets("main")]) {
            if (!closing.context) continue;
            // JupyterLab focuses a notebook a frame or two late, and throws if it has gone by then.
            for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
            await new Promise((gone) => {
              closing.context.disposed.connect(() => gone());
              closing.dispose();
            });
          }
        }"""
    )


def reopen(page):
    """Ends the kernel and closes the notebook, so that all it then shows comes from its file."""
    path = page.evaluate("jupyterapp.shell.currentWidget.context.path")
    session(page, "shutdown()")
    close_documents(page)
    open_document(page, path)


def wait_for_kernel(page):
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus == 'idle'",
        timeout=180_000,
    )


def wait_until_still(page):
    """Run All scrolls to the last cell, and goes back there while outputs still change size."""
    page.evaluate(
        """async () => {
          const box = jupyterapp.shell.currentWidget.node.querySelector(".jp-WindowedPanel-outer");
          const place = () => `${box.scrollTop} ${box.scrollHeight}`;
          for (let before; before !== place(); ) {
            before = place();
            await new Promise((later) => setTimeout(later, 1000));
          }
        }"""
    )


def command(page, name, **arguments):
    page.evaluate("async (it) => { await jupyterapp.commands.execute(...it) }", [name, arguments])


def session(page, call):
    page.evaluate(f"async () => {{ await jupyterapp.shell.currentWidget.sessionContext.{call} }}")


def slow_down(page, times=4):
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": times})


def in_kernel(page, code):
    """What the code prints, once the kernel has caught up with the page."""
    page.wait_for_timeout(500)
    return page.evaluate(
        """async (code) => {
          let printed = "";
          const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
          const future = kernel.requestExecute({ code, store_history: false });
          future.onIOPub = ({ content }) => { printed += content.text ?? content.evalue ?? ""; };
          await future.done;
          return printed;
        }""",
        code,
    )


def save_from(element):
    """Presses Ctrl+S there, and waits until the server has the file."""
    with element.page.expect_response(
        lambda reply: reply.request.method == "PUT" and "/api/contents/" in reply.url
    ):
        element.press("ControlOrMeta+s")


def wear(page, theme):
    command(page, "apputils:change-theme", theme=f"JupyterLab {theme}")
    page.wait_for_selector(f'body[data-jp-theme-name="JupyterLab {theme}"]', state="attached")
    page.wait_for_selector("#jupyterlab-splash", state="detached")


def fresh_copy(name, path):
    shutil.copy(Path(__file__).parent.parent / f"chapters/{name}.ipynb", path)
