"""Single fixes by SAT: the clues in doubt are assumptions, which can be dropped one at a time."""

from collections import Counter
from collections.abc import Iterator, Sequence

from gridwright._deadline import Deadline
from gridwright.sat import Solver
from gridwright.sudoku.diagnosis.fixes import Fix, clue_cells, without
from gridwright.sudoku.engines.propagation.unused_digits import interchangeable_digits
from gridwright.sudoku.engines.sat.encoding import Encoding
from gridwright.sudoku.engines.sat.search import checked_grid
from gridwright.sudoku.model.checker import clashes
from gridwright.sudoku.model.geometry import Cell
from gridwright.sudoku.model.puzzle import Puzzle

_SHARES_OF_A_LARGE_GRID = 12


def sat_fixes(
    puzzle: Puzzle, solvable: bool, deadline: Deadline, at_once: int = 256
) -> Iterator[Fix]:
    """A large grid without its clues has a huge formula, so only some are doubted `at_once`."""
    if len(interchangeable_digits(puzzle)) > 2:
        return  # two digits would still be unused, and could trade places in any solution
    if solvable:
        yield from _additions(Encoding(puzzle, deadline=deadline))
    suspects = set(clue_cells(puzzle))
    for clash in clashes(puzzle):
        suspects.intersection_update(clash.cells)
    shares = min(-(-len(suspects) // at_once), _SHARES_OF_A_LARGE_GRID)
    for share in range(shares):
        cells = sorted(suspects)[share::shares]
        yield from _alterations(puzzle, cells, solvable, deadline)


def _additions(encoding: Encoding) -> Iterator[Fix]:
    meanings = {
        variable: Fix(cell, digit)
        for cell, variables in encoding.variables.items()
        for digit, variable in variables.items()
    }
    with Solver(encoding.formula, steady=encoding.steady) as solver:
        uses = _uses(encoding, solver, list(meanings), [])
    return (meanings[literal] for literal, count in uses.items() if count == 1)


def _alterations(
    puzzle: Puzzle, cells: Sequence[Cell], solvable: bool, deadline: Deadline
) -> Iterator[Fix]:
    encoding = Encoding(without(puzzle, cells), deadline=deadline)
    clues = {cell: encoding.holds(cell, puzzle.clues[cell[0]][cell[1]]) for cell in cells}
    suspects = set(clues.values())
    with Solver(encoding.formula, steady=encoding.steady) as solver:
        for cell in cells:
            if clues[cell] not in suspects:
                continue
            others = [clues[other] for other in cells if other != cell]
            if not solvable and not solver.solve(others):
                # A fix must break up every contradiction, this one too.
                suspects.intersection_update(solver.core())
                continue
            digits = {v: digit for digit, v in encoding.variables[cell].items() if v != clues[cell]}
            uses = _uses(encoding, solver, list(digits), others)
            if not solvable and uses.total() == 1:
                yield Fix(cell, 0)
            yield from (Fix(cell, digits[literal]) for literal, count in uses.items() if count == 1)


def _uses(
    encoding: Encoding, solver: Solver, literals: list[int], assumptions: list[int]
) -> Counter[int]:
    """In how many solutions each literal holds: none, one, or 2 for any more."""
    formula = encoding.formula
    uses: Counter[int] = Counter()
    asking = formula.new_variable()
    while literals:
        formula.add([-asking, *literals])
        if not solver.solve([*assumptions, asking]):
            break
        uses.update(filter(solver.is_true, literals))
        literals = [literal for literal in literals if uses[literal] < 2]
        with formula.guarded(asking):
            encoding.forbid(checked_grid(encoding, solver.model))
    formula.add([-asking])
    return uses
