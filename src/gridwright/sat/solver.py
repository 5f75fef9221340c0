"""One face for every solver: incremental, under assumptions, within a deadline."""

from collections.abc import Iterable
from typing import Self

from gridwright.sat.formula import Formula


class Solver:
    """Answers questions on a formula, which may grow between them. Use it in a `with`.

    It raises TimeoutError at the formula's deadline.
    """

    def __init__(self, formula: Formula, name: str | None = None) -> None:
        from gridwright.sat.embedded import Embedded

        self.formula = formula
        self._backend = Embedded(name or "cadical195", formula)
        self._assumptions: list[int] = []
        self._model: list[int] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._backend.close()

    def solve(self, assumptions: Iterable[int] = ()) -> bool:
        """Whether the formula can hold together with these literals."""
        self._assumptions = list(assumptions)
        model = self._backend.solve(self._assumptions, self.formula.deadline)
        if model is None:
            return False
        model.extend(range(-len(model) - 1, -self.formula.variable_count - 1, -1))
        self._model = model
        return True

    @property
    def model(self) -> list[int]:
        """The latest model that was found: variable v, or its negative, at index v - 1."""
        return self._model

    def is_true(self, literal: int) -> bool:
        return self._model[abs(literal) - 1] == literal

    def prefer(self, literals: Iterable[int]) -> None:
        """Try these literals first. It steers the search, and never changes a verdict."""
        self._backend.prefer(literals)

    def core(self) -> list[int]:
        """After a `solve` that failed: some of its assumptions that cannot hold together."""
        core = set(self._backend.core(self._assumptions))
        return [literal for literal in self._assumptions if literal in core]

    def minimal_core(self, assumptions: Iterable[int], *, fixed: Iterable[int] = ()) -> list[int]:
        """Assumptions that cannot hold together with `fixed`, of which none can be left out.

        Earlier ones are dropped first. Raises ValueError if all of them can hold.
        """
        fixed, doubtful = list(fixed), list(assumptions)
        if self.solve(fixed + doubtful):
            raise ValueError("these assumptions do not contradict each other")
        needed: list[int] = []
        doubtful = self._in_core(doubtful)
        while doubtful:
            tried = doubtful.pop(0)
            if self.solve(fixed + needed + doubtful):
                needed.append(tried)
            else:
                doubtful = self._in_core(doubtful)
        return needed

    def _in_core(self, literals: list[int]) -> list[int]:
        core = set(self.core())
        return [literal for literal in literals if literal in core]
