"""A whole puzzle on one line, with whatever people put before and after it."""

import re
from itertools import chain
from math import isqrt

from gridwright import _limits
from gridwright.errors import PuzzleError, quote
from gridwright.sudoku.formats.cells import jigsaw, rows
from gridwright.sudoku.formats.grid_text import render_line
from gridwright.sudoku.formats.region_map import is_map, lone_map, with_regions
from gridwright.sudoku.formats.remarks import doubt
from gridwright.sudoku.formats.runs import PLAIN_CELLS
from gridwright.sudoku.formats.style import ALPHABET, SIZE, Style
from gridwright.sudoku.formats.symbols import (
    BLANK_MARKS,
    SMALLEST_SIDE,
    check_side,
    digits_of,
    in_rows,
    wrong_length,
)
from gridwright.sudoku.formats.text import Found, Text
from gridwright.sudoku.model.checker import first_clash
from gridwright.sudoku.model.puzzle import Puzzle

_FIELD = r"""[^\s,;:|=&/#"'\[\](){}]+"""
# A comment, a rating, or words such as a status, after the cells.
_REMARK = r"\s(?:#|[A-Za-z][a-z]{2,}\b(?<!xx)|\d+\.\d\b(?!\.))"
_SHORTEST_SCRAP = 20
_LONGEST_NUMBER = 5
# It is no map of regions, in which the first cell has a neighbour with its own digit.
_SOLUTION = rb"(?:\d:)?+(?P<stated_solution>([1-9])(?!\4|.{8}\4)[1-9]{80})?+"
_REMARK_WITHOUT_CELLS = rb"(?:[^\n]{0,19}+(?=\n)|(?![^\n]*?[.0-9]{20})[^\n]{0,80}+)"


def read(text: Text) -> Found:
    line = text.lines.peek() or ""
    fields = re.findall(_FIELD, line.partition(" #")[0])
    if puzzles := _read_jigsaw(text, fields) or _read_9x9(text, line, fields):
        return chain(puzzles, text.runs(_pattern_like(line, puzzles[0])))
    return _read_with_spaces_for_blanks(text, line) or _read_any_size(text, line)


def _pattern_like(line: str, puzzle: Puzzle) -> bytes:
    """Lines of an id, 81 plain cells, a solution and a remark, parted as this one is."""
    gap = b" " + bytes(separator for separator in b",;\t" if chr(separator) in line)
    start = rb"(?:(?P<id>[0-9a-z]{1,19}+)[%b]++)?+(?![1-9]{81})(?P<cells>[.0-9]{81})" % gap
    solution = _SOLUTION if puzzle.stated_solution else b""
    return rb"%b(?:[%b:]%b%b)?+\n" % (start, gap, solution, _REMARK_WITHOUT_CELLS)


def _read_jigsaw(text: Text, fields: list[str]) -> list[Puzzle]:
    """Clues and a map of their regions, in either order."""
    fields = [part for field in fields for part in _parted_from_a_map(field)]
    labels = next(filter(is_map, fields), None)
    if labels is None:
        return []
    may_be_for_above = text.lines.number == text.above.list_end
    text.lines.skip()
    others = [field for field in fields if field is not labels]
    if not (others or may_be_for_above) and _is_clues(text.lines.peek() or "", len(labels)):
        text.warn("the line above the clues was read as a map of the regions")
        others = [text.lines.take()]
    cells = next((field for field in others if len(field) == len(labels)), None)
    if cells is None:
        raise lone_map()
    puzzle = text.puzzle(in_rows(cells, isqrt(len(cells))), title=None)
    return [with_regions(_with_other_fields(text, puzzle, others, cells), labels)]


