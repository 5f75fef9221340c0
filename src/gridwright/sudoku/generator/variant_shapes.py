"""Random shapes for new puzzles: jigsaw regions, thermometers, arrows and dots."""

from collections.abc import Callable, Iterator
from itertools import product
from math import dist
from random import Random

from gridwright.sudoku.model.geometry import Cell, Geometry, Grid
from gridwright.sudoku.variants.base import (
    Cells,
    connected_parts,
    digits_at,
    on_grid,
    pairs_apart,
)
from gridwright.sudoku.variants.pairs import Difference, PairMark, Ratio

_SWAPS_PER_CELL = 25
_RAGGEDNESS = 1.45
"""How much longer than those of square boxes the borders of regions may grow."""
_THERMOMETER_COVER = 0.5
_ARROW_COVER = 0.45
_TRIES = 60
_SHORTEST_PATH = 3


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


def thermometers(solution: Grid, geometry: Geometry, random: Random) -> list[Cells]:
    """Long rising paths, over about half the grid."""

    def rising(start: Cell, taken: set[Cell]) -> Cells:
        path = _wander(start, solution, taken, random, lambda digits: digits[-1] > digits[-2])
        return path[: max(_SHORTEST_PATH, geometry.size - 2)]

    return _spread(rising, _THERMOMETER_COVER, geometry, random)


def arrows(solution: Grid, geometry: Geometry, random: Random) -> list[Cells]:
    """Paths whose first digit is the sum of the others."""

    def adding_up(start: Cell, taken: set[Cell]) -> Cells:
        path = _wander(start, solution, taken, random, lambda digits: sum(digits[1:]) <= digits[0])
        bulb, *shaft = digits_at(solution, path)
        return path if sum(shaft) == bulb else path[:1]

    return _spread(adding_up, _ARROW_COVER, geometry, random)


def _spread(
    path_from: Callable[[Cell, set[Cell]], Cells], cover: float, geometry: Geometry, random: Random
) -> list[Cells]:
    """Paths that neither touch a cell twice nor cross, until they cover a share of the grid."""
    taken: set[Cell] = set()
    made: list[Cells] = []

    def merit(path: Cells) -> tuple[int, float]:
        """Its length, and how far it keeps from the others."""
        room = min((dist(path[len(path) // 2], cell) for cell in taken), default=0)
        return min(len(path), _SHORTEST_PATH), len(path) + room

    while len(taken) < cover * geometry.size**2:
        free = [cell for cell in geometry.cells if cell not in taken]
        path = max((path_from(start, taken) for start in random.choices(free, k=_TRIES)), key=merit)
        if len(path) < _SHORTEST_PATH:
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


def _wander(
    start: Cell, solution: Grid, taken: set[Cell], random: Random, fits: Callable[[list[int]], bool]
) -> Cells:
    """A path whose digits fit. It favours straight steps, and turns by a right angle at most."""
    path, heading = [start], (0, 0)
    while True:
        row, column = path[-1]
        steps = [
            (down, across)
            for down, across in product((-1, 0, 1), repeat=2)
            if down * heading[0] + across * heading[1] >= 0
            and on_grid(cell := (row + down, column + across), len(solution))
            and cell not in taken
            and cell not in path
            and fits(digits_at(solution, [*path, cell]))
            # A slanting step between two cells of a line would cross or brush it.
            and not {(row, cell[1]), (cell[0], column)} <= {*taken, *path}
        ]
        if not steps:
            return tuple(path)
        [heading] = random.choices(steps, [6 if 0 in step else 1 for step in steps])
        path.append((row + heading[0], column + heading[1]))
