"""Runs the reader's code and checks it. As a program: a job in JSON in, and lines of JSON out."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from types import FrameType
from typing import Any

import numpy as np

import nn

from .. import show
from ..cells.errors import cause
from ..cells.runner import Outputs, Runner, Tell, tell_host
from ..kit.figure import TOLD
from . import EXERCISES
from .kinds import BORROWED, CALLS, Code, Names, NotYet


def run(
    name: str, code: str, earlier: Sequence[str | None] = (), tell: Tell | None = None
) -> dict[str, Any]:
    """The verdict on code that follows the earlier code: "passed", "message", "output", "shown".

    None in place of an earlier answer borrows the book's.
    """
    exercise = EXERCISES[name]
    assert isinstance(exercise, Code)
    runner, outputs, passed = Runner(nn=nn, np=np, show=show), Outputs(tell), False
    try:
        with runner.into(Outputs()):
            _build_on(earlier, exercise, runner)
        with _watching(exercise.watches, runner.names):
            runner.show(code, outputs)
        with runner.into(outputs):
            try:
                message, passed = exercise.check(runner.names), True
            except NotYet as verdict:
                message = str(verdict)
        _draw(exercise, runner, outputs)
    except NotYet as verdict:
        message = str(verdict)
    except BaseException as error:  # sys.exit() too must not end Python
        message = runner.explain(error)
    return {"passed": passed, "message": message, "output": outputs.printed, "shown": outputs.shown}


def _build_on(earlier: Sequence[str | None], exercise: Code, runner: Runner) -> None:
    runner.names[BORROWED] = [exercise.builds_on[n] for n, it in enumerate(earlier) if it is None]
    for n, answer in enumerate(earlier):
        runner.execute(exercise.spares[n] if answer is None else answer, "an earlier answer")
    if exercise.prepare:
        exercise.prepare(runner.names)


@contextmanager
def _watching(function: str, names: Names) -> Iterator[None]:
    """Notes the arguments of each call of the reader's function, which no variable need hold."""
    calls: list[list[Any]] = names.setdefault(CALLS, [])

    def note(frame: FrameType, *_: object) -> None:
        code = frame.f_code
        if code.co_name == function and frame.f_globals is names:
            calls.append(
                [frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]]
            )

    before = sys.gettrace()
    sys.settrace(note if function else before)
    try:
        yield
    finally:
        sys.settrace(before)


def _draw(exercise: Code, runner: Runner, outputs: Outputs) -> None:
    """Adds the exercise's picture. Whatever goes wrong in it, the verdict stands."""
    if exercise.draw is None:
        return
    try:
        with runner.into(Outputs()):
            outputs.display(exercise.draw(runner.names))
    except NotYet:
        pass  # there is nothing to picture yet, and the verdict says why
    except BaseException as error:
        outputs.shown.append({"text": f"There is no picture: {cause(error)}"})


def serve(job: str) -> None:
    given = json.loads(job)
    TOLD.update(given.pop("told", {}))
    tell_host({"result": run(**given, tell=tell_host)})


if __name__ == "__main__":
    serve(sys.stdin.buffer.read().decode())
