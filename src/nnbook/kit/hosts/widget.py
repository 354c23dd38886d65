"""The notebook's host: an anywidget view, with real ipywidgets controls."""

import json
import os
import zlib
from typing import Any, ClassVar
from uuid import uuid4

import anywidget
import ipywidgets
import traitlets

from ..figure import Figure
from ..pages import page_of
from . import modules, sliders
from .looks import plain_keys, send_looks_when_used
from .view import SITE, View


class Library(ipywidgets.Widget):  # type: ignore[misc]
    """Every script and style. The browser gets them once, and loads each when it is first used."""

    scripts: Any = traitlets.Dict().tag(sync=True)
    styles = traitlets.Unicode().tag(sync=True)
    checksum = traitlets.Int().tag(sync=True)
    _sent: ClassVar["Library | None"] = None
    _as_of: ClassVar[int] = 0

    @classmethod
    def current(cls) -> "Library":
        """A new one is sent only if a file has changed, or someone has closed the last."""
        if not (cls._sent and cls._sent.comm and cls._as_of == modules.last_saved()):
            cls._as_of, (scripts, styles) = modules.last_saved(), modules.library()
            checksum = zlib.crc32(json.dumps([scripts, styles]).encode())
            cls._sent = cls(scripts=scripts, styles=styles, checksum=checksum)
        return cls._sent


class Line(ipywidgets.Widget):  # type: ignore[misc]
    """All that passes between a view and Python.

    It is a plain widget, because an anywidget that takes over two seconds to start, as on a slow
    computer, drops every later message.
    """

    module = traitlets.Unicode().tag(sync=True)
    spec: Any = traitlets.Dict().tag(sync=True)
    #: The id of the anywidget's model, which is what a cell's output names.
    shell_id = traitlets.Unicode().tag(sync=True)
    control_ids: Any = traitlets.Dict().tag(sync=True)
    page = traitlets.Unicode(None, allow_none=True).tag(sync=True)
    # An echo would hand the view an equal copy of its rides, and so restart its training.
    extra: Any = traitlets.Dict().tag(sync=True, echo_update=False)
    told: Any = traitlets.Dict().tag(sync=True, echo_update=False)


class ViewWidget(anywidget.AnyWidget):
    """Shown live where widgets work, and as a still everywhere else."""

    _library_id = traitlets.Unicode().tag(sync=True)
    _line_id = traitlets.Unicode().tag(sync=True)

    def __init__(self, view: View, **line: Any) -> None:
        own = uuid4().hex
        self._shown, self._esm = view, modules.shell()
        self._line = Line(module=view.module, spec=view.spec(), shell_id=own, **line)
        library = "" if SITE in os.environ else Library.current().model_id
        self.keys = plain_keys(type(self))
        super().__init__(model_id=own, _library_id=library, _line_id=self._line.model_id)
        send_looks_when_used(self)

    def close(self) -> None:
        super().close()
        if "_line" in vars(self):
            self._line.close()

    def _repr_mimebundle_(self, **options: Any) -> Any:
        if SITE in os.environ:
            return {"text/html": self._shown.slot()}
        live, metadata = super()._repr_mimebundle_(**options) or ({}, {})  # Colab needs the latter
        return live | self._shown.still_bundle(), metadata


class FigureWidget(ViewWidget):
    """Keeps a figure's plain data in step with its controls and its view."""

    def __init__(self, figure: Figure) -> None:
        self._figure = figure
        self.controls = {key: sliders.real(control) for key, control in figure.controls.items()}
        ids = {key: control.model_id for key, control in self.controls.items()}
        super().__init__(figure, control_ids=ids, page=page_of(figure.name), extra=figure.extra)
        self._line.observe(lambda told: setattr(figure, told.name, told.new), ["extra", "told"])

    def __getattr__(self, name: str) -> Any:
        """`net`, and whatever else the figure offers."""
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._figure, name)

    def close(self) -> None:
        super().close()
        for control in vars(self).get("controls", {}).values():
            control.close()