def _parted_from_a_map(field: str) -> tuple[str, ...]:
    halves = field[: len(field) // 2], field[len(field) // 2 :]
    return halves if not len(field) % 2 and sum(map(is_map, halves)) == 1 else (field,)


def _is_clues(line: str, count: int) -> bool:
    return len(line) == count and not line.strip(".0123456789") and not is_map(line)


def _read_9x9(text: Text, line: str, fields: list[str]) -> list[Puzzle]:
    """A field of 81 cells, or several and nothing else."""
    grids = [field for field in fields if len(field) == PLAIN_CELLS and _is_cells(field)]
    if not grids:
        return []
    text.lines.skip()
    puzzles = [grid for grid in grids if any(mark in grid for mark in BLANK_MARKS)]
    scraps = [field for field in fields if _is_a_scrap(field)]
    if scraps and not puzzles:
        raise wrong_length(scraps[0], len(scraps[0]))
    if not puzzles:
        _doubt_full_grid(text, line, grids[0], fields[: fields.index(grids[0])])
    if len(puzzles) > 1 and len(grids) == len(fields):
        return [text.from_81(grid) for grid in puzzles]
    cells = (puzzles or grids)[0]
    puzzle = _with_other_fields(text, text.from_81(cells), fields, cells)
    return [puzzle if puzzle.rules else jigsaw.with_map_below(text, puzzle)]


def _with_other_fields(text: Text, puzzle: Puzzle, fields: list[str], cells: str) -> Puzzle:
    """One word before the grids is the id, a full grid is the solution, and the rest a remark."""
    if len(fields) == 1:
        return puzzle
    rest = list(fields)
    rest.remove(cells)
    if len(fields[0]) != len(cells) == len(fields[1]):
        vars(puzzle).update(id=fields[0])
    digits = "123456789"[: puzzle.size]
    for field in rest:
        if len(field) == len(cells) and not field.strip(digits) and not puzzle.stated_solution:
            solution = in_rows(field, puzzle.size)
            vars(puzzle).update(stated_solution=tuple(tuple(map(int, row)) for row in solution))
        elif field != puzzle.id and (len(field) == len(cells) or _is_a_scrap(field)):
            text.warn(f"the {len(field)} cells beside the puzzle are not read: {quote(field)}")
    remark = [field for field in rest if len(field) < len(cells)]
    if len(labels := "".join(remark)) == len(cells) and is_map(labels):
        return with_regions(puzzle, labels)
    doubt(" ".join(remark), text.warn)
    return puzzle


def _is_a_scrap(field: str) -> bool:
    """What is left of a puzzle, beside a solution that must not be taken in its place."""
    is_long = (len(field) >= _SHORTEST_SCRAP or field.count(".") > 3) and len(field) != PLAIN_CELLS
    return is_long and (not field.strip(".0123456789") or (len(field) > 64 and _is_cells(field)))


def _doubt_full_grid(text: Text, line: str, grid: str, before: list[str]) -> None:
    """A few cells before a solution may be the start of its puzzle, or only a number."""
    for field in before:
        agrees = all(cell in (".", "0", digit) for cell, digit in zip(field, grid, strict=False))
        if agrees and ("." in field or len(field) > _LONGEST_NUMBER):
            raise wrong_length(field, len(field))
    if line.startswith((",", ";")) or (before and before[-1].isdecimal()):
        message = "the only grid on this line is full, so it was taken as the puzzle"
        text.note(message, text.lines.number - 1)


def _is_cells(field: str) -> bool:
    return not field.strip(".0123456789") or rows.looks_like_cells(field)


def _read_with_spaces_for_blanks(text: Text, line: str) -> Found:
    if len(line) != PLAIN_CELLS or line.strip(" 123456789") or "  " not in line:
        return None
    if not rows.has_repeats(list(line.replace(" ", ""))):
        return None
    text.lines.skip()
    return [text.from_81(line.replace(" ", "."))]


def _read_any_size(text: Text, line: str) -> Found:
    """A square number of cells, unless they are the first row of a larger grid."""
    if rows.is_rule(line):
        return None
    content = re.split(_REMARK, line, maxsplit=1)[0]
    cells_text = content.replace("/", " ") if content.count("/") >= 3 else content
    for splitter in (rows.fields, rows.tokens, rows.characters):
        cells = rows.split(splitter, cells_text).cells
        side = isqrt(len(cells))
        if side < SMALLEST_SIDE or side**2 != len(cells) or not _fits(text, cells):
            continue
        if content == line and text.named != "line" and _starts_a_grid(text, splitter, cells):
            return None
        text.lines.skip()
        if side < 9 and not text.side and _is_among_9x9_lines(text):
            _doubt_small_grid(text, line, cells)
        doubt(line[len(content) :].partition("#")[0], text.warn)
        return [jigsaw.with_map_below(text, text.puzzle(in_rows(cells, side), title=None))]
    return None


def _is_among_9x9_lines(text: Text) -> bool:
    following = text.lines.peek(wait=False) or ""
    return text.above.has_9x9_lines or re.match(r"[.\d]{81}(?![.\d])", following) is not None


def _doubt_small_grid(text: Text, line: str, cells: list[str]) -> None:
    """A 9x9 that is cut to a square number of cells seldom makes a sound smaller puzzle."""
    side = isqrt(len(cells))
    digits, alphabet = digits_of(in_rows(cells, side))
    if alphabet is None and first_clash(Puzzle(digits)):
        raise wrong_length(line, len(cells))
    message = f"this line has {len(cells)} cells among 9x9 puzzles: is it cut short?"
    text.note(message, text.lines.number - 1)


def _fits(text: Text, cells: list[str]) -> bool:
    side = isqrt(len(cells))
    if text.side not in (None, side) or not any(cells):
        return False
    if side > _limits.SUDOKU_SIDE:
        if rows.looks_like_cells("".join(cells[:100])):
            text.lines.skip()
            check_side(side)
        return False
    try:
        grid, _ = digits_of(in_rows(cells, side), text.alphabet)
    except PuzzleError:
        return False
    # 324 digits up to 9 are four 9x9 puzzles sooner than one 18x18.
    is_several = side % 9 == 0 and side > 9 and 0 < max(map(max, grid)) <= 9
    return not is_several or text.side == side or "," in (text.lines.peek() or "")


def _starts_a_grid(text: Text, splitter: rows.Splitter, cells: list[str]) -> bool:
    """Sixteen cells may be a 4x4 or a row of a 16x16. Only then are the next lines awaited."""
    width = len(cells)
    if text.side or width > _limits.SUDOKU_SIDE or rows.has_repeats(cells):
        return False
    if width > rows.LONGEST_ALPHABET and splitter is rows.characters:
        return False
    count = 0
    for offset, line in text.lines.ahead():
        following = rows.split(splitter, line).cells
        if len(following) == width:
            if rows.has_repeats(following):
                return False
            count += 1
            if count == width or not (_fits(text, following) or rows.is_rule(line)):
                return True
        elif offset > 2 * width or not (rows.is_empty(line) or rows.is_rule(line)):
            break
    return False


WRITER = Style(
    lambda entry: entry.alphabet_comment + render_line(entry.puzzle) + "\n",
    {SIZE, ALPHABET},
    write_run=lambda run: run.data.replace(b"0", b"."),
)
