"""The outline of a group of cells, as cages and regions need it."""

from collections.abc import Iterable, Iterator

from gridwright.sudoku.model.geometry import Cell
from gridwright.sudoku.model.sheet import Position

_Heading = tuple[int, int]
_HEADINGS = (0, 1), (1, 0), (0, -1), (-1, 0)


def outlines(cells: Iterable[Cell], inset: float = 0) -> Iterator[list[Position]]:
    """The corners of each loop that bounds the cells, `inset` inside their edges."""
    inside = set(cells)
    # An edge is a cell and the heading of a walk that has the outside on its left.
    edges = {
        (cell, heading)
        for cell in inside
        for heading in _HEADINGS
        if _step(cell, _left(heading)) not in inside
    }
    while edges:
        cell, heading = min(edges)
        corners = []
        while (cell, heading) in edges:
            edges.remove((cell, heading))
            ahead, left = _step(cell, heading), _left(heading)
            if ahead not in inside:
                corners.append(_corner(cell, heading, 0.5 - inset, 0.5 - inset))
                heading = -left[0], -left[1]
            elif _step(ahead, left) in inside:
                corners.append(_corner(cell, heading, 0.5 + inset, 0.5 - inset))
                cell, heading = _step(ahead, left), left
            else:
                cell = ahead
        yield corners


def _step(cell: Cell, heading: _Heading) -> Cell:
    return cell[0] + heading[0], cell[1] + heading[1]


def _left(heading: _Heading) -> _Heading:
    return -heading[1], heading[0]


def _corner(cell: Cell, heading: _Heading, forward: float, leftward: float) -> Position:
    left = _left(heading)
    return (
        cell[0] + heading[0] * forward + left[0] * leftward,
        cell[1] + heading[1] * forward + left[1] * leftward,
    )
