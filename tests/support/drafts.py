"""Random 4x4 drafts, and their solutions from the list of all 4x4 grids."""

from random import Random

from gridwright import sudoku
from tests.support import sudoku as plain
from tests.support.variants import MAKERS, blank, random_rules

GRIDS = [plain.rows_of(grid) for grid in plain.solutions([[0] * 4] * 4)]
GEOMETRY = blank(4).geometry
NAMES = sorted(set(MAKERS) - {"Regions"})


def grids_with(rules, clues):
    return [
        grid
        for grid in GRIDS
        if all(grid[row][column] == digit for (row, column), digit in clues.items())
        and all(rule.check(grid, GEOMETRY) for rule in rules)
    ]


def drafts(*, solvable):
    random = Random(solvable)
    while True:
        rules = [next(random_rules(name, random, 4)) for name in random.sample(NAMES, 4)]
        clues = {random.choice(GEOMETRY.cells): random.randint(1, 4) for _ in range(3)}
        rules = [rule for rule in rules if any(rule.check(grid, GEOMETRY) for grid in GRIDS[::7])]
        if bool(grids_with(rules, clues)) == solvable:
            rows = [[clues.get((row, column), 0) for column in range(4)] for row in range(4)]
            yield sudoku.Puzzle(rows, rules=rules), clues


def without_each(items):
    return [items[:at] + items[at + 1 :] for at in range(len(items))]
