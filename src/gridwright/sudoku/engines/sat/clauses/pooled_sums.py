"""Clauses that follow from several sums at once.

Sums that are all high, or all low, compete for the same digits in the boxes that they share. A
setter sees it by adding them up and counting box by box; a SAT solver cannot add equations. So
where a pool of sums comes near to what its boxes can hold, the pooled equation is stated too.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from typing import NamedTuple

from gridwright.sudoku.engines.sat.clauses.box_sums import sum_in_unit
from gridwright.sudoku.engines.sat.clauses.literals import shared
from gridwright.sudoku.engines.sat.clauses.numbers import add_up, constant
from gridwright.sudoku.model.constraints import Cells
from gridwright.sudoku.model.geometry import Cell, Geometry
from gridwright.sudoku.model.rule import Encoder

_LARGEST_POOL = 12


class _Sum(NamedTuple):
    cells: Cells
    total: int
    in_force: int
    """A literal that holds wherever the sum's rule binds."""


def pool_with_earlier_sums(encoder: Encoder, cells: Cells, total: int) -> None:
    formula, geometry = encoder.formula, encoder.geometry
    latest = _Sum(cells, total, formula.new_variable())
    formula.add([latest.in_force])
    high = 2 * total > len(cells) * (geometry.size + 1)
    earlier = _sums_so_far(encoder, high)
    pool = [*earlier[1 - _LARGEST_POOL :], latest]
    earlier.append(latest)
    slack = _slack(pool, geometry, high)
    for member in pool[:-1]:
        fewer = [other for other in pool if other is not member]
        if (less := _slack(fewer, geometry, high)) < slack:
            pool, slack = fewer, less
    if len(pool) > 1 and slack <= geometry.size:
        terms = [sum_in_unit(encoder, layer) for layer in _layers(pool, geometry)]
        with ExitStack() as guards:
            for member in pool:
                guards.enter_context(formula.guarded(member.in_force))
            add_up(formula, terms, constant(formula, sum(member.total for member in pool)))


@shared
def _sums_so_far(encoder: Encoder, high: bool) -> list[_Sum]:
    return []


def _layers(pool: Sequence[_Sum], geometry: Geometry) -> list[Cells]:
    """In each box, the cells that the pool counts at least once, at least twice, and so on."""
    layers: dict[tuple[object, int], list[Cell]] = {}
    for cell, times in sorted(Counter(cell for member in pool for cell in member.cells).items()):
        box = geometry.box_of[cell].number if cell in geometry.box_of else cell
        for depth in range(times):
            layers.setdefault((box, depth), []).append(cell)
    return list(map(tuple, layers.values()))


def _slack(pool: Sequence[_Sum], geometry: Geometry, high: bool) -> int:
    """How far the pool's total lies inside the most, or the least, that its boxes can hold."""
    digits = geometry.digits[:: -1 if high else 1]
    extreme = sum(sum(digits[: len(layer)]) for layer in _layers(pool, geometry))
    return (extreme - sum(member.total for member in pool)) * (1 if high else -1)
