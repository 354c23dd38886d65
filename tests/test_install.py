"""Installing into an empty environment, away from the checkout, on paths with spaces."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
import urllib.request
import venv
import zipfile

import pytest
from packaging.version import Version
from release.releases import RELEASES
from support import ROOT, missing

from nnbook.publish import book, copies


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def git(*arguments, cwd=ROOT):
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        missing("The tests of earlier releases were skipped: they need git, and a clone.")
    return run("git", *arguments, cwd=cwd)


def version(pyproject):
    return Version(tomllib.loads(pyproject)["project"]["version"])


@pytest.mark.parametrize("release", RELEASES)
def test_the_version_is_above_every_release_s(release):
    today = version((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    assert today > version(git("show", f"{release}:pyproject.toml"))


def environment(folder, with_pip=False):
    """Its folder of programs. A pip of its own takes seconds to add."""
    venv.create(folder, with_pip=with_pip)
    return folder / ("Scripts" if os.name == "nt" else "bin")


def install(scripts, *arguments):
    python = shutil.which("python", path=scripts)
    pip = [sys.executable, "-m", "pip", "--python", python]
    run(*pip, "install", "--no-compile", *arguments, cwd=ROOT)


@pytest.fixture(autouse=True)
def away_from_the_checkout(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = book.prepare(tmp_path_factory.mktemp("install") / "the source")
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore", ".gitattributes", *copies.NPM):
        shutil.copy(ROOT / name, folder)
    return folder


@pytest.fixture(scope="module")
def wheel(source):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", source, cwd=source.parent)
    [wheel] = source.parent.glob("*.whl")
    return wheel


@pytest.fixture(scope="module")
def git_url(source):
    settings = ["user.name=test", "user.email=test@example.org", "commit.gpgsign=false"]
    author = [word for setting in settings for word in ("-c", setting)]
    for command in (["init"], ["add", "."], [*author, "commit", "-m", "Book"]):
        git(*command, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES)
def test_an_upgrade_from_a_git_url_leaves_just_the_wheel_s_files(release, git_url, wheel, tmp_path):
    scripts = environment(tmp_path / "env")
    install(scripts, "--no-deps", f"git+{ROOT.as_uri()}@{git('rev-parse', release).strip()}")
    [packages] = (tmp_path / "env").rglob("site-packages")

    def installed():
        paths = [path for name in ("nn", "nnbook") for path in (packages / name).rglob("*")]
        return {p.relative_to(packages).as_posix(): p.read_bytes() for p in paths if p.is_file()}

    with zipfile.ZipFile(wheel) as archive:
        new = {name: archive.read(name) for name in archive.namelist() if ".dist-info" not in name}
        [about] = [name for name in archive.namelist() if name.endswith("/METADATA")]
        assert installed() != new
        install(scripts, "--no-deps", "-U", git_url)
        assert installed() == new
        assert (packages / about).read_bytes() == archive.read(about)


def unsealed(site):
    """Each path, less the digests in its name."""
    paths = {path.relative_to(site).as_posix(): path for path in site.rglob("*")}
    return {re.sub(r"\.[\da-f]{10}\b", "", name): path for name, path in paths.items()}


@pytest.mark.slow
def test_install(wheel, site, tmp_path, monkeypatch):
    """The reader has a copy from the first release, with one page and package.json changed."""
    # pip compiles nothing here. Unless Python keeps what it compiles, every kernel starts afresh.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    home = tmp_path / "a reader"
    shutil.copytree(ROOT / "tests/fixtures/copy-v1", home / "my book")
    (home / "my book/chapters/glossary.md").write_text("# My glossary\n", encoding="utf-8")
    with (home / "my book/package.json").open("a", encoding="utf-8") as file:
        file.write("\n")
    scripts = environment(home / "env", with_pip=True)  # the build fetches NumPy with it
    install(scripts, "-c", "constraints.txt", wheel)
    assert (
        run(scripts / "python", "-c", "import nn; print(nn.dot([1, 2], [3, 4]))", cwd=home)
        == "11.0\n"
    )

    said = run(scripts / "nnbook", "lab", "my book", "--version", cwd=home)
    assert re.search(r"(?s)Kept .*chapters/glossary\.md.*\n4\.\d", said)
    command = [scripts / "nnbook", "serve", "my book", "--port", "0"]
    with subprocess.Popen(
        command, cwd=home, stdout=subprocess.PIPE, encoding="utf-8", errors="replace"
    ) as server:
        try:
            address = next(
                found[0] for line in server.stdout if (found := re.search(r"http://127\S+/", line))
            )

            def fetch(path):
                with urllib.request.urlopen(address + path) as reply:
                    return reply.read()

            assert b"My glossary" in fetch("chapters/glossary.html")
            assert b'data-holds="bent-line"' in fetch("chapters/3-2-what-layers-can-draw.html")
            built, ours = unsealed(home / "my book/_build/html"), unsealed(site)
            views = "_static/nn/views/chapters/3-2-what-layers-can-draw.js"
            served = fetch(built[views].relative_to(home / "my book/_build/html").as_posix())
            assert len(served) == pytest.approx(ours[views].stat().st_size, rel=0.01)
        finally:
            server.terminate()
    assert built.keys() == ours.keys()
    fetched = {
        path.name for path in (home / "my book/node_modules").glob("*") if any(path.glob("*"))
    }
    assert "katex" in fetched
    assert not fetched & {"@biomejs", "typescript", "@typescript", "axe-core", "@jupyter-widgets"}
