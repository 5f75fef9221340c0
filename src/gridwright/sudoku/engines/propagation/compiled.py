"""A puzzle compiled once, for many questions about it and about puzzles a little different."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import closing
from copy import copy
from dataclasses import replace
from math import factorial
from typing import TYPE_CHECKING

from gridwright._deadline import Deadline
from gridwright._native import propagation as native
from gridwright.errors import LimitError, SolverError
from gridwright.sudoku.engines import engine_for
from gridwright.sudoku.engines.interface import Engine, Listing, Options
from gridwright.sudoku.engines.propagation import networks
from gridwright.sudoku.engines.propagation.stretches import ENDLESS, Patience, Run, StalledError
from gridwright.sudoku.engines.propagation.unused_digits import (
    in_rising_order,
    interchangeable_digits,
)
from gridwright.sudoku.model.checker import fault
from gridwright.sudoku.model.constraints import Walk
from gridwright.sudoku.model.results import Outcome
from gridwright.sudoku.model.rule import constraints_of, has_own_clauses, stated_constraints

if TYPE_CHECKING:
    from gridwright.sudoku.model.geometry import Cell, Geometry, Grid
    from gridwright.sudoku.model.puzzle import Puzzle
    from gridwright.sudoku.model.rule import Rule

# SAT learns from its conflicts, which can save it nearly all the work. It is slow at sums, though.
_PATIENCE = Patience(50_000_000, 800_000_000)
_PATIENCE_WITH_SUMS = Patience(100_000_000, 3_000_000_000)
_LARGEST_GROUP = 2048
_LARGEST_SIDE_TO_UNROLL = 12


class Compiled:
    """It takes any puzzle: SAT answers where the native code cannot, or where its search stalls.

    With `hand_over=False` SAT is never used, and a rule past the native limits raises LimitError.
    The `with_` and `without_` methods give a new one quickly, and leave this one as it is.
    """

    def __init__(self, puzzle: Puzzle, *, hand_over: bool = True) -> None:
        self.size = puzzle.size
        self.clues = puzzle.clues
        self.rules = puzzle.rules
        self._hand_over = hand_over
        self._base = puzzle
        self._puzzle: Puzzle | None = puzzle
        self._masks = networks.masks_of(puzzle)
        # By the rule's id, since a user's rule need not be hashable. The entry keeps it alive.
        self._parts: dict[int, tuple[Rule, native.Constraints | None]] = {}
        self.network = self._compile(puzzle)

    @property
    def puzzle(self) -> Puzzle:
        if self._puzzle is None:
            candidates = self._base.candidates
            if self._masks != networks.masks_of(self._base):
                candidates = networks.chunked([*map(networks.digits_in, self._masks)], self.size)
            self._puzzle = replace(
                self._base, clues=self.clues, candidates=candidates, rules=self.rules
            )
        return self._puzzle

    @property
    def patience(self) -> Patience:
        if not self._hand_over:
            return ENDLESS
        return _PATIENCE_WITH_SUMS if self.network and self.network.has_sums else _PATIENCE

    @property
    def masks(self) -> list[int]:
        """Each cell's candidates, as far as its clue and its pencil marks say."""
        return networks.with_clues(self._masks, self.clues)

    def with_clues(self, clues: Grid) -> Compiled:
        other = self._copy()
        other.clues = clues
        return other

    def with_clue(self, cell: Cell, digit: int) -> Compiled:
        """The digit 0 takes a clue away."""
        row, column = cell
        changed = (*self.clues[row][:column], digit, *self.clues[row][column + 1 :])
        return self.with_clues((*self.clues[:row], changed, *self.clues[row + 1 :]))

    def without_candidate(self, cell: Cell, digit: int) -> Compiled:
        masks = self._masks.copy()
        masks[cell[0] * self.size + cell[1]] &= ~networks.mask_of([digit])
        return self.with_masks(masks)

    def with_masks(self, masks: list[int]) -> Compiled:
        """These pencil marks instead."""
        other = self._copy()
        other._masks = masks
        return other

    def with_rules(self, rules: Iterable[Rule]) -> Compiled:
        """These rules instead. Those that it has met before are not compiled again."""
        other = self._copy()
        other.rules = tuple(rules)
        if any(hasattr(rule, "regions") for rule in self._base.rules + other.rules):
            other._parts = {}  # What a rule means may depend on the regions.
        other._base = other.puzzle
        other.network = other._compile(other.puzzle)
        return other

    def solve(self, enough: int, deadline: Deadline, *, check: bool = True) -> Outcome:
        """Search until there are `enough` solutions, and keep the first.

        The plain check takes longer than a quick search. `check=False` leaves it to the caller.
        """
        outcome = self._search(enough, deadline, 1, check)
        if not isinstance(outcome.error, StalledError):
            return outcome
        return _further(outcome, self._sat().solve(self.puzzle, enough, deadline))

    def count(self, enough: int, deadline: Deadline, jobs: int = 1) -> Outcome:
        outcome = self._count(enough, deadline, jobs)
        if not isinstance(outcome.error, StalledError):
            return outcome
        return _further(outcome, self._sat().count(self.puzzle, enough, deadline))

    def listing(self, deadline: Deadline) -> Listing:
        listed = 0
        if self.network is not None:
            try:
                for grids in self._native_listing(deadline):
                    listed += len(grids)
                    yield grids
                return
            except StalledError:
                pass
        # The search goes the same way again, which saves holding on to all that it has listed.
        known = set(self._first_solutions(listed, deadline))
        with closing(self._sat().listing(self.puzzle, deadline)) as groups:
            for group in groups:
                if new := [grid for grid in group if grid not in known]:
                    yield new

    def glance(self, enough: int, deadline: Deadline, stretches: int = 1) -> list[Grid] | None:
        """Up to `enough` solutions, or None if a short native search does not settle it."""
        run = self.start(enough, deadline)
        grids: list[Grid] = []
        for _ in range(stretches):
            grids += networks.grids_in(run.stretch(kept=enough).grids, self.size)
            if run.is_over:
                return grids
        deadline.check()
        return None

    def start(self, enough: int | None, deadline: Deadline) -> Run:
        assert self.network is not None
        return Run(native.Search(self.network, self.masks), enough, self.patience, deadline)

    def checked(self, grid: Grid) -> Grid:
        if reason := fault(self.puzzle, grid):
            raise SolverError(f"the constraints admit a grid that is not a solution: {reason}")
        return grid

    def _search(self, enough: int, deadline: Deadline, jobs: int, check: bool) -> Outcome:
        if self.network is None:
            return Outcome(0, error=StalledError())
        run, first = self.start(enough, deadline), None
        try:
            # The first two are checked, as they decide the status.
            while run.found < 2 and not run.is_over:
                census = run.stretch(2 - run.found, kept=2)
                for grid in networks.grids_in(census.grids, self.size):
                    if check:
                        self.checked(grid)
                    first = first or grid
            run.count_the_rest(jobs)
        except SolverError as error:
            return Outcome(0, error=error)
        except (StalledError, TimeoutError) as error:
            return Outcome(run.found, first, error)
        return Outcome(min(run.found, enough), first)

    def _count(self, enough: int, deadline: Deadline, jobs: int) -> Outcome:
        unused = interchangeable_digits(self.puzzle)
        if self.network is None or len(unused) < 2:
            return self._search(enough, deadline, jobs, True)
        shuffles, geometry, ordered = factorial(len(unused)), self.puzzle.geometry, copy(self)
        # Where any solution settles it, one is easier to find with no order to obey.
        if shuffles < enough:
            order = networks.native_constraints([in_rising_order(unused, geometry)], self.size)
            ordered.network = networks.network_of(geometry, [order])
        outcome = ordered._search(-(-enough // shuffles), deadline, jobs, True)
        return outcome._replace(found=min(outcome.found * shuffles, enough))

    def _native_listing(self, deadline: Deadline) -> Iterator[tuple[Grid, ...]]:
        run, wanted = self.start(None, deadline), 1
        while not run.is_over:
            census = run.stretch(wanted, kept=wanted)
            if grids := networks.grids_in(census.grids, self.size):
                self.checked(grids[0])
                yield grids
            wanted = min(max(run.found, 1), _LARGEST_GROUP)

    def _first_solutions(self, count: int, deadline: Deadline) -> Iterator[Grid]:
        if count == 0:
            return
        run = self.start(count, deadline)
        while not run.is_over:
            yield from networks.grids_in(run.stretch(kept=count).grids, self.size)

    def _compile(self, puzzle: Puzzle) -> native.Network | None:
        if self.size > native.LARGEST_SIDE:
            return None
        geometry, parts = puzzle.geometry, []
        for rule in puzzle.rules:
            if id(rule) not in self._parts:
                self._parts[id(rule)] = rule, self._compile_rule(rule, geometry)
            if (part := self._parts[id(rule)][1]) is None:
                return None
            parts.append(part)
        return networks.network_of(geometry, parts)

    def _compile_rule(self, rule: Rule, geometry: Geometry) -> native.Constraints | None:
        try:
            if self._hand_over and _is_slow_to_unroll(rule, geometry):
                return None
            constraints = constraints_of(rule, geometry)
            if constraints is None:
                return None
            return networks.native_constraints(constraints, self.size)
        except LimitError:
            if not self._hand_over:
                raise
            return None

    def _copy(self) -> Compiled:
        other = copy(self)
        other._puzzle = None
        return other

    def _sat(self) -> Engine:
        return engine_for(self.puzzle, Options("sat"))


def _further(stalled: Outcome, by_sat: Outcome) -> Outcome:
    """What the native search found still stands if SAT runs out of time."""
    return Outcome(max(stalled.found, by_sat.found), stalled.grid or by_sat.grid, by_sat.error)


def _is_slow_to_unroll(rule: Rule, geometry: Geometry) -> bool:
    """An automaton on a large grid takes seconds to build, and SAT does without it."""
    if geometry.size <= _LARGEST_SIDE_TO_UNROLL or has_own_clauses(rule):
        return False
    return any(isinstance(one, Walk) for one in stated_constraints(rule, geometry))
