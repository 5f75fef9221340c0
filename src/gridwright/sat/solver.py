"""One face for every solver: incremental, under assumptions, within a deadline."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, Self, TypeVar

from gridwright._text import FilePath
from gridwright._workers import processes
from gridwright.errors import SolverError, printable
from gridwright.sat.catalogue import DEFAULT, Program, find_solver
from gridwright.sat.embedded import INCREMENTAL, TAKE_GROUPS, Embedded, pack
from gridwright.sat.formula import Formula
from gridwright.sat.measurements import Measurement

if TYPE_CHECKING:
    from gridwright._workers.worker import Worker

Outcome = TypeVar("Outcome")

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
        proof: have the default solver record its steps, for `write_proof`.
    """

    def __init__(
        self,
        formula: Formula,
        choice: FilePath | None = None,
        *,
        steady: bool = False,
        proof: bool = False,
    ) -> None:
        self.formula = formula
        self._choice = find_solver(choice)
        self._is_incremental = self._choice in INCREMENTAL
        name = str(self._choice) if self._is_incremental else DEFAULT
        self._new_search = partial(Embedded, name, steady and name == DEFAULT, proof)
        self._wants_a_worker = proof  # nothing interrupts the writing of a long proof
        self._search: Embedded | Worker[Embedded] | None = None
        self._loaded = 0
        self._assumptions: list[int] = []
        self._model: list[int] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        # A solver in this process is freed with its last reference: after Ctrl-C it may still run.
        search, self._search, self._loaded = self._search, None, 0
        if not isinstance(search, Embedded | None):
            search.close()

    def add_exactly_one(self, groups: Sequence[Sequence[int]]) -> None:
        """Exactly one literal of each group holds. No group may have a variable twice.

        A solver that takes groups as they are gets them directly, and the formula never does.
        """
        if self._choice in TAKE_GROUPS:
            self._wants_a_worker |= sum(map(len, groups)) > _MOST_CLAUSES_IN_PROCESS
            self._start()
            self._call(Embedded.add_groups, groups)
        else:
            for group in groups:
                self.formula.exactly_one(group)

    def solve(self, assumptions: Iterable[int] = ()) -> bool:
        """Whether the formula can hold together with these literals."""
        assumptions = list(assumptions)
        if not self._is_incremental and (model := self._ask_once(assumptions).model) is not None:
            self._model = model
            return True
        has_model = bool(self.solve_within(assumptions, sys.maxsize))
        if has_model and not self._is_incremental:
            name = self._choice.name if isinstance(self._choice, Program) else self._choice
            raise SolverError(
                f"the solver {printable(name)} failed: "
                "it says unsatisfiable, but the formula has a model"
            )
        return has_model

    def solve_within(self, assumptions: Iterable[int], conflicts: int) -> bool | None:
        """`solve` by the embedded solver, or None if so many conflicts do not decide it."""
        self._assumptions = list(assumptions)
        self._load()
        verdict = self._call(Embedded.search, self._assumptions, conflicts, self.formula.deadline)
        if verdict:
            self._model = self._padded(self._call(Embedded.model))
        return verdict

    def measure(self) -> Measurement:
        """Instead of `solve`: a verdict that nothing confirms, and what it took.

        The time is that of reading the formula and searching.
        """
        if isinstance(self._choice, Program):
            self._choice = self._choice.with_statistics()
        if not self._is_incremental:
            return self._ask_once([])
        self._start()
        self._call(Embedded.start)
        start = time.perf_counter()
        model = self.model if self.solve() else None
        return Measurement(model, time.perf_counter() - start, *self._call(Embedded.counts))

    @property
    def model(self) -> list[int]:
        """The latest model that was found: variable v, or its negative, at index v - 1."""
        return self._model

    def is_true(self, literal: int) -> bool:
        return self._model[abs(literal) - 1] == literal

    def prefer(self, literals: Iterable[int]) -> None:
        """Try these literals first. It steers the search, and never changes a verdict."""
        if self._is_incremental:
            self._load()
            self._call(Embedded.prefer, list(literals))

    def write_proof(self, path: str) -> None:
        """Straight after a `solve` that failed: save the DRAT proof."""
        self._call(Embedded.write_proof, path)

    def core(self) -> list[int]:
        """Straight after a `solve` that failed: some of its assumptions that contradict."""
        core = set(self._call(Embedded.core))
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

    def _padded(self, model: list[int]) -> list[int]:
        model.extend(range(-len(model) - 1, -self.formula.variable_count - 1, -1))
        return model

    def _ask_once(self, assumptions: list[int]) -> Measurement:
        """Put the whole formula to a solver that remembers nothing between questions."""
        if isinstance(self._choice, Program):
            from gridwright.sat.outside import ask

            return ask(self._choice, self.formula, assumptions)
        deadline = self.formula.deadline
        with closing(_in_a_worker(Embedded(self._choice))) as worker:
            worker.call(Embedded.start, deadline=deadline)
            start = time.perf_counter()
            self._add_clauses(worker, since=0)
            model = worker.call(Embedded.search_once, assumptions, deadline=deadline)
            seconds = time.perf_counter() - start
            counts = worker.call(Embedded.counts, deadline=deadline)
        return Measurement(None if model is None else self._padded(model), seconds, *counts)

    def _start(self) -> Embedded | Worker[Embedded]:
        if self._search is None:
            is_slow = self._wants_a_worker or self.formula.clause_count > _MOST_CLAUSES_IN_PROCESS
            search = self._new_search()
            self._search = _in_a_worker(search) if is_slow and processes.CAN_START else search
        return self._search

    def _load(self) -> None:
        """Give the incremental solver the clauses that it lacks."""
        search = self._start()
        if self._loaded < self.formula.mark():
            self._add_clauses(search, self._loaded)
            self._loaded = self.formula.mark()

    def _add_clauses(self, search: Embedded | Worker[Embedded], since: int) -> None:
        for block in self.formula.blocks(since):
            if isinstance(search, Embedded):
                search.add(block)
            else:
                search.send(Embedded.add_packed, pack(block), deadline=self.formula.deadline)

    def _call(self, method: Callable[..., Outcome], *arguments: object) -> Outcome:
        if isinstance(self._search, Embedded | None):
            return method(self._search, *arguments)
        return self._search.call(method, *arguments, deadline=self.formula.deadline)


def _in_a_worker(search: Embedded) -> Worker[Embedded]:
    from gridwright._workers.worker import Worker

    return Worker(search)
