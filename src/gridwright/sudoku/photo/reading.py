"""Reads the grids that a picture shows, and chooses the one that is the puzzle."""

from typing import NamedTuple

import cv2
import numpy as np

from gridwright.errors import PuzzleError
from gridwright.sudoku.photo.arrays import Floats, Pixels
from gridwright.sudoku.photo.cells import SIDE, cut_out, ink_of, strength
from gridwright.sudoku.photo.correcting import settle
from gridwright.sudoku.photo.finding import Found, find_grids
from gridwright.sudoku.photo.model import judge
from gridwright.sudoku.photo.result import Scan
from gridwright.sudoku.results import Status

_CELLS_TO_ORIENT = 20
_LEGIBLE = 0.9
_FEWEST_LEGIBLE = 4
_FEWEST_CLUES = 17
# Zoom and shift of each further look at a cell. A reading that changes with them is not sure.
_GLANCES = ((1.12, 0, 0), (0.92, 0, 0), (1, 1, 1), (1, -1, -1))
# A cell beyond the edge of the picture is shown as a doubtful blank, and never filled in.
_UNSEEN = np.eye(10)[0] / 2

_NO_GRID = "no 9x9 grid was found in this picture; show the whole grid, sharp and in even light"
_LARGER_GRID = "the grid in this picture is larger than 9x9, and only a 9x9 can be scanned"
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
            elif _is_legible(chances := _chances(picture, grid)):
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
        if not any(reading.grid.overlaps(other.grid) for other in distinct):
            distinct.append(reading)
    return sorted(distinct, key=lambda reading: (not reading.is_puzzle, -reading.grid.prominence))


def _chances(picture: Pixels, grid: Found) -> Floats:
    ink = ink_of(cut_out(picture, grid.corners))
    way = _way_up(ink)
    order = _turned(np.arange(81).reshape(1, 9, 9), way).ravel()
    ink = _turned(ink, way)[order]
    chances = judge(ink)[0]
    open_to_doubt = chances[:, 0] < 0.9999
    if open_to_doubt.any():
        looks = [judge(_moved(ink[open_to_doubt], *glance))[0] for glance in _GLANCES]
        chances[open_to_doubt] = np.mean([chances[open_to_doubt], *looks], axis=0)
    chances[grid.unseen.ravel()[order]] = _UNSEEN
    return chances


def _way_up(ink: Floats) -> int:
    """Which of the four turns, or of their mirror images, makes the digits upright."""
    boldest = ink[np.argsort(judge(ink)[0][:, 0] - strength(ink) / 100)[:_CELLS_TO_ORIENT]]
    scores = []
    for way in range(8):
        chances, upright = judge(_turned(boldest, way))
        scores.append(-np.logaddexp(0, -upright) @ (1 - chances[:, 0]) - 3 * (way > 3))
    return int(np.argmax(scores))


def _turned(squares: Pixels, way: int) -> Pixels:
    return np.rot90(squares[:, :, ::-1] if way > 3 else squares, way, axes=(1, 2))


def _moved(ink: Floats, zoom: float, right: float, down: float) -> Floats:
    middle = (1 - zoom) * (SIDE - 1) / 2
    move = np.array([[zoom, 0, middle + right], [0, zoom, middle + down]])
    return np.stack(
        [cv2.warpAffine(cell, move, (SIDE, SIDE), borderMode=cv2.BORDER_REPLICATE) for cell in ink]
    )


def _is_legible(chances: Floats) -> bool:
    legible = np.count_nonzero(chances[:, 1:].max(axis=1) > _LEGIBLE)
    return bool(legible >= max(_FEWEST_LEGIBLE, np.count_nonzero(chances.argmax(axis=1)) / 4))
