"""The solvers in PySAT's wheel, run in slices that are short enough to stop between.

This calls PySAT's compiled module, not its classes. They take 50 ms to import, and on the main
thread they answer Ctrl-C by jumping out of the solver, which can leave the heap broken.
That module is private to PySAT, so `check_interface` tries it before it is trusted.
"""

from collections import deque
from contextlib import closing
from functools import cache, partial
from typing import IO, Any

from gridwright._deadline import Deadline
from gridwright.errors import SolverError
from gridwright.sat.catalogue import DEFAULT, INCREMENTAL, PYSAT_ADVICE, compiled_solvers
from gridwright.sat.formula import Clause

# Conflicts, not seconds, so that the search is the same on every machine.
_CONFLICTS_PER_SLICE = 2_000
_CONFLICTS_PER_STEADY_SLICE = 1_000  # its formulas are large, and each conflict costs more
_KEEP_SIGNALS = 0
_STEADY_OPTIONS = {"stabilizeonly": 1, "inprocessing": 0, "lucky": 0}


class Embedded:
    """`steady` and `proof`, the path for a DRAT proof, are for the default solver only."""

    def __init__(self, name: str, steady: bool = False, proof: str | None = None) -> None:
        self._module = compiled_solvers()
        self._prefix = INCREMENTAL[name]
        self._is_cadical = name.startswith("cadical")
        self._slice = _CONFLICTS_PER_STEADY_SLICE if steady else _CONFLICTS_PER_SLICE
        self._proof: IO[bytes] | None = open(proof, "w+b") if proof else None  # noqa: SIM115
        self._handle = self._function("new")()
        for option in _STEADY_OPTIONS.items() if steady else ():
            self._call("set", *option)
        if self._proof:
            self._call("set", "binary", 0)
            self._call("tracepr", self._proof)

    def add(self, clauses: list[Clause], deadline: Deadline) -> None:
        add_clause = partial(self._function("add_cl"), self._handle)
        deque(map(add_clause, clauses), maxlen=0)

    def prefer(self, literals: list[int], deadline: Deadline) -> None:
        if self._prefix == DEFAULT:
            self._call("set", "lucky", 0)  # its first guesses would ignore the preference
        self._call("setphases", literals)

    def search(self, assumptions: list[int], conflicts: int, deadline: Deadline) -> bool | None:
        for left in range(conflicts, 0, -self._slice):
            deadline.check()
            self._call("cbudget", min(left, self._slice))
            if (verdict := self._run_slice(assumptions)) is not None:
                return verdict
        return None

    def model(self, deadline: Deadline) -> list[int]:
        return self._call("model") or []

    def core(self, assumptions: list[int], deadline: Deadline) -> list[int]:
        return (self._call("core", assumptions) if self._is_cadical else self._call("core")) or []

    def close(self) -> None:
        if self._is_cadical:
            self._call("del", self._proof)
        else:
            self._call("del")
        if self._proof:
            self._proof.close()

    def _run_slice(self, assumptions: list[int]) -> bool | None:
        if self._is_cadical:
            return {1: True, -1: False}.get(self._call("solve_lim", assumptions, _KEEP_SIGNALS))
        verdict: bool | None = self._call("solve_lim", assumptions, _KEEP_SIGNALS, False)
        return verdict

    def _call(self, function: str, *arguments: object) -> Any:
        return self._function(function)(self._handle, *arguments)

    def _function(self, name: str) -> Any:
        return getattr(self._module, f"{self._prefix}_{name}")


@cache
def check_interface(name: str) -> None:
    """Raise SolverError unless this release of PySAT answers a tiny formula as it should."""
    deadline = Deadline()
    try:
        with closing(Embedded(name, steady=name == DEFAULT)) as solver:
            solver.add([(1, 2), (-1, -2), (3, 4)], deadline)
            solver.prefer([1], deadline)
            is_sound = (
                solver.search([-1, -3], 100, deadline) is True
                and solver.model(deadline) == [-1, 2, -3, 4]
                and solver.search([3, 1, 2], 100, deadline) is False
                and set(solver.core([3, 1, 2], deadline)) == {1, 2}
            )
    except (AttributeError, SystemError, TypeError):
        is_sound = False
    if not is_sound:
        raise SolverError(f"{name} does not work with this release of python-sat; {PYSAT_ADVICE}")
