"""The classic file: a grid's digits with any white space between them, broken at any place."""

from collections.abc import Iterator
from math import isqrt

from gridwright import _limits
from gridwright.errors import LimitError, PuzzleError
from gridwright.sudoku.formats.cells.blocks import LONGEST_GAP
from gridwright.sudoku.formats.region_map import is_map, lone_map
from gridwright.sudoku.formats.runs import LONGEST_LINE, PLAIN_CELLS, PLAIN_SYMBOLS, plain_puzzle
from gridwright.sudoku.formats.style import SIZE, Entry, Style
from gridwright.sudoku.formats.symbols import SMALLEST_SIDE, digits_of, in_rows
from gridwright.sudoku.formats.text import Found, Text
from gridwright.sudoku.model.checker import clashes

_SYMBOLS = PLAIN_SYMBOLS.decode()
_MOST_CLASHES = 6
"""As many as two mistyped clues can cause."""
_NEAR_A_LINE = range(70, 93)
"""Lines of these lengths are damaged puzzles, and never add up with one another."""


class Reader:
    def __init__(self) -> None:
        self._no_numbers_until = 0

    def read(self, text: Text) -> Found:
        if len(text.lines.peek() or "") > LONGEST_LINE:
            return _read_overlong(text)
        if text.lines.number >= self._no_numbers_until:
            found, searched = _read_numbers(text)
            # Trying again from each of the lines searched would take quadratic time.
            self._no_numbers_until = text.lines.number + searched
            if found:
                return found
        return _read_characters(text)


def _read_overlong(text: Text) -> Found:
    """Too long for any one puzzle: either many 9x9 with no line breaks, or past the limit."""
    cells = (text.lines.peek() or "").replace(" ", "")
    is_square = isqrt(len(cells)) ** 2 == len(cells)
    if len(cells) % PLAIN_CELLS == 0 and not (is_square or cells.strip(_SYMBOLS)):
        return take(text, cells, 1)
    text.lines.skip()
    raise LimitError(f"this line is past the limit of {_limits.SUDOKU_SIDE} for the side of a grid")


def _lines(text: Text, start: int = 0) -> Iterator[tuple[int, list[str]]]:
    """The words of each line of digits to come, and the offset after it."""
    gap = 0
    # A damaged line is far likelier than one folded at 80, and its answer should not wait.
    first = text.lines.peek() or ""
    wait = len(first) not in _NEAR_A_LINE or " " in first
    for offset, line in text.lines.ahead(start, wait=wait):
        words = line.replace(",", " ").split()
        if "".join(words).strip(_SYMBOLS) or _has_decimals(line, words):
            return
        gap = 0 if words else gap + 1
        if words:
            yield offset + 1, words
        elif gap > LONGEST_GAP or offset == 0:
            return


def _has_decimals(line: str, words: list[str]) -> bool:
    """`5.0,3.0` is two cells of a grid that is damaged elsewhere, and not six cells."""
    decimals = sum(len(word) == 3 and word[0] != "." and word[1:] == ".0" for word in words)
    return decimals >= (1 if "," in line else 4)


def _runs_on(text: Text, end: int) -> bool:
    """Whether more digits follow at once, but too few for a puzzle: one is then a slip."""
    if not (text.lines.peek(end, wait=False) or "").strip():
        return False
    total = 0
    for _, words in _lines(text, end):
        total += sum(map(len, words))
        if total >= _NEAR_A_LINE.start:
            return False
    return total > 0


