"""What the back matter computes: demonstrations and their lesson, the reference, the worksheet."""

import base64
import inspect
import json
import zlib
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.util.docutils import ReferenceRole, SphinxDirective

import nn

from ... import figures
from ...cells.runner import Outputs, Runner
from ...exercises.sheet import sheet
from ...kit.pages import page_of

#: The order in which the chapter meets them.
_MODULES = [
    "entrywise",
    "layers",
    "loss",
    "counting",
    "backprop",
    "tracing",
    "training",
    "scaling",
    "stacks",
]
_LESSON = """<div class="nn-widget nn-lesson-start"><div class="nn-row">
<button type="button" class="nn-primary" data-lesson="start">Start the lesson</button>
<button type="button" data-lesson="resume" hidden></button>
</div></div>
<dialog class="nn-lesson" aria-label="The lesson"><div><header><div role="status"></div>
<button type="button" value="-1">Back</button>
<button type="button" value="1">Next</button>
<button type="button" value="0">Leave full screen</button>
</header></div></dialog>"""


def _html(text: str) -> nodes.raw:
    return nodes.raw("", text, format="html")


def link_to(name: str, changes: dict[str, Any], book: Path | None = None) -> str:
    """The address of a figure with these controls changed, in the format of kit/frame/links.js."""
    figure = getattr(figures, name.replace("-", "_"))()
    for key, value in changes.items():
        figure.controls[key].value = value
        if figure.controls[key].value != value:
            raise ValueError(f"the control {key} of {name} cannot be {value}")
    state = json.dumps(figure.state, separators=(",", ":")).encode()
    packed = base64.urlsafe_b64encode(state).decode().rstrip("=")
    if not (page := page_of(name, book)):
        raise ValueError(f"no page shows the figure {name}")
    return f"{page}.html#nn1_{name}_{zlib.adler32(state):x}_{packed}"


class Demo(ReferenceRole):
    """{demo}`words <bent-line b2=-3 relu=false>`, with values in JSON.

    `clicks=3` sets no control. In the lesson, that many clicks step the figure before the next one.
    """

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        name, *settings = self.target.split()
        changes = {key: json.loads(value) for key, value in (each.split("=") for each in settings)}
        opening = _html(f'<span data-clicks="{changes.pop("clicks", 0):d}">')
        link = nodes.reference("", self.title, refuri=link_to(name, changes, Path(self.env.srcdir)))
        return [opening, link, _html("</span>")], []


class Lesson(SphinxDirective):
    """The button that shows the page's demonstrations in order. Its script stands in the page."""

    def run(self) -> list[nodes.Node]:
        script = Path(__file__).with_name("lesson.js").read_text(encoding="utf-8")
        return [_html(f"{_LESSON}<script>{script}</script>")]


class Example(SphinxDirective):
    """A program, what it prints, and the figure that its last line gives."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        code, runner, outputs = "\n".join(self.content), Runner(), Outputs()
        with runner.into(outputs):
            figure = runner.execute(code, "")
        return [
            nodes.literal_block(code, code, language="python"),
            nodes.literal_block(outputs.printed, outputs.printed, language="none"),
            _html(figure._repr_mimebundle_()["text/html"]),
        ]


class Reference(SphinxDirective):
    """Every public name of nn, with its signature and docstring."""

    def run(self) -> list[nodes.Node]:
        public = {name: getattr(nn, name) for name in nn.__all__}
        entries = nodes.definition_list()
        for name, thing in sorted(public.items(), key=lambda item: _place(item[1])):
            if isinstance(thing, nn.Activation):
                continue
            term = f"nn.{name}{_signature(thing)}"
            if thing is nn.Activation:
                instances = [f"nn.{each}" for each in public if isinstance(public[each], thing)]
                term = f"nn.{name}: {', '.join(instances)}"
            paragraphs = [
                nodes.paragraph(text=text) for text in inspect.cleandoc(thing.__doc__).split("\n\n")
            ]
            entries += nodes.definition_list_item(
                "", nodes.term("", "", nodes.literal(text=term)), nodes.definition("", *paragraphs)
            )
        return [entries]


def _place(thing: Any) -> tuple[int, int]:
    thing = inspect.unwrap(thing)
    line = 0 if isinstance(thing, nn.Activation) else inspect.getsourcelines(thing)[1]
    return _MODULES.index(thing.__module__.removeprefix("nn.")), line


def _signature(thing: Any) -> str:
    parameters = inspect.signature(thing).parameters.values()
    return str(inspect.Signature([each.replace(annotation=each.empty) for each in parameters]))


class Worksheet(SphinxDirective):
    """The derivative table of the capped-fare network for "KM FARE", as "blank" or as "key"."""

    required_arguments = 3

    def run(self) -> list[nodes.Node]:
        km, fare, kind = self.arguments
        return [_html(sheet(int(km), int(fare), solved=kind == "key"))]
