"""Judges the sentences of a cell: each formula, number and claim against the code."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from checks import claims, formulas
from checks.evaluate import Exemption, arguments, flatten
from checks.marks import EXEMPTIONS, Mark, Printed, Sentence
from checks.notation import Text

_UNMARKED = "has no mark: follow it with <!--= EXPRESSION --> or <!--not a result: REASON -->"
_UNSOLVED = "tie it to the solution's code, as in <!--is nn.predict(solution.net, x) -->"


class Tie(NamedTuple):
    """A formula, number or word that was compared with the code, and its cell."""

    index: int  # type: ignore[assignment]
    kind: str
    text: Text
    offset: int
    holds: bool


@dataclass
class Judge:
    """`symbols` holds the page's bindings so far, and `held` the numbers typed in its code."""

    index: int
    scope: dict[str, Any]
    symbols: dict[str, Any]
    held: set[float]
    sources: set[str]
    problems: list[tuple[int, str]] = field(default_factory=list)
    exempt: list[tuple[int, str]] = field(default_factory=list)
    tied: list[tuple[int, Printed, float]] = field(default_factory=list)
    ties: list[Tie] = field(default_factory=list)
    #: The offsets of numbers that a phrase's orders tie, and which so need no mark.
    ordered: set[int] = field(default_factory=set)

    def sentence(self, sentence: Sentence, solution: object = None) -> None:
        scope = self.scope | ({"solution": solution} if solution else {})
        given: dict[Mark, list[Any]] = {}
        local: dict[str, Any] = {}
        for mark in sentence.marks:
            try:
                if mark.kind not in (*EXEMPTIONS, "let"):
                    given[mark], keywords = arguments(mark.body, scope)
                    bound = self.symbols if mark.kind == "symbols" else local
                    bound |= {formulas.key(name): value for name, value in keywords.items()}
                if mark.kind == "=":
                    given[mark] = list(flatten(given[mark]))
                elif mark.kind in claims.WORDS or mark.kind == "holds":
                    self._claim(mark, sentence.text, given[mark])
            except Exception as error:
                self.problems.append((mark.offset, f"the mark fails with {error!r}"))
                self.ties.append(Tie(self.index, mark.kind, sentence.text, mark.offset, False))
                return
        taken = self._formulas(sentence, given, self.symbols | local)
        self._numbers(sentence, given, [n for n in sentence.numbers if n.offset not in taken])
        if solution and not any("solution." in mark.body for mark in sentence.marks):
            unsolved = [each for each in sentence.formulas if formulas.symbols(each.chars)]
            self.problems += [(each.offsets[0], f"{each.chars}: {_UNSOLVED}") for each in unsolved]

    def _tie(self, kind: str, text: Text, offset: int, problem: str | None) -> None:
        self.ties.append(Tie(self.index, kind, text, offset, not problem))
        if problem:
            self.problems.append((offset, problem))

    def _claim(self, mark: Mark, text: Text, values: list[Any]) -> None:
        text = text.cut(0, sum(offset < mark.offset for offset in text.offsets))
        flat = np.concatenate(values, axis=None)
        if mark.kind in ("holds", "share") and (flat.dtype != bool or not flat.size):
            raise TypeError("it needs a condition, which is true or false")
        if mark.kind == "holds":
            true = bool(flat.all())
        elif word := claims.last_word(mark.kind, text.chars):
            true, text = claims.is_true(mark.kind, word, values), text.cut(*word.span())
        else:
            raise ValueError(f"it must follow one of: {', '.join(claims.WORDS[mark.kind])}")
        problem = (
            f'the text says "{text.chars}", the code gives {formulas.brief(flat)} ({mark.body})'
        )
        self._tie(mark.kind, text, mark.offset, None if true else problem)

    def _formulas(
        self, sentence: Sentence, given: dict[Mark, list[Any]], bound: dict[str, Any]
    ) -> set[int]:
        """Judges the formulas, and returns the offsets of those whose numbers need no more."""
        values: dict[Text, Any] = {}
        for mark in sentence.marks:
            free = [f for f in sentence.formulas if f.offsets[0] < mark.offset and f not in values]
            if mark.kind == "definition":
                values |= dict.fromkeys(free, mark)
            elif mark.kind == "is":
                values |= zip(free[::-1], given[mark][::-1], strict=False)
                if len(given[mark]) > len(free) or not sentence.formulas:
                    self.problems.append((mark.offset, "this mark follows too few formulas"))
        taken: set[int] = set()
        for formula in sentence.formulas:
            chars, at, value = formula.chars, formula.offsets[0], values.get(formula)
            names, equation = formulas.symbols(chars), formulas.RELATION.search(chars)
            missing = [f"{name}=…" for name in names if name not in bound]
            missing = ["VALUE"] * (value is None and not equation) + missing
            if names or value is not None or not equation:
                taken.update(formula.offsets)
            if isinstance(value, Mark):
                self.exempt.append((at, f"{chars} (definition: {value.body})"))
            elif missing:
                advice = (
                    f"follow it with <!--is {', '.join(missing)} --> or <!--definition: WHAT -->"
                )
                self.problems.append((at, f"{chars} has no tie: {advice}"))
            else:
                wrong = formulas.falsehood(chars, bound, value)
                self._tie("formula", formula, at, wrong and f"the text says {chars}: {wrong}")
        return taken

    def _numbers(
        self, sentence: Sentence, given: dict[Mark, list[Any]], left: list[Printed]
    ) -> None:
        for mark in (mark for mark in sentence.marks if mark.kind in ("=", *EXEMPTIONS)):
            covers = [printed for printed in left if printed.offset < mark.offset]
            left = left[len(covers) :]
            values = given.get(mark, [Exemption(mark.kind, mark.body)] * len(covers))
            beside = mark.kind in ("quoted", "definition") and (
                sentence.numbers or sentence.formulas
            )
            if mark.kind == "quoted" and mark.body not in self.sources:
                self.problems.append((mark.offset, f"references.bib has no {mark.body}"))
            elif not covers and not beside:
                self.problems.append((mark.offset, "this mark covers no number in its sentence"))
            elif len(values) != len(covers):
                says = f"the mark covers {len(covers)} numbers ({'; '.join(map(str, covers))})"
                gives = f"the code gives {len(values)} ({'; '.join(map(str, values[:20]))})"
                self.problems.append((mark.offset, f"{says}, but {gives}"))
            else:
                for printed, value in zip(covers, values, strict=True):
                    self._number(mark, printed, value)
        left = [printed for printed in left if printed.offset not in self.ordered]
        self.problems += [(printed.offset, f"{printed} {_UNMARKED}") for printed in left]

    def _number(self, mark: Mark, printed: Printed, value: Any) -> None:
        number = printed.number
        if not isinstance(value, Exemption):
            self.tied.append((self.index, printed, value))
            wrong = f"the text says {printed}, the code gives {value:.15g} ({mark.body})"
            text = printed.text.cut(number.start, number.end)
            self._tie("=", text, mark.offset, None if number.matches(value) else wrong)
        elif not value.body:
            self.problems.append((mark.offset, "an exemption needs a reason or a key"))
        elif value.kind == "quoted" and value.body not in self.sources:
            self.problems.append((mark.offset, f"references.bib has no {value.body}"))
        elif mark.kind == "quoted" and number.value >= 10 and float(number.value) in self.held:
            advice = "put <!--= EXPRESSION --> before the quoted mark"
            self.problems.append((printed.offset, f"the code holds {printed} too: {advice}"))
        else:
            self.exempt.append((printed.offset, f"{printed} ({value.kind}: {value.body})"))
