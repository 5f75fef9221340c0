"""SudokuWiki's strings, alone or as the `bd` of a link: the packed ones, and the older forms."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from gridwright.errors import OnNote, PuzzleError, quote
from gridwright.sudoku.formats.draft import BOTH_DIAGONALS, Draft
from gridwright.sudoku.formats.links.address import query_value
from gridwright.sudoku.formats.links.lines import reader_of
from gridwright.sudoku.model.geometry import cell_name
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.variants.groups import windows

_CELLS = 81


class _Kind(NamedTuple):
    page: str
    """A pattern for the name of the site's page, which tells the kind of an older string."""
    fields: dict[str, int]
    """The bits of each field of a packed cell, lowest first, after the content."""
    width: int


_CAGE_BITS, _REGION_BITS, _CONTENT_BITS = {"total": 6, "colour": 3}, {"region": 4}, 10
_KINDS = {
    "M": _Kind("killer.?jigsaw", _CAGE_BITS | _REGION_BITS, 5),
    "L": _Kind("killer", _CAGE_BITS, 4),
    "J": _Kind("jigsaw", _REGION_BITS, 3),
    "X": _Kind("sudokux", {}, 2),
    "W": _Kind("windoku", {}, 2),
    "S": _Kind("", {}, 2),
}
_OTHER_GAMES = {"K": "KenKen", "D": "KenDoku"} | dict.fromkeys("TBUV", "Str8ts")
_OTHER_PAGES = r"(?i)kenken|kendoku|str8ts|colou?r"


def parse(text: str, on_note: OnNote | None = None) -> Puzzle:
    board = query_value(text, "bd")
    board, page = (text, "") if board is None else (board, text.partition("bd=")[0])
    board = "".join(board.split())
    if re.match(r"(?i)[SXWJLMKDTBUV][1-9a-z]B", board) and not re.fullmatch(
        r"\w{162}(,.*)?", board
    ):
        return _read_packed(board.upper(), on_note)
    if other := re.search(_OTHER_PAGES, page):
        raise PuzzleError(f"this link is to a variant that Gridwright lacks: {quote(other[0])}")
    kind = next(kind for kind in _KINDS if re.search(_KINDS[kind].page, page, re.IGNORECASE))
    draft = Draft(9, on_note)
    _read_map(text, draft, is_needed="region" in _KINDS[kind].fields)
    _read_older(board, draft)
    if "total" in _KINDS[kind].fields and "," not in board:
        raise PuzzleError("this link is to a killer, a variant whose cages it does not give")
    return _finished(draft, kind)


def _read_packed(board: str, on_note: OnNote | None) -> Puzzle:
    letter, side, body = board[0], int(board[1], 36), board[3:]
    if letter in _OTHER_GAMES:
        raise PuzzleError(f"this SudokuWiki string holds a {_OTHER_GAMES[letter]}, not a Sudoku")
    draft, (_, fields, width) = Draft(side, on_note), _KINDS[letter]
    if side != 9 and fields:
        raise PuzzleError("a SudokuWiki killer or jigsaw is read only at 9x9")
    if side != 9:
        width = max(1, len(body) // side**2)
    if len(body) != width * side**2 or width > 8:
        raise PuzzleError(
            f"this SudokuWiki string has {len(board)} characters, "
            f"where one that starts {board[:3]} has {3 + min(width, 8) * side**2}"
        )
    numbers, values = _numbers(body, width, 36), {}
    if fields:
        contents, shift = [number % (1 << _CONTENT_BITS) for number in numbers], _CONTENT_BITS
        for name, bits in fields.items():
            values[name] = [number >> shift & (1 << bits) - 1 for number in numbers]
            shift += bits
        numbers = [-1 if n >> shift else each for n, each in zip(numbers, contents, strict=True)]
    _read_contents(numbers, draft)
    if "region" in values:
        draft.set_regions(draft.patches(values["region"]))
    if "total" in values:
        draft.add_cages(draft.patches(values["colour"]), values["total"])
    return _finished(draft, letter)


def _read_contents(contents: Iterable[int], draft: Draft) -> None:
    """Past the clues and the player's digits come the player's candidates, which bind nothing."""
    for cell, content in zip(draft.cells, contents, strict=True):
        if not 0 <= content < 2 * draft.size + 2**draft.size:
            raise PuzzleError(f"the SudokuWiki string is damaged at {cell_name(cell)}")
        if 0 < content <= draft.size:
            draft.clues[cell] = content
        elif draft.size < content <= 2 * draft.size:
            draft.entries[cell] = content - draft.size


def _read_older(board: str, draft: Draft) -> None:
    parts = board.split(",", 2)
    lengths = [len(part) for part in parts]
    if lengths == [_CELLS]:
        draft.give(_numbers(re.sub(r"[._*xX?-]", "0", board), 1, 10))
    elif lengths == [2 * _CELLS]:
        _read_marks(board, draft)
    elif lengths == [_CELLS, 2 * _CELLS]:
        draft.add_cages(draft.patches(_numbers(parts[0], 1, 10)), _numbers(parts[1], 2, 10))
    elif lengths == [2 * _CELLS, 2 * _CELLS]:
        totals, colours = zip(*(divmod(n, 8) for n in _numbers(parts[0], 2, 32)), strict=True)
        draft.add_cages(draft.patches(colours), totals)
        _read_marks(parts[1], draft)
    else:
        amount = " and ".join(map(str, lengths))
        raise PuzzleError(f"the link's puzzle has {amount} cells, not 81; copy all of it again")


def _read_marks(text: str, draft: Draft) -> None:
    """The lowest bit marks a clue, and the rest are candidates. A lone one is a placed digit."""
    for cell, number in zip(draft.cells, _numbers(text, 2, 32), strict=True):
        candidates, is_clue = divmod(number, 2)
        if candidates.bit_count() == 1:
            (draft.clues if is_clue else draft.entries)[cell] = candidates.bit_length()
        elif is_clue:
            raise PuzzleError(f"the SudokuWiki string is damaged at {cell_name(cell)}")


def _read_map(link: str, draft: Draft, *, is_needed: bool) -> None:
    shape, layout = query_value(link, "shape"), query_value(link, "jigmap")
    if layout:
        if len(layout) != _CELLS:
            raise PuzzleError(f"the jigsaw's map (jigmap) has {len(layout)} cells, not 81")
        draft.set_regions(cells for _, cells in sorted(draft.grouped(layout).items()))
    elif shape or is_needed:
        which = f"layout {quote(shape)}" if shape else "layout"
        raise PuzzleError(
            f"this variant is a jigsaw on SudokuWiki's {which}, and the text does not hold that "
            'shape; add its regions as "&jigmap=" and 81 digits'
        )


def _numbers(text: str, width: int, base: int) -> list[int]:
    symbols = "0123456789abcdefghijklmnopqrstuvwxyz"[:base]
    if other := re.search(f"[^{symbols}{symbols.upper()}]", text):
        raise PuzzleError(f"the SudokuWiki string is damaged: it holds {quote(other[0])}")
    return [int(text[at : at + width], base) for at in range(0, len(text), width)]


def _finished(draft: Draft, kind: str) -> Puzzle:
    draft.add({"X": BOTH_DIAGONALS, "W": windows(draft.size)}.get(kind, ()))
    return draft.puzzle()


read = reader_of(parse)
