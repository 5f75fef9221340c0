"""One face for every solver: incremental, under assumptions, within a deadline."""

import sys
from collections.abc import Iterable
from typing import Self

from gridwright._text import FilePath
from gridwright.errors import SolverError, printable
from gridwright.sat import processes
from gridwright.sat.backend import Backend
from gridwright.sat.catalogue import DEFAULT, Program, find_solver
from gridwright.sat.embedded import Embedded, check_interface
from gridwright.sat.formula import Formula

# Past this, a slice of search can outlast the second within which work must stop.
_MOST_CLAUSES_IN_PROCESS = 200_000


class Solver:
    """Answers questions on a formula, which may grow between them. Use it in a `with`.

    It raises TimeoutError at the formula's deadline, and is of no more use after that.

    Args:
        choice: a solver's name, or a program's path. A program's "unsatisfiable" is confirmed
            by the default solver.
        steady: seldom restart and never simplify, which suits large formulas of easy parts.
            Only the default solver heeds it.
        proof: where the default solver writes a DRAT proof.
    """

    def __init__(
        self,
        formula: Formula,
        choice: FilePath | None = None,
        *,
        steady: bool = False,
        proof: str | None = None,
    ) -> None:
        self.formula = formula
        found = find_solver(choice)
        self._program = found if isinstance(found, Program) else None
        name = found if isinstance(found, str) else DEFAULT
        self._settings = name, steady and name == DEFAULT, proof
        self._backend: Backend | None = None
        self._loaded = 0
        self._assumptions: list[int] = []
        self._model: list[int] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        backend, self._backend, self._loaded = self._backend, None, 0
        if backend is not None:
            backend.close()

    def solve(self, assumptions: Iterable[int] = ()) -> bool:
        """Whether the formula can hold together with these literals."""
        if self._program is None:
            return bool(self.solve_within(assumptions, sys.maxsize))
        return self._ask(self._program, list(assumptions))

    def solve_within(self, assumptions: Iterable[int], conflicts: int) -> bool | None:
        """`solve` by the embedded solver, or None if so many conflicts do not decide it."""
        self._assumptions = list(assumptions)
        backend, deadline = self._up_to_date(), self.formula.deadline
        verdict = backend.search(self._assumptions, conflicts, deadline)
        if verdict:
            self._model = model = backend.model(deadline)
            model.extend(range(-len(model) - 1, -self.formula.variable_count - 1, -1))
        return verdict

    @property
    def model(self) -> list[int]:
        """The latest model that was found: variable v, or its negative, at index v - 1."""
        return self._model

    def is_true(self, literal: int) -> bool:
        return self._model[abs(literal) - 1] == literal

    def prefer(self, literals: Iterable[int]) -> None:
        """Try these literals first. It steers the search, and never changes a verdict."""
        if self._program is None:
            self._up_to_date().prefer(list(literals), self.formula.deadline)

    def core(self) -> list[int]:
        """Straight after a `solve` that failed: some of its assumptions that contradict."""
        assert self._backend is not None
        core = set(self._backend.core(self._assumptions, self.formula.deadline))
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

    def _ask(self, program: Program, assumptions: list[int]) -> bool:
        from gridwright.sat.outside import ask

        if (model := ask(program, self.formula, assumptions)) is not None:
            self._model = model
            return True
        if self.solve_within(assumptions, sys.maxsize):
            raise SolverError(
                f"the solver {printable(program.name)} failed: "
                "it says unsatisfiable, but the formula has a model"
            )
        return False

    def _up_to_date(self) -> Backend:
        if self._backend is None:
            self._backend = self._start()
        for block in self.formula.blocks(self._loaded):
            self._backend.add(block, self.formula.deadline)
        self._loaded = self.formula.mark()
        return self._backend

    def _start(self) -> Backend:
        check_interface(self._settings[0])
        if self.formula.clause_count > _MOST_CLAUSES_IN_PROCESS and processes.IS_POSIX:
            from gridwright.sat.isolated import Isolated

            return Isolated(*self._settings)
        return Embedded(*self._settings)
