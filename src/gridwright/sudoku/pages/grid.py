"""One puzzle as a picture: its rules, lines and digits."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from gridwright._drawing import (
    INK,
    Circle,
    Group,
    Path,
    Picture,
    Shape,
    Text,
    rectangle,
    render_svg,
    text_width,
)
from gridwright._drawing.panels import Figure
from gridwright.sudoku.model.geometry import Cell, Geometry, Grid
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.rule import name_of
from gridwright.sudoku.pages.keypad import Keypad
from gridwright.sudoku.pages.outlines import outlines
from gridwright.sudoku.pages.sheet import CELL, Layers, Sheet, point_of

_THIN, _THICK, _FRAME = 0.015 * CELL, 0.06 * CELL, 0.08 * CELL
_FILLED_IN = "#444444"


class GridSvg(NamedTuple):
    """An SVG of `width` by `height`, in which the grid is a square of `side` at (left, top)."""

    svg: str
    width: float
    height: float
    left: float
    top: float
    side: float
    captions: list[str]


def grid_svg(puzzle: Puzzle, *, digits: bool = True) -> GridSvg:
    """The grid for a web page, in that page's colours.

    Its groups have the classes `under`, `lines`, `over` and `digits`.
    """
    shapes = digit_shapes(puzzle) if digits else ()
    figure = draw_grid(puzzle, shapes)
    picture, place = figure.picture, (figure.left, figure.top, figure.side)
    svg = render_svg(picture, themed=True)
    return GridSvg(svg, picture.width, picture.height, *place, list(figure.captions))


def draw_grid(
    puzzle: Puzzle,
    digits: Iterable[Shape],
    mark: Callable[[Sheet], None] | None = None,
    *,
    rules: bool = True,
) -> Figure:
    """The grid with its rules, whatever `mark` adds to them, and the digits on top.

    Without `rules`, as for a small solution, only their regions and tinted cells are left.
    """
    geometry, layers = puzzle.geometry, Layers([], [], [], [])
    sheet = sheet_of_rules(puzzle, layers)
    if mark:
        mark(sheet)
    if not rules:
        layers = layers._replace(under=[], over=[], captions=[])
    groups = [
        Group(layers.shading + layers.under, name="under"),
        Group(list(_lines(geometry)), name="lines"),
        Group(layers.over, name="over"),
        Group(list(digits), name="digits"),
    ]
    side = puzzle.size * CELL
    left, top, right, bottom = _bounds(layers.under + layers.over, side)
    picture = Picture(right - left, bottom - top, [Group(groups, -left, -top)])
    return Figure(picture, CELL, side, -left, -top, layers.captions)


def sheet_of_rules(puzzle: Puzzle, layers: Layers) -> Sheet:
    sheet = Sheet(puzzle.geometry, layers)
    for rule in puzzle.rules:
        if hasattr(rule, "draw"):
            rule.draw(sheet)
        elif not hasattr(rule, "regions"):
            sheet.caption(name_of(rule))
    return sheet


def digit_shapes(
    puzzle: Puzzle, solution: Grid | None = None, *, colour: str = _FILLED_IN
) -> Iterator[Shape]:
    """Clues, then lighter the solution or the player's entries, and candidates in what is left."""
    filled = solution or puzzle.entries
    widest = max(text_width(puzzle.symbol(digit), 1) for digit in puzzle.geometry.digits)
    size = min(0.62, 0.68 / widest) * CELL
    for row, column in puzzle.geometry.cells:
        x, y = point_of((row, column))
        if clue := puzzle.clues[row][column]:
            yield Text(x, y, puzzle.symbol(clue), size, bold=bool(filled))
        elif filled and filled[row][column]:
            yield Text(x, y, puzzle.symbol(filled[row][column]), size, fill=colour)
        elif puzzle.candidates and len(puzzle.candidates[row][column]) < puzzle.size:
            arrange = _centred_candidates if puzzle.rules else _keypad_candidates
            yield from arrange(puzzle, (row, column), puzzle.candidates[row][column])


def _centred_candidates(puzzle: Puzzle, cell: Cell, digits: Iterable[int]) -> Iterator[Shape]:
    """In a variant, cages and dots take up the edges of a cell."""
    text = (" " if puzzle.size > 9 and not puzzle.alphabet else "").join(map(puzzle.symbol, digits))
    yield Text(*point_of(cell), text, min(0.28, 0.76 / (text_width(text, 1) or 1)) * CELL)


def _keypad_candidates(puzzle: Puzzle, cell: Cell, digits: Iterable[int]) -> Iterator[Shape]:
    return (Keypad(puzzle).shape(cell, digit) for digit in digits)


def _lines(geometry: Geometry) -> Iterator[Shape]:
    side = geometry.size * CELL
    for offset in range(CELL, side, CELL):
        yield Path([(offset, 0), (offset, side)], INK, _THIN)
        yield Path([(0, offset), (side, offset)], INK, _THIN)
    border = _THICK if geometry.size <= 9 else _FRAME
    lines = {unit.cells for unit in geometry.rows + geometry.columns}
    if not all(box.cells in lines for box in geometry.boxes):
        for box in geometry.boxes:
            for corners in outlines(box.cells):
                yield Path([point_of(corner) for corner in corners], INK, border, closed=True)
    yield rectangle(0, 0, side, side, stroke=INK, width=_FRAME)


def _bounds(shapes: Iterable[Shape], side: float) -> tuple[float, float, float, float]:
    """The left, top, right and bottom of the grid with all that is drawn round it."""
    xs, ys = [-_FRAME / 2, side + _FRAME / 2], [-_FRAME / 2, side + _FRAME / 2]
    for shape in shapes:
        for x, y, across, down in _reaches(shape):
            xs += x - across, x + across
            ys += y - down, y + down
    return min(xs), min(ys), max(xs), max(ys)


def _reaches(shape: Shape) -> list[tuple[float, float, float, float]]:
    """Points of a shape, each with how far its ink spreads across and down."""
    match shape:
        case Path(points, _, width):
            return [(x, y, width / 2, width / 2) for x, y in points]
        case Circle(x, y, radius, _, width):
            return [(x, y, radius + width / 2, radius + width / 2)]
        case Text(x, y, text, size, "middle"):
            return [(x, y, text_width(text, size, bold=shape.bold) / 2, size / 2)]
    return []
