"""Solutions by SAT. Every one is put through the plain check before it leaves."""

from collections.abc import Generator

from gridwright._stopping import Deadline
from gridwright.errors import SolverError
from gridwright.sat import Solver
from gridwright.sudoku.checking import fault, first_clash
from gridwright.sudoku.encoding import Encoding
from gridwright.sudoku.geometry import Grid
from gridwright.sudoku.puzzle import Puzzle


def solutions(
    puzzle: Puzzle, deadline: Deadline, solver_name: str | None, encoding_name: str | None
) -> Generator[Grid, None, None]:
    if first_clash(puzzle):
        return
    encoding = Encoding(puzzle, encoding_name or "reduced", deadline)
    with Solver(encoding.formula, solver_name) as solver:
        while solver.solve():
            grid = encoding.grid(solver.model)
            if reason := fault(puzzle, grid):
                raise SolverError(f"the solver's grid is wrong: {reason}")
            yield grid
            encoding.forbid(grid)
