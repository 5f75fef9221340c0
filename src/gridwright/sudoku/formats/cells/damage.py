"""Cells that no format took: where the puzzle ends, and what is wrong with it."""

from collections import Counter
from math import isqrt

from gridwright import _limits
from gridwright.errors import InputError, PuzzleError, quote
from gridwright.sudoku.formats.cells import rows
from gridwright.sudoku.formats.cells.blocks import LONGEST_GAP
from gridwright.sudoku.formats.runs import PLAIN_CELLS
from gridwright.sudoku.formats.symbols import (
    SMALLEST_SIDE,
    SymbolError,
    check_side,
    in_rows,
    wrong_length,
)
from gridwright.sudoku.formats.text import Text, seeming

Line = tuple[int, str]

_LONGEST_SLIP = 8


def fault(text: Text) -> InputError:
    """Passes the lines of the damaged puzzle, and says what is wrong with it."""
    number, first = text.lines.number, text.lines.peek() or ""
    is_in_a_list = number == text.above.list_end and len(_cells(first)) != 9
    is_alone = is_in_a_list or _is_a_whole_puzzle(first)
    paragraph = [(number, first)] if is_alone else _paragraph(text)
    text.lines.skip(paragraph[-1][0] - number + 1)
    is_a_grid = len(paragraph) > 1
    try:
        error = _fault_of_grid(text, paragraph) if is_a_grid else _fault_of_line(text, first)
    except PuzzleError as raised:
        error = raised
    return seeming(error, text, "grid" if is_a_grid else "line")


def _cells(line: str) -> list[str]:
    fields = rows.split(rows.fields, line).cells
    if len(fields) >= 9 and "" in fields[1:-1] and max(map(len, fields)) <= _LONGEST_SLIP:
        return fields
    words = rows.split(rows.tokens, line).cells
    if len(words) > 9 and max(map(len, words)) <= 4:
        return words
    return list(rows.bare(line))


def _is_a_whole_puzzle(line: str) -> bool:
    """Too long, or too full of repeats, for a row."""
    cells = _cells(line)
    if len(cells) > 36 and max(map(len, line.replace(",", " ").split())) > 36:
        return True
    filled = [cell for cell in cells if cell.isalnum() and cell.strip("0")]
    return len(cells) > 12 and len(filled) > len(set(filled)) + 2 and "|" not in line


def _paragraph(text: Text) -> list[Line]:
    """The lines of cells that follow, to the first gap after which they could not be one grid."""
    found: list[Line] = []
    widths: Counter[int] = Counter()
    gap: list[str] = []
    for offset, line in text.lines.ahead():
        if found and (rows.is_empty(line) or rows.is_rule(line)):
            gap.append(line)
            if len(gap) > LONGEST_GAP:
                break
            continue
        if found:
            side = widths.most_common(1)[0][0]
            if not rows.looks_like_cells(line) or rows.has_words(line) or _is_a_whole_puzzle(line):
                break
            if side >= SMALLEST_SIDE and _starts_anew(text, len(found), side, gap, offset):
                break
        found.append((text.lines.number + offset, line))
        widths[len(_cells(line))] += 1
        gap = []
    return found


def _starts_anew(text: Text, count: int, side: int, gap: list[str], offset: int) -> bool:
    following = (text.lines.peek(offset + row) or "" for row in range(side))
    if gap and count >= side - 1:
        return True
    if not gap and count != side:
        return False
    return all(rows.looks_like_cells(line) and not rows.is_rule(line) for line in following)


def _not_as_named(text: Text, line: str) -> InputError:
    return PuzzleError(f"this is not in the format {text.named}, which --from names: {quote(line)}")


def _fault_of_line(text: Text, line: str) -> InputError:
    longest = max(line.replace(",", " ").replace(":", " ").split() or [line], key=len)
    cells = list(longest) if len(longest) > 36 else _cells(line)
    side = isqrt(len(cells))
    if side**2 == len(cells) and side >= SMALLEST_SIDE:
        try:
            text.puzzle(in_rows(cells, side))
        except SymbolError as error:
            if side == 9:
                raise
            return PuzzleError(
                f"this has {len(cells)} cells, not 81; read as {side}x{side}, {error}"
            )
        if text.named:
            return _not_as_named(text, line)
    if len(cells) > 2 * PLAIN_CELLS:
        check_side(side)
        return PuzzleError(f"these {len(cells)} cells do not make a square grid: {quote(line)}")
    return wrong_length(line, len(cells))


def _fault_of_grid(text: Text, paragraph: list[Line]) -> InputError:
    def fit(splitter: rows.Splitter) -> tuple[int, int, int]:
        split = [rows.split(splitter, line).cells for _, line in paragraph[: _limits.SUDOKU_SIDE]]
        width, count = Counter(map(len, split)).most_common(1)[0]
        return -abs(width - len(paragraph)) if width > 1 else -len(paragraph) * 2, count, width

    splitter = max(rows.SPLITTERS, key=lambda splitter: fit(splitter)[:2])
    _, count, side = fit(splitter)
    grid = [rows.split(splitter, line).cells for _, line in paragraph]
    if side < SMALLEST_SIDE or 2 * count < min(len(grid), _limits.SUDOKU_SIDE):
        total = sum(len(_cells(line)) for _, line in paragraph)
        return PuzzleError(
            f"from here to line {paragraph[-1][0]} there are {total} cells, in rows of "
            f"no one length; a 9x9 puzzle has 9 rows of 9"
        )
    for (number, line), cells in zip(paragraph, grid, strict=True):
        if len(cells) != side:
            held = len(cells or _cells(line))
            reason = f"this row has {held} cells and the others have {side}: {quote(line.strip())}"
            return PuzzleError(reason, line=number)
    check_side(min(side, len(grid)))
    if len(grid) == side:
        text.puzzle(grid, lines=[number for number, _ in paragraph])
        if text.named not in (None, "grid"):
            return _not_as_named(text, paragraph[0][1])
        return PuzzleError("this grid runs on into more rows, so where it ends is unclear")
    return PuzzleError(f"this grid has {len(grid)} rows of {side} cells, and needs {side} rows")
