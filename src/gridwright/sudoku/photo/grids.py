"""Finds the 9x9 grids in a picture: the guesses that its lines bear out."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from gridwright._pictures.arrays import Flags, Floats, Pixels
from gridwright._pictures.warp import flattened
from gridwright.sudoku.photo.guesses import Guess, guesses
from gridwright.sudoku.photo.ruled_lines import boldness, ruling, snapped, with_rim

# The longer side of the picture at each try. The small one sees through blur and noise, and the
# large ones see a grid that is a small part of a page.
_SEARCH_SIDES = (900, 450, 1600, 2800)
_MOST_ENLARGEMENT = 2.6
_SHORTEST_SIDE = 45
_SMALLEST_GRID = 90
_WELL_RULED = 0.99
_WORTH_MOVING = 0.01
_FAINTEST_LINE = 0.25
_MOST_UNSEEN = 18
_MOST_UNEVEN = 0.17
_FADED = 0.4


class Found(NamedTuple):
    corners: Floats
    """The 10x10 points at which the lines cross."""
    ruling: float
    """The share of the grid's lines that were seen."""
    overflows: bool
    """Whether the cells go on, as in a 16x16."""
    unseen: Flags
    """Which of the 9x9 cells the edge of the picture cuts off."""
    hidden: Flags
    """Which of them may lie under glare or a thumb."""
    prominence: float
    """Higher for a grid that is large, whole and near the middle."""

    def covers(self, corners: Floats) -> bool:
        outline = self.corners[[0, 0, 9, 9], [0, 9, 9, 0]].astype(np.float32)
        return cv2.pointPolygonTest(outline, corners.mean(axis=(0, 1)).tolist(), False) > 0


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
        grids = [grid._replace(corners=(grid.corners + 0.5) / scale - 0.5) for grid in grids]
        yield [grid for grid in grids if np.ptp(grid.corners[..., 0]) >= _SMALLEST_GRID]


def _grids_in(grey: Pixels) -> list[Found]:
    grids: list[Found] = []
    for guess in guesses(grey):
        is_new = not any(grid.covers(guess.corners) for grid in grids)
        if is_new and (grid := _verified(grey, guess)):
            grids.append(grid)
    return grids


def _verified(grey: Pixels, guess: Guess) -> Found | None:
    """The grid, fitted to its lines, if the lines are there."""
    if _unseen(guess.corners, grey).sum() > _MOST_UNSEEN:
        return None
    corners, sides = guess.corners, _sides(grey, guess.corners)
    if sides.mean() < _WELL_RULED:
        moved = snapped(grey, corners)
        moved_sides = _sides(grey, moved)
        if moved_sides.mean() > sides.mean() + _WORTH_MOVING and _is_even(moved):
            corners, sides = moved, moved_sides
    unseen = _unseen(corners, grey)
    needed = sides[:, :: guess.lines_apart][:, 1:-1]
    # A line that is not there, or a row or column that no line enters, as beside an 8x8.
    gaps = sum(np.count_nonzero(needed.mean(axis=axis) < _FAINTEST_LINE) for axis in (1, 2))
    if needed.mean() < guess.least_ruling or gaps > unseen.sum() // 9 * 2:
        return None
    hidden = _hidden(grey, corners)
    prominence = _prominence(corners, grey) * (1 - unseen.mean()) ** 4
    return Found(corners, float(sides.mean()), guess.overflows, unseen, hidden, prominence)


def _sides(grey: Pixels, corners: Floats) -> Floats:
    """How plain the sides of the cells are: by direction, by line, and along the line."""
    level, upright = ruling(grey, with_rim(corners))
    return np.stack([level[:, 1:-1], upright[1:-1].T])


def _is_even(corners: Floats) -> bool:
    """Paper bends, but a row much narrower than the next means nine were forced onto eight."""
    spacings = (
        np.linalg.norm(np.diff(corners, axis=axis), axis=2).mean(axis=1 - axis) for axis in (0, 1)
    )
    return all(abs(np.diff(np.log(spacing))).max() < _MOST_UNEVEN for spacing in spacings)


def _hidden(grey: Pixels, corners: Floats) -> Flags:
    """The cells at which the lines fade, as a digit would, by more than a shadow explains."""
    level, upright = boldness(grey, with_rim(corners))
    sides = np.stack([level[:, 1:-1], upright[1:-1].T]) + 1
    # Digits beside a faint line add to its weight, so its usual weight is taken low.
    sides /= np.quantile(sides, 0.25, axis=2, keepdims=True)
    level, upright = sides[:, :-1] + sides[:, 1:]
    brightness = flattened(grey, corners, 1) + 1.0
    light = np.clip(brightness / np.median(brightness), 0.5, 1)
    return np.asarray((level + upright.T) / 4 < _FADED * light)


def _unseen(corners: Floats, grey: Pixels) -> Flags:
    """The cells whose middle part, where a digit would be, is not all in the picture."""
    around = sliding_window_view(corners, (2, 2), axis=(0, 1)).reshape(9, 9, 2, 4)
    core = (around + around.mean(axis=3, keepdims=True)) / 2
    return np.asarray(((core.min(axis=3) < 0) | (core.max(axis=3) > grey.shape[::-1])).any(axis=2))


def _prominence(corners: Floats, grey: Pixels) -> float:
    width = np.linalg.norm(corners[0, 0] - corners[9, 9])
    off_centre = np.linalg.norm(corners.mean(axis=(0, 1)) - np.divide(grey.shape[::-1], 2))
    return float((width - off_centre / 8) / max(grey.shape))
