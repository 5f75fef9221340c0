"""A plain checker and solver for Sudoku of any box shape. They share nothing with the package.

A grid is a list of rows of numbers, with 0 for a blank, or for sides up to 9 a line of text.
"""

from functools import cache
from itertools import islice
from math import isqrt


def rows_of(grid):
    """Any grid as a tuple of tuples."""
    if isinstance(grid, str):
        side = isqrt(len(grid))
        numbers = [0 if char == "." else int(char) for char in grid]
        grid = [numbers[start : start + side] for start in range(0, len(numbers), side)]
    return tuple(tuple(map(int, row)) for row in grid)


def line_of(grid):
    return "".join(str(digit or ".") for row in rows_of(grid) for digit in row)


def puzzle_lines(path):
    """The puzzles of a file with one on each line."""
    return [line[:81] for line in path.read_text().splitlines() if line and line[0] != "#"]


@cache
def units(side, box=None):
    """The cells of each row, column and box. A box is a height and a width."""
    height = box[0] if box else max(n for n in range(1, isqrt(side) + 1) if side % n == 0)
    width = side // height
    rows = [[(row, column) for column in range(side)] for row in range(side)]
    columns = [[(row, column) for row in range(side)] for column in range(side)]
    boxes = [
        [(top + row, left + column) for row in range(height) for column in range(width)]
        for top in range(0, side, height)
        for left in range(0, side, width)
    ]
    return rows + columns + boxes


def solves(solution, puzzle, box=None):
    """Whether the solution keeps every clue and has every digit in every unit."""
    solution, puzzle = rows_of(solution), rows_of(puzzle)
    digits = set(range(1, len(puzzle) + 1))
    return all(
        clue in (0, digit)
        for clues, row in zip(puzzle, solution, strict=True)
        for clue, digit in zip(clues, row, strict=True)
    ) and all({solution[r][c] for r, c in unit} == digits for unit in units(len(puzzle), box))


def solutions(puzzle, box=None, candidates=None):
    """Every solution, lazily, as an exact cover: always meet the demand with the fewest ways."""
    puzzle = rows_of(puzzle)
    side = len(puzzle)
    meets = {
        (row, column, digit): [("cell", row, column)]
        for row in range(side)
        for column in range(side)
        for digit in range(1, side + 1)
        if puzzle[row][column] in (0, digit)
        and (candidates is None or digit in candidates[row][column])
    }
    ways = {("cell", row, column): set() for row in range(side) for column in range(side)}
    for number, unit in enumerate(units(side, box)):
        for digit in range(1, side + 1):
            ways["unit", number, digit] = set()
            for row, column in unit:
                meets.get((row, column, digit), []).append(("unit", number, digit))
    for placement, demands in meets.items():
        for demand in demands:
            ways[demand].add(placement)
    for placements in _covers(ways, meets):
        digits = iter(digit for _, _, digit in sorted(placements))
        yield tuple(tuple(islice(digits, side)) for _ in range(side))


def _covers(ways, meets):
    if not ways:
        yield []
        return
    for placement in sorted(min(ways.values(), key=len)):
        met = {demand: ways.pop(demand) for demand in meets[placement]}
        rivals = set().union(*met.values())
        struck = [(ways[d], rival) for rival in rivals for d in meets[rival] if d in ways]
        for others, rival in struck:
            others.remove(rival)
        for rest in _covers(ways, meets):
            yield [placement, *rest]
        for others, rival in struck:
            others.add(rival)
        ways.update(met)


def count(puzzle, limit=None, box=None, candidates=None):
    return sum(1 for _ in islice(solutions(puzzle, box, candidates), limit))


def random_solution(random, box=(3, 3)):
    """A full grid, from a `random.Random`."""
    side = box[0] * box[1]
    while True:
        clues = [[0] * side for _ in range(side)]
        for digit in range(1, side + 1):
            clues[random.randrange(side)][random.randrange(side)] = digit
        if grid := next(solutions(clues, box), None):
            return grid


def random_puzzle(random, clues, box=(3, 3), mistakes=0):
    """Some cells of a full grid, a few of them then altered: it may have any verdict."""
    grid = random_solution(random, box)
    side = len(grid)
    rows = [[0] * side for _ in range(side)]
    for number, cell in enumerate(random.sample(range(side * side), clues)):
        row, column = divmod(cell, side)
        rows[row][column] = random.randint(1, side) if number < mistakes else grid[row][column]
    return rows_of(rows)
