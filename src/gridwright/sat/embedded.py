"""The solvers in PySAT's wheel. This is the only module that calls PySAT."""

import _thread
import marshal
import threading
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any

from gridwright._deadline import Deadline
from gridwright.errors import OptionError, SolverError
from gridwright.sat.formula import Clause

INCREMENTAL = {
    "cadical195": "Cadical195",
    "cadical153": "Cadical153",
    "glucose3": "Glucose3",
    "glucose4": "Glucose4",
    "glucose42": "Glucose42",
    "minicard": "Minicard",
    "minisat22": "Minisat22",
}
"""The solvers that can pause and go on, with PySAT's class for each."""

TAKE_GROUPS = {"minicard"}
"""Those with a constraint of their own for "at most one"."""

ONE_SHOT = {
    "cadical103": "Cadical103",
    "cadical300": "Cadical300",
    "kissat404": "Kissat404",
    "lingeling": "Lingeling",
    "maplechrono": "MapleChrono",
    "maplecm": "MapleCM",
    "maplesat": "Maplesat",
    "mergesat3": "Mergesat3",
}
"""The others. Only killing stops them, so each question gets a worker of its own."""

_ADVICE = "pip install python-sat==1.9.dev27 gives one that is known to work"
# Conflicts, not seconds, so that the search is the same on every machine.
_CONFLICTS_PER_SLICE = 2_000
_CONFLICTS_PER_STEADY_SLICE = 1_000  # its formulas are large, and each conflict costs more
_STEADY_OPTIONS = {"stabilizeonly": 1, "inprocessing": 0, "lucky": 0}


def pysat_class(name: str) -> Any:
    try:
        import pysat.solvers
    except ImportError as error:
        raise SolverError(f"python-sat cannot be loaded ({error}); {_ADVICE}") from None
    if found := getattr(pysat.solvers, INCREMENTAL.get(name) or ONE_SHOT[name], None):
        return found
    raise OptionError(f"this release of python-sat has no {name}; {_ADVICE}")


class Embedded:
    """One solver. It is made on first use, so until then it can be sent to a worker.

    `steady` and `proof` are for CaDiCaL only.
    """

    def __init__(self, name: str, steady: bool = False, proof: bool = False) -> None:
        self._name = name
        self._steady = steady
        self._proof = proof

    @cached_property
    def _solver(self) -> Any:
        kind = pysat_class(self._name)
        solver = kind(with_proof=True) if self._proof else kind()  # some lack the argument
        if self._steady:
            solver.configure(_STEADY_OPTIONS)
        return solver

    def add(self, clauses: list[Clause]) -> None:
        solver = self._solver
        for clause in clauses:
            solver.add_clause(clause)

    def add_groups(self, groups: Sequence[Sequence[int]]) -> None:
        """Exactly one literal of each holds. Only for the solvers of TAKE_GROUPS."""
        solver = self._solver
        for group in groups:
            solver.add_clause(group)
            solver.add_atmost(group, 1)

    def add_packed(self, clauses: bytes) -> None:
        self.add(marshal.loads(clauses))

    def prefer(self, literals: list[int]) -> None:
        self._solver.set_phases(literals)

    def search(self, assumptions: list[int], conflicts: int, deadline: Deadline) -> bool | None:
        """Whether there is a model, or None if so many conflicts did not decide it."""
        per_slice = _CONFLICTS_PER_STEADY_SLICE if self._steady else _CONFLICTS_PER_SLICE
        for left in range(conflicts, 0, -per_slice):
            deadline.check()
            self._solver.conf_budget(min(left, per_slice))
            if (verdict := self._search_a_slice(assumptions)) is not None:
                return verdict
        return None

    def _search_a_slice(self, assumptions: list[int]) -> bool | None:
        """PySAT would answer Ctrl-C by jumping out of the solver, which can break the heap.

        It leaves the signal alone if it expects an interrupt, which CaDiCaL cannot, and on other
        threads than the main one.
        """
        if self._name.startswith("cadical"):
            return _off_the_main_thread(partial(self._solver.solve_limited, assumptions))
        verdict: bool | None = self._solver.solve_limited(assumptions, expect_interrupt=True)
        return verdict

    def search_once(self, assumptions: list[int]) -> list[int] | None:
        """A model, or None if there is none. Nothing interrupts this."""
        self.add([(literal,) for literal in assumptions])
        return self.model() if self._solver.solve() else None

    def counts(self) -> tuple[int | None, int | None]:
        """The decisions and the conflicts so far."""
        try:
            statistics = self._solver.accum_stats()
        except NotImplementedError:
            return None, None
        return statistics["decisions"], statistics["conflicts"]

    def start(self) -> None:
        """Load PySAT now, so that it does not count in a measurement."""
        pysat_class(self._name)

    def model(self) -> list[int]:
        """It may leave out the last variables."""
        return self._solver.get_model() or []

    def core(self) -> list[int]:
        return self._solver.get_core() or []

    def write_proof(self, path: str) -> None:
        steps = self._solver.get_proof()
        if "0" not in map(str.strip, steps):
            raise SolverError("the proof was cut short; the folder of temporary files may be full")
        with open(path, "w", newline="\n") as file:
            file.writelines(f"{step.strip()}\n" for step in steps)


def pack(clauses: list[Clause]) -> bytes:
    return marshal.dumps(clauses, 2)  # pickle and later versions spend time on shared objects


def _off_the_main_thread(search: Callable[[], bool | None]) -> bool | None:
    if threading.current_thread() is not threading.main_thread():
        return search()
    from queue import SimpleQueue

    outcomes: SimpleQueue[bool | BaseException | None] = SimpleQueue()

    def run() -> None:
        try:
            outcomes.put(search())
        except BaseException as error:
            outcomes.put(error)

    try:
        _thread.start_new_thread(run, ())  # threading.Thread takes three times as long
    except RuntimeError:  # as in a browser, which has no signals either
        return search()
    if isinstance(outcome := outcomes.get(), BaseException):
        raise outcome
    return outcome
