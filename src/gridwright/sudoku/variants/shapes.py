"""Points for the pictures of rules, as (row, column) in cells."""

from collections.abc import Iterable
from math import dist

Position = tuple[float, float]

BULB_RADIUS = 0.39


def toward(start: Position, end: Position, distance: float) -> Position:
    share = distance / (dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def around(centre: Position, offsets: Iterable[Position]) -> list[Position]:
    return [(centre[0] + down, centre[1] + across) for down, across in offsets]


def oblong(centre: Position, height: float, width: float) -> list[Position]:
    down, across = height / 2, width / 2
    return around(centre, [(-down, -across), (-down, across), (down, across), (down, -across)])
