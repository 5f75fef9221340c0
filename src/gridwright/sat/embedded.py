"""The solvers in PySAT's wheel, run in slices that are short enough to stop between.

This calls PySAT's compiled module, not its classes. They take 50 ms to import, and on the main
thread they answer Ctrl-C by jumping out of the solver, which can leave the heap broken.
"""

from collections import deque
from functools import partial
from typing import IO, Any

import pysolvers

from gridwright._stopping import Deadline
from gridwright.sat.catalogue import DEFAULT, INCREMENTAL
from gridwright.sat.formula import Clause

# Conflicts, not seconds, so that the search is the same on every machine.
_CONFLICTS_PER_SLICE = 2_000
_CONFLICTS_PER_STEADY_SLICE = 1_000  # its formulas are large, and each conflict costs more
_KEEP_SIGNALS = 0
_STEADY_OPTIONS = {"stabilizeonly": 1, "inprocessing": 0, "lucky": 0}


class Embedded:
    """`steady` and `proof`, the path for a DRAT proof, are for the default solver only."""

    def __init__(self, name: str, steady: bool = False, proof: str | None = None) -> None:
        self._prefix = INCREMENTAL[name]
        self._is_cadical = name.startswith("cadical")
        self._slice = _CONFLICTS_PER_STEADY_SLICE if steady else _CONFLICTS_PER_SLICE
        self._proof: IO[bytes] | None = open(proof, "w+b") if proof else None  # noqa: SIM115
        self._handle = getattr(pysolvers, f"{self._prefix}_new")()
        for option in _STEADY_OPTIONS.items() if steady else ():
            self._call("set", *option)
        if self._proof:
            self._call("set", "binary", 0)
            self._call("tracepr", self._proof)

    def add(self, clauses: list[Clause], deadline: Deadline) -> None:
        add_clause = partial(getattr(pysolvers, f"{self._prefix}_add_cl"), self._handle)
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
        return getattr(pysolvers, f"{self._prefix}_{function}")(self._handle, *arguments)
