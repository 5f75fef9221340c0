"""Finds the four-sided shapes that lines make in a picture: cells, boxes and frames."""

from collections.abc import Iterator

import cv2
import numpy as np

from gridwright._pictures.arrays import Flags, Floats, Integers, Pixels

_SMALLEST_TILE = 9
_SMALLEST_FRAME = 130
_LONGEST_SHAPE = 2.2
_LEAST_FILL = 0.55
_DIAGONALS = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]], np.float32)


def find_shapes(grey: Pixels) -> tuple[Floats, list[Floats]]:
    """The tiles, which lines enclose, and the frames around masses of lines, largest first.

    A tile is its middle and its two sides, as vectors; a frame is its four corners. No one
    threshold suits every part of every picture, so the finds of several are pooled.
    """
    tiles, frames = [], []
    for outline in (outline for lines in _line_masks(grey) for outline in _outlines(lines)):
        # The outline of a hole in the paper runs the other way round, and has the other sign.
        area = -cv2.contourArea(outline, oriented=True)
        if _SMALLEST_TILE**2 < area < grey.size / 7:
            if (corners := _corners(outline)) is not None and _is_parallelogram(corners):
                tiles.append(np.vstack([corners.mean(axis=0), _DIAGONALS.T @ corners / 2]))
        elif -area > _SMALLEST_FRAME**2 and (corners := _corners(outline)) is not None:
            frames.append(corners)
    frames.sort(key=cv2.contourArea, reverse=True)
    return np.array(tiles, np.float64).reshape(-1, 3, 2), _distinct(frames)


def _line_masks(grey: Pixels) -> Iterator[Flags]:
    """Guesses at which pixels are lines: dark ones, light ones, and edges between tints."""
    exact = grey.astype(np.float32)
    for fine, coarse in ((0.8, 3), (1.8, 5)):
        ridge = cv2.GaussianBlur(exact, (0, 0), fine) - cv2.GaussianBlur(exact, (0, 0), coarse)
        for depth in (0.5, 2):
            yield ridge < -depth
        yield ridge > 1
    yield cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) > 5


def _outlines(lines: Flags) -> Iterator[Integers]:
    # Opening cuts the threads by which two cells leak into each other through a broken line.
    paper = cv2.morphologyEx((~lines).astype(np.uint8), cv2.MORPH_OPEN, np.ones((5, 5), np.uint8))
    yield from cv2.findContours(paper, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]


def _corners(outline: Integers) -> Floats | None:
    """Clockwise, if the shape has four sides but for dents, such as a digit makes."""
    hull = cv2.convexHull(outline)
    area = cv2.contourArea(hull)
    _, (width, height), degrees = cv2.minAreaRect(hull)
    is_long = max(width, height) > _LONGEST_SHAPE * min(width, height)
    if is_long or cv2.contourArea(outline) < _LEAST_FILL * area:
        return None
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    points = hull.reshape(-1, 2).astype(np.float32)
    along_sides = points @ np.array([[cos / width, -sin / height], [sin / width, cos / height]])
    corners = points[(along_sides @ _DIAGONALS.T).argmax(axis=0)]
    return corners if cv2.contourArea(corners) > 0.76 * area else None


def _is_parallelogram(corners: Floats) -> bool:
    skew = corners[0] - corners[1] + corners[2] - corners[3]
    return bool(skew @ skew < 0.16 * cv2.contourArea(corners))


def _distinct(frames: list[Floats]) -> list[Floats]:
    kept: list[Floats] = []
    for frame in frames:
        slack = cv2.contourArea(frame) ** 0.5 / 50
        if all(
            abs(np.sort(frame, axis=0) - np.sort(other, axis=0)).max() > slack for other in kept
        ):
            kept.append(frame)
    return kept
