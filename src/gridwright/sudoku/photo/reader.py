"""Reads the grids that a picture shows, and chooses the one that is the puzzle."""

from typing import NamedTuple

import numpy as np

from gridwright._pictures.arrays import Floats, Pixels
from gridwright.errors import PuzzleError
from gridwright.sudoku.model.results import Status
from gridwright.sudoku.photo.corrections import settle
from gridwright.sudoku.photo.digits import recognise
from gridwright.sudoku.photo.grids import Found, find_grids
from gridwright.sudoku.photo.result import Scan

_LEGIBLE = 0.9
_FEWEST_LEGIBLE = 4
_FEWEST_CLUES = 17

_NO_GRID = "no 9x9 grid was found in this picture; show the whole grid, sharp and in even light"
_LARGER_GRID = "the grid in this picture is larger than 9x9; if a 9x9 is part of it, crop to that"
_NO_DIGITS = "a grid was found in this picture, but too few digits can be read in it"


class _Reading(NamedTuple):
    grid: Found
    chances: Floats
    scan: Scan

    @property
    def clues(self) -> int:
        return int(np.count_nonzero(self.scan.puzzle.clues))

    @property
    def is_puzzle(self) -> bool:
        """Not a scrap of something else, nor the solution that is printed beside a puzzle."""
        return _FEWEST_CLUES <= self.clues < 81

    @property
    def is_beyond_doubt(self) -> bool:
        return self.scan.status == Status.UNIQUE and not self.scan.doubtful

    @property
    def clarity(self) -> float:
        return float(np.log(self.chances.max(axis=1)).sum() + 50 * self.grid.ruling)


def read_picture(picture: Pixels) -> tuple[Scan, int]:
    """The main puzzle, and how many puzzles were seen."""
    readings: list[_Reading] = []
    complaint = _NO_GRID
    for grids in find_grids(picture):
        for grid in grids:
            if grid.overflows:
                complaint = _LARGER_GRID
            elif _is_legible(chances := recognise(picture, grid)):
                readings.append(_Reading(grid, chances, settle(chances.tolist())))
            elif complaint == _NO_GRID:
                complaint = _NO_DIGITS
        ranked = _ranked(readings)
        if ranked and ranked[0].is_puzzle and ranked[0].is_beyond_doubt:
            break
    if not readings:
        raise PuzzleError(complaint)
    return ranked[0].scan, sum(reading.is_puzzle for reading in ranked)


def _ranked(readings: list[_Reading]) -> list[_Reading]:
    """The clearest reading of each grid: puzzles first, then the large, whole and central."""
    distinct: list[_Reading] = []
    for reading in sorted(readings, key=lambda reading: -reading.clarity):
        if not any(other.grid.covers(reading.grid.corners) for other in distinct):
            distinct.append(reading)
    return sorted(distinct, key=lambda reading: (not reading.is_puzzle, -reading.grid.prominence))


def _is_legible(chances: Floats) -> bool:
    legible = np.count_nonzero(chances[:, 1:].max(axis=1) > _LEGIBLE)
    return bool(legible >= max(_FEWEST_LEGIBLE, np.count_nonzero(chances.argmax(axis=1)) / 4))
