"""A grid as one line, or drawn in boxes, in the alphabet that it came in."""

from collections.abc import Collection, Mapping

from gridwright.sudoku.model.geometry import Cell, Grid, default_box
from gridwright.sudoku.model.puzzle import Puzzle

Marks = Collection[Cell] | Mapping[Cell, str]
"""Cells to mark with `?`, or for each its own mark: `?` or `!`."""

_CLUE, _SOLVED, _MARKED, _FAINT = "1", "36", "1;7", "2"


def fits_a_line(puzzle: Puzzle) -> bool:
    """Whether a line of cells says all that there is to say."""
    extras = puzzle.rules or puzzle.candidates or puzzle.entries
    return not extras and puzzle.size >= 4 and puzzle.box == default_box(puzzle.size)


def symbol_rows(puzzle: Puzzle, grid: Grid | None = None, blank: str = ".") -> list[list[str]]:
    symbols = [blank, *(puzzle.alphabet or map(str, range(1, puzzle.size + 1)))]
    return [[symbols[digit] for digit in row] for row in grid or puzzle.clues]


def render_line(puzzle: Puzzle, grid: Grid | None = None) -> str:
    """The clues, or another grid of this puzzle, with commas between the cells past 9x9."""
    separator = "," if puzzle.size > 9 else ""
    return separator.join(map(separator.join, symbol_rows(puzzle, grid)))


def render_grid(
    puzzle: Puzzle,
    solution: Grid | None = None,
    *,
    colour: bool = False,
    marked: Marks = (),
) -> str:
    """The clues or a solution, in boxes. It reads back, marks and all."""
    height, width = puzzle.box
    if any(hasattr(rule, "regions") for rule in puzzle.rules):
        height = width = puzzle.size
    cell_width = 1 if puzzle.alphabet else len(str(puzzle.size))
    marks = marked if isinstance(marked, Mapping) else dict.fromkeys(marked, "?")

    def styled(text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if colour else text

    def shown(symbol: str, row: int, column: int) -> str:
        text = symbol.rjust(cell_width)
        if (row, column) in marks:
            return styled(text, _MARKED) + marks[row, column]
        style = _CLUE if puzzle.clues[row][column] else _FAINT if symbol == "." else _SOLVED
        return styled(text, style) + " "

    box_starts = range(0, puzzle.size, width)
    rule = styled("+" + ("-" * ((cell_width + 1) * width + 1) + "+") * len(box_starts), _FAINT)
    bar = styled("|", _FAINT)
    lines = [rule]
    for row, symbols in enumerate(symbol_rows(puzzle, solution)):
        cells = [shown(symbol, row, column) for column, symbol in enumerate(symbols)]
        boxes = (" " + "".join(cells[start : start + width]) for start in box_starts)
        lines.append(bar + bar.join(boxes) + bar)
        if (row + 1) % height == 0:
            lines.append(rule)
    return "\n".join(lines)
