"""Reads the grids that a picture shows, and chooses the main puzzle or puts them all in order."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from gridwright._pictures.arrays import Floats, Pixels
from gridwright._pictures.warp import bounds_of
from gridwright.errors import PuzzleError
from gridwright.sudoku.model.results import Status
from gridwright.sudoku.photo.cells import FEWEST_CLUES
from gridwright.sudoku.photo.digits import Sighting, recognise
from gridwright.sudoku.photo.grids import Found, find_grids
from gridwright.sudoku.photo.players import parted
from gridwright.sudoku.photo.result import Scan

_LEGIBLE = 0.9
_FEWEST_LEGIBLE = 4
# A few unclear digits are in the nature of handwriting, and no other try would clear them up.
_MOST_UNCLEAR_ENTRIES = 3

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
        return FEWEST_CLUES <= self.clues < 81

    @property
    def is_beyond_doubt(self) -> bool:
        puzzle, doubtful = self.scan.puzzle, self.scan.doubtful
        return (
            self.scan.status == Status.UNIQUE
            and len(doubtful) <= (_MOST_UNCLEAR_ENTRIES if puzzle.entries else 0)
            and not any(puzzle[row][column] for row, column in doubtful)
        )

    @property
    def clarity(self) -> float:
        return float(np.log(self.chances.max(axis=1)).sum() + 50 * self.grid.ruling)


class _Survey:
    """What the tries at finding grids have shown so far."""

    def __init__(self, picture: Pixels) -> None:
        self._picture = picture
        self._readings: list[_Reading] = []
        self._unread: list[Found] = []

    def add(self, grids: list[Found]) -> None:
        for grid in grids:
            settled = (reading.grid for reading in self._readings if reading.is_beyond_doubt)
            if any(other.covers(grid.corners) for other in settled):
                continue
            if not grid.overflows and _is_legible(seen := recognise(self._picture, grid)):
                bounds = bounds_of(grid.corners, self._picture)
                scan = replace(parted(self._picture, seen), bounds=bounds)
                self._readings.append(_Reading(grid, seen.chances, scan))
            else:
                self._unread.append(grid)

    @property
    def ranked(self) -> list[_Reading]:
        return _ranked(self._readings)

    @property
    def has_unread(self) -> bool:
        read = [reading.grid for reading in self._readings]
        return not all(
            any(grid.covers(other.corners) or other.covers(grid.corners) for other in read)
            for grid in self._unread
        )

    def refusal(self) -> PuzzleError:
        if any(grid.overflows for grid in self._unread):
            return PuzzleError(_LARGER_GRID)
        return PuzzleError(_NO_DIGITS if self._unread else _NO_GRID)


def read_main_puzzle(picture: Pixels) -> tuple[Scan, int]:
    """The main puzzle, and how many grids were seen."""
    survey = _Survey(picture)
    for grids in find_grids(picture):
        survey.add(grids)
        if (ranked := survey.ranked) and ranked[0].is_puzzle and ranked[0].is_beyond_doubt:
            break
    if not (ranked := survey.ranked):
        raise survey.refusal()
    return ranked[0].scan, sum(reading.clues >= FEWEST_CLUES for reading in ranked)


def read_every_grid(picture: Pixels) -> tuple[list[Scan], bool]:
    """The grids in reading order, and whether one more was seen that could not be read."""
    survey, counts = _Survey(picture), []
    for grids in find_grids(picture):
        survey.add(grids)
        counts.append(len(ranked := survey.ranked))
        # The last and slowest try is needless if the one before it has added nothing.
        is_steady = len(counts) > 2 and counts[-2] == len(ranked) and not survey.has_unread
        if ranked and is_steady and all(reading.is_beyond_doubt for reading in ranked):
            break
    if not (ranked := survey.ranked):
        raise survey.refusal()
    return [reading.scan for reading in _in_reading_order(ranked)], survey.has_unread


def _in_reading_order(readings: list[_Reading]) -> Iterator[_Reading]:
    """A row is the highest grid that is left, and those that start above its middle."""
    left = sorted(readings, key=lambda reading: reading.grid.corners[..., 1].min())
    while left:
        middle = left[0].grid.corners[..., 1].mean()
        length = sum(reading.grid.corners[..., 1].min() < middle for reading in left)
        yield from sorted(left[:length], key=lambda reading: reading.grid.corners[..., 0].mean())
        del left[:length]


def _ranked(readings: list[_Reading]) -> list[_Reading]:
    """The clearest reading of each grid: puzzles first, then the large, whole and central."""
    distinct: list[_Reading] = []
    for reading in sorted(readings, key=lambda reading: -reading.clarity):
        if not any(other.grid.covers(reading.grid.corners) for other in distinct):
            distinct.append(reading)
    return sorted(distinct, key=lambda reading: (not reading.is_puzzle, -reading.grid.prominence))


def _is_legible(seen: Sighting) -> bool:
    chances = seen.chances
    legible = np.count_nonzero(chances[:, 1:].max(axis=1) > _LEGIBLE)
    return bool(legible >= max(_FEWEST_LEGIBLE, np.count_nonzero(chances.argmax(axis=1)) / 4))
