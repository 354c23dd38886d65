"""What shows the chapter: `show` for tables, `figures` for live figures, `exercise` for answers.

These are public, with `nnbook.chapter`, `nnbook.experiments` and the `nnbook` command.
The other modules may change.
"""

from . import figures, show
from .exercises.box import exercise

__all__ = ["exercise", "figures", "show"]
