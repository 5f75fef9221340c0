"""The picture of one board, with or without a word's path."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import hypot

from gridwright import _limits
from gridwright._drawing import INK, Circle, Path, Picture, Point, Shape, Text, fitted, rectangle
from gridwright._drawing.panels import Figure
from gridwright.boggle.model.board import HOLE, Board, Size
from gridwright.errors import LimitError

CELL = 64
_GAP = 5
_TILE, _TILE_ON_PATH, _TRAIL, _ARROW = "#f7f5ef", "#e3f0fb", "#a9d1f2", "#14568f"
_BONUS_COLOURS = {"dl": "#1b7a3d", "tl": "#14568f", "dw": "#a85a00", "tw": "#b3261e"}


def check_drawable(size: Size) -> None:
    if max(size) > (limit := _limits.DRAWN_BOARD_SIDE):
        raise LimitError(f"this is past the limit of {limit} cells a side for a drawing")


def draw_board(board: Board, path: Sequence[tuple[int, int]] = (), *, tint: str = _TILE) -> Figure:
    check_drawable(board.size)
    tiles = {
        (row, column): tile
        for row, line in enumerate(board)
        for column, tile in enumerate(line)
        if tile != HOLE
    }
    shapes: list[Shape] = [_tile(cell, _TILE_ON_PATH if cell in path else tint) for cell in tiles]
    shapes += _trail([_centre(cell) for cell in path])
    for cell, tile in tiles.items():
        shapes += _lettering(_centre(cell), tile, board._face(tile))
    picture = Picture(board.size[1] * CELL, board.size[0] * CELL, shapes)
    return Figure(picture, CELL, picture.width)


def _centre(cell: tuple[int, int]) -> Point:
    return (cell[1] + 0.5) * CELL, (cell[0] + 0.5) * CELL


def _tile(cell: tuple[int, int], fill: str) -> Path:
    side = CELL - _GAP
    x, y = (middle - side / 2 for middle in _centre(cell))
    return rectangle(x, y, side, side, stroke=INK, width=1.2, fill=fill)._replace(rounded=True)


def _lettering(centre: Point, tile: str, face: str) -> Iterator[Shape]:
    x, y = centre
    yield fitted(Text(x, y, face, CELL * 0.5, bold=True), CELL * 0.75)
    if bonus := tile.partition(":")[2]:
        corner = x - CELL * 0.42, y - CELL * 0.33
        yield Text(*corner, bonus.upper(), CELL * 0.18, "start", _BONUS_COLOURS[bonus], bold=True)


def _trail(points: list[Point]) -> Iterator[Shape]:
    if not points:
        return
    yield Path(points, _TRAIL, CELL * 0.2, rounded=True)
    yield Circle(*points[0], CELL * 0.36, _ARROW, 2.5, _TRAIL)
    for start, end in pairwise(points):
        yield _arrowhead(start, end)


def _arrowhead(start: Point, end: Point) -> Path:
    """It stands a fixed way before the tile that it enters, clear of any crossing diagonal."""
    length = hypot(end[0] - start[0], end[1] - start[1])
    dx, dy = (end[0] - start[0]) / length * CELL, (end[1] - start[1]) / length * CELL
    corners = [
        (end[0] - back * dx - aside * dy, end[1] - back * dy + aside * dx)
        for back, aside in ((0.36, 0), (0.56, 0.11), (0.56, -0.11))
    ]
    return Path(corners, None, fill=_ARROW, closed=True)
