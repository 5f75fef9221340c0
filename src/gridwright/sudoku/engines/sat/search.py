"""Solutions by SAT. Every one is put through the plain check before it leaves."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from gridwright._deadline import Deadline
from gridwright._text import FilePath
from gridwright.sat import Solver
from gridwright.sudoku.engines.sat.encoding import Encoding
from gridwright.sudoku.engines.sat.simplified import checked
from gridwright.sudoku.model.checker import first_clash
from gridwright.sudoku.model.geometry import Cell, Grid
from gridwright.sudoku.model.puzzle import Candidates, Puzzle


@dataclass(frozen=True)
class Search:
    """Each solution is ruled out by a long clause. After `split_after` of them the search is cut
    in two and each half starts afresh, so that a million take no more memory than a few thousand.
    """

    deadline: Deadline
    solver: FilePath | None = None
    encoding: str | None = None
    split_after: int = 2_000
    bound_after: int = 1_024
    """A count tries a lower bound after so many solutions, and whenever that number doubles."""

    def solutions(
        self, puzzle: Puzzle, narrow: Callable[[Encoding], None] = lambda encoding: None
    ) -> Generator[Grid, None, None]:
        """Each solution once. `narrow` may add clauses, which leave some of them out."""
        if first_clash(puzzle):
            return
        parts: list[tuple[list[int], list[Grid]]] = [([], [])]
        while parts:
            chosen, known = parts.pop()
            encoding = Encoding(puzzle, self.encoding or "reduced", self.deadline)
            narrow(encoding)
            for literal in chosen:
                encoding.formula.add([literal])
            for grid in known:
                encoding.forbid(grid)
            with Solver(encoding.formula, self.solver, steady=encoding.steady) as solver:
                guesses = _guesses(encoding)
                for _ in range(self.split_after):
                    if not (any(map(solver.solve, guesses)) or solver.solve()):
                        break
                    known.append(checked_grid(encoding, solver.model))
                    yield known[-1]
                    encoding.forbid(known[-1])
                else:
                    parts += _halves(encoding, chosen, known)


def checked_grid(encoding: Encoding, model: Sequence[int]) -> Grid:
    return checked(encoding.puzzle, encoding.grid(model))


def _guesses(encoding: Encoding) -> Iterator[list[int]]:
    """Two fillings to try on a large empty grid: each row is the first one, shifted along."""
    puzzle = encoding.puzzle
    if not encoding.steady or puzzle.rules or any(map(any, puzzle.clues)):
        return
    size, (height, width) = puzzle.size, puzzle.box
    for first in range(2):
        yield [
            encoding.holds((r, c), (first + r % height * width + r // height + c) % size + 1)
            for r, c in encoding.geometry.cells
        ]


def _halves(
    encoding: Encoding, chosen: list[int], known: list[Grid]
) -> list[tuple[list[int], list[Grid]]]:
    """Cut the search at the literal that parts the known solutions most evenly."""
    literals = [encoding.literals(grid) for grid in known]
    uses = Counter(chain.from_iterable(literals))
    cut = min(uses, key=lambda literal: abs(2 * uses[literal] - len(known)))
    sides: dict[int, list[Grid]] = {-cut: [], cut: []}
    for grid, true in zip(known, literals, strict=True):
        sides[cut if cut in true else -cut].append(grid)
    return [([*chosen, literal], grids) for literal, grids in sides.items()]


def possible_digits(puzzle: Puzzle, deadline: Deadline) -> Candidates:
    """For each cell, the digits that it holds in some solution."""
    encoding = Encoding(puzzle, "reduced", deadline)
    found: dict[Cell, set[int]] = {cell: set() for cell in puzzle.geometry.cells}
    for grid in _covering_solutions(encoding):
        for (row, column), digits in found.items():
            digits.add(grid[row][column])
    span = range(puzzle.size)
    return tuple(tuple(tuple(sorted(found[row, column])) for column in span) for row in span)


def _covering_solutions(encoding: Encoding) -> Iterator[Grid]:
    """Solutions that each show some digit in a new place, until none does."""
    unseen = [variable for digits in encoding.variables.values() for variable in digits.values()]
    with Solver(encoding.formula) as solver:
        while solver.solve():
            yield checked_grid(encoding, solver.model)
            unseen = [variable for variable in unseen if not solver.is_true(variable)]
            encoding.formula.add(unseen)
            solver.prefer(unseen)
