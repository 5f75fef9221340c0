"""Whether a first line is a title. One that could be a damaged board or row never is."""

import re
from collections import Counter
from collections.abc import Sequence

from gridwright.boggle.formats.board_line import parse_line
from gridwright.boggle.formats.board_rows import FILLER, Row
from gridwright.boggle.model.board import Size
from gridwright.errors import InputError

_COLUMN_NAMES = ("board", "boards", "grid", "letters", "puzzle", "tiles")
_LONGEST_TITLE = 500


def is_title_over_lines(text: str, following: str, size: Size | None) -> bool:
    """For a line above boards of one line each."""
    if len(text) > _LONGEST_TITLE or has_row_marks(text) or is_a_board(text, size):
        return False
    groups = re.findall(r'[^\s,;|"]+', text)
    if len(groups) == 1:
        return _is_a_name(groups[0], following)
    most_of_one_length = max(Counter(map(len, groups)).values())
    return 3 * most_of_one_length < 2 * len(groups) or _is_a_name(text, following)


def is_title_over_rows(first: Row, rows: Sequence[Row], size: Size | None) -> bool:
    """For a line above the rows of a board, which must be square unless its size is given."""
    if len(rows) == 1:
        line = rows[0].text
        return is_a_board(line, size) and is_title_over_lines(first.text, line, size)
    height, width = size or (len(rows), len(rows))
    if len(rows) != height or not all(width in {*row.widths(), len(row.filled())} for row in rows):
        return False
    if size and _looks_like_a_heading(first, rows[0].text):
        return True
    if first.parted and rows[0].parted:
        return max(map(len, first.filled())) > max(2, *map(len, rows[0].filled()))
    if width in first.widths() and not rows[0].parted:
        return first.parted and max(map(len, first.filled())) > 2
    return (
        first.parted
        or rows[0].parted
        or _is_a_name(first.text, rows[0].text)
        or min(first.widths()) > width + 1
    )


def may_be_a_title(first: str, second: str, size: Size) -> bool:
    """For a first row that fits the board, but could as well be its title or column headings."""
    height, width = size
    return width > 2 and (height == width + 1 or _looks_like_a_heading(Row(first), second))


def has_row_marks(text: str) -> bool:
    """Whether it has slashes, other than those of a date."""
    # A pattern that begins with the slash is far quicker on a line of a million tiles.
    return "/" in text and not re.search(r"/(?<=\d/)\d+/\d", text)


def is_a_board(text: str, size: Size | None) -> bool:
    try:
        parse_line(text, size)
    except InputError:
        return False
    return True


def _is_a_name(text: str, following: str) -> bool:
    """A column's name, or a word with a capital above letters of one case."""
    text = text.strip(FILLER)
    capitalised = text[:1].isupper() and text[1:3].islower() and len(text) > 2
    has_one_case = following.islower() or following.replace("Qu", "").isupper()
    return text.lower() in _COLUMN_NAMES or text.endswith(":") or (capitalised and has_one_case)


def _looks_like_a_heading(row: Row, following: str) -> bool:
    """`A,B,C,D`, or a name."""
    if row.parted:
        return "ABCDEFGHIJKLMNOPQRSTUVWXYZ".startswith("".join(row.filled()))
    return _is_a_name(row.text, following)
