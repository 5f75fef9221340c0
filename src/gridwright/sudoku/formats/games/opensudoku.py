"""OpenSudoku's XML.

Only the tags are scanned. With no XML parser there are no entities to expand, and one damaged
game does not take the rest of the file with it.
"""

import re
from collections.abc import Iterator
from itertools import chain

from gridwright.errors import InputError, PuzzleError, quote
from gridwright.sudoku.formats.arrays import with_entries
from gridwright.sudoku.formats.cursor import Cursor
from gridwright.sudoku.formats.runs import PLAIN_CELLS, Record
from gridwright.sudoku.formats.style import Style
from gridwright.sudoku.formats.text import Text
from gridwright.sudoku.model.puzzle import Puzzle

_MARKUP = re.compile(r"(<!--|-->|<|>)")
_DATA = re.compile(r"""\sdata\s*+=\s*+(?:"([^"]*+)"|'([^']*+)')""")
_MOST_PIECES_OF_A_TAG = 1000


def read(text: Text) -> Iterator[Record]:
    tags = _tags(text.lines)
    _open_root(tags)
    for line, tag in tags:
        name = _name(tag)
        if name == "/opensudoku":
            return
        if name == "game":
            try:
                puzzle = _game(text, tag)
            except InputError as error:
                yield error.at(None, line)
            else:
                vars(puzzle).update(line=line)
                yield puzzle
    if text.lines.failure is None:
        raise PuzzleError("this file is cut short: </opensudoku> is missing")


def _open_root(tags: Iterator[tuple[int, str]]) -> None:
    reason = "this XML holds no <opensudoku>"
    for _, tag in tags:
        if tag.startswith("!ENTITY"):
            reason = "this XML declares entities, which are never expanded"
            break
        if _name(tag) == "opensudoku":
            return
        if not tag.startswith(("?", "!")):
            reason = f"this is not OpenSudoku XML: it starts with {quote(f'<{_name(tag)}>')}"
            break
    for _ in tags:
        pass
    raise PuzzleError(reason)


def _name(tag: str) -> str:
    return next(iter(tag.removesuffix("/").split(maxsplit=1)), "")


def _tags(lines: Cursor) -> Iterator[tuple[int, str]]:
    """The inside of each tag that is not in a comment, and the line where it starts."""
    pieces: list[str] | None = None
    start, in_comment = 0, False
    while (line := lines.peek()) is not None:
        number = lines.number
        lines.skip()
        for piece in _MARKUP.split(line + "\n"):
            if in_comment or piece == "<!--":
                in_comment = piece != "-->"
            elif piece in ("<", ">"):
                if pieces is not None:
                    yield start, "".join(pieces)
                pieces, start = [] if piece == "<" else None, number
            elif pieces is not None and len(pieces) < _MOST_PIECES_OF_A_TAG:
                pieces.append(piece[:20_000])


def _game(text: Text, tag: str) -> Puzzle:
    match = _DATA.search(tag)
    if match is None:
        raise PuzzleError(f"this game has no data: {quote(tag.strip())}")
    data = match[1] or match[2] or ""
    if saved := re.match(r"version: *\d+(?:\s|&#\w+;)+", data):
        return _game_in_progress(text, data[saved.end() :].strip().removesuffix("|"))
    return text.from_81("".join(data.split()))


def _game_in_progress(text: Text, data: str) -> Puzzle:
    """Value, notes and an editable flag for each cell."""
    fields = data.split("|")
    values, notes, flags = fields[0::3], fields[1::3], fields[2::3]
    if len(fields) != 3 * PLAIN_CELLS or {*map(len, values)} != {1} or {*flags} - {"0", "1"}:
        raise PuzzleError("this saved game is not 81 times a value, its notes and a flag")
    if {*notes} - {"-", "0", ""}:
        text.note("left out the player's notes, which need not list every candidate")
    givens = "".join(v if flag == "0" else "0" for v, flag in zip(values, flags, strict=True))
    return with_entries(text.from_81(givens), text.from_81("".join(values)))


WRITER = Style(
    lambda entry: '  <game data="{}"/>\n'.format("".join(map(str, chain(*entry.puzzle)))),
    set(),
    invalid=lambda error: '  <game data="invalid"/>\n',
    head=lambda first: '<?xml version="1.0" encoding="UTF-8"?>\n<opensudoku>\n',
    tail="</opensudoku>\n",
)
