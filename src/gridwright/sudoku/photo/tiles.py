"""Finds tiles: patches of a picture that lines enclose, and that could be cells of a grid."""

from collections.abc import Iterator

import cv2
import numpy as np

from gridwright.sudoku.photo.arrays import Floats, Pixels

_SMALLEST_SIDE = 9
_LONGEST_SHAPE = 2.2
_LEAST_FILL = 0.55
_DIAGONALS = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]], np.float32)


def find_tiles(grey: Pixels) -> Floats:
    """For each tile its middle and its two sides, as vectors.

    No one threshold suits every part of every picture, so the finds of several are pooled.
    """
    largest = max(grey.shape) / 6
    tiles = [tile for lines in _line_masks(grey) for tile in _enclosed(lines, largest)]
    return np.array(tiles, np.float64).reshape(-1, 3, 2)


def _line_masks(grey: Pixels) -> Iterator[Pixels]:
    """Guesses at which pixels are lines: dark ones, light ones, and edges between tints."""
    exact = grey.astype(np.float32)
    for fine, coarse in ((0.8, 3), (1.8, 5)):
        ridge = cv2.GaussianBlur(exact, (0, 0), fine) - cv2.GaussianBlur(exact, (0, 0), coarse)
        for depth in (0.5, 2):
            yield ridge < -depth
        yield ridge > 1
    yield cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) > 5


def _enclosed(lines: Pixels, largest: float) -> Iterator[Floats]:
    # Opening cuts the threads by which two cells leak into each other through a broken line.
    paper = cv2.morphologyEx((~lines).astype(np.uint8), cv2.MORPH_OPEN, np.ones((5, 5), np.uint8))
    outlines, _ = cv2.findContours(paper, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    for outline in outlines:
        # Holes, which digits leave, run the other way round and have the other sign.
        area = -cv2.contourArea(outline, oriented=True)
        if _SMALLEST_SIDE**2 < area < largest**2 and (tile := _tile(outline, area)) is not None:
            yield tile


def _tile(outline: Pixels, area: float) -> Floats | None:
    hull = cv2.convexHull(outline)
    hull_area = cv2.contourArea(hull)
    _, (width, height), degrees = cv2.minAreaRect(hull)
    if area < _LEAST_FILL * hull_area or max(width, height) > _LONGEST_SHAPE * min(width, height):
        return None
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    points = hull.reshape(-1, 2).astype(np.float32)
    along_sides = points @ np.array([[cos / width, -sin / height], [sin / width, cos / height]])
    corners = points[(along_sides @ _DIAGONALS.T).argmax(axis=0)]
    if cv2.contourArea(corners) < 0.76 * hull_area:
        return None
    sides = _DIAGONALS.T @ corners / 2
    if np.linalg.norm(corners[::2].sum(0) - corners[1::2].sum(0)) > 0.4 * hull_area**0.5:
        return None
    return np.vstack([corners.mean(axis=0), sides])
