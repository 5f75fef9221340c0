"""Joins tiles into lattices, which say where any column and row lie in the picture."""

from collections.abc import Iterator

import cv2
import numpy as np

from gridwright._pictures.arrays import Floats, Integers

_FEWEST_TILES = 6
_ENOUGH_TILES = 400
_MOST_TILES = 2500
_STEPS = np.array([[1, 0], [0, 1], [-1, 0], [0, -1]])
# In cells: how far a bend in the paper carries, and how far a tile may lie from its place.
_BEND_REACH = 2.5
_TOLERANCE = 0.2


class Lattice:
    """A perspective view of a plane, plus a smooth bend that takes it through the tiles.

    A place is a column and a row; the middles of cells lie at whole numbers.
    """

    def __init__(self, places: Integers, middles: Floats) -> None:
        self.places = places
        self._view = cv2.findHomography(places.astype(np.float64), middles)[0]
        if self._view is None:
            raise np.linalg.LinAlgError("the tiles lie on one line")
        stiffness = 0.08 * np.eye(len(places))
        misses = middles - _projected(places, self._view)
        self._bend = np.linalg.solve(self._nearness(places) + stiffness, misses)

    def locate(self, places: Floats) -> Floats:
        """The points of the picture at these places."""
        listed = places.reshape(-1, 2)
        points = _projected(listed, self._view) + self._nearness(listed) @ self._bend
        return np.asarray(points).reshape(places.shape)

    def place(self, points: Floats) -> Floats:
        """The reverse of `locate`."""
        back = np.linalg.inv(self._view)
        return _projected(points - self._nearness(_projected(points, back)) @ self._bend, back)

    def _nearness(self, places: Floats) -> Floats:
        across, down = (places[:, axis, None] - self.places[:, axis] for axis in (0, 1))
        return np.asarray(np.exp(-(across**2 + down**2) / (2 * _BEND_REACH**2)))


def find_lattices(tiles: Floats) -> Iterator[Lattice]:
    """Those with the most tiles first."""
    tiles = _merged(tiles)
    taken = np.zeros(len(tiles), bool)
    for patch in sorted(_patches(tiles), key=len, reverse=True):
        members, places = np.array(list(patch)), np.array(list(patch.values()))
        if len(patch) < _FEWEST_TILES or taken[members].mean() > 0.5:
            continue
        try:
            lattice, members = _grown(tiles, members, places)
        except np.linalg.LinAlgError:
            continue
        taken[members] = True
        yield lattice


def _merged(tiles: Floats) -> Floats:
    """One tile for each patch that several thresholds found."""
    tiles = tiles[np.argsort(tiles[:, 0, 0], kind="stable")]
    (x, y), sizes = tiles[:, 0].T.copy(), _sizes(tiles)
    starts, stops = np.searchsorted(x, [x - sizes / 5, x + sizes / 5])
    left = np.ones(len(tiles), bool)
    merged: list[Floats] = []
    for at in np.argsort(-sizes, kind="stable"):
        if left[at] and len(merged) < _MOST_TILES:
            near = slice(starts[at], stops[at])
            alike = (abs(y[near] - y[at]) < sizes[at] / 5) & (sizes[near] > 0.7 * sizes[at])
            same = starts[at] + np.flatnonzero(left[near] & alike)
            left[same] = False
            merged.append(np.vstack([np.median(tiles[same, 0], axis=0), tiles[at, 1:]]))
    return np.array(merged).reshape(-1, 3, 2)


def _patches(tiles: Floats) -> Iterator[dict[int, Integers]]:
    """Tiles that adjoin, each with its place among them."""
    sizes = _sizes(tiles)
    free = np.ones(len(tiles), bool)
    for seed in range(len(tiles)):
        if not free[seed]:
            continue
        free[seed] = False
        patch = {seed: np.zeros(2, int)}
        queue = [(seed, tiles[seed, 1:])]
        for at, sides in queue:
            offsets = (tiles[:, 0] - tiles[at, 0]) @ np.linalg.inv(sides)
            far, aside = abs(offsets).max(axis=1), abs(offsets).min(axis=1)
            alike = abs(np.log(sizes / sizes[at])) < 0.25
            for other in np.flatnonzero(free & alike & (far > 0.9) & (far < 1.6) & (aside < 0.2)):
                free[other] = False
                patch[int(other)] = patch[at] + _STEPS[(_STEPS @ offsets[other]).argmax()]
                queue.append((int(other), _aligned(tiles[other, 1:], sides)))
        yield patch


def _aligned(sides: Floats, like: Floats) -> Floats:
    """A tile's sides, renamed to point as its neighbour's do."""
    choices = _STEPS @ sides
    first = int((choices @ np.linalg.inv(like))[:, 0].argmax())
    return np.asarray(choices[[first, (first + 1) % 4]])


def _grown(tiles: Floats, members: Integers, places: Integers) -> tuple[Lattice, Integers]:
    """Reach across gaps for the tiles that fit, and drop those that do not."""
    middles = tiles[:, 0]
    for _ in range(8):
        lattice = Lattice(places, middles[members])
        found = lattice.place(middles)
        nearest = np.rint(found).clip(-999, 999).astype(int)
        miss = abs(found - nearest).max(axis=1)
        across = [lattice.place(middles + tiles[:, side]) - found for side in (1, 2)]
        spans = abs(np.stack(across, axis=1)).max(axis=2)
        reach = abs(nearest[:, None] - places).max(axis=2).min(axis=1)
        fits = (miss < _TOLERANCE) & (reach <= 2) & (spans.min(1) > 0.55) & (spans.max(1) < 1.1)
        fitting = np.flatnonzero(fits)[np.argsort(miss[fits])]
        fitting = fitting[np.unique(nearest[fitting], axis=0, return_index=True)[1]]
        if not _FEWEST_TILES <= len(fitting) <= _ENOUGH_TILES or set(fitting) == set(members):
            break
        members, places = fitting, nearest[fitting]
    return lattice, members


def _sizes(tiles: Floats) -> Floats:
    return np.asarray(np.sqrt(abs(np.linalg.det(tiles[:, 1:]))))


def _projected(points: Floats, view: Floats) -> Floats:
    return np.asarray(cv2.perspectiveTransform(points[None].astype(np.float64), view)[0])
