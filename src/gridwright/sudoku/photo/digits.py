"""Turns a grid the right way up, and gives the chances of each digit in each of its cells."""

from typing import NamedTuple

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


class Sighting(NamedTuple):
    """What the model makes of each of the 81 cells on its own, in reading order."""

    chances: Floats
    """Of a blank and of 1 to 9."""
    by_hand: Floats
    """The log odds that the digit, if there is one, is handwritten."""
    corners: Floats
    """The 10x10 points at which the lines cross, in reading order too."""


class _Judgement(NamedTuple):
    chances: Floats
    upright: Floats
    by_hand: Floats


def recognise(picture: Pixels, grid: Found) -> Sighting:
    ink = ink_of(cut_out(picture, grid.corners))
    samples = ink[_some_digits(ink)]
    if not len(samples):
        return Sighting(np.tile(_UNSEEN, (81, 1)), np.zeros(81), grid.corners)
    way = _way_up(samples)
    corners = _turned(grid.corners, way, axes=(0, 1))
    ink = _with_small_print_enlarged(_turned(ink, way)[_reading_order(way)], picture, corners)
    chances, by_hand = _weighed(ink)
    unseen, hidden = (flags.ravel()[_reading_order(way)] for flags in (grid.unseen, grid.hidden))
    chances[unseen | (hidden & (chances[:, 0] > 0.5))] = _UNSEEN
    return Sighting(chances, by_hand, corners)


def _judge(ink: Floats) -> _Judgement:
    outputs = _NETWORK(ink)
    return _Judgement(softmax(outputs[:, :10]), upright=outputs[:, 10], by_hand=outputs[:, 11])


def _some_digits(ink: Floats) -> Integers:
    """Cells that surely hold a digit, whichever way up it is."""
    marked = np.argsort(-strength(ink), kind="stable")[: max(1, np.sum(strength(ink) > 0.5))]
    blank = np.min([_judge(_turned(ink[marked], way)).chances[:, 0] for way in (0, 1)], axis=0)
    digits = np.sort(marked[blank < 0.5])
    return digits[:: max(1, len(digits) // _CELLS_TO_ORIENT)]


def _way_up(digits: Floats) -> int:
    """Which of the four turns, or of their mirror images, makes the digits upright."""
    scores: list[float] = []
    for way in range(8):
        if way == 4 and max(scores) > len(digits):
            break  # they are plainly not mirrored
        uprightness = _judge(_turned(digits, way)).upright.clip(-6, 3).sum()
        scores.append(uprightness - _MIRROR_PENALTY * (way > 3))
    return int(np.argmax(scores))


def _with_small_print_enlarged(ink: Floats, picture: Pixels, corners: Floats) -> Floats:
    """Small print could pass for pencil marks. Handwriting, which strays to the lines, is left."""
    first = _judge(ink)
    is_digit = first.chances[:, 0] < 0.5
    is_written = is_digit & (first.by_hand > 0)
    printed = ink[is_digit & ~is_written]
    if not len(printed) or (height := digit_height(printed)) >= _BEST_HEIGHT:
        return ink
    zoom = _BEST_HEIGHT / max(height, _BEST_HEIGHT / _MOST_ZOOM)
    return np.where(is_written[:, None, None], ink, ink_of(cut_out(picture, corners, zoom)))


def _weighed(ink: Floats) -> tuple[Floats, Floats]:
    chances, _, by_hand = _judge(ink)
    marked = chances[:, 0] < 0.9999
    if marked.any():
        looks = [_judge(_moved(ink[marked], *glance)) for glance in _GLANCES]
        chances[marked] = np.mean([chances[marked], *(look.chances for look in looks)], axis=0)
        by_hand[marked] = np.mean([by_hand[marked], *(look.by_hand for look in looks)], axis=0)
    return chances, by_hand


def _reading_order(way: int) -> Integers:
    return _turned(np.arange(81).reshape(1, 9, 9), way).ravel()


def _turned(squares: Pixels, way: int, axes: tuple[int, int] = (1, 2)) -> Pixels:
    return np.rot90(np.flip(squares, axes[1]) if way > 3 else squares, way, axes)


def _moved(ink: Floats, zoom: float, right: float, down: float) -> Floats:
    middle = (1 - zoom) * (SIDE - 1) / 2
    move = np.array([[zoom, 0, middle + right], [0, zoom, middle + down]])
    return np.stack(
        [cv2.warpAffine(cell, move, (SIDE, SIDE), borderMode=cv2.BORDER_REPLICATE) for cell in ink]
    )
