"""Random shapes for new puzzles: jigsaw regions, cages, thermometers and dots."""

from collections.abc import Iterable, Iterator
from itertools import product
from math import dist
from random import Random

from gridwright.sudoku.model.geometry import Cell, Geometry, Grid
from gridwright.sudoku.variants.base import (
    Cells,
    connected_parts,
    digits_at,
    neighbours,
    on_grid,
    pairs_apart,
)
from gridwright.sudoku.variants.pairs import Difference, PairMark, Ratio

_SWAPS_PER_CELL = 25
_RAGGEDNESS = 1.45
"""How much longer than those of square boxes the borders of regions may grow."""
_THERMOMETER_COVER = 0.5
_THERMOMETER_TRIES = 60


def jigsaw_regions(geometry: Geometry, random: Random) -> tuple[Cells, ...]:
    """Boxes that have traded cells for a while, each staying in one piece and fairly compact."""
    size, sides = geometry.size, pairs_apart(geometry, [(0, 1), (1, 0)])
    owner = {cell: geometry.box_of[cell].number for cell in geometry.cells}

    def borders() -> list[tuple[Cell, Cell]]:
        return [(a, b) for a, b in sides if owner[a] != owner[b]]

    def region(number: int) -> Cells:
        return tuple(cell for cell in geometry.cells if owner[cell] == number)

    longest, before = _RAGGEDNESS * 2 * size * (size**0.5 - 1), borders()
    for _ in range(_SWAPS_PER_CELL * size * size):
        given, beside = random.sample(random.choice(before), 2)
        pair = owner[given], owner[beside]
        facing = [side for side in before if {owner[side[0]], owner[side[1]]} == set(pair)]
        taken = next(cell for cell in random.choice(facing) if owner[cell] == pair[1])
        owner[taken], owner[given] = pair
        whole = all(len(connected_parts(region(number), size)) == 1 for number in pair)
        if whole and len(after := borders()) <= max(longest, len(before)):
            before = after
        else:
            owner[given], owner[taken] = pair
    regions = tuple(sorted(map(region, geometry.digits)))
    # On a small grid the trades can come full circle.
    return jigsaw_regions(geometry, random) if all(map(_is_oblong, regions)) else regions


def cages(cells: Iterable[Cell], solution: Grid, lengths: list[int], random: Random) -> list[Cells]:
    """Cut the cells into cages with no repeats, and with few cages of one cell."""
    size, free = len(solution), set(cells)
    made: list[list[Cell]] = []

    def fits(cell: Cell, cage: list[Cell]) -> bool:
        return solution[cell[0]][cell[1]] not in digits_at(solution, cage)

    def room(cell: Cell) -> tuple[int, float]:
        return len(free.intersection(neighbours(cell, size))), random.random()

    while free:
        # The most hemmed-in cell goes first, before it is cut off.
        cage = [min(sorted(free), key=room)]
        free.remove(cage[0])
        for _ in range(random.choice(lengths) - 1):
            around = [n for cell in cage for n in neighbours(cell, size) if n in free]
            if around := [cell for cell in around if fits(cell, cage)]:
                cage.append(random.choice(around))
                free.remove(cage[-1])
        beside = [other for other in made if set(other) & set(neighbours(cage[0], size))]
        homes = [other for other in beside if len(cage) == 1 and fits(cage[0], other)]
        if homes:
            min(homes, key=len).extend(cage)
        else:
            made.append(cage)
    return [tuple(sorted(cage)) for cage in made]


def thermometers(solution: Grid, geometry: Geometry, random: Random) -> list[Cells]:
    """Long rising paths that neither touch a cell twice nor cross, over about half the grid."""
    size, shortest, longest = geometry.size, 3, max(3, geometry.size - 2)
    taken: set[Cell] = set()
    made: list[Cells] = []

    def room(path: Cells) -> float:
        """How far it keeps from the others, so that they spread over the grid."""
        return min((dist(path[len(path) // 2], cell) for cell in taken), default=0)

    while len(taken) < _THERMOMETER_COVER * size * size:
        free = [cell for cell in geometry.cells if cell not in taken]
        starts = random.choices(free, k=_THERMOMETER_TRIES)
        paths = [_climb(start, solution, taken, random)[:longest] for start in starts]
        path = max(paths, key=lambda path: (min(len(path), shortest), len(path) + room(path)))
        if len(path) < shortest:
            break
        made.append(path)
        taken.update(path)
    return sorted(made)


def kropki_dots(solution: Grid, geometry: Geometry, random: Random) -> Iterator[PairMark]:
    """Every dot that fits. Between 1 and 2, either colour may stand."""
    for pair in sorted(pairs_apart(geometry, [(0, 1), (1, 0)])):
        dots = [dot for dot in (Difference(pair), Ratio(pair)) if dot.check(solution, geometry)]
        if dots:
            yield random.choice(dots)


def _is_oblong(cells: Cells) -> bool:
    rows, columns = map(set, zip(*cells, strict=True))
    return len(rows) * len(columns) == len(cells)


def _climb(start: Cell, solution: Grid, taken: set[Cell], random: Random) -> Cells:
    """A rising path that favours straight steps, and never turns by more than a right angle."""
    path, heading = [start], (0, 0)
    while True:
        row, column = path[-1]
        steps = [
            (down, across)
            for down, across in product((-1, 0, 1), repeat=2)
            if down * heading[0] + across * heading[1] >= 0
            and on_grid(cell := (row + down, column + across), len(solution))
            and cell not in taken
            and solution[cell[0]][cell[1]] > solution[row][column]
            # A slanting step between two cells of a line would cross or brush it.
            and not {(row, cell[1]), (cell[0], column)} <= {*taken, *path}
        ]
        if not steps:
            return tuple(path)
        [heading] = random.choices(steps, [6 if 0 in step else 1 for step in steps])
        path.append((row + heading[0], column + heading[1]))
