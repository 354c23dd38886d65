"""The cold build's time, and the peak memory of all its processes together."""

import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress

import psutil

from .common import FIRST_RELEASE, ROOT, SECOND_RELEASE, row


def rows() -> Iterator[list[str]]:
    for folder in ROOT.glob("_build/*/"):
        if folder.name not in (FIRST_RELEASE, SECOND_RELEASE, "geckodriver"):
            shutil.rmtree(folder)
    start, peak = time.perf_counter(), 0
    build = psutil.Popen(
        [sys.executable, "-m", "nnbook", "build"], cwd=ROOT, stdout=subprocess.DEVNULL
    )
    while build.poll() is None:
        with suppress(psutil.NoSuchProcess):
            family = [build, *build.children(recursive=True)]
            peak = max(peak, sum(process.memory_info().rss for process in family))
        time.sleep(0.05)
    if build.returncode:
        sys.exit("The build failed.")
    yield row("cold build", time.perf_counter() - start, "s")
    yield row("its peak memory", peak / 1e6, "MB")
