"""The rating scale, its bands of difficulty, and a quick rating for generators."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import NamedTuple

from gridwright._deadline import Deadline
from gridwright._native import logic as native
from gridwright.sudoku.logic.layout import plain_layout
from gridwright.sudoku.logic.position import Position
from gridwright.sudoku.logic.repertoire import Choice, Repertoire, repertoire_of
from gridwright.sudoku.logic.setting import Setting
from gridwright.sudoku.model.geometry import Box, Cell, geometry_of
from gridwright.sudoku.model.puzzle import Puzzle

SCALE = "Sukaku Explainer 1.15.10"
OWN_SCALE = "Gridwright"
"""For variants, and for any other choice of techniques."""
LARGEST_SIZE = native.LARGEST_SIZE

BANDS = {
    "easy": (0.0, 1.5),
    "medium": (1.6, 2.5),
    "hard": (2.6, 4.4),
    "expert": (4.5, 7.0),
    "extreme": (7.1, math.inf),
}
"""The lowest and highest rating of each difficulty."""


def difficulty_of(rating: float) -> str:
    return next(name for name, (_, highest) in BANDS.items() if rating <= highest)


class Grade(NamedTuple):
    """The hardest of some steps, and whether they fill the grid.

    `pearl` is the hardest step up to the first placement, and `diamond` the first step.
    `placed` has the cells that the steps filled, in turn, if they did not fill all.
    """

    rating: float
    technique: str | None
    is_solved: bool
    pearl: float | None = None
    diamond: float | None = None
    placed: tuple[Cell, ...] = ()


def grade(
    puzzle: Puzzle,
    *,
    cap: float = math.inf,
    techniques: Choice = None,
    deadline: Deadline | None = None,
    like: Setting | None = None,
) -> Grade:
    """Take steps until the grid is full, or one above `cap` is needed, or no technique applies.

    The caller vouches that the puzzle has a solution, and that a plain one has no other. A variant
    that is solved has no other, unless a step assumed so: none rated under 4.5 does. No digit is
    forced, and entries are ignored. Raises TimeoutError at the deadline.

    `like` is the setting of a puzzle with the same rules, which saves reading them again.
    """
    repertoire = repertoire_of(techniques, bool(puzzle.rules))
    if repertoire.is_the_scale and not puzzle.candidates:
        start = _plain_start(b"".join(map(bytes, puzzle.clues)), puzzle.box)
    else:
        setting = like.with_givens(puzzle) if like else Setting(puzzle)
        as_set = replace(puzzle, entries=None) if puzzle.entries else puzzle
        start = setting.start(Position.of(as_set, setting.layout))
    return _graded(start, repertoire, cap, deadline)


def _plain_start(cells: bytes, box: Box) -> native._Start:
    return plain_layout(geometry_of(box)).kernel, [], cells, [], []


def _graded(
    start: native._Start, repertoire: Repertoire, cap: float, deadline: Deadline | None
) -> Grade:
    most = math.floor(min(cap * 10 + 1e-6, native.NO_CAP))
    seconds = deadline.remaining if deadline else math.inf
    tenths, technique, is_solved, pearl, diamond, placed = native.hardest(
        start, repertoire.searches, most, seconds
    )
    size = math.isqrt(len(start[2]))
    cells = tuple([divmod(cell, size) for cell in placed])
    return Grade(
        tenths / 10, technique or None, is_solved, pearl / 10 or None, diamond / 10 or None, cells
    )
