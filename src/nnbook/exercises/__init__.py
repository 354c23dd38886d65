"""The exercises' checks. They import only NumPy and nn, since they also run in the page.

The question, hint and solution of each stand in its notebook, around `exercise(NAME)`.
A number in a message or a starter is computed, never typed.
"""

from . import backprop, bends, layers, starts, writing, yourself
from .kinds import Code, Number, Table

EXERCISES: dict[str, Number | Code | Table] = {
    name: kind
    for page in (layers, bends, backprop, starts, yourself, writing)
    for name, kind in page.EXERCISES.items()
}
