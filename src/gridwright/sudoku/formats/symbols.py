"""From the symbols of a grid to its digits: blanks, numbers and alphabets."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from operator import index
from typing import Any

from gridwright import _limits
from gridwright.errors import LimitError, OptionError, PuzzleError, quote
from gridwright.sudoku.model.geometry import Box, Grid, cell_name

Symbols = Sequence[Sequence[str]]

SMALLEST_SIDE = 4
"""Anything smaller cannot be told from a title or a scrap of a larger grid."""
BLANK_MARKS = ".0_-*xX?·•–—"
_DIGITS = "0123456789"
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
# These mix freely. Any other mark among them is more likely a slip than a blank.
_USUAL_BLANKS = {"", ".", "0"}


class SymbolError(PuzzleError):
    """A cell that holds no digit. `row` lets a reader name the line."""

    row = 0


def in_rows(cells: Sequence[str], side: int) -> Symbols:
    return [cells[start : start + side] for start in range(0, len(cells), side)]


def check_side(side: int) -> None:
    if side > _limits.SUDOKU_SIDE:
        raise LimitError(f"a side of {side} is past the limit of {_limits.SUDOKU_SIDE}")


def wrong_length(text: str, count: int) -> PuzzleError:
    return PuzzleError(f"this has {count} cells, and a 9x9 puzzle has 81: {quote(text.strip())}")


def is_blank(symbol: str) -> bool:
    return not symbol.strip(symbol[:1]) and symbol[:1] in BLANK_MARKS


def digits_of(rows: Symbols, alphabet: str | None = None) -> tuple[Grid, str | None]:
    """The digits of a square of symbols, and their alphabet unless they are numbers."""
    side = len(rows)
    if alphabet and len(alphabet) != side:
        raise PuzzleError(f"the alphabet {quote(alphabet)} does not fit a {side}x{side} grid")
    counts = Counter(chain.from_iterable(rows))
    alphabet = alphabet or guess_alphabet(counts, side)
    known = _values(alphabet, side)
    values = {symbol: known.get(symbol) or known.get(_plain_number(symbol)) for symbol in counts}
    blanks = [symbol for symbol, _ in counts.most_common() if not values[symbol]]
    blanks = [symbol for symbol in blanks if is_blank(_plain_number(symbol))]
    if blanks:
        marks = {symbol: _plain_number(symbol)[:1].lower() for symbol in blanks}
        usual = marks[blanks[0]]
        allowed = _USUAL_BLANKS if usual in _USUAL_BLANKS else {usual, ""}
        values.update({symbol: 0 for symbol in blanks if marks[symbol] in allowed})
    digits = {symbol: value for symbol, value in values.items() if value is not None}
    if len(digits) < len(values):
        raise _stray(rows, values.keys() - digits.keys(), alphabet)
    grid = tuple(tuple(map(digits.__getitem__, row)) for row in rows)
    return grid, None if alphabet == _DIGITS[1 : side + 1] and side <= 9 else alphabet


def check_empty_fields(rows: Symbols, digits: Grid) -> None:
    """Where most blanks are marked, an empty field is more likely a lost digit than a blank."""
    empties = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if not cell]
    if empties and 2 * len(empties) < sum(row.count(0) for row in digits):
        error = SymbolError(
            f"{cell_name(empties[0])} is empty, though this puzzle marks its blanks: "
            "give it its digit, or mark it too"
        )
        error.row = empties[0][0]
        raise error


def guess_alphabet(counts: Counter[str], side: int) -> str | None:
    """0-F, 1-G or A-P and their kin at other sizes, or None for numbers."""
    marks = [symbol for symbol in counts if is_blank(symbol) and symbol != "0"]
    if side >= 24 and counts["x"] + counts["X"] <= side:  # X is then a letter like the others
        marks = [mark for mark in marks if mark not in ("x", "X")]
    letters = [s for s in counts if len(s) == 1 and s.upper() in _LETTERS and s not in marks]
    numbers = [symbol for symbol in counts if symbol.isdecimal() and symbol.strip("0")]
    lettered = sum(counts[letter] for letter in letters)
    if lettered > sum(counts[number] for number in numbers) and side <= len(_LETTERS):
        last = _LETTERS[max(side - 10, 0)]
        has_no_digit = not numbers and not (counts["0"] and marks)
        if side <= 9 or has_no_digit or sum(s.upper() > last for s in letters) > len(numbers):
            return _in_case_of(letters, _LETTERS[:side])
    if side <= 9 or side > 36 or any(len(number) > 1 for number in numbers):
        return None
    from_zero, from_one = (_DIGITS + _LETTERS)[:side], (_DIGITS + _LETTERS)[1 : side + 1]
    zero_is_a_digit = 0 < counts["0"] <= side and from_one[-1] not in map(str.upper, letters)
    if zero_is_a_digit and (letters or marks):
        return _in_case_of(letters, from_zero)
    return _in_case_of(letters, from_one) if letters and len(from_one) == side else None


def checked_options(box: Any, alphabet: Any) -> tuple[Box | None, str | None]:
    """A caller's box and alphabet, the latter perhaps as a range such as 0-F."""
    if alphabet is not None:
        alphabet = checked_alphabet(_expanded(alphabet) if isinstance(alphabet, str) else alphabet)
    if box is None:
        return None, alphabet
    try:
        height, width = map(index, box)
    except (TypeError, ValueError):
        height = width = 0
    if height < 1 or width < 1:
        raise OptionError(f"a box is a height and a width, such as 2 and 3, not {quote(box)}")
    if height * width > _limits.SUDOKU_SIDE:
        raise LimitError(f"this box is past the limit of {_limits.SUDOKU_SIDE} for a side")
    if alphabet and len(alphabet) != height * width:
        raise OptionError(f"a box of {height}x{width} needs {height * width} symbols")
    return (height, width), alphabet


