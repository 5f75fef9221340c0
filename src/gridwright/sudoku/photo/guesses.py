"""Guesses where 9x9 grids lie, from their cells, their boxes or their frames."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from gridwright._pictures.arrays import Flags, Floats, Pixels
from gridwright._pictures.lattice import Lattice, find_lattices
from gridwright._pictures.tiles import find_shapes
from gridwright.sudoku.photo.ruled_lines import boldness, ruling

_MOST_LATTICES = 12
_MOST_FRAMES = 4
_LONGEST_LATTICE = 60
_TWO_GRIDS = 110
_HOPELESS_RULING = 0.3
# Box lines this many times as heavy as the others set a Sudoku off from the cells around it.
_BOXED = 1.4
_IS_BOX_LINE = np.arange(10) % 3 == 0


class Guess(NamedTuple):
    corners: Floats
    """The 10x10 points at which the lines cross."""
    overflows: bool = False
    """Whether the cells go on, as in a 16x16."""
    lines_apart: int = 1
    """3 where nine boxes were seen, whose cells need have no lines."""
    least_ruling: float = 0.6
    """The share of those lines that must be seen to bear it out."""


def guesses(grey: Pixels) -> Iterator[Guess]:
    """The most exact first."""
    tiles, frames = find_shapes(grey)
    lattices = list(islice(find_lattices(tiles), _MOST_LATTICES))
    for lattice in lattices:
        yield from _side_by_side(grey, lattice, tiles)
    yield from filter(None, map(_by_boxes, lattices))
    yield from map(_by_frame, frames[:_MOST_FRAMES])


def _side_by_side(grey: Pixels, lattice: Lattice, tiles: Floats) -> Iterator[Guess]:
    """Grids that stand about a cell apart share a lattice, and are taken from it one by one."""
    places = lattice.place(tiles[:, 0])
    low, high = lattice.places.min(axis=0) - 1, lattice.places.max(axis=0) + 1
    tiles = tiles[((places > low) & (places < high)).all(axis=1)]
    taken: list[Guess] = []
    lattices = [lattice]
    while lattices and len(taken) < _MOST_LATTICES:
        guess = _by_cells(grey, lattices.pop(0))
        if not guess or any(_within(other, guess.corners[1:-1, 1:-1]).any() for other in taken):
            continue
        yield guess
        if guess.overflows or len(lattice.places) < _TWO_GRIDS:
            return
        taken.append(guess)
        tiles = tiles[~_within(guess, tiles[:, 0])]
        lattices = [rest for rest in find_lattices(tiles) if len(rest.places) > _TWO_GRIDS - 81]


def _within(guess: Guess, points: Floats) -> Flags:
    outline = guess.corners[[0, 0, 9, 9], [0, 9, 9, 0]].astype(np.float32)
    listed = points.reshape(-1, 2).tolist()
    return np.array([cv2.pointPolygonTest(outline, point, False) > 0 for point in listed], bool)


def _by_cells(grey: Pixels, lattice: Lattice) -> Guess | None:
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

    # The border is left out: many apps draw none, and the edge of the paper can pass for one.
    ruled = (_means(level[1:-1, 1:-1], 8, 9) + _means(upright[1:-1, 1:-1], 9, 8)) / 2
    merit = ruled + _means(tiled[1:-1, 1:-1], 9, 9) / 2
    boxed = _boxedness(*boldness(grey, corners))
    merit += np.log(boxed.clip(1, 3)) / 2 * (ruled > 0.9 * ruled.max())
    top, left = map(int, np.unravel_index(merit.argmax(), merit.shape))
    if ruled[top, left] < _HOPELESS_RULING:
        return None
    level, upright, tiled, corners = (
        part[top:, left:] for part in (level, upright, tiled, corners)
    )
    goes_on = _goes_on(level, tiled) and _goes_on(upright.T, tiled.T)
    return Guess(corners[1:11, 1:11], overflows=goes_on and bool(boxed[top, left] < _BOXED))


def _by_boxes(lattice: Lattice) -> Guess | None:
    if (np.ptp(lattice.places, axis=0) != 2).any():
        return None
    places = lattice.places.min(axis=0) - 0.5 + _mesh(*[np.linspace(0, 3, 10)] * 2)
    return Guess(lattice.locate(places), lines_apart=3)


def _by_frame(frame: Floats) -> Guess:
    square = np.array([[0, 0], [9, 0], [9, 9], [0, 9]], np.float32)
    view = cv2.getPerspectiveTransform(square, frame.astype(np.float32))
    return Guess(cv2.perspectiveTransform(_mesh(*[np.arange(10.0)] * 2), view), least_ruling=0.8)


def _boxedness(level: Floats, upright: Floats) -> Floats:
    """For each 9x9, the weight of its lightest box line over that of its usual cell line."""

    def one_way(sides: Floats) -> Floats:
        lines = sliding_window_view(sides[:, 1:-1], (10, 9)).mean(axis=3) + 1
        return np.asarray(
            lines[..., _IS_BOX_LINE].min(axis=2) / lines[..., ~_IS_BOX_LINE].mean(axis=2)
        )

    return np.asarray(np.minimum(one_way(level), one_way(upright.T).T))


def _mesh(columns: Floats, rows: Floats) -> Floats:
    return np.stack(np.meshgrid(columns, rows), axis=-1)


def _means(values: Floats, rows: int, columns: int) -> Floats:
    return np.asarray(sliding_window_view(values, (rows, columns)).mean(axis=(2, 3)))


def _goes_on(level: Floats, tiled: Floats) -> bool:
    """Whether the rim to the left or to the right is a column of ruled cells."""
    cells = level[:9, :11] * level[1:10, :11] * tiled[1:10, :11]
    return bool(cells[:, [0, -1]].mean(axis=0).max() > 0.5)
