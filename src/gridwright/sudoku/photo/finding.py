"""Finds the 9x9 grids in a picture."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from gridwright.sudoku.photo.arrays import Floats, Pixels
from gridwright.sudoku.photo.cells import flattened
from gridwright.sudoku.photo.lattice import Lattice, find_lattices
from gridwright.sudoku.photo.tiles import find_tiles

# The longer side of the picture at each try. The small one sees through blur and noise, and the
# large ones see a grid that is a small part of a page.
_SEARCH_SIDES = (900, 450, 1600, 2800)
_MOST_ENLARGEMENT = 2.6
_MOST_LATTICES = 12
_LONGEST_LATTICE = 40
_PITCH = 24
_LEAST_RULING = 0.7
_FAINTEST_LINE = 0.25
_MOST_UNSEEN = 18


class Found(NamedTuple):
    corners: Floats
    """The 10x10 points at which the lines cross."""
    ruling: float
    """The share of the grid's lines that were seen."""
    overflows: bool
    """Whether the cells go on, as in a 16x16."""
    unseen: Pixels
    """Which of the 9x9 cells the edge of the picture cuts off."""
    prominence: float
    """Higher for a grid that is large, whole and near the middle."""

    def overlaps(self, other: "Found") -> bool:
        outline = self.corners[[0, 0, 9, 9], [0, 9, 9, 0]].astype(np.float32)
        return cv2.pointPolygonTest(outline, other.corners.mean(axis=(0, 1)).tolist(), False) > 0


def find_grids(picture: Pixels) -> Iterator[list[Found]]:
    """What each try finds. The caller stops once it has a grid that reads well."""
    grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
    for side in _SEARCH_SIDES:
        scale = side / max(grey.shape)
        is_needless = side > _SEARCH_SIDES[0] and scale > _MOST_ENLARGEMENT
        if is_needless or min(grey.shape) * scale < _PITCH:
            continue
        method = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
        view = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=method)
        lattices = islice(find_lattices(find_tiles(view)), _MOST_LATTICES)
        grids = filter(None, (_best_grid(view, lattice) for lattice in lattices))
        yield [grid._replace(corners=(grid.corners + 0.5) / scale - 0.5) for grid in grids]


def _best_grid(grey: Pixels, lattice: Lattice) -> Found | None:
    """The 9x9 cells of a lattice that are most fully ruled, whether or not they were tiles."""
    low, high = lattice.places.min(axis=0), lattice.places.max(axis=0)
    if (high - low).max() > _LONGEST_LATTICE:
        return None
    # Every 9x9 that could hold the tiles, and a rim of one cell.
    low, high = np.minimum(low, high - 8) - 1, np.maximum(high, low + 8) + 1
    columns, rows = (np.arange(low[axis], high[axis] + 2) - 0.5 for axis in (0, 1))
    corners = lattice.locate(np.stack(np.meshgrid(columns, rows), axis=-1))
    flat = flattened(grey, corners, _PITCH).astype(np.float32)
    level, upright = _ruled(flat), _ruled(flat.T).T
    tiled = np.zeros((len(rows) - 1, len(columns) - 1))
    tiled[tuple((lattice.places - low).T[::-1])] = 1

    ruling = (_means(level[:, 1:-1], 10, 9) + _means(upright[1:-1], 9, 10)) / 2
    merit = ruling + _means(tiled[1:-1, 1:-1], 9, 9) / 2
    top, left = map(int, np.unravel_index(merit.argmax(), merit.shape))
    level, upright = (
        level[top : top + 10, left : left + 11],
        upright[top : top + 11, left : left + 10],
    )
    corners = corners[top + 1 : top + 11, left + 1 : left + 11]
    tiled = tiled[top : top + 11, left : left + 11]

    unseen = _unseen(corners, grey)
    inner_lines = np.concatenate([level[1:-1, 1:-1].mean(axis=1), upright[1:-1, 1:-1].mean(axis=0)])
    if (
        ruling[top, left] < _LEAST_RULING
        or unseen.sum() > _MOST_UNSEEN
        or (inner_lines < _FAINTEST_LINE).sum() > unseen.sum() // 9
    ):
        return None
    overflows = _goes_on(level, tiled) and _goes_on(upright.T, tiled.T)
    prominence = _prominence(corners, grey) * (1 - unseen.mean()) ** 4
    return Found(corners, float(ruling[top, left]), overflows, unseen, prominence)


def _ruled(flat: Floats) -> Floats:
    """From 0 to 1, how plainly a line or an edge parts each cell from the one below it."""
    slope = cv2.Sobel(cv2.GaussianBlur(flat, (0, 0), 0.8), cv2.CV_32F, 0, 1, scale=1 / 8)
    slope = slope - cv2.blur(slope, (1, _PITCH // 2 + 1))  # shading is no line
    pieces = slope.reshape(len(slope), -1, _PITCH)[:, :, 3:-3]
    # A line slopes the same way all along its length; noise and text do not.
    steady = abs(pieces.mean(axis=2)) / (pieces.std(axis=2) + 0.15)
    bands = steady[_PITCH // 2 : -_PITCH // 2].reshape(-1, _PITCH, steady.shape[1])
    return np.asarray(np.clip((bands[:, 7:-7].max(axis=1) - 1) / 1.5, 0, 1))


def _means(values: Floats, rows: int, columns: int) -> Floats:
    return np.asarray(sliding_window_view(values, (rows, columns)).mean(axis=(2, 3)))


def _goes_on(level: Floats, tiled: Floats) -> bool:
    """Whether the rim to the left or to the right is a column of ruled cells."""
    cells = level[:-1] * level[1:] * tiled[1:-1]
    return bool(cells[:, [0, -1]].mean(axis=0).max() > 0.5)


def _unseen(corners: Floats, grey: Pixels) -> Pixels:
    """The cells whose middle part, where a digit would be, is not all in the picture."""
    around = sliding_window_view(corners, (2, 2), axis=(0, 1)).reshape(9, 9, 2, 4)
    core = (around + around.mean(axis=3, keepdims=True)) / 2
    return np.asarray(((core.min(axis=3) < 0) | (core.max(axis=3) > grey.shape[::-1])).any(axis=2))


def _prominence(corners: Floats, grey: Pixels) -> float:
    width = np.linalg.norm(corners[0, 0] - corners[9, 9])
    off_centre = np.linalg.norm(corners.mean(axis=(0, 1)) - np.divide(grey.shape[::-1], 2))
    return float((width - off_centre / 8) / max(grey.shape))
