"""Finds the letters that stand in rows and columns, among the other text of a picture."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gridwright._pictures.arrays import Flags, Floats, Integers
from gridwright.boggle.photo.letters import Glyphs

_FEWEST_LETTERS = 5
_SHORTEST_SIDE = 3
_LEAST_FILL = 0.45
# As logarithms of ratios: an a is smaller than a Q, and some apps stretch their tiles.
_SIZES_APART = 0.55
_STEPS_APART = 0.6
# From one letter to the next, in sizes of a letter.
_SHORTEST_STEP, _LONGEST_STEP = 1.1, 7
_STEEPEST = 0.5
# In cells: how far a letter may lie from its place.
_TOLERANCE = 0.27


class Layout(NamedTuple):
    """Letters in rows and columns. A place is a column and a row, counted from 0."""

    glyphs: Glyphs
    places: Integers

    @property
    def shape(self) -> tuple[int, int]:
        columns, rows = (self.places.max(axis=0) + 1).tolist()
        return rows, columns

    def locate(self, places: Floats) -> Floats:
        """The points of the picture at these places, in a view with a little perspective."""
        middle = self.places.mean(axis=0)
        terms = _terms(self.places - middle)
        stiffness = np.diag([0, 1e-6, 1e-6, 3, 3, 3])
        fit = np.linalg.solve(terms.T @ terms + stiffness, terms.T @ self.glyphs.middles)
        return np.asarray(_terms(places - middle) @ fit)

    def steps(self, places: Floats) -> Floats:
        """At each place, the vectors from one column to the next and from one row to the next."""
        ends = [self.locate(places + half) - self.locate(places - half) for half in np.eye(2) / 2]
        return np.stack(ends, axis=1)

    @property
    def size(self) -> float:
        """Of its usual letter."""
        return float(np.median(self.glyphs.sizes))

    @property
    def corners(self) -> Floats:
        return self.locate(np.array([[0, 0], [1, 0], [0, 1], [1, 1]]) * self.shape[::-1] - 0.5)

    def overlaps(self, other: "Layout") -> bool:
        """Whether many of the other's letters lie on it."""
        corners, middles = self.corners, other.glyphs.middles
        is_within = (middles > corners.min(axis=0)) & (middles < corners.max(axis=0))
        return bool(is_within.all(axis=1).mean() > 0.3)

    def only(self, kept: Flags) -> "Layout":
        return Layout(self.glyphs.only(kept), self.places[kept] - self.places[kept].min(axis=0))


def find_layouts(glyphs: Glyphs) -> list[Layout]:
    """The likeliest boards first. Several may cover the same letters."""
    layouts = {}
    tries = np.zeros(len(glyphs.sizes), int)
    for seed in np.argsort(-glyphs.sizes, kind="stable").tolist():
        for steps in _steps_from(glyphs, seed) if tries[seed] < 2 else ():
            members, places = _grown(glyphs, seed, steps)
            layout = Layout(glyphs.only(members), places - places.min(axis=0))
            if _may_be_a_board(layout := _without_strays(layout, glyphs)):
                layouts[layout.glyphs.middles.tobytes()] = layout
                tries[members] += 1
    return sorted(layouts.values(), key=_merit, reverse=True)


def _steps_from(glyphs: Glyphs, seed: int) -> Iterator[Floats]:
    """To the nearest letters of its size on its right and below it, if they make a square."""
    offsets = glyphs.middles - glyphs.middles[seed]
    lengths = np.hypot(*offsets.T) / glyphs.sizes[seed]
    is_alike = abs(np.log(glyphs.sizes / glyphs.sizes[seed])) < _SIZES_APART
    is_near = is_alike & (lengths > _SHORTEST_STEP) & (lengths < _LONGEST_STEP)
    ways = [is_near & (abs(offsets[:, 1 - way]) < _STEEPEST * offsets[:, way]) for way in (0, 1)]
    if all(way.any() for way in ways):
        right, down = (offsets[way][lengths[way].argmin()] for way in ways)
        width, height = np.hypot(*right), np.hypot(*down)
        if abs(np.log(width / height)) < _STEPS_APART and abs(right @ down) < width * height / 4:
            yield np.array([right, down])


