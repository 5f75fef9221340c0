"""What solvers print: the competition form, MiniSat's result file, and zChaff's report."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from gridwright.errors import InputError, quote


class Verdict(Enum):
    SATISFIABLE = auto()
    UNSATISFIABLE = auto()
    UNKNOWN = auto()


class Answer(NamedTuple):
    """A solver's claim. `literals` is None where it printed no model."""

    verdict: Verdict
    literals: list[int] | None = None

    def model(self, variables: int) -> list[int]:
        """Variable v, or its negative, at index v - 1. One that was left out is false."""
        model = list(range(-1, -variables - 1, -1))
        stated = set(self.literals or ())
        for literal in stated:
            if abs(literal) > variables:
                raise InputError(
                    f"the model sets variable {max(map(abs, stated))}, "
                    f"and the formula has only {variables}"
                )
            if -literal in stated:
                raise InputError(f"the model makes variable {abs(literal)} both true and false")
            model[abs(literal) - 1] = literal
        return model


_VERDICTS = {
    "s SATISFIABLE": Verdict.SATISFIABLE,
    "s UNSATISFIABLE": Verdict.UNSATISFIABLE,
    "s UNKNOWN": Verdict.UNKNOWN,
    "s INDETERMINATE": Verdict.UNKNOWN,  # CryptoMiniSat
    "c UNKNOWN": Verdict.UNKNOWN,  # CaDiCaL
    # MiniSat's result file, and then its screen
    "SAT": Verdict.SATISFIABLE,
    "UNSAT": Verdict.UNSATISFIABLE,
    "INDET": Verdict.UNKNOWN,
    "SATISFIABLE": Verdict.SATISFIABLE,
    "UNSATISFIABLE": Verdict.UNSATISFIABLE,
    "INDETERMINATE": Verdict.UNKNOWN,
    # zChaff
    "Instance Satisfiable": Verdict.SATISFIABLE,
    "Instance Unsatisfiable": Verdict.UNSATISFIABLE,
    "RESULT: SAT": Verdict.SATISFIABLE,
    "RESULT: UNSAT": Verdict.UNSATISFIABLE,
    "RESULT: ABORT : TIME OUT": Verdict.UNKNOWN,
    "RESULT: ABORT : MEM OUT": Verdict.UNKNOWN,
}
_LITERAL = re.compile(r"-?[0-9]{1,10}")
_UNASSIGNED = re.compile(r"\(([0-9]+)\)")


def read_answer(lines: Iterable[tuple[int, str]]) -> Answer:
    """Read numbered lines of any of the forms. Raises InputError if they are none of them."""
    verdicts: set[Verdict] = set()
    literals: list[int] | None = None
    heading = last = ""
    for number, line in lines:
        if not (text := " ".join(line.split())):
            continue
        last = text
        if text in _VERDICTS:
            verdicts.add(_VERDICTS[text])
            heading = text
        elif text.startswith("p cnf "):
            raise InputError("this is a formula, not a solver's answer to it", line=number)
        elif (values := _model_text(text, heading)) is not None:
            literals = literals or []
            literals += _literals(values, number)
            if literals[-1:] == [0]:
                heading = ""
    if not verdicts:
        ending = f"it ends with {quote(last)}" if last else "it is empty"
        raise InputError(f"the answer says neither satisfiable nor unsatisfiable: {ending}")
    if len(verdicts) > 1:
        raise InputError("the answer holds verdicts that contradict each other")
    verdict = verdicts.pop()
    has_model = verdict is Verdict.SATISFIABLE and literals is not None
    return Answer(verdict, _without_closing_zero(literals or []) if has_model else None)


def _model_text(text: str, heading: str) -> str | None:
    """The part of a line that belongs to the model, if any does."""
    if text == "v" or text.startswith("v "):
        return text[1:]
    if heading == "Instance Satisfiable":
        # zChaff has no closing 0, and glues its first statistic to the model.
        values, glued, _ = text.partition("Random Seed Used")
        return _UNASSIGNED.sub(r"-\1", values) + (" 0" if glued else "")
    return text if heading == "SAT" else None


def _literals(text: str, line: int) -> list[int]:
    words = text.split()
    for word in words:
        if not _LITERAL.fullmatch(word):
            raise InputError(f"the model holds {quote(word)}, which is not a literal", line=line)
    return list(map(int, words))


def _without_closing_zero(literals: list[int]) -> list[int]:
    if literals[-1:] != [0]:
        raise InputError("the model is cut short")
    if literals.count(0) > 1:
        raise InputError("the answer holds more than one model")
    return literals[:-1]
