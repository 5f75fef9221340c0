"""Measures the ruled lines that should run between a mesh of corners, and moves it onto them."""

import cv2
import numpy as np

from gridwright.sudoku.photo.arrays import Floats, Pixels
from gridwright.sudoku.photo.cells import flattened
from gridwright.sudoku.photo.lattice import Lattice

_PITCH = 24
_MIDDLE = _PITCH // 2
_OFFSETS = (np.arange(_PITCH) + 0.5 - _MIDDLE) / _PITCH
_PLACES = np.indices((10, 10)).reshape(2, -1).T
_SNAPS = 3
# In cells: how far from its place a line may still be counted, and how far it is looked for.
_SLACK = 0.2
_REACH = 0.25


def ruling(grey: Pixels, corners: Floats) -> tuple[Floats, Floats]:
    """From 0 to 1, how plainly each level side and each upright side of a cell is drawn.

    The outermost corners are only a rim: of their lines, those that run inwards are measured.
    """
    near = abs(_OFFSETS) < _SLACK
    level, upright = (
        np.clip((profiles[..., near].max(axis=2) - 1) / 1.5, 0, 1)
        for profiles in _both_profiles(grey, corners)
    )
    return level, upright.T


def snapped(grey: Pixels, corners: Floats) -> Floats:
    """The corners, moved to where the lines really cross."""
    for _ in range(_SNAPS):
        level, upright = _both_profiles(grey, with_rim(corners))
        down, across = np.gradient(corners, axis=(0, 1))
        corners = corners + _drift(level)[..., None] * down + _drift(upright).T[..., None] * across
        corners = Lattice(_PLACES, corners.reshape(-1, 2)).locate(_PLACES).reshape(10, 10, 2)
    return corners


def with_rim(corners: Floats) -> Floats:
    return np.pad(corners, ((1, 1), (1, 1), (0, 0)), mode="reflect", reflect_type="odd")


def _both_profiles(grey: Pixels, corners: Floats) -> tuple[Floats, Floats]:
    flat = cv2.GaussianBlur(flattened(grey, corners, _PITCH).astype(np.float32), (0, 0), 0.8)
    return _profiles(flat), _profiles(flat.T)


def _profiles(flat: Floats) -> Floats:
    """For each level line and each column, the sign of a line or an edge at each offset from it."""
    slope = cv2.Sobel(flat, cv2.CV_32F, 0, 1, scale=1 / 8)
    slope = slope - cv2.blur(slope, (1, _MIDDLE + 1))  # shading is no line
    pieces = slope.reshape(len(slope), -1, _PITCH)[:, :, 3:-3]
    # A line slopes the same way all along its length; noise and text do not.
    steady = abs(pieces.mean(axis=2)) / (pieces.std(axis=2) + 0.15)
    return np.asarray(steady[_MIDDLE:-_MIDDLE].reshape(-1, _PITCH, steady.shape[1]).swapaxes(1, 2))


def _drift(profiles: Floats) -> Floats:
    """In cells, how far each corner is from its line. Plain lines lead their faint neighbours."""
    signs = np.log1p(np.minimum(profiles[:, 1:-1], 6) ** 2)
    signs[[0, -1]] /= 4  # beside the border may run text, a panel or the edge of the paper
    signs = np.pad(signs, ((0, 0), (1, 1), (0, 0)), mode="edge")
    signs = signs[:, :-1] + signs[:, 1:]
    # The blur across a line joins its two edges into one peak.
    signs = np.einsum(
        "ai,bj,ck,ijk->abc",
        *map(_blur, signs.shape, (0.8, 0.7, 2.2)),
        signs,
        optimize=True,
    )
    weights = np.exp(3 * (signs - signs.max(axis=2, keepdims=True)) - (_OFFSETS / _REACH) ** 2)
    return np.asarray(weights @ _OFFSETS / weights.sum(axis=2))


def _blur(length: int, sigma: float) -> Floats:
    steps = np.arange(length)
    weights = np.exp(-(((steps[:, None] - steps) / sigma) ** 2) / 2)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))
