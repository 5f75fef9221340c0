"""The SAT engine's answers to the questions, with a proof where one is asked for."""

from __future__ import annotations

from contextlib import closing
from typing import TYPE_CHECKING

from gridwright._deadline import Deadline
from gridwright._text import FilePath
from gridwright.errors import printable
from gridwright.sat.catalogue import find_solver
from gridwright.sat.embedded import INCREMENTAL
from gridwright.sudoku.engines.interface import UNDECIDED, Engine, Listing, Options, first_of
from gridwright.sudoku.engines.kernel import Kernel
from gridwright.sudoku.engines.sat.blocks import search_block
from gridwright.sudoku.engines.sat.schemes import scheme_named
from gridwright.sudoku.engines.sat.simplified import simplified_listing
from gridwright.sudoku.model.geometry import Grid
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Outcome

if TYPE_CHECKING:
    from gridwright.sudoku.engines.sat.search import Search

# Up to this side a proof refutes the textbook formula, which a reader can check by eye.
_LARGEST_TEXTBOOK_PROOF = 16
# Most counts are of puzzles with one solution, which the quick search settles.
_LARGEST_SIDE_TO_SEARCH_TWICE = 16


class SatEngine(Engine):
    holds_gil = True
    most_in_block = 48

    def __init__(self, options: Options) -> None:
        super().__init__(options)
        is_incremental = find_solver(options.solver) in INCREMENTAL
        self._simplifies = is_incremental and options.encoding is None
        # The reduced formula differs from one puzzle to the next, so they cannot share a solver.
        is_reduced = options.encoding is not None and scheme_named(options.encoding).reduced
        self._takes_blocks = is_incremental and not is_reduced

    @staticmethod
    def takes(puzzle: Puzzle) -> bool:
        return True

    def listing(self, puzzle: Puzzle, deadline: Deadline) -> Listing:
        with closing(self._search(deadline).solutions(puzzle)) as grids:
            yield from ([grid] for grid in grids)

    def solve(self, puzzle: Puzzle, enough: int, deadline: Deadline) -> Outcome:
        if (path := self.options.proof) is None:
            outcome = self._quick_verdict(puzzle, enough, deadline)
            return outcome or super().solve(puzzle, enough, deadline)
        from gridwright.sat.proofs import proof_paths

        proof, formula = map(printable, proof_paths(path, spare=puzzle.source))
        outcome = super().solve(puzzle, enough, deadline)
        if outcome.error:
            return outcome._replace(remark="no proof was written")
        if outcome.found > 1:
            return outcome._replace(remark="no proof was written, as there is a second solution")
        try:
            self._write_proof(puzzle, outcome.grid, path, deadline)
        except UNDECIDED as error:
            return outcome._replace(error=error)
        claim = "no second solution" if outcome.found else "no solution"
        remark = f"{proof} refutes {formula}, which proves that there is {claim}"
        return outcome._replace(remark=remark)

    def count(self, puzzle: Puzzle, enough: int, deadline: Deadline) -> Outcome:
        if puzzle.size <= _LARGEST_SIDE_TO_SEARCH_TWICE:
            outcome = self._quick_verdict(puzzle, 2, deadline)
            if outcome and (outcome.found < 2 or outcome.error):
                return outcome
        from gridwright.sudoku.engines.sat.tallies import tallies

        found = 0
        try:
            for tally in tallies(self._search(deadline), puzzle, enough):
                found = tally
        except UNDECIDED as error:
            return Outcome(found, error=error)
        return Outcome(found)

    def takes_in_block(self, puzzle: Puzzle) -> bool:
        return self._takes_blocks and Kernel.takes(puzzle) and puzzle.candidates is None

    def search_block(
        self, cells: bytes, stride: int, enough: int, seconds: float
    ) -> tuple[bytes, bytes]:
        return search_block(cells, stride, enough, self.options, Deadline(seconds))

    def _quick_verdict(self, puzzle: Puzzle, enough: int, deadline: Deadline) -> Outcome | None:
        listing = self._simplifies and simplified_listing(puzzle, self.options.solver, deadline)
        return first_of(listing, enough) if listing else None

    def _search(self, deadline: Deadline) -> Search:
        # The code that builds formulas in Python takes longer to load than most puzzles to solve.
        from gridwright.sudoku.engines.sat.search import Search

        return Search(deadline, self.options.solver, self.options.encoding)

    def _write_proof(
        self, puzzle: Puzzle, solution: Grid | None, path: FilePath, deadline: Deadline
    ) -> None:
        """Prove that there is no solution, or none but this one."""
        from gridwright.sat.proofs import write_proof
        from gridwright.sudoku.engines.sat.encoding import Encoding

        default = "extended" if puzzle.size <= _LARGEST_TEXTBOOK_PROOF else "reduced"
        encoding = Encoding(puzzle, self.options.encoding or default, deadline)
        comments = list(encoding.legend())
        if solution is not None:
            encoding.forbid(solution)
            comments.append("The last clause rules out this solution, so a model is a second one:")
            comments += (" ".join(map(str, row)) for row in solution)
        write_proof(encoding.formula, path, comments, steady=encoding.steady)
