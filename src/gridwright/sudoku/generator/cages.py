"""Killer cages over a whole grid, cut again wherever logic sticks."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations
from math import log
from random import Random
from typing import cast

from gridwright.sudoku.model.geometry import Cell, Geometry, Grid
from gridwright.sudoku.model.rule import Rule
from gridwright.sudoku.variants import Cage
from gridwright.sudoku.variants.base import Cells, digits_at, neighbours

# Up to each rating: the lengths to draw from, and how many cuts compete to have the fewest ways.
_STYLES = (
    (1.5, [2, 2, 2, 2, 3, 3, 4], 12),
    (2.5, [2, 2, 2, 3, 3, 3, 4], 4),
    (4.4, [2, 2, 3, 3, 3, 4, 4, 5], 2),
    (float("inf"), [2, 3, 3, 3, 4, 4, 5, 6], 1),
)
_LARGEST_CAGE = 7
# A cage of one cell is a given digit by another name.
_COST_OF_A_LONE_CELL = 6


def first_cages(
    solution: Grid, geometry: Geometry, random: Random, band: tuple[float, float]
) -> list[Cage]:
    return _best_cut(geometry.cells, solution, random, band)


def recut_cages(
    rules: Sequence[Rule], centre: Cell, solution: Grid, random: Random, band: tuple[float, float]
) -> list[Cage]:
    """The cages at and beside a cell are cut anew."""
    near, cages = {centre, *neighbours(centre, len(solution))}, cast("Sequence[Cage]", rules)
    loose = [cell for cage in cages if near.intersection(cage.cells) for cell in cage.cells]
    kept = [cage for cage in cages if near.isdisjoint(cage.cells)]
    return sorted(kept + _best_cut(loose, solution, random, band), key=lambda cage: cage.cells)


def joined_cages(rules: Sequence[Rule], solution: Grid, random: Random) -> Sequence[Rule]:
    """Two neighbouring cages become one, if that has no repeat and is not too large."""
    size, cages = len(solution), cast("Sequence[Cage]", rules)
    one = min(random.choices(cages, k=2), key=lambda cage: len(cage.cells))
    around = {cell for own in one.cells for cell in neighbours(own, size)}.difference(one.cells)
    other = random.choice([cage for cage in cages if around.intersection(cage.cells)])
    cells = tuple(sorted(one.cells + other.cells))
    digits = digits_at(solution, cells)
    if len(set(digits)) < len(digits) or len(cells) > min(_LARGEST_CAGE, size - 1):
        return rules
    kept = [cage for cage in cages if cage not in (one, other)]
    return sorted([*kept, Cage(cells, sum(digits))], key=lambda cage: cage.cells)


def _best_cut(
    cells: Sequence[Cell], solution: Grid, random: Random, band: tuple[float, float]
) -> list[Cage]:
    size = len(solution)
    lengths, rivals = next((lengths, rivals) for top, lengths, rivals in _STYLES if band[1] <= top)
    lengths = [length for length in lengths if length < size]

    def total(cage: Cells) -> int:
        return sum(digits_at(solution, cage))

    def doubt(cage: Cells) -> float:
        return log(_ways(size, len(cage), total(cage))) if cage[1:] else _COST_OF_A_LONE_CELL

    cuts = (_cut(cells, solution, lengths, random) for _ in range(rivals + 1))
    best = min(cuts, key=lambda cut: sum(map(doubt, cut)))
    return [Cage(cage, total(cage)) for cage in sorted(best)]


@cache
def _ways(size: int, length: int, total: int) -> int:
    return sum(sum(digits) == total for digits in combinations(range(1, size + 1), length))


def _cut(cells: Iterable[Cell], solution: Grid, lengths: list[int], random: Random) -> list[Cells]:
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
