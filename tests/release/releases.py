"""The releases whose promises hold. To add one, run record.py on it, and give it a line here."""

import io
import json
import shutil
import subprocess
import zipfile

import pytest
from support import ROOT, missing

#: Each release's commit, and its recording in tests/fixtures.
RECORDINGS = {
    "24936bb": "release-1.json",
    "2b84c50": "release-2.json",
}
RELEASES = {
    commit: json.loads((ROOT / "tests/fixtures" / name).read_bytes())
    for commit, name in RECORDINGS.items()
}
_COPIED = [
    "chapters",
    "_config.yml",
    "_toc.yml",
    "references.bib",
    "package.json",
    "package-lock.json",
]


def each(part, named=str):
    """Runs a test for each entry in this part of each recording, given as `name` and `then`."""
    return pytest.mark.parametrize(
        ("name", "then"),
        [
            pytest.param(name, then, id=f"{commit}-{named(name)}")
            for commit in having(part)
            for name, then in RELEASES[commit][part].items()
        ],
    )


def having(part):
    """The releases whose recordings have this part: the first had no edits, for one."""
    return [commit for commit, release in RELEASES.items() if part in release]


def listed(part):
    """All that any release lists in this part."""
    return sorted({name for release in RELEASES.values() for name in release[part]})


def copy_of(commit, folder):
    """Makes the folder a reader's copy of this release, from the project's history."""
    command = ["git", "archive", "--format=zip", commit, *_COPIED]
    done = shutil.which("git") and subprocess.run(command, cwd=ROOT, capture_output=True)
    if not done or done.returncode:
        missing(f"Release {commit} was not found: this needs git, and a clone with its history.")
    with zipfile.ZipFile(io.BytesIO(done.stdout)) as archive:
        archive.extractall(folder)
    if commit in having("copy"):
        (folder / ".nnbook.json").write_text(json.dumps(RELEASES[commit]["copy"]), encoding="utf-8")
    return folder
