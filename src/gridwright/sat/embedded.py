"""The solvers in PySAT's wheel, run in this process in slices short enough to stop between."""

from collections import deque
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import islice
from typing import Any

import pysolvers

from gridwright._stopping import Deadline
from gridwright.sat.formula import Formula

_CLAUSES_PER_LOAD = 20_000
_CONFLICTS_PER_SLICE = 2_000


class Embedded:
    def __init__(self, name: str, formula: Formula) -> None:
        self._name = name
        self._formula = formula
        self._loaded = 0
        self._handle = getattr(pysolvers, f"{name}_new")()

    def solve(self, assumptions: Sequence[int], deadline: Deadline) -> list[int] | None:
        clauses = self._formula.clauses(self._loaded)
        add = partial(getattr(pysolvers, f"{self._name}_add_cl"), self._handle)
        while block := list(islice(clauses, _CLAUSES_PER_LOAD)):
            deadline.check()
            deque(map(add, block), maxlen=0)
        self._loaded = self._formula.mark()
        while True:
            deadline.check()
            self._call("cbudget", _CONFLICTS_PER_SLICE)
            if verdict := self._call("solve_lim", assumptions, 0):
                return (self._call("model") or []) if verdict > 0 else None

    def core(self, assumptions: Sequence[int]) -> list[int]:
        return self._call("core", assumptions) or []

    def prefer(self, literals: Iterable[int]) -> None:
        self._call("set", "lucky", 0)
        self._call("setphases", list(literals))

    def close(self) -> None:
        if self._handle is not None:
            self._call("del", None)
            self._handle = None

    def _call(self, function: str, *arguments: object) -> Any:
        return getattr(pysolvers, f"{self._name}_{function}")(self._handle, *arguments)
