"""Random constraints of every kind, most of them true of a given grid, each with a plain check."""

from dataclasses import dataclass, replace
from itertools import islice, product

from gridwright import sudoku
from gridwright.sudoku.model.automata import Machine
from gridwright.sudoku.model.constraints import (
    AllDifferent,
    DigitSets,
    DistinctCount,
    Pair,
    Sum,
    Tally,
    Walk,
)
from tests.support import sudoku as plain


@dataclass(frozen=True)
class Stating:
    """A rule of some constraints. `holds` judges the digits of their cells."""

    stated: tuple
    cells: tuple
    holds: object

    def constraints(self, geometry):
        return self.stated

    def check(self, grid, geometry=None):
        return self.holds([grid[row][column] for row, column in self.cells])


def _cells(random, grid, most):
    """Cells from anywhere, from a small patch or from one unit, so that some see each other."""
    side = len(grid)
    top, left = random.randrange(side - 2), random.randrange(side - 2)
    pool = random.choice(
        [
            list(product(range(side), repeat=2)),
            list(product(range(top, top + 3), range(left, left + 3))),
            list(random.choice(list(plain.units(side)))),
        ]
    )
    return tuple(random.sample(pool, random.randint(2, min(most, len(pool)))))


def _different_cells(random, grid):
    return tuple({grid[r][c]: (r, c) for r, c in _cells(random, grid, len(grid))}.values())


def _digits(grid, cells):
    return [grid[row][column] for row, column in cells]


def _some_digits(random, grid, count=None):
    return frozenset(random.sample(range(1, len(grid) + 1), count or random.randint(1, len(grid))))


def _all_different(random, grid):
    cells = _different_cells(random, grid)
    if random.random() < 0.3:
        places = list(product(range(len(grid)), repeat=2))
        random.shuffle(places)
        cells = tuple({grid[r][c]: (r, c) for r, c in places}.values())
    return Stating((AllDifferent(cells),), cells, lambda digits: len(set(digits)) == len(digits))


def _cage(random, grid):
    cells = _different_cells(random, grid)
    total = sum(_digits(grid, cells))
    return Stating(
        (AllDifferent(cells), Sum(cells, total)),
        cells,
        lambda digits: len(set(digits)) == len(digits) and sum(digits) == total,
    )


def _sum(random, grid):
    cells = _cells(random, grid, 10)
    choices = random.choice([(1,), (1, -1), (1, -1, 2, -10)])
    weights = tuple(random.choice(choices) for _ in cells)

    def weighed(digits):
        return sum(weight * digit for weight, digit in zip(weights, digits, strict=True))

    total = weighed(_digits(grid, cells))
    return Stating((Sum(cells, total, weights),), cells, lambda digits: weighed(digits) == total)


def _pair(random, grid):
    cells = _cells(random, grid, 2)
    is_allowed = random.choice([lambda a, b: random.random() < 0.5, int.__eq__, int.__lt__])
    pairs = product(range(1, len(grid) + 1), repeat=2)
    allowed = frozenset([*(p for p in pairs if is_allowed(*p)), tuple(_digits(grid, cells))])
    return Stating((Pair(*cells, allowed),), cells, lambda digits: tuple(digits) in allowed)


def _digit_sets(random, grid):
    cells = _different_cells(random, grid)
    others = [_some_digits(random, grid, len(cells)) for _ in range(random.randrange(20))]
    sets = (frozenset(_digits(grid, cells)), *others)
    return Stating((DigitSets(cells, sets),), cells, lambda digits: set(digits) in sets)


def _tally(random, grid):
    cells = tuple(random.choices(_cells(random, grid, 6), k=random.randint(1, 7)))
    sets = [_some_digits(random, grid) for _ in cells]

    def true_facts(digits):
        return sum(digit in wanted for digit, wanted in zip(digits, sets, strict=True))

    counts = frozenset([true_facts(_digits(grid, cells)), *random.choices(range(8), k=2)])
    tally = Tally(tuple(zip(cells, sets, strict=True)), counts)
    return Stating((tally,), cells, lambda digits: true_facts(digits) in counts)


def _distinct_count(random, grid):
    counted = _cells(random, grid, 7)
    count = len(set(_digits(grid, counted)))
    row = random.choice(counted)[0]
    counter = row, grid[row].index(count)
    return Stating(
        (DistinctCount(counter, counted),),
        (counter, *counted),
        lambda digits: digits[0] == len(set(digits[1:])),
    )


def _walk(random, grid):
    cells = _cells(random, grid, 6)
    moves = {key: random.randrange(4) for key in product(range(4), range(1, len(grid) + 1))}

    def end(digits, state):
        for digit in digits:
            state = moves[state, digit]
        return state

    starts, goal = range(random.randint(1, 2)), end(_digits(grid, cells), 0)
    machine = Machine(starts, lambda state, digit: moves[state, digit], lambda state: state == goal)
    return Stating(
        (Walk(cells, machine),), cells, lambda digits: any(end(digits, s) == goal for s in starts)
    )


KINDS = {
    maker.__name__.lstrip("_"): maker
    for maker in (_all_different, _cage, _sum, _pair, _digit_sets, _tally, _distinct_count, _walk)
}


def shuffled_grid(random, box):
    """A full grid of any size, made without a search."""
    height, width = box
    side = height * width
    names = random.sample(range(1, side + 1), side)
    rows, columns = (
        [
            group * size + line
            for group in random.sample(range(side // size), side // size)
            for line in random.sample(range(size), size)
        ]
        for size in box
    )
    return tuple(
        tuple(names[(row % height * width + row // height + column) % side] for column in columns)
        for row in rows
    )


def random_draft(random, box, blanks, kinds, rule_count):
    """A puzzle with so many blanks. Now and then a rule is made for another grid, and may clash."""
    grid = shuffled_grid(random, box)
    clues = [list(row) for row in grid]
    for row, column in random.sample(list(product(range(len(grid)), repeat=2)), blanks):
        clues[row][column] = 0
    grids = [shuffled_grid(random, box) if random.random() < 0.2 else grid]
    grids += [grid] * (rule_count - 1)
    rules = [KINDS[random.choice(kinds)](random, each) for each in grids]
    return replace(sudoku.Puzzle(clues, box=box), rules=tuple(rules))


def plain_solutions(puzzle, most_tried=None):
    """By the plain solver and the rules' checks. None if that would take over so many grids."""
    tried = list(islice(plain.solutions(puzzle.clues, puzzle.box, puzzle.candidates), most_tried))
    if len(tried) == most_tried:
        return None
    geometry = puzzle.geometry
    return sorted(g for g in tried if all(rule.check(g, geometry) for rule in puzzle.rules))
