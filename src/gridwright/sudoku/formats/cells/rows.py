"""The ways in which one line may be a row of cells.

A splitter gives the cells box by box, or None if the line is not written its way.
"""

import re
from collections.abc import Callable
from functools import lru_cache, partial

from gridwright.sudoku.formats.runs import LONGEST_LINE
from gridwright.sudoku.formats.symbols import BLANK_MARKS

Boxes = list[list[str]]
Splitter = Callable[[str], Boxes | None]

LONGEST_ALPHABET = 36
"""Digits and letters. A longer row needs numbers, and white space between them."""

_LONG_LINE = 2000
# Blanks side by side, more digits than a date has, or fields of one digit or none.
_RUN_OF_CELLS = r"(?<![A-Za-z.])\.\.|[.\d]{11}|\d{9}|(?:[,;\t]\d?(?=[,;\t])){4}"
_BARS = "|!¦│┃║┆┊╎"
_DASHES = "-=–—─━═┄┈╌"
_RULE_CHARACTERS = frozenset(
    _BARS + _DASHES + "+*.:'`,;_~# \t" + "".join(map(chr, range(0x2500, 0x2580)))
)
_ONE_BAR = str.maketrans(dict.fromkeys(_BARS, "|"))
_TO_SPACES = str.maketrans(dict.fromkeys(_BARS + ',;"', " "))
_CELL_CHARACTERS = frozenset("0123456789" + BLANK_MARKS)
_SEPARATORS = str.maketrans("", "", _BARS + ",;\"'[](){} \t")


def is_rule(line: str) -> bool:
    """Whether the line could be a drawn border. With `-` blanks, so could an empty row."""
    if not _RULE_CHARACTERS.issuperset(line):
        return False
    if "+" in line:
        return True
    dashes = sum(map(line.count, _DASHES))
    return dashes > line.count(".") or line.count("_") > 16 > line.count(" ") == 0


def is_empty(line: str) -> bool:
    """Blank, a spreadsheet's empty row, or bars alone."""
    return not line.translate(_SEPARATORS)


def has_bars(line: str) -> bool:
    return line.translate(_ONE_BAR).count("|") >= 2


def bare(line: str) -> str:
    return line.translate(_SEPARATORS)


def looks_like_cells(line: str) -> bool:
    """Cells, perhaps damaged, and not prose."""
    line = line[:_LONG_LINE]
    text = bare(line)
    if 2 * sum(char in _CELL_CHARACTERS for char in text) > len(text):
        return True
    words = line.translate(_TO_SPACES).split()
    if max(map(line.count, ",;\t")) >= 3 and 2 * sum(map(_is_small_number, words)) > len(words):
        return True
    if len(words) >= 4 and 4 * sum(len(word) == 1 for word in words) >= 3 * len(words):
        return True
    if len(words) != 1 or len(text) < 15 or not (text.isupper() or text.islower()):
        return False
    is_a_word = len(text) < 24 and text.lower().strip(".0123456789abcdefghijklmnop")
    return text.replace(".", "").isalnum() and not is_a_word


def _is_small_number(word: str) -> bool:
    return len(word) <= 2 and word.isdecimal()


def has_words(line: str) -> bool:
    """Whether this is prose such as `Top 1465`, however many digits it holds."""
    line = line[:_LONG_LINE]
    if re.search(_RUN_OF_CELLS, line):
        return False
    words = re.findall(r"(?<![\w.-])(?:[A-Za-z]{3,}|No)\b", line)
    return any(word.istitle() or word.lower().strip("abcdefx") for word in words) and " " in line


def _segments(line: str) -> list[str]:
    return [part for part in line.translate(_ONE_BAR).split("|") if part and not part.isspace()]


def fields(line: str) -> Boxes | None:
    """5,3,,,7 as spreadsheets save it."""
    separator = max(",;\t", key=line.count)
    if separator not in line:
        return None
    cells = [field.strip().strip('"').strip() for field in line.split(separator)]
    return None if any(" " in cell for cell in cells) else [cells]


def tokens(line: str) -> Boxes | None:
    """5 3 . | . 7, with `?` or `!` after a cell that a scan doubts or corrects."""
    if "|" in line and ("?" in line or "!" in line):
        line = re.sub(r"(?<=[\w.])[?!]", " ", line)
    for separator in ",;\"'[]":
        line = line.replace(separator, " ")
    return [part.split() for part in _segments(line)]


def characters(line: str) -> Boxes | None:
    """53.|.7. with any spacing."""
    return [list(bare(part)) for part in _segments(line) if bare(part)]


def _columns(line: str, width: int, pitch: int, margin: int) -> Boxes | None:
    """| 5 3   |   7   | where only its position tells which cell a digit is in."""
    line = line.translate(_ONE_BAR)
    if "|" not in line or "." in line:
        return None
    parts = line.split("|")
    length = len(parts[1])
    if line.lstrip().startswith("|") and line.rstrip().endswith("|") and len(parts) > 3:
        parts = parts[1:-1]
    else:
        parts = [parts[0].rjust(length), *parts[1:-1], parts[-1].rstrip().ljust(length)]
    if (length - 2 * margin - width) % pitch or any(len(part) != length for part in parts):
        return None
    starts = range(margin, length - margin, pitch)
    boxes = [[part[at : at + width].strip() for at in starts] for part in parts]
    return boxes if "".join(map("".join, boxes)) == bare(line) else None


def spaced_blanks(line: str) -> Boxes | None:
    """Nine characters, with a space for a blank."""
    return [[char.strip() for char in line]] if len(line) == 9 else None


SPLITTERS: tuple[Splitter, ...] = (
    tokens,
    fields,
    characters,
    *(
        partial(_columns, width=width, pitch=pitch, margin=margin)
        for width, pitch, margin in ((1, 2, 1), (1, 4, 1), (2, 3, 1), (1, 3, 1), (1, 1, 0))
    ),
    spaced_blanks,
)


class Row:
    """A line as one splitter sees it."""

    __slots__ = ("box_widths", "cells")

    def __init__(self, boxes: Boxes) -> None:
        self.cells = [cell for box in boxes for cell in box]
        self.box_widths = {len(box) for box in boxes}


def split(splitter: Splitter, line: str) -> Row:
    """A row with no cells if the line is not written this way."""
    line = line.partition(" # ")[0]
    if len(line) < _LONG_LINE:
        return _split_short(splitter, line)
    return Row((len(line) <= LONGEST_LINE and splitter(line)) or [])


@lru_cache(maxsize=512)
def _split_short(splitter: Splitter, line: str) -> Row:
    return Row(splitter(line) or [])


def has_blanks(cells: list[str]) -> bool:
    return not all(cell.strip(BLANK_MARKS) for cell in cells)


def has_repeats(cells: list[str]) -> bool:
    """Whether the cells are too alike to be one row."""
    filled = [cell for cell in cells if cell.strip(BLANK_MARKS)]
    return len(set(filled)) < len(filled)
