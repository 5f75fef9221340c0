"""Finds the 9x9 grids in a picture."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from gridwright.sudoku.photo.arrays import Flags, Floats, Pixels
from gridwright.sudoku.photo.lattice import Lattice, find_lattices
from gridwright.sudoku.photo.ruling import ruling, snapped, with_rim
from gridwright.sudoku.photo.tiles import find_shapes

# The longer side of the picture at each try. The small one sees through blur and noise, and the
# large ones see a grid that is a small part of a page.
_SEARCH_SIDES = (900, 450, 1600, 2800)
_MOST_ENLARGEMENT = 2.6
_MOST_LATTICES = 12
_LONGEST_LATTICE = 40
_MOST_FRAMES = 4
_SHORTEST_SIDE = 45
_LEAST_RULING = 0.6
_WELL_RULED = 0.99
_WORTH_MOVING = 0.01
_FAINTEST_LINE = 0.25
_MOST_UNSEEN = 18


class Found(NamedTuple):
    corners: Floats
    """The 10x10 points at which the lines cross."""
    ruling: float
    """The share of the grid's lines that were seen."""
    overflows: bool
    """Whether the cells go on, as in a 16x16."""
    unseen: Flags
    """Which of the 9x9 cells the edge of the picture cuts off."""
    prominence: float
    """Higher for a grid that is large, whole and near the middle."""

    def covers(self, corners: Floats) -> bool:
        outline = self.corners[[0, 0, 9, 9], [0, 9, 9, 0]].astype(np.float32)
        return cv2.pointPolygonTest(outline, corners.mean(axis=(0, 1)).tolist(), False) > 0


class _Guess(NamedTuple):
    corners: Floats
    overflows: bool = False
    lines_apart: int = 1
    """3 where nine boxes were seen, whose cells need have no lines."""


def find_grids(picture: Pixels) -> Iterator[list[Found]]:
    """What each try finds. The caller stops once it has a grid that reads well."""
    grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
    for side in _SEARCH_SIDES:
        scale = side / max(grey.shape)
        is_needless = side > _SEARCH_SIDES[0] and scale > _MOST_ENLARGEMENT
        if is_needless or min(grey.shape) * scale < _SHORTEST_SIDE:
            continue
        method = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
        view = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=method)
        grids = _grids_in(view)
        yield [grid._replace(corners=(grid.corners + 0.5) / scale - 0.5) for grid in grids]


def _grids_in(grey: Pixels) -> list[Found]:
    """By their cells; failing that by their boxes, or by their frame alone."""
    tiles, frames = find_shapes(grey)
    lattices = list(islice(find_lattices(tiles), _MOST_LATTICES))
    guesses = chain(
        (_by_cells(grey, lattice) for lattice in lattices),
        map(_by_boxes, lattices),
        map(_by_frame, frames[:_MOST_FRAMES]),
    )
    grids: list[Found] = []
    for guess in filter(None, guesses):
        is_new = not any(grid.covers(guess.corners) for grid in grids)
        if is_new and (grid := _verified(grey, guess)):
            grids.append(grid)
    return grids


def _by_cells(grey: Pixels, lattice: Lattice) -> _Guess | None:
    """The 9x9 cells of a lattice that are most fully ruled, whether or not they were tiles."""
    low, high = lattice.places.min(axis=0), lattice.places.max(axis=0)
    if (high - low).max() > _LONGEST_LATTICE:
        return None
    # Every 9x9 that could hold the tiles, and a rim of one cell.
    low, high = np.minimum(low, high - 8) - 1, np.maximum(high, low + 8) + 1
    columns, rows = (np.arange(low[axis], high[axis] + 2) - 0.5 for axis in (0, 1))
    corners = lattice.locate(_mesh(columns, rows))
    level, upright = ruling(grey, corners)
    tiled = np.zeros((len(rows) - 1, len(columns) - 1))
    tiled[tuple((lattice.places - low).T[::-1])] = 1

    ruled = (_means(level[:, 1:-1], 10, 9) + _means(upright[1:-1], 9, 10)) / 2
    merit = ruled + _means(tiled[1:-1, 1:-1], 9, 9) / 2
    top, left = map(int, np.unravel_index(merit.argmax(), merit.shape))
    if ruled[top, left] < _LEAST_RULING / 2:
        return None
    level, upright, tiled, corners = (
        part[top:, left:] for part in (level, upright, tiled, corners)
    )
    overflows = _goes_on(level, tiled) and _goes_on(upright.T, tiled.T)
    return _Guess(corners[1:11, 1:11], overflows=overflows)


