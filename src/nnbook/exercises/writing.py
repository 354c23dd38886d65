"""The last exercise: the reader's own four functions learn to write."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from nn.arrays import Array

from ..figures.letters import letters
from ..figures.letters.model import FLOOR, SMALL
from ..kit.figure import described
from ..kit.format import fixed, short
from . import yourself
from .cases import cases, flat, gradient_of, values_of
from .comparing import Trial, close, judge
from .kinds import BORROWED, Code, Kinds, Names, NotYet
from .pairs import call, need_array, pairs
from .spares import SPARES
from .stages import check_up_to

STEPS, BATCH, RATE, SEED, WRITTEN = 3000, 8, yourself.RATE, yourself.SEED, 200
#: The text is cut into this many parts, and the last is held back.
_PARTS = 10
_STEPS_PER_BATCH, _POWER, _LAST = 1, 2, -1

_STARTER = f"""def encode(letters):
    x = np.zeros(len(letters) * len(alphabet))
    # Put a one in each letter's place.
    return x

seen, size = {SMALL.seen}, len(alphabet)
split = len(text) - len(text) // {_PARTS}  # the rest is held back
random = np.random.default_rng({SEED})

net = start([seen * size, {SMALL.units}, size], seed={SEED})
for _ in range({STEPS}):
    batch = random.integers(seen, split, size={BATCH})
    xs = np.array([encode(text[k - seen:k]) for k in batch])
    targets = np.array([encode(text[k]) for k in batch])
    net = train(net, xs, targets, rate={RATE}, steps={_STEPS_PER_BATCH})[{_LAST}]

written = text[:seen]
for _ in range({WRITTEN}):
    scores = forward(net, encode(written[-seen:]))[{_LAST}]
    chances = np.maximum(scores, {FLOOR}) ** {_POWER}
    written += random.choice(alphabet, p=chances / chances.sum())
print(written)
"""

#: The reader's own names for the text and the alphabet may be given other values.
_TEXT = "the figure's text"
#: Whether the reader's loss is the mean over the outputs, and not their sum. Either will do.
_AVERAGES = "averages over outputs"
_WIDEN = {
    "backward": "Start from the whole vector of errors, and not from one entry of it.",
    "train": "Hand backward a whole row of targets, not one entry.",
}


def _check_width(names: Names) -> None:
    """backward and train have passed on one output. Letters need one for each letter."""
    for sizes, net, x, error in cases([(2, 3, 2), (4, 2, 3)]):
        xs = np.array([x, -x])
        targets = values_of(net, xs)[-1] - error
        mean = flat(gradient_of(net, xs[:1], targets[:1]))
        with _widen("backward", names):
            got = flat(list(call(names, "backward", net=net, x=x, target=targets[0])))
            names[_AVERAGES] = close(got, mean)
            times = 1 if names[_AVERAGES] else sizes[-1]
            if not close(got, times * mean):
                raise ValueError
        with _widen("train", names):
            after = call(names, "train", net=net, xs=xs, targets=targets, rate=RATE, steps=1)[-1]
            step = RATE * times * flat(gradient_of(net, xs, targets))
            if not close(flat(after), flat(net) - step):
                raise ValueError


@contextmanager
def _widen(function: str, names: Names) -> Iterator[None]:
    """Code that counts on one output may fail in any way."""
    try:
        yield
    except Exception:
        raise NotYet(
            f"Your {function} is right for one output, but letters need {len(names['alphabet'])}. "
            f"Widen it in “Write it yourself”, and run it there again. {_WIDEN[function]}"
        ) from None


def prepare(names: Names) -> None:
    text = described(letters).text  # type: ignore[attr-defined]
    names |= {_TEXT: text, "text": text, "alphabet": sorted(set(text))}
    check_up_to("D", names)
    _check_width(names)


def _one_hot(alphabet: list[str], some: str) -> Array:
    rows: Array = np.eye(len(alphabet))[[alphabet.index(letter) for letter in some]]
    return rows


def _encoding(names: Names, some: str) -> Iterator[Trial]:
    alphabet = names["alphabet"]
    got, rows = call(names, "encode", letters=some), _one_hot(alphabet, some)
    first = np.zeros_like(rows)
    first[0] = rows.max(axis=0)
    slips = {
        "It is still all zeros.": 0 * rows.ravel(),
        "All the ones are in the first letter's stretch. Each letter has its own.": first.ravel(),
        "That is a row for each letter. Join them into one vector, with .ravel().": rows,
    }
    places = ", ".join(map(str, np.flatnonzero(rows)))
    facts = f"encode({some!r}) should be {rows.size} numbers, with ones only at: {places}."
    yield Trial("encode", got, rows.ravel(), lambda: slips, lambda: facts)
    need_array(got, "encode's result")


def check_encode(names: Names) -> str:
    alphabet = names["alphabet"]
    random = np.random.RandomState(0)
    tries = ["".join(random.choice(alphabet, length)) for length in (3, 2, 6, 3, 20)]
    judge(_encoding(names, some) for some in [*tries, alphabet[-1] * 3, *alphabet])
    return "Your letters are numbers."


def _share_right(names: Names, held: range) -> float:
    text, alphabet = names[_TEXT], names["alphabet"]
    try:
        sizes = [np.shape(names["net"][0][0])[1], *(len(b) for _, b in names["net"])]
    except (KeyError, IndexError, TypeError, ValueError):
        sizes = [1, 1]
    seen, spare = divmod(sizes[0], len(alphabet))
    if spare or sizes[-1] != len(alphabet):
        raise NotYet("Keep the network that you train on the letters in a variable called net.")
    xs = np.array([_one_hot(alphabet, text[k - seen : k]).ravel() for k in held])
    guesses = values_of(pairs(names["net"], sizes, "net", ("W", "b")), xs)[-1].argmax(axis=1)
    return float(
        np.mean([alphabet[guess] == text[k] for k, guess in zip(held, guesses, strict=True)])
    )


def check(names: Names) -> str:
    text: str = names[_TEXT]
    alphabet = names["alphabet"] = sorted(set(text))
    check_encode(names)
    held = range(len(text) - len(text) // _PARTS, len(text))
    share = _share_right(names, held)
    [(commonest, _)] = Counter(text).most_common(1)
    result = f"guesses {fixed(100 * share, 0)} per cent of the held-back letters."
    if names[_AVERAGES]:
        result += (
            " Your backward averages over the outputs, which shortens each step, "
            f"so it can take a rate of {short(RATE * len(alphabet))}."
        )
    if share <= text.count(commonest, held.start) / len(held):
        raise NotYet(
            f"encode is right, but the network {result} That is no better than always guessing "
            f"{commonest!r}. It needs enough steps, and a text with patterns to find."
        )
    if names[BORROWED]:
        return f"It writes, and {result} Pass every stage, and all of this code will be yours."
    return f"It writes, and {result} This is a language model, and all of its code is yours."


EXERCISES: Kinds = {
    "own-letters": Code(
        _STARTER, check, builds_on=tuple(yourself.EXERCISES), spares=SPARES, prepare=prepare
    )
}
