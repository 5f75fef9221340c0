"""Turns a grid the right way up, and gives the chances of each digit in each of its cells."""

import cv2
import numpy as np

from gridwright._pictures.arrays import Floats, Integers, Pixels
from gridwright._pictures.network import Network, softmax
from gridwright.sudoku.photo.cells import SIDE, cut_out, digit_height, ink_of, strength
from gridwright.sudoku.photo.grids import Found

_NETWORK = Network(__package__, "digits.npz")
_CELLS_TO_ORIENT = 24
_MIRROR_PENALTY = 5
_BEST_HEIGHT = 0.52
_MOST_ZOOM = 1.6
# Zoom and shift of each further look at a cell. A reading that changes with them is not sure.
_GLANCES = ((1.1, 0, 0), (0.92, 0, 0), (1, 1, 1), (1, -1, -1))
# A cell that cannot be seen is a doubtful blank, and is never filled in.
_UNSEEN = np.eye(10)[0] / 2


def recognise(picture: Pixels, grid: Found) -> Floats:
    """For each cell in reading order, the chances of a blank and of 1 to 9."""
    ink = ink_of(cut_out(picture, grid.corners))
    digits = ink[_some_digits(ink)]
    if not len(digits):
        return np.tile(_UNSEEN, (81, 1))
    way = _way_up(digits)
    # Small print is enlarged, or it could pass for pencil marks.
    zoom = _BEST_HEIGHT / max(digit_height(_turned(digits, way)), _BEST_HEIGHT / _MOST_ZOOM)
    if zoom > 1:
        ink = ink_of(cut_out(picture, grid.corners, zoom))
    chances = _weighed(_turned(ink, way))
    chances[grid.unseen.ravel() | (grid.hidden.ravel() & (chances[:, 0] > 0.5))] = _UNSEEN
    return chances[_turned(np.arange(81).reshape(1, 9, 9), way).ravel()]


def _judge(ink: Floats) -> tuple[Floats, Floats]:
    """For each cell, the chances of a blank and of 1 to 9, and the log odds that it is upright."""
    outputs = _NETWORK(ink)
    return softmax(outputs[:, :10]), outputs[:, 10]


def _some_digits(ink: Floats) -> Integers:
    """Cells that surely hold a digit, whichever way up it is."""
    marked = np.argsort(-strength(ink), kind="stable")[: max(1, np.sum(strength(ink) > 0.5))]
    blank = np.min([_judge(_turned(ink[marked], way))[0][:, 0] for way in (0, 1)], axis=0)
    digits = np.sort(marked[blank < 0.5])
    return digits[:: max(1, len(digits) // _CELLS_TO_ORIENT)]


def _way_up(digits: Floats) -> int:
    """Which of the four turns, or of their mirror images, makes the digits upright."""
    scores: list[float] = []
    for way in range(8):
        if way == 4 and max(scores) > len(digits):
            break  # they are plainly not mirrored
        uprightness = _judge(_turned(digits, way))[1].clip(-6, 3).sum()
        scores.append(uprightness - _MIRROR_PENALTY * (way > 3))
    return int(np.argmax(scores))


def _weighed(ink: Floats) -> Floats:
    chances = _judge(ink)[0]
    marked = chances[:, 0] < 0.9999
    if marked.any():
        looks = [_judge(_moved(ink[marked], *glance))[0] for glance in _GLANCES]
        chances[marked] = np.mean([chances[marked], *looks], axis=0)
    return chances


def _turned(squares: Pixels, way: int) -> Pixels:
    return np.rot90(squares[:, :, ::-1] if way > 3 else squares, way, axes=(1, 2))


def _moved(ink: Floats, zoom: float, right: float, down: float) -> Floats:
    middle = (1 - zoom) * (SIDE - 1) / 2
    move = np.array([[zoom, 0, middle + right], [0, zoom, middle + down]])
    return np.stack(
        [cv2.warpAffine(cell, move, (SIDE, SIDE), borderMode=cv2.BORDER_REPLICATE) for cell in ink]
    )
