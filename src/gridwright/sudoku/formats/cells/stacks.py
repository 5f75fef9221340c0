"""9x9 grids with nothing between them, of which one has a row too few or too many.

Cut every nine rows, all the grids after that one would be misread. Rows of two puzzles nearly
always clash, so cutting from the top and from the bottom shows where the fault lies.
"""

from collections.abc import Iterator
from dataclasses import replace

from gridwright.errors import InputError, PuzzleError
from gridwright.sudoku.formats.cells import rows
from gridwright.sudoku.formats.runs import Record
from gridwright.sudoku.formats.symbols import BLANK_MARKS
from gridwright.sudoku.formats.text import Found, Text
from gridwright.sudoku.model.checker import first_clash
from gridwright.sudoku.model.puzzle import Puzzle

_SIDE = 9
_MOST_ROWS = 90_000
_SYMBOLS = "123456789" + BLANK_MARKS
_HEADINGS = list("123456789")


class Reader:
    def __init__(self) -> None:
        self._counted_to = 0

    def read(self, text: Text) -> Found:
        lines = text.lines
        if lines.number < self._counted_to or text.side not in (None, _SIDE):
            return None
        if not _row(lines.peek(_SIDE, wait=False)):
            return None
        stack = _stack(text, wait=False)
        if len(stack) % _SIDE:  # a pipe may have sent only a part
            stack = _stack(text, wait=True)
        self._counted_to = lines.number + len(stack)
        grids = round(len(stack) / _SIDE)
        surplus = len(stack) - grids * _SIDE
        if grids < 2 or abs(surplus) != 1 or len(stack) >= _MOST_ROWS or _HEADINGS in stack:
            return None
        after = lines.peek(len(stack)) or ""
        if after.strip() and (rows.is_empty(after) or rows.looks_like_cells(after)):
            return None
        first_line = lines.number
        lines.skip(len(stack))
        return _records(text, stack, first_line, grids, surplus)


def _row(line: str | None) -> list[str]:
    if not line or rows.is_empty(line) or rows.is_rule(line):
        return []
    cells = list(rows.bare(line))
    if len(cells) != _SIDE:
        cells = rows.split(rows.fields, line).cells
    return cells if len(cells) == _SIDE and not "".join(cells).strip(_SYMBOLS) else []


def _stack(text: Text, *, wait: bool) -> list[list[str]]:
    stack: list[list[str]] = []
    while len(stack) < _MOST_ROWS and (row := _row(text.lines.peek(len(stack), wait=wait))):
        stack.append(row)
    return stack


def _records(
    text: Text, stack: list[list[str]], first_line: int, grids: int, surplus: int
) -> Iterator[Record]:
    def grid_at(start: int) -> Record:
        numbers = range(first_line + start, first_line + start + _SIDE)
        try:
            puzzle = text.puzzle(stack[start : start + _SIDE], lines=numbers)
        except InputError as error:
            return error.at(None, numbers[0])
        return replace(puzzle, line=numbers[0])

    def is_sound(start: int) -> bool:
        return isinstance(grid := grid_at(start), Puzzle) and not first_clash(grid)

    # The damaged grid is no later than the first that clashes when cut from the top, and no
    # earlier than the last that clashes when cut from the bottom.
    latest = next((n for n in range(grids - 1) if not is_sound(n * _SIDE)), grids - 1)
    earliest = next((n for n in range(grids - 1, 0, -1) if not is_sound(n * _SIDE + surplus)), 0)
    low, high = sorted((earliest, latest))
    last_line = first_line + (high + 1) * _SIDE + surplus - 1
    fault = "a row is missing" if surplus < 0 else "there is a row too many"
    for number in range(grids):
        if low <= number <= high:
            reason = f"{fault} between lines {first_line + low * _SIDE} and {last_line}"
            yield PuzzleError(reason, line=first_line + number * _SIDE)
        else:
            yield grid_at(number * _SIDE + surplus * (number > high))
