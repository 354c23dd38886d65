"""An answer box in a notebook, where code runs in a Python that can be stopped."""

import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any

from ..kit.hosts.view import View
from ..kit.hosts.widget import ViewWidget

#: Seconds after which code is stopped.
_LONGEST = 120
#: A kernel that shuts down ends its children first, and may just have time to send this.
_ENDED = "Python ended before the check. Run this cell again if the kernel has stopped."


class AnswerWidget(ViewWidget):
    _running: subprocess.Popen[bytes] | None = None

    def __init__(self, box: View) -> None:
        super().__init__(box)
        self._line.on_msg(self._hear)

    def _hear(self, _: object, message: dict[str, Any], buffers: object) -> None:
        """Any message stops the code that is running. One with code starts that."""
        if self._running:
            self._running.kill()
        if "code" in message:
            self._running = subprocess.Popen(
                [sys.executable, "-m", "nnbook.exercises.runner"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"MPLBACKEND": "agg"},  # no window may open, and wait
            )
            threading.Thread(
                target=self._report, args=(self._running, message), daemon=True
            ).start()

    def _report(self, process: subprocess.Popen[bytes], message: dict[str, Any]) -> None:
        """Passes on what is printed, as it comes, and then the result."""
        assert process.stdin
        assert process.stdout
        job = {key: value for key, value in message.items() if key != "id"}
        result: dict[str, Any] = {"message": _ENDED}

        def give_up() -> None:
            result["message"] = "Stopped after two minutes."
            process.kill()

        clock = threading.Timer(_LONGEST, give_up)
        clock.daemon = True
        clock.start()
        with suppress(OSError), process:  # a process that was stopped at once reads nothing
            process.stdin.write(json.dumps(job | {"name": self._shown.name}).encode())
            process.stdin.close()
            for line in process.stdout:
                with suppress(ValueError):  # not a line of the runner's
                    match json.loads(line):
                        case {"printed": str(text)}:
                            self._line.send({"id": message["id"], "printed": text})
                        case {"result": dict(verdict)}:
                            result = verdict
                            process.kill()  # the code may have left a thread running
        clock.cancel()
        self._line.send({"id": message["id"], "result": result})
