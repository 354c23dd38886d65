"""Run on a cell of the site: which of the page's cells run with it, and what each one shows."""

import dis
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from types import CodeType
from typing import Any

from ..kit.figure import TOLD
from .errors import cause
from .runner import Outputs, Runner, Tell, tell_host


@dataclass
class Cell:
    id: str
    code: str
    #: What the page shows of it: its "code" and output, its "output" alone, or "nothing".
    shows: str = "code"
    folded: bool = False
    slow: bool = False


def _globals_read(code: CodeType) -> Iterator[str]:
    yield from (step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL")
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _globals_read(inner)


def _names(source: str) -> tuple[set[str], set[str]]:
    """The names that some code takes from earlier code, and those that it sets."""
    taken: set[str] = set()
    made: set[str] = set()
    try:
        code = compile(source, "", "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return taken, made  # running it will say what is wrong
    for step in dis.get_instructions(code):
        if step.opname == "STORE_NAME":
            made.add(step.argval)
        elif step.opname == "LOAD_NAME" and step.argval not in made:
            taken.add(step.argval)
    return taken | set(_globals_read(code)) - made, made


def _needs(cells: Sequence[Cell]) -> list[set[int]]:
    """For each cell, the earlier ones whose names reach it, directly or through others."""
    maker: dict[str, int] = {}
    needs: list[set[int]] = []
    for index, cell in enumerate(cells):
        taken, made = _names(cell.code)
        direct = {maker[name] for name in taken if name in maker}
        needs.append(direct.union(*(needs[each] for each in direct)))
        maker |= dict.fromkeys(made, index)
    return needs


def plan(cells: Sequence[Cell], asked: int) -> list[int]:
    """The cells to run. A slow one runs if it is asked for, or needed by that or outside a fold."""
    needs = _needs(cells)
    wanted = {asked} | {
        index
        for index, cell in enumerate(cells)
        if not (cell.slow or cell.folded or cell.shows == "nothing")
    }
    wanted = wanted.union(*(needs[index] for index in wanted))
    left_out = {index for index, cell in enumerate(cells) if cell.slow} - wanted
    return [
        index
        for index, cell in enumerate(cells)
        if index in wanted
        or (not left_out & {index, *needs[index]} and (index < asked or cell.shows != "nothing"))
    ]


def run(cells: Sequence[Cell], asked: str, tell: Tell) -> dict[str, Any]:
    """Tells of each cell as it starts and ends. An error in the asked cell ends the run."""
    target = [cell.id for cell in cells].index(asked)
    runner, needs = Runner(), _needs(cells)
    failed: dict[int, str] = {}
    for index in plan(cells, target):
        cell, outputs, error = cells[index], Outputs(tell), ""
        tell({"started": cell.id})
        if blocking := sorted(needs[index] & failed.keys()):
            error = f"This needs a cell above, which failed:\n{failed[blocking[0]]}"
        else:
            try:
                runner.show(cell.code, outputs, seen=cell.shows == "code")
            except BaseException as raised:  # sys.exit() too must not end Python
                error = failed[index] = runner.explain(raised)
                if cell.shows != "code" and isinstance(raised, ValueError):
                    error = f"This cannot be shown: {cause(raised)}"
            runner.move_on("a cell above")
        tell({"ended": cell.id, "output": outputs.printed, "shown": outputs.shown, "error": error})
        if error and index == target:
            return {"passed": False, "message": ""}
    return {"passed": True, "message": ""}


def serve(job: str) -> None:
    given = json.loads(job)
    TOLD.update(given.get("told", {}))
    cells = [Cell(**cell) for cell in given["cells"]]
    tell_host({"result": run(cells, given["asked"], tell_host)})
