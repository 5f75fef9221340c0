"""The address of Gridwright's own page: `#sudoku?puzzle=`, then a puzzle in any format.

To fit a QR code, `packed=` may stand for `puzzle=`: the same text through zlib and URL-safe base64.
"""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace
from itertools import chain
from urllib.parse import parse_qs

from gridwright import _limits
from gridwright.errors import InputError, LimitError, OnNote, PuzzleError, quote
from gridwright.sudoku.formats import puzzles
from gridwright.sudoku.formats.links.lines import reader_of
from gridwright.sudoku.formats.records import puzzle_to_json, setters_fields
from gridwright.sudoku.model.puzzle import Puzzle

_MARK = "#sudoku?"


def parse(text: str, on_note: OnNote | None = None) -> Puzzle:
    keys = parse_qs(text.partition(_MARK)[2])
    shared = _unpacked(keys["packed"][0]) if "packed" in keys else keys.get("puzzle", [""])[0]
    if not shared or _MARK in shared:
        raise PuzzleError(f"the page's address {quote(text)} holds no puzzle")
    try:
        return replace(puzzles.parse(shared, on_note=on_note), line=None)
    except InputError as error:
        raise type(error)(f"in the page's address: {error.reason}") from None


def page_address(puzzle: Puzzle, site: str) -> str:
    """A short address that opens the puzzle. It never holds a solution."""
    record = puzzle_to_json(puzzle) | setters_fields(replace(puzzle, stated_solution=None))
    if puzzle.size == 9 and len(record) == 1:
        return f"{site}{_MARK}puzzle={''.join(map(str, chain(*puzzle.clues)))}"
    text = json.dumps(record, separators=(",", ":"), ensure_ascii=False)
    packed = urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode()
    return f"{site}{_MARK}packed={packed.rstrip('=')}"


def _unpacked(packed: str) -> str:
    stream = zlib.decompressobj()
    damaged = PuzzleError("the page's address is damaged; copy all of it again")
    try:
        data = stream.decompress(urlsafe_b64decode(f"{packed}=="), _limits.LINK_CHARACTERS)
        text = data.decode() if stream.eof else None
    except (ValueError, zlib.error):
        raise damaged from None
    if stream.unconsumed_tail:
        most = _limits.LINK_CHARACTERS
        raise LimitError(f"the address's puzzle is past the limit of {most:,} characters")
    if text is None:
        raise damaged
    return text


read = reader_of(parse)
