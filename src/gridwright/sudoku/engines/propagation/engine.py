"""The engine's entry in the table."""

from gridwright._deadline import Deadline
from gridwright._native import propagation as native
from gridwright.sudoku.engines.interface import Engine, Listing
from gridwright.sudoku.engines.propagation.compiled import Compiled
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Outcome
from gridwright.sudoku.model.rule import has_own_clauses


class Propagation(Engine):
    @staticmethod
    def takes(puzzle: Puzzle) -> bool:
        return puzzle.size <= native.LARGEST_SIDE and not any(map(has_own_clauses, puzzle.rules))

    def listing(self, puzzle: Puzzle, deadline: Deadline) -> Listing:
        yield from self._compiled(puzzle).listing(deadline)

    def solve(self, puzzle: Puzzle, enough: int, deadline: Deadline) -> Outcome:
        return self._compiled(puzzle).solve(enough, deadline)

    def count(self, puzzle: Puzzle, enough: int, deadline: Deadline) -> Outcome:
        return self._compiled(puzzle).count(enough, deadline, self.options.jobs)

    def _compiled(self, puzzle: Puzzle) -> Compiled:
        return Compiled(puzzle, hand_over=self.options.kind == "auto")
