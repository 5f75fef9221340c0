"""Solutions by SAT. Every one is put through the plain check before it leaves."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from gridwright._deadline import Deadline
from gridwright._text import FilePath
from gridwright.errors import SolverError
from gridwright.sat import Solver
from gridwright.sat.catalogue import find_solver
from gridwright.sudoku.engines.sat.encoding import Encoding, scheme_named
from gridwright.sudoku.model.checker import fault, first_clash
from gridwright.sudoku.model.geometry import Grid
from gridwright.sudoku.model.puzzle import Puzzle

# Each solution is ruled out by a long clause. After this many the search is cut in two and each
# half starts afresh, so that a million solutions take no more memory than a few thousand.
_SOLUTIONS_BEFORE_SPLIT = 2_000
# Up to this side a proof refutes the textbook formula, which a reader can check by eye.
_LARGEST_TEXTBOOK_PROOF = 16


@dataclass(frozen=True)
class SatEngine:
    deadline: Deadline
    solver: FilePath | None = None
    encoding: str | None = None

    def __post_init__(self) -> None:
        find_solver(self.solver)
        if self.encoding is not None:
            scheme_named(self.encoding)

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
                for _ in range(_SOLUTIONS_BEFORE_SPLIT):
                    if not (any(map(solver.solve, guesses)) or solver.solve()):
                        break
                    known.append(checked_grid(encoding, solver.model))
                    yield known[-1]
                    encoding.forbid(known[-1])
                else:
                    parts += _halves(encoding, chosen, known)

    def write_proof(self, puzzle: Puzzle, solution: Grid | None, path: FilePath) -> None:
        """Prove that there is no solution, or none but this one."""
        from gridwright.sat.proofs import write_proof

        default = "extended" if puzzle.size <= _LARGEST_TEXTBOOK_PROOF else "reduced"
        encoding = Encoding(puzzle, self.encoding or default, self.deadline)
        comments = list(encoding.legend())
        if solution is not None:
            encoding.forbid(solution)
            comments.append("The last clause rules out this solution, so a model is a second one:")
            comments += (" ".join(map(str, row)) for row in solution)
        write_proof(encoding.formula, path, comments, steady=encoding.steady)


def checked_grid(encoding: Encoding, model: Sequence[int]) -> Grid:
    grid = encoding.grid(model)
    if reason := fault(encoding.puzzle, grid):
        raise SolverError(f"the formula admits a grid that is not a solution: {reason}")
    return grid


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
