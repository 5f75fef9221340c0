"""Letters that stand in rows and columns, and where those lie in the picture."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gridwright._pictures.arrays import Flags, Floats, Integers
from gridwright.boggle.photo.letters import Glyphs

_SHORTEST_SIDE = 3
_FEWEST_LETTERS = 5
_LEAST_FILL = 0.4


@dataclass(frozen=True)
class Layout:
    """A place is a column and a row, counted from 0."""

    glyphs: Glyphs
    places: Integers

    @cached_property
    def shape(self) -> tuple[int, int]:
        columns, rows = (self.places.max(axis=0) + 1).tolist()
        return rows, columns

    @cached_property
    def size(self) -> float:
        """Of its usual letter."""
        return float(np.median(self.glyphs.sizes))

    @property
    def cells(self) -> Integers:
        """The number of each letter's cell, counted row by row."""
        return np.asarray(self.places[:, 0] + self.shape[1] * self.places[:, 1])

    @property
    def fill(self) -> float:
        return len(self.places) / (self.shape[0] * self.shape[1])

    @property
    def is_large_enough(self) -> bool:
        return min(self.shape) >= _SHORTEST_SIDE and len(self.places) >= _FEWEST_LETTERS

    @property
    def may_be_a_board(self) -> bool:
        return self.is_large_enough and self.fill >= _LEAST_FILL

    @cached_property
    def corners(self) -> Floats:
        return self.locate(np.array([[0, 0], [1, 0], [0, 1], [1, 1]]) * self.shape[::-1] - 0.5)

    def locate(self, places: Floats) -> Floats:
        """The points of the picture at these places."""
        return self._view(places)

    def steps(self, places: Floats) -> Floats:
        """At each place, the vectors from one column to the next and from one row to the next."""
        ends = [self.locate(places + half) - self.locate(places - half) for half in np.eye(2) / 2]
        return np.stack(ends, axis=1)

    def overlaps(self, other: Layout) -> bool:
        """Whether many of the other's letters lie on it."""
        middles = other.glyphs.middles
        is_within = (middles > self.corners.min(axis=0)) & (middles < self.corners.max(axis=0))
        return bool(is_within.all(axis=1).mean() > 0.3)

    def is_like(self, other: Layout) -> bool:
        return self.shape == other.shape and bool(abs(np.log(self.size / other.size)) < 0.2)

    def only(self, kept: Flags) -> Layout:
        return Layout(self.glyphs.only(kept), self.places[kept] - self.places[kept].min(axis=0))

    @cached_property
    def _view(self) -> Fit:
        return Fit(self.places, self.glyphs.middles, stiffness=3)


class Fit:
    """Takes points near to their targets, with no more perspective than they call for.

    A homography would follow the tail of a Q, when it has only a few letters to go by.
    """

    def __init__(self, points: Floats, targets: Floats, stiffness: float) -> None:
        self._middle = points.mean(axis=0)
        terms = self._terms(points)
        costs = np.diag([0, 1e-3, 1e-3, stiffness, stiffness, stiffness])
        self._weights = np.linalg.solve(terms.T @ terms + costs, terms.T @ targets)

    def __call__(self, points: Floats) -> Floats:
        return np.asarray(self._terms(points) @ self._weights)

    def _terms(self, points: Floats) -> Floats:
        x, y = (points - self._middle).T
        return np.array([np.ones_like(x), x, y, x * y, x * x, y * y]).T
