"""Measures how digits look, whatever their value: their colour, weight, size and place."""

from typing import NamedTuple

import numpy as np

from gridwright._pictures.arrays import Flags, Floats, Pixels
from gridwright._pictures.warp import flattened

_SIDE = 56
_MARGIN = 7
_CORE_PIXELS = 30
# Of a screenshot, in grey levels.
_MOST_GRAIN = 0.3
_MOST_JPEG_GRAIN = 4
_SAME_SHADE = 1.5
_EVEN_SHARE = 0.4
_LUMINANCE = np.array([0.299, 0.587, 0.114], np.float32)
_OPPONENTS = np.array([[1, -1, 0], [0.5, 0.5, -1]], np.float32)


class Looks(NamedTuple):
    """Each field has a row for each digit. Lengths are shares of the cell."""

    paper: Floats
    """Red, green and blue, from 0 to 255."""
    ink: Floats
    """The same, in the core of the strokes."""
    weight: Floats
    """The width of the strokes."""
    amount: Floats
    """How much ink there is in all."""
    height: Floats
    middle: Floats
    """How far down and across the cell the digit is."""
    grain: Floats
    """The noise of the paper, in grey levels. A screenshot has none but that of JPEG."""

    @property
    def contrast(self) -> Floats:
        return np.asarray(np.linalg.norm(self.ink - self.paper, axis=1) / 3**0.5)

    @property
    def is_screenshot(self) -> bool:
        shade = lightness(self.paper)
        is_evenly_lit = np.mean(abs(shade[:, None] - shade) < _SAME_SHADE) > _EVEN_SHARE
        return bool(np.median(self.grain) < (_MOST_JPEG_GRAIN if is_evenly_lit else _MOST_GRAIN))

    def of(self, digits: Flags) -> "Looks":
        return Looks(*(field[digits] for field in self))


def measure(picture: Pixels, corners: Floats) -> Looks:
    """The looks of all 81 cells. Of a blank, only the paper and its grain mean anything."""
    flat = flattened(picture, corners, _SIDE).reshape(9, _SIDE, 9, _SIDE, 3).swapaxes(1, 2)
    inside = slice(_MARGIN, -_MARGIN)
    squares = flat.reshape(81, _SIDE, _SIDE, 3)[:, inside, inside].astype(np.float32)
    pixels = squares.reshape(81, -1, 3)
    # A bold digit may cover half of the square, but little of its rim.
    rim = squares[:, [0, -1]], squares[:, :, [0, -1]].swapaxes(1, 2)
    paper = np.median(np.concatenate(rim, axis=1), axis=(1, 2))
    marks = np.linalg.norm(pixels - paper[:, None], axis=2)
    core = np.argpartition(-marks, _CORE_PIXELS, axis=1)[:, :_CORE_PIXELS]
    ink = np.take_along_axis(pixels, core[..., None], axis=1).mean(axis=1)
    cover = marks / (np.linalg.norm(ink - paper, axis=1, keepdims=True) + 1)
    cover = np.clip(2 * cover - 0.5, 0, 1).reshape(squares.shape[:3])
    outline = np.hypot(*np.gradient(cover, axis=(1, 2))).sum(axis=(1, 2))
    rows, columns = cover.max(axis=2) + 1e-6, cover.max(axis=1) + 1e-6
    places = (np.arange(_MARGIN, _SIDE - _MARGIN) + 0.5) / _SIDE
    return Looks(
        paper,
        ink,
        weight=(2 * cover.sum(axis=(1, 2)) + 1) / (outline + 1) / _SIDE,
        amount=marks.mean(axis=1) + 1e-6,
        height=rows.sum(axis=1) / _SIDE,
        middle=np.column_stack([each @ places / each.sum(axis=1) for each in (rows, columns)]),
        grain=np.quantile(marks, 0.4, axis=1) / 3**0.5,
    )


def lightness(colours: Floats) -> Floats:
    return np.asarray(colours @ _LUMINANCE)


def chroma(colours: Floats) -> Floats:
    """How much redder than green, and yellower than blue, each colour is."""
    return np.asarray(colours @ _OPPONENTS.T)