def checked_alphabet(alphabet: object) -> str:
    if not (isinstance(alphabet, str) and alphabet.isalnum() and len({*alphabet}) == len(alphabet)):
        raise OptionError(
            f"an alphabet is one letter or digit for each value, or a range such as 0-F, "
            f"not {quote(alphabet)}"
        )
    return alphabet


def _expanded(text: str) -> str:
    order = _DIGITS + (_LETTERS.lower() if text.islower() else _LETTERS)
    if text[1:2] == "-" and text[0] in order and len(text) > 2 and text[2] in order:
        span = order[order.index(text[0]) : order.index(text[2]) + 1]
        if span and len(text) <= len(order):
            return span + _expanded(text[3:])
    return text


def _in_case_of(letters: list[str], alphabet: str) -> str:
    return alphabet.lower() if letters and all(map(str.islower, letters)) else alphabet


@lru_cache(maxsize=16)
def _values(alphabet: str | None, side: int) -> dict[str, int]:
    if alphabet is None:
        return {str(digit): digit for digit in range(1, side + 1)}
    exact = {symbol: digit for digit, symbol in enumerate(alphabet, start=1)}
    return {symbol.swapcase(): digit for symbol, digit in exact.items()} | exact


def _plain_number(symbol: str) -> str:
    """07, 7.0 and 7E+00, as spreadsheets write them, and a full-width ７, are 7."""
    number = symbol.removesuffix("E+00").removesuffix(".0")
    if number.isdecimal() and len(number) <= 4:
        return str(int(number))
    return "" if symbol in ("-1", "None", "null", "nan", "NaN") else symbol


def _stray(rows: Symbols, strays: set[str], alphabet: str | None) -> SymbolError:
    row, column, symbol = next(
        (row, column, symbol)
        for row, symbols in enumerate(rows)
        for column, symbol in enumerate(symbols)
        if symbol in strays
    )
    wanted = f"one of {alphabet}" if alphabet else f"a number from 1 to {len(rows)}"
    advice = "; --alphabet gives other symbols" if alphabet and symbol.isalpha() else ""
    error = SymbolError(
        f"{cell_name((row, column))} holds {quote(symbol)}, "
        f"which is neither {wanted} nor this puzzle's blank{advice}"
    )
    error.row = row
    return error