def _read_characters(text: Text) -> Found:
    parts: list[str] = []
    total = end = 0
    for after, words in _lines(text):
        part = "".join(words)
        if parts and len(part) == PLAIN_CELLS:
            break
        parts.append(part)
        total, end = total + len(part), after
        if total % PLAIN_CELLS == 0 and text.side in (None, 9):
            if _is_damaged(parts, 9) or (len(parts) > 1 and _runs_on(text, end)):
                return None
            cells = "".join(parts)
            return None if len(parts) > 1 and _is_jumbled(cells) else take(text, cells, end)
        if total > PLAIN_CELLS and (len(part) != len(parts[0]) or len(part) in _NEAR_A_LINE):
            return None
        if total > PLAIN_CELLS**2 or (total > PLAIN_CELLS and len(part) == 9):
            return None
    side = isqrt(total)
    if side**2 != total or side < SMALLEST_SIDE or side > 9 or _is_damaged(parts, side):
        return None
    # The first rows of a 9x9 that is cut short are no smaller puzzle.
    if {len(part) for part in parts} == {9}:
        return None
    return _take_square(text, list("".join(parts)), end)


def _is_jumbled(cells: str) -> bool:
    """Grids side by side, or a list of rows, columns and digits, are no puzzle when run on."""
    first = plain_puzzle(cells[:PLAIN_CELLS].encode())
    return sum(1 for _ in clashes(first)) > _MOST_CLASHES


def _is_damaged(parts: list[str], side: int) -> bool:
    """Rows of a grid, one short and one long, add up to the right count and the wrong puzzle."""
    widths = [len(part) for part in parts]
    if sum(widths) > side**2 and len(widths) == side and widths[0] % side == 0:
        return True  # grids side by side
    if sum(widths) > side**2 and len(widths) > 1:
        return len(set(widths[:-1])) > 1 or widths[0] in _NEAR_A_LINE or widths[-1] > widths[0]
    if len(widths) == side and all(abs(width - side) <= 2 for width in widths):
        return True
    return 2 * widths.count(side) > len(widths)


def _read_numbers(text: Text) -> tuple[Found, int]:
    """A grid past 9x9, whose numbers white space must part, or else how many lines hold none."""
    cells: list[str] = []
    widths: list[int] = []
    end, is_large, is_empty = 0, False, True
    for after, words in _lines(text):
        if not all(word == "." or word == "0" or _is_number(word) for word in words):
            break
        cells += words
        widths.append(len(words))
        end, is_large = after, is_large or any(len(word) > 1 for word in words)
        is_empty = is_empty and not "".join(words).strip("0.")
        if len(cells) >= (text.side or _limits.SUDOKU_SIDE) ** 2:
            break
        if len(cells) >= PLAIN_CELLS and not (is_large or is_empty or text.side):
            break
    side = isqrt(len(cells))
    # With no number past 9, these are a 9x9 and a part of another.
    is_square = side > 9 and side**2 == len(cells) and (is_large or is_empty or text.side)
    if is_square and 2 * widths.count(side) <= len(widths):
        return _take_square(text, cells, end), 0
    return None, end if is_large or len(cells) > PLAIN_CELLS else 0


def _is_number(word: str) -> bool:
    return word.isdigit() and len(word) <= 3 and word[0] != "0"


def _take_square(text: Text, cells: list[str], end: int) -> Found:
    rows = in_rows(cells, isqrt(len(cells)))
    try:
        digits_of(rows)
    except PuzzleError:
        return None
    _skip(text, end)
    return [text.puzzle(rows)]


def take(text: Text, cells: str, end: int) -> Found:
    _skip(text, end)
    starts = range(0, len(cells), PLAIN_CELLS)
    grids = [cells[start : start + PLAIN_CELLS] for start in starts]
    if any(map(is_map, grids)):
        raise lone_map()
    return map(text.from_81, grids)


def _skip(text: Text, end: int) -> None:
    message = "the line breaks do not mark rows, so the cells were taken in order"
    text.note(message, text.lines.number)
    text.lines.skip(end)


def _write(entry: Entry) -> str:
    width = len(str(entry.puzzle.size))
    rows = (" ".join(str(digit).rjust(width) for digit in row) for row in entry.puzzle)
    return entry.own_title() + "\n".join(rows) + "\n\n"


WRITER = Style(_write, {SIZE}, lambda error: "invalid\n\n")
