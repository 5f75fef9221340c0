"""The compressed JSON inside a link."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from gridwright import _limits
from gridwright.errors import LimitError, OnNote, PuzzleError
from gridwright.sudoku.formats.json_fields import Json
from gridwright.sudoku.formats.links.lzstring import decompress
from gridwright.sudoku.model.puzzle import Puzzle

# Each mending that is tried costs a whole decompression.
_LONGEST_MENDED = 8_000
_MOST_SLASHES_TRIED = 200
_LONGEST_MENDED_TEXT = 200_000

_Decoder = Callable[[str], Any]


def unpack(
    payload: str,
    read: Callable[[Json, OnNote | None], Puzzle],
    on_note: OnNote | None,
    decode: _Decoder = json.loads,
) -> Puzzle:
    """Decompress the payload, decode its text, and read the puzzle in that."""
    data: Json | None
    try:
        data = _object(payload, decode, _limits.RECORD_BYTES)
    except OverflowError:
        limit = _limits.RECORD_BYTES // _limits.MEGABYTE
        raise LimitError(f"the link's puzzle is past the limit of {limit} MB") from None
    except LimitError:
        raise
    except ValueError as error:
        if (data := _with_slash_restored(payload, decode)) is None:
            raise PuzzleError(f"the link is damaged ({error}); copy all of it again") from None
        if on_note:
            on_note('the link had lost one "/" of a "//", which was put back')
    try:
        return read(data, on_note)
    except RecursionError:  # quoting a value goes a little deeper than parsing it did
        raise PuzzleError("the link's puzzle is nested too deeply") from None


def _object(payload: str, decode: _Decoder, most_units: int) -> Json:
    # A form or a mail program turns "+" into a space. SudokuPad also takes text as it is.
    is_packed = not payload.startswith("{")
    text = decompress(payload.replace(" ", "+"), most_units) if is_packed else payload
    if sum(map(text.count, ",[{")) > _limits.LINK_VALUES:
        raise LimitError(f"the link's puzzle is past the limit of {_limits.LINK_VALUES:,} values")
    try:
        data = decode(text)
    except LimitError:
        raise
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise ValueError("it does not hold a puzzle")
    return data


def _with_slash_restored(payload: str, decode: _Decoder) -> Json | None:
    """Servers collapse "//" in a path. Mend that where only one place will do."""
    slashes = [match.start() for match in re.finditer("/+", payload[:_LONGEST_MENDED])]
    if len(payload) > _LONGEST_MENDED or len(slashes) > _MOST_SLASHES_TRIED:
        return None
    mended = []
    for at in slashes:
        with suppress(ValueError, OverflowError):
            mended.append(_object(f"{payload[:at]}/{payload[at:]}", decode, _LONGEST_MENDED_TEXT))
    return mended[0] if len(mended) == 1 else None