def _by_boxes(lattice: Lattice) -> _Guess | None:
    if (np.ptp(lattice.places, axis=0) != 2).any():
        return None
    places = lattice.places.min(axis=0) - 0.5 + _mesh(*[np.linspace(0, 3, 10)] * 2)
    return _Guess(lattice.locate(places), lines_apart=3)


def _by_frame(frame: Floats) -> _Guess:
    square = np.array([[0, 0], [9, 0], [9, 9], [0, 9]], np.float32)
    view = cv2.getPerspectiveTransform(square, frame.astype(np.float32))
    return _Guess(cv2.perspectiveTransform(_mesh(*[np.arange(10.0)] * 2), view))


def _verified(grey: Pixels, guess: _Guess) -> Found | None:
    """The grid, fitted to its lines, if the lines are there."""
    if _unseen(guess.corners, grey).sum() > _MOST_UNSEEN:
        return None
    corners, sides = guess.corners, _sides(grey, guess.corners)
    if sides.mean() < _WELL_RULED:
        moved = snapped(grey, corners)
        if (moved_sides := _sides(grey, moved)).mean() > sides.mean() + _WORTH_MOVING:
            corners, sides = moved, moved_sides
    unseen = _unseen(corners, grey)
    needed = sides[:, :: guess.lines_apart][:, 1:-1]  # many apps draw no border
    # A line that is not there, or a row or column that no line enters, as beside an 8x8.
    gaps = sum(np.count_nonzero(needed.mean(axis=axis) < _FAINTEST_LINE) for axis in (1, 2))
    if needed.mean() < _LEAST_RULING or gaps > unseen.sum() // 9 * 2:
        return None
    prominence = _prominence(corners, grey) * (1 - unseen.mean()) ** 4
    return Found(corners, float(sides.mean()), guess.overflows, unseen, prominence)


def _sides(grey: Pixels, corners: Floats) -> Floats:
    """How plain the sides of the cells are: by direction, by line, and along the line."""
    level, upright = ruling(grey, with_rim(corners))
    return np.stack([level[:, 1:-1], upright[1:-1].T])


def _mesh(columns: Floats, rows: Floats) -> Floats:
    return np.stack(np.meshgrid(columns, rows), axis=-1)


def _means(values: Floats, rows: int, columns: int) -> Floats:
    return np.asarray(sliding_window_view(values, (rows, columns)).mean(axis=(2, 3)))


def _goes_on(level: Floats, tiled: Floats) -> bool:
    """Whether the rim to the left or to the right is a column of ruled cells."""
    cells = level[:9, :11] * level[1:10, :11] * tiled[1:10, :11]
    return bool(cells[:, [0, -1]].mean(axis=0).max() > 0.5)


def _unseen(corners: Floats, grey: Pixels) -> Flags:
    """The cells whose middle part, where a digit would be, is not all in the picture."""
    around = sliding_window_view(corners, (2, 2), axis=(0, 1)).reshape(9, 9, 2, 4)
    core = (around + around.mean(axis=3, keepdims=True)) / 2
    return np.asarray(((core.min(axis=3) < 0) | (core.max(axis=3) > grey.shape[::-1])).any(axis=2))


def _prominence(corners: Floats, grey: Pixels) -> float:
    width = np.linalg.norm(corners[0, 0] - corners[9, 9])
    off_centre = np.linalg.norm(corners.mean(axis=(0, 1)) - np.divide(grey.shape[::-1], 2))
    return float((width - off_centre / 8) / max(grey.shape))
