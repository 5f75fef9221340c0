"""Blocks of plain 9x9 grids by SAT, with no Puzzle object for a grid and one check for them all."""

from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from itertools import chain, compress, islice

from gridwright._deadline import Deadline
from gridwright._native import sudoku as kernel
from gridwright._text import FilePath
from gridwright.sat import Solver
from gridwright.sudoku.engines.interface import UNDECIDED, Options
from gridwright.sudoku.engines.kernel import CELLS, UNSETTLED
from gridwright.sudoku.engines.sat.simplified import fillings_of_9x9
from gridwright.sudoku.model.geometry import Grid
from gridwright.sudoku.model.puzzle import Puzzle

_NO_GRID = bytes(CELLS)

Verdicts = Iterator[tuple[int, Sequence[int]]]
"""For each grid, its count and the digits of a solution, or UNSETTLED."""


def search_block(
    cells: bytes, stride: int, enough: int, options: Options, deadline: Deadline
) -> tuple[bytes, bytes]:
    """As `Engine.search_block`."""
    starts = range(0, len(cells), stride)
    puzzles = [kernel.rows_at(cells[start : start + CELLS], 0) for start in starts]
    if options.encoding is None:
        verdicts = _each_simplified(puzzles, enough, options.solver, deadline)
    else:
        verdicts = _by_one_solver(puzzles, options.encoding, options.solver, deadline)
    counts, grids = [UNSETTLED] * len(starts), [_NO_GRID] * len(starts)
    with suppress(*UNDECIDED):
        for index, (count, digits) in enumerate(verdicts):
            counts[index], grids[index] = count, bytes(digits)
    solutions = b"".join(grids)
    # The kernel is the independent check here: a full grid has one solution if it breaks no rule.
    is_valid, _ = kernel.search_each(solutions, CELLS, 1, float("inf"))
    for index, grid in enumerate(grids):
        if counts[index] and not (is_valid[index] and _completes(grid, puzzles[index])):
            counts[index] = UNSETTLED
    return bytes(counts), solutions


def _completes(grid: bytes, puzzle: Grid) -> bool:
    clues = kernel.cells_of_rows(puzzle)
    return 0 not in grid and bytes(compress(grid, clues)) == clues.replace(b"\0", b"")


def _each_simplified(
    puzzles: Sequence[Grid], enough: int, solver: FilePath | None, deadline: Deadline
) -> Verdicts:
    for clues in puzzles:
        with closing(fillings_of_9x9(clues, solver, deadline)) as fillings:
            found = list(islice(fillings, min(enough, 2)))
        is_settled = len(found) < 2 or enough == 2
        yield len(found) if is_settled else UNSETTLED, found[0] if found else _NO_GRID


def _by_one_solver(
    puzzles: Sequence[Grid], name: str, choice: FilePath | None, deadline: Deadline
) -> Verdicts:
    """The formula of the empty grid, with each puzzle's clues as assumptions.

    Which of several solutions comes first depends on the puzzles before, and so on `--jobs`.
    Such a puzzle is therefore left to be searched alone.
    """
    from gridwright.sudoku.engines.sat.encoding import Encoding

    encoding = Encoding(Puzzle(kernel.rows_at(_NO_GRID, 0)), name, deadline)
    formula = encoding.formula
    with Solver(formula, choice) as solver:
        for clues in puzzles:
            assumed = encoding.literals(clues)
            if not solver.solve(assumed):
                yield 0, _NO_GRID
                continue
            grid, selector = encoding.grid(solver.model), formula.new_variable()
            with formula.guarded(selector):
                encoding.forbid(grid)
            yield UNSETTLED if solver.solve([*assumed, selector]) else 1, bytes(chain(*grid))
            formula.add([-selector])
