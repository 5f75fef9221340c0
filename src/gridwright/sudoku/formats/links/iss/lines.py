"""Which lines of a text make one ISS puzzle.

ISS lets one puzzle run over many lines, and a list has one puzzle a line. They are told apart by
whether the lines are rivals: whether they state the same part of a puzzle twice.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from gridwright import _limits
from gridwright.errors import InputError, LimitError
from gridwright.sudoku.formats.links import signs
from gridwright.sudoku.formats.links.iss.reader import OTHER_TYPES, parse
from gridwright.sudoku.formats.links.iss.types import TYPES
from gridwright.sudoku.formats.links.lines import fitted, reader_of
from gridwright.sudoku.formats.links.signs import WRAPPED_WIDTHS
from gridwright.sudoku.formats.runs import is_plain
from gridwright.sudoku.formats.text import Found, Text

_FEWEST_CLUES = 17
_FEWEST_SHARED_CELLS = 3
_EVERY_CELL = frozenset(f"r{row}c{column}" for row in range(1, 10) for column in range(1, 10))


class _Line(NamedTuple):
    text: str
    end: int
    """The offset of the line after it."""
    follows_a_blank: bool


class _Claims:
    """The cells that each type of item has named so far."""

    def __init__(self) -> None:
        self._cells: defaultdict[str, set[str]] = defaultdict(set)
        self._clues: dict[str, str] = {}
        self._has_whole_line = False

    def add(self, line: _Line) -> bool:
        """Whether the line is a rival of those before it."""
        cells, clues = _named(line.text)
        has_items, has_clues = line.text.count(".") != 1, len(clues) >= _FEWEST_CLUES
        # Such a line could be a puzzle by itself. A section may be as long, after a blank line.
        is_long = len(line.text) >= WRAPPED_WIDTHS.stop
        is_mixed = len(cells) > 1 and any(cells.values())
        is_whole = has_clues or (has_items and (is_long or is_mixed or "" in cells))
        shared = sum(len(self._cells[name] & cells[name]) for name in cells if name)
        is_rival = (
            ("Shape" in cells and bool(self._cells["Shape"]))
            or (has_items and shared >= _FEWEST_SHARED_CELLS)
            or any(self._clues.get(cell, digit) != digit for cell, digit in clues.items())
            or (has_clues and len(self._clues) >= _FEWEST_CLUES)
            or (is_whole and self._has_whole_line and not line.follows_a_blank)
        )
        for name in cells:
            self._cells[name] |= cells[name]
        self._clues |= clues
        self._has_whole_line |= is_whole
        return is_rival


class Reader:
    def __init__(self) -> None:
        self._is_list, self._is_first = False, True

    def read(self, text: Text) -> Found:
        first = (text.lines.peek() or "").strip()
        if signs.is_iss_link(first) or first.startswith(tuple("'\"`")) or _has_a_remark(first):
            return reader_of(parse)(text)
        if not first:
            return None
        if (
            signs.is_killer(first)
            and text.named != "iss"
            and (self._is_list or not _items_follow(text))
        ):
            return None
        try:
            lines = self._of_one_puzzle(text)
        except LimitError as error:
            text.lines.stop(error.at(text.source.name, text.lines.number))
            return []
        whole = "".join(("\n\n" if line.follows_a_blank else "\n") + line.text for line in lines)
        start = text.lines.number
        notes: list[str] = []
        is_below_a_grid = self._is_first and text.above.has_9x9_lines
        text.lines.skip(lines[-1].end)
        if len(lines) > 1:
            text.note(
                f"lines {start} to {text.lines.number - 1} were read as one ISS puzzle; "
                'to part puzzles, start each with ".Shape~9x9"',
                topic="ISS lines",
            )
        elif is_below_a_grid and not self._is_list and ".~" not in whole:
            notes.append("this string was read apart from the grid above; --from iss joins them")
        self._is_first = False
        try:
            return [fitted(parse(whole.strip(), notes.append), notes, text)]
        except InputError as error:
            return [error]

    def _of_one_puzzle(self, text: Text) -> list[_Line]:
        lines: list[_Line] = []
        claims = _Claims()
        for line in _lines(text):
            if self._is_list:
                return [line]
            is_apart = lines and not line.follows_a_blank and not _has_items(line, lines[-1])
            if not (claims.add(line) or is_apart):
                lines.append(line)
                continue
            is_headed = all(each.text.startswith(".Shape") for each in (lines[0], line))
            is_paragraph = line.follows_a_blank and not all(x.follows_a_blank for x in lines[1:])
            if is_headed or is_paragraph:
                return lines
            self._is_list = True
            if _has_items(line, lines[-1]):
                text.note("each ISS line was read as a puzzle of its own; join them to get one")
            return lines[:1]
        return lines


def _lines(text: Text) -> Iterator[_Line]:
    """The lines of ISS text that come next, less comments, and with wrapped ones joined."""
    held: _Line | None = None
    follows_a_blank, total, width = False, 0, 0
    for offset, line in text.lines.ahead():
        line, total = line.strip(), total + len(line)
        if not line or line.startswith("#"):
            follows_a_blank = follows_a_blank or not line
        elif held and not follows_a_blank and _continues(held.text, line, width):
            held = held._replace(text=held.text + line, end=offset + 1)
        elif not held or text.named == "iss" or _is_section(line, follows_a_blank):
            yield from [held] if held else []
            held, follows_a_blank = _Line(line, offset + 1, follows_a_blank), False
        else:
            break
        width = len(line)
        if offset > _limits.LINK_LINES or total > _limits.LINK_CHARACTERS:
            most = f"{_limits.LINK_LINES:,} lines or {_limits.LINK_CHARACTERS:,} characters"
            raise LimitError(f"this ISS string is past the limit of {most}")
    yield from [held] if held else []


def _continues(above: str, line: str, width_above: int) -> bool:
    # Mail cuts every line but the last to one width, and may cut just before an item.
    if len(line) <= width_above and width_above in WRAPPED_WIDTHS and signs.is_iss(line):
        has_items = above.count(".") + line.count(".") > 2
        is_cut = len(above) > width_above or (len(line) == width_above and has_items)
        return is_cut and not len(above) % width_above and not line.startswith(".Shape")
    if _is_section(line, follows_a_blank=True) or not re.fullmatch(r"[\w~.%= -]+", line):
        return False
    is_word = re.fullmatch(r"[A-Z]?[a-z]{3,}|.* .*|[0-9.]{4,}", line)
    ends_a_type = above[-30:].rpartition(".")[2] + line in (*TYPES, *OTHER_TYPES)
    return "~" in line or ends_a_type or (width_above >= WRAPPED_WIDTHS.start and not is_word)


def _is_section(line: str, follows_a_blank: bool) -> bool:
    return (
        signs.is_iss(line) or signs.is_killer(line) or (follows_a_blank and is_plain(line.encode()))
    )


def _has_a_remark(line: str) -> bool:
    """ISS drops white space, but words after the last item are no part of it."""
    remark = line.partition(" ")[2]
    return signs.is_iss(line) and bool(re.fullmatch(r"#.*|\W*[A-Za-z]{2,} [^~]*", remark))


def _has_items(*lines: _Line) -> bool:
    return all(signs.is_iss(line.text) for line in lines)


def _items_follow(text: Text) -> bool:
    below = [(text.lines.peek(offset, wait=False) or "").strip() for offset in (1, 2)]
    return not below[0] and signs.is_iss(below[1])


def _named(line: str) -> tuple[dict[str, set[str]], dict[str, str]]:
    """The cells, rows and columns that each type names, and the clues."""
    if signs.is_killer(line):
        return {"Cage": set(_EVERY_CELL)}, {}
    if is_plain(line.encode()):
        return {}, {f"r{n // 9 + 1}c{n % 9 + 1}": d for n, d in enumerate(line) if d not in ".0"}
    cells: defaultdict[str, set[str]] = defaultdict(set)
    for item in filter(None, line[: _limits.ISS_ARGUMENTS].split(".")):
        name, _, arguments = item.partition("~")
        cells[name].update(re.findall(r"\b(?:r\wc\w|[rc]\w|\d+x\d+)\b", arguments.lower()))
    return cells, dict(re.findall(r"~(r\wc\w)_(\d+)\b", line[: _limits.ISS_ARGUMENTS].lower()))
