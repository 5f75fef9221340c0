"""A whole puzzle on one line, with whatever people put before and after it."""

import re
from math import isqrt

from gridwright import _limits
from gridwright.errors import PuzzleError, quote
from gridwright.sudoku.formats.context import Context, Found
from gridwright.sudoku.formats.readers import rows
from gridwright.sudoku.formats.readers.building import (
    SMALLEST_SIDE,
    build,
    check_side,
    has_clashes,
    in_rows,
)
from gridwright.sudoku.formats.runs import PLAIN_CELLS, is_plain, plain_puzzle
from gridwright.sudoku.formats.symbols import BLANK_MARKS, digits_of
from gridwright.sudoku.model.puzzle import Puzzle

_FIELD = r"""[^\s,;:|=&/#"'\[\](){}]+"""
# A comment, a rating, or words such as a status, after the cells.
_REMARK = r"\s(?:#|[A-Za-z][a-z]{2,}\b(?<!xx)|\d+\.\d\b(?!\.))"
_SHORTEST_SCRAP = 20
_LONGEST_NUMBER = 5
# Lines that `read_9x9` would read as one plain puzzle: an id, the cells, a solution, a remark.
_BULK_LINE = (
    rb"(?:([0-9a-z]{1,19}+)[ \t,;]++)?+(?![1-9]{81})([.0-9]{81})"
    rb"(?:[ \t,;:](?:\d:)?+(?:[1-9]{81})?+[^\n]{0,80}+)?+\n"
)


def read_9x9(context: Context) -> Found:
    """A field of 81 cells. A full one beside it is its solution; a word before it, its id."""
    line = context.lines.peek() or ""
    fields = re.findall(_FIELD, line.partition(" #")[0])
    grids = [field for field in fields if len(field) == PLAIN_CELLS and _is_cells(field)]
    if not grids:
        return _read_with_spaces_for_blanks(context, line)
    context.lines.skip()
    if context.table is None:
        context.bulk_line = _BULK_LINE
    puzzles = [grid for grid in grids if any(mark in grid for mark in BLANK_MARKS)]
    before = fields[: fields.index(grids[0])]
    scraps = [field for field in fields if _is_a_scrap(field)]
    if scraps and not puzzles:
        raise wrong_length(scraps[0], len(scraps[0]))
    if not puzzles:
        _doubt_full_grid(context, line, grids[0], before)
    if len(puzzles) > 1 and len(grids) == len(fields):
        return [from_81(context, grid) for grid in puzzles]
    return [from_81(context, (puzzles or grids)[0], before[0] if len(before) == 1 else None)]


def from_81(context: Context, cells: str, id: str | None = None) -> Puzzle:
    if context.takes_plain_lines and is_plain(cells.encode()):
        return plain_puzzle(cells.encode(), id=id)
    return build(context, in_rows(cells, 9), id=id, title=None)


def wrong_length(text: str, count: int) -> PuzzleError:
    return PuzzleError(f"this has {count} cells, and a 9x9 puzzle has 81: {quote(text.strip())}")


def _is_a_scrap(field: str) -> bool:
    """What is left of a puzzle, beside a solution that must not be taken in its place."""
    is_long = (len(field) >= _SHORTEST_SCRAP or field.count(".") > 3) and len(field) != PLAIN_CELLS
    return is_long and (not field.strip(".0123456789") or (len(field) > 64 and _is_cells(field)))


def _doubt_full_grid(context: Context, line: str, grid: str, before: list[str]) -> None:
    """A few cells before a solution may be the start of its puzzle, or only a number."""
    for field in before:
        agrees = all(cell in (".", "0", digit) for cell, digit in zip(field, grid, strict=False))
        if agrees and ("." in field or len(field) > _LONGEST_NUMBER):
            raise wrong_length(field, len(field))
    if line.startswith((",", ";")) or (before and before[-1].isdecimal()):
        text = "the only grid on this line is full, so it was taken as the puzzle"
        context.note(text, context.lines.number - 1)


def _is_cells(field: str) -> bool:
    return not field.strip(".0123456789") or rows.looks_like_cells(field)


def _read_with_spaces_for_blanks(context: Context, line: str) -> Found:
    if len(line) != PLAIN_CELLS or line.strip(" 123456789") or "  " not in line:
        return None
    if not rows.has_repeats(list(line.replace(" ", ""))):
        return None
    context.lines.skip()
    return [from_81(context, line.replace(" ", "."))]


def read_any_size(context: Context) -> Found:
    """A square number of cells, unless they are the first row of a larger grid."""
    line = context.lines.peek() or ""
    if rows.is_rule(line):
        return None
    text = re.split(_REMARK, line, maxsplit=1)[0]
    cells_text = text.replace("/", " ") if text.count("/") >= 3 else text
    for splitter in (rows.fields, rows.tokens, rows.characters):
        cells = rows.split(splitter, cells_text).cells
        side = isqrt(len(cells))
        if side < SMALLEST_SIDE or side**2 != len(cells) or not _fits(context, cells):
            continue
        if text == line and _starts_a_grid(context, splitter, cells):
            return None
        context.lines.skip()
        if side < 9 and not context.side and _is_among_9x9_lines(context):
            _doubt_small_grid(context, line, cells)
        return [build(context, in_rows(cells, side), title=None)]
    return None


def _is_among_9x9_lines(context: Context) -> bool:
    following = context.lines.peek(wait=False) or ""
    return context.has_9x9_lines or re.match(r"[.\d]{81}(?![.\d])", following) is not None


def _doubt_small_grid(context: Context, line: str, cells: list[str]) -> None:
    """A 9x9 that is cut to a square number of cells seldom makes a sound smaller puzzle."""
    side = isqrt(len(cells))
    digits, alphabet = digits_of(in_rows(cells, side))
    if alphabet is None and has_clashes(Puzzle(digits)):
        raise wrong_length(line, len(cells))
    text = f"this line has {len(cells)} cells among 9x9 puzzles: is it cut short?"
    context.note(text, context.lines.number - 1)


def _fits(context: Context, cells: list[str]) -> bool:
    side = isqrt(len(cells))
    if context.side not in (None, side) or not any(cells):
        return False
    if side > _limits.SUDOKU_SIDE:
        if rows.looks_like_cells("".join(cells[:100])):
            context.lines.skip()
            check_side(side)
        return False
    try:
        grid, _ = digits_of(in_rows(cells, side), context.alphabet or context.declared_alphabet)
    except PuzzleError:
        return False
    # 324 digits up to 9 are four 9x9 puzzles sooner than one 18x18.
    is_several = side % 9 == 0 and side > 9 and 0 < max(map(max, grid)) <= 9
    return not is_several or context.side == side or "," in (context.lines.peek() or "")


def _starts_a_grid(context: Context, splitter: rows.Splitter, cells: list[str]) -> bool:
    """Sixteen cells may be a 4x4 or a row of a 16x16. Only then are the next lines awaited."""
    width = len(cells)
    if context.side or width > _limits.SUDOKU_SIDE or rows.has_repeats(cells):
        return False
    if width > rows.LONGEST_ALPHABET and splitter is rows.characters:
        return False
    count = 0
    for offset, line in context.lines.ahead():
        following = rows.split(splitter, line).cells
        if len(following) == width:
            if rows.has_repeats(following):
                return False
            count += 1
            if count == width or not (_fits(context, following) or rows.is_rule(line)):
                return True
        elif offset > 2 * width or not (rows.is_empty(line) or rows.is_rule(line)):
            break
    return False
