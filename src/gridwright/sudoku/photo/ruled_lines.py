"""Measures the ruled lines that should run between a mesh of corners, and moves it onto them."""

import cv2
import numpy as np

from gridwright._pictures.arrays import Floats, Pixels
from gridwright._pictures.lattice import Lattice
from gridwright._pictures.warp import flattened

_PITCH = 24
_MIDDLE = _PITCH // 2
_OFFSETS = (np.arange(_PITCH) + 0.5 - _MIDDLE) / _PITCH
_PLACES = np.indices((10, 10)).reshape(2, -1).T
_SNAPS = 3
# In cells: how far from its place a line may still be counted, and how far it is looked for.
_NEAR = abs(_OFFSETS) < 0.2
_REACH = 0.25
# The steadiness of no line and of a plain one.
_PLAINNESS = (1, 2.5), (0, 1)


def ruling(grey: Pixels, corners: Floats) -> tuple[Floats, Floats]:
    """From 0 to 1, how plainly each level side and each upright side of a cell is drawn.

    The outermost corners are only a rim: of their lines, those that run inwards are measured.
    """
    flat = _flat(grey, corners)
    level, upright = (_steadiness(view)[..., _NEAR].max(axis=2) for view in (flat, flat.T))
    return np.interp(level, *_PLAINNESS), np.interp(upright.T, *_PLAINNESS)


def boldness(grey: Pixels, corners: Floats) -> tuple[Floats, Floats]:
    """How heavily the same sides are drawn."""
    flat = _flat(grey, corners)
    level, upright = (
        abs(_slopes(view).mean(axis=3))[..., _NEAR].sum(axis=2) for view in (flat, flat.T)
    )
    return level, upright.T


def snapped(grey: Pixels, corners: Floats) -> Floats:
    """The corners, moved to where the lines really cross."""
    for _ in range(_SNAPS):
        flat = _flat(grey, with_rim(corners))
        level, upright = _drift(_steadiness(flat)), _drift(_steadiness(flat.T)).T
        down, across = np.gradient(corners, axis=(0, 1))
        corners = corners + level[..., None] * down + upright[..., None] * across
        corners = Lattice(_PLACES, corners.reshape(-1, 2)).locate(_PLACES).reshape(10, 10, 2)
    return corners


def with_rim(corners: Floats) -> Floats:
    return np.pad(corners, ((1, 1), (1, 1), (0, 0)), mode="reflect", reflect_type="odd")


def _flat(grey: Pixels, corners: Floats) -> Floats:
    return cv2.GaussianBlur(flattened(grey, corners, _PITCH).astype(np.float32), (0, 0), 0.8)


def _slopes(flat: Floats) -> Floats:
    """The change of brightness downwards: by level line, column, offset and place along it."""
    slope = cv2.Sobel(flat, cv2.CV_32F, 0, 1, scale=1 / 8)
    slope = slope - cv2.blur(slope, (1, _MIDDLE + 1))  # shading is no line
    bands = slope[_MIDDLE:-_MIDDLE].reshape(-1, _PITCH, flat.shape[1] // _PITCH, _PITCH)
    return bands.swapaxes(1, 2)[..., 3:-3]


def _steadiness(flat: Floats) -> Floats:
    """A line slopes the same way all along its length; noise and text do not."""
    slopes = _slopes(flat)
    return np.asarray(abs(slopes.mean(axis=3)) / (slopes.std(axis=3) + 0.15))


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
