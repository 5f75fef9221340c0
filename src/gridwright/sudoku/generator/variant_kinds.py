"""The variants that can be generated: the rules of each, and how they are laid on a grid."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from gridwright.sudoku.generator import variant_shapes
from gridwright.sudoku.generator.cages import first_cages, joined_cages, recut_cages
from gridwright.sudoku.logic.scale import BANDS
from gridwright.sudoku.model.geometry import Cell, Geometry, Grid
from gridwright.sudoku.model.rule import Rule
from gridwright.sudoku.variants import (
    XV,
    AntiKnight,
    AntiRatio,
    AntiXV,
    Arrow,
    Diagonal,
    NonConsecutive,
    Regions,
    Sandwich,
    Thermometer,
)
from gridwright.sudoku.variants.base import digits_at, pairs_apart
from gridwright.sudoku.variants.groups import windows

Rules = Sequence[Rule]
Band = tuple[float, float]

_SHARE_OF_DOTS_WHEN_HARDER = 0.6


def _nothing(*_: object) -> Rules:
    return []


class Kind(NamedTuple):
    """`frame` makes the rules that a solution must obey, and `marks` those that are read off it.

    `marks` and `mend` are told the ratings that are wanted. A kind that can `mend` its
    marks near a cell where logic sticks does so instead of giving digits, and can
    `loosen` them where the puzzle is too easy.
    """

    sizes: tuple[int, ...]
    frame: Callable[[Geometry, Random], Rules] = _nothing
    marks: Callable[[Grid, Geometry, Random, Band], Rules] = _nothing
    mend: Callable[[Rules, Cell, Grid, Random, Band], Rules] | None = None
    loosen: Callable[[Rules, Grid, Random], Rules] | None = None

    @property
    def has_marks(self) -> bool:
        return self.marks is not _nothing


def _jigsaw(geometry: Geometry, random: Random) -> Rules:
    return [Regions(variant_shapes.jigsaw_regions(geometry, random))]


def _thermo(solution: Grid, geometry: Geometry, random: Random, _: Band) -> Rules:
    return [Thermometer(path) for path in variant_shapes.thermometers(solution, geometry, random)]


def _arrows(solution: Grid, geometry: Geometry, random: Random, _: Band) -> Rules:
    return [Arrow(path[:1], path[1:]) for path in variant_shapes.arrows(solution, geometry, random)]


def _kropki(solution: Grid, geometry: Geometry, random: Random, band: Band) -> Rules:
    dots = list(variant_shapes.kropki_dots(solution, geometry, random))
    if band[0] > BANDS["easy"][1]:  # with every dot given, a puzzle is nearly always easy
        return [dot for dot in dots if random.random() < _SHARE_OF_DOTS_WHEN_HARDER]
    pairs = tuple(dot.cells for dot in dots)
    return [*dots, NonConsecutive(exempt=pairs), AntiRatio(exempt=pairs)]


def _xv(solution: Grid, geometry: Geometry, *_: object) -> Rules:
    pairs = sorted(pairs_apart(geometry, [(0, 1), (1, 0)]))
    totals = {pair: sum(digits_at(solution, pair)) for pair in pairs}
    marks = [XV(pair, total) for pair, total in totals.items() if total in (5, 10)]
    return [*marks, AntiXV(exempt=tuple(mark.cells for mark in marks))]


def _sandwiches(solution: Grid, geometry: Geometry, *_: object) -> Rules:
    def filling(cells: Sequence[Cell]) -> int:
        digits = digits_at(solution, cells)
        start, end = sorted((digits.index(1), digits.index(geometry.size)))
        return sum(digits[start + 1 : end])

    return [
        *(Sandwich((-1, at), filling(column.cells)) for at, column in enumerate(geometry.columns)),
        *(Sandwich((at, -1), filling(row.cells)) for at, row in enumerate(geometry.rows)),
    ]


_BOXED = 4, 6, 8, 9, 12, 16

KINDS = {
    "killer": Kind((4, 6, 8, 9, 12), marks=first_cages, mend=recut_cages, loosen=joined_cages),
    "diagonal": Kind(_BOXED, lambda *_: [Diagonal("up"), Diagonal("down")]),
    "jigsaw": Kind((4, 5, 6, 7, 8, 9), _jigsaw),
    "thermo": Kind(_BOXED, marks=_thermo),
    "kropki": Kind(_BOXED, marks=_kropki),
    "antiknight": Kind(_BOXED, lambda *_: [AntiKnight()]),
    "arrow": Kind((4, 6, 8, 9, 12), marks=_arrows),
    "sandwich": Kind((4, 6, 8, 9), marks=_sandwiches),
    "xv": Kind((4, 6, 8, 9), marks=_xv),
    "windoku": Kind((4, 6, 9), lambda geometry, _: windows(geometry.size)),
}
