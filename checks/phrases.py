"""Phrases that work a figure: whether it can follow their orders, and their words agree."""

import json
import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from checks.marks import Printed
from checks.prose import Phrase
from nnbook import figures
from nnbook.kit.controls import Control
from nnbook.kit.figure import Figure, described
from nnbook.kit.hosts.modules import PACKAGE
from nnbook.kit.pages import page_of


def _value(text: str) -> Any:
    """JSON, or else a bare word, as in kit/frame/words.js."""
    try:
        return json.loads(text)
    except ValueError:
        return text


def _is_number(value: object) -> bool:
    return type(value) in (int, float)


def _same_kind(a: object, b: object) -> bool:
    """JavaScript has one kind of number, and true is none."""
    return type(a) is type(b) or (_is_number(a) and _is_number(b))


def _accepts(control: Control, value: Any) -> bool:
    """By the rule of kit/controls.js."""
    if control.options:
        return any(_same_kind(each, value) and each == value for _, each in control.options)
    if not _same_kind(control.value, value):
        return False
    if control.min is None or control.max is None or control.step is None:
        return True
    steps = (value - control.min) / control.step
    return control.min <= value <= control.max and math.isclose(steps, round(steps), abs_tol=1e-6)


def _choices(control: Control) -> str:
    if control.options:
        return ", ".join(json.dumps(each) for _, each in control.options)
    if control.step is None:
        return "true or false"
    return f"{control.min} to {control.max}, in steps of {control.step}"


def _actions(figure: Figure) -> set[str]:
    """Only a figure's scripts know its actions, so these are read from them."""
    paths = (PACKAGE / "figures" / figure.folder).glob("*.js")
    code = "".join(path.read_text(encoding="utf-8") for path in paths)
    found = {"reset", "follow", *re.findall(r"\bactions\.(\w+) =", code)}
    if "new Player(" in code:
        found |= {"play", "step", "end"}
    if re.search(r"\bactions\[\w+\] =", code):  # one for each key of a table, there or in `given`
        found.update(re.findall(r"(\w+): \{", code))
        found.update(*(each for each in figure.given.values() if isinstance(each, dict)))
    return found


def order_problems(phrase: Phrase, shown: dict[str, Figure], book: Path) -> Iterator[str]:
    """A demo links to a figure on any page, and can only set its controls, to values in JSON."""
    name, *orders = phrase.orders.split(" ")
    function = getattr(figures, name.replace("-", "_"), None)
    if phrase.is_demo and function and "_" not in name and page_of(name, book):
        shown = {name: described(function)}
    if name not in shown:
        where = "no page shows" if phrase.is_demo else "this page does not show"
        yield f"{where} a figure named {name}" + f", only {', '.join(shown)}" * bool(shown)
        return
    figure = shown[name]
    extra, actions = ({}, set()) if phrase.is_demo else (figure.extra, _actions(figure))
    if not orders and not phrase.is_demo:
        yield f"the phrase gives {name} no order"
    for order in orders:
        key, sets, text = order.partition("=")
        if phrase.is_demo and key == "clicks" and text.isdecimal():  # for the lesson
            continue
        value, control = _value(text), figure.controls.get(key)
        if not sets:
            if order not in actions:
                known = ", ".join(sorted(actions)) or "none in a demo"
                yield f'{name} has no action "{order}": it has {known}'
        elif not control and key not in extra:
            yield f"{name} has no key {key}: it has {', '.join([*figure.controls, *extra])}"
        elif control and not _accepts(control, value):
            yield f"{name} cannot take {order}: {key} takes {_choices(control)}"
        elif not control and not _same_kind(extra[key], value):
            yield f"{name} cannot take {order}: {key} takes a value like {json.dumps(extra[key])}"
        elif phrase.is_demo and value == text:
            yield f'a demo needs JSON: write {key}="{text}"'


def ordered(phrase: Phrase, numbers: list[Printed]) -> Iterator[tuple[Printed, str | None]]:
    """If a phrase sets numbers: each number in its words, and what is wrong with it or None."""
    values = [_value(order.partition("=")[2]) for order in phrase.orders.split(" ")]
    left = [value for value in values if _is_number(value)]
    if not left:
        return
    for printed in (each for each in numbers if phrase.start <= each.offset < phrase.end):
        at = next((n for n, value in enumerate(left) if printed.number.matches(value)), None)
        if at is None:
            advice = "set the words' numbers in their order, or end the phrase before this one"
            yield printed, f"the words say {printed}, but the orders are {phrase.orders}: {advice}"
        else:
            left = left[at + 1 :]
            yield printed, None