def _grown(glyphs: Glyphs, seed: int, steps: Floats) -> tuple[Integers, Integers]:
    """The letters that touch the seed by way of others, and their places."""
    members, places = np.array([seed]), np.zeros((1, 2), int)
    found = (glyphs.middles - glyphs.middles[seed]) @ np.linalg.inv(steps)
    for _ in range(16):
        nearest = np.rint(found).clip(-99, 99).astype(int)
        miss = abs(found - nearest).max(axis=1)
        unlike = abs(np.log(glyphs.sizes / np.median(glyphs.sizes[members])))
        touches = abs(nearest[:, None] - places).max(axis=2).min(axis=1) <= 1
        fitting = np.flatnonzero((miss < _TOLERANCE) & (unlike < _SIZES_APART) & touches)
        fitting = fitting[np.argsort((2 * miss + unlike - glyphs.chances)[fitting])]
        fitting = fitting[np.unique(nearest[fitting] @ (1, 1000), return_index=True)[1]]
        if len(fitting) < 3 or set(fitting) == set(members):
            break
        members, places = fitting, nearest[fitting]
        origin = glyphs.middles[members].mean(axis=0)
        terms = _terms((glyphs.middles - origin) @ np.linalg.inv(steps))
        stiffness = np.diag([0, 1e-3, 1e-3, 20, 20, 20])
        known = terms[members]
        found = terms @ np.linalg.solve(known.T @ known + stiffness, known.T @ places)
    return members, places


def _without_strays(layout: Layout, glyphs: Glyphs) -> Layout:
    """Letters of a button or a title may stand in line by chance, but they seldom look the part."""
    while _may_be_a_board(layout):
        lines = [(axis, end(layout.places[:, axis])) for axis in (0, 1) for end in (min, max)]
        strangeness = [_strangeness(layout, glyphs, *line) for line in lines]
        if max(strangeness) < 1:
            break
        axis, line = lines[int(np.argmax(strangeness))]
        layout = layout.only(layout.places[:, axis] != line)
    return layout


def _strangeness(layout: Layout, glyphs: Glyphs, axis: int, line: int) -> float:
    """Above 1 for an outer column or row that is unlike the rest. Of a full one, less is asked."""
    is_outer = layout.places[:, axis] == line
    outer, places = layout.glyphs.only(is_outer), layout.places[is_outer]
    rest = Layout(layout.glyphs.only(~is_outer), layout.places[~is_outer])
    if len(set(rest.places[:, axis])) < 2 or len(rest.places) < 3:
        return 0
    to_cells = np.linalg.inv(layout.steps(places).mean(axis=0))
    misses = np.hypot(*((rest.locate(layout.places) - layout.glyphs.middles) @ to_cells).T)
    astray = np.median(misses[is_outer]) / (0.035 + 1.5 * np.median(misses[~is_outer]))

    sizes = np.log(layout.glyphs.sizes / np.linalg.norm(layout.steps(layout.places), axis=(1, 2)))
    usual = np.quantile(sizes[~is_outer], [0.15, 0.85])
    ill_sized = np.median(abs(sizes - sizes.clip(*usual))[is_outer]) / 0.09

    tints = abs(outer.colours[:, None] - rest.glyphs.colours).max(axis=2).min(axis=1)
    ill_coloured = min(np.median(tints) / 40, 1.5)

    # A word or a rack has more letters between the places of the board.
    offsets = (glyphs.middles - outer.middles[0]) @ to_cells
    along = offsets[:, 1 - axis]
    is_between = (abs(offsets[:, axis]) < 0.2) & (abs(along - np.rint(along)) > 0.33)
    is_between &= (
        abs(along + places[0, 1 - axis] - layout.places[:, 1 - axis].mean())
        < layout.shape[axis] / 2
    )
    is_between &= abs(np.log(glyphs.sizes / np.median(outer.sizes))) < 0.3
    crowded = min(len(set(np.rint(4 * along[is_between]))) / len(places), 1.5) * 2

    allowed = 2.5 + 2.5 * (len(places) / layout.shape[axis]) ** 2
    return float(astray + ill_sized + ill_coloured + crowded) / allowed


def _may_be_a_board(layout: Layout) -> bool:
    rows, columns = layout.shape
    enough = max(_FEWEST_LETTERS, _LEAST_FILL * min(rows * columns, 16))
    return min(rows, columns) >= _SHORTEST_SIDE and len(layout.places) >= enough


def _merit(layout: Layout) -> float:
    """Large, sure letters, and few gaps."""
    fill = len(layout.places) / np.prod(layout.shape)
    return float(layout.glyphs.chances.sum() * layout.size * fill**0.3)


def _terms(points: Floats) -> Floats:
    x, y = points.T
    return np.stack([np.ones_like(x), x, y, x * y, x * x, y * y], axis=1)
