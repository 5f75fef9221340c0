"""Links to f-puzzles and SudokuPad that carry their puzzle."""

import json
import re
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

from gridwright import _limits
from gridwright.errors import LimitError, OnNote, PuzzleError, quote
from gridwright.sudoku.formats.fpuzzles import from_fpuzzles, to_fpuzzles
from gridwright.sudoku.formats.links.lzstring import compress, decompress
from gridwright.sudoku.model.puzzle import Puzzle

_SITE = (
    r"(?i)(?:https?://)?(?:[\w-]+\.)*"
    r"(?:f-puzzles\.com|sudokupad\.app|crackingthecryptic\.com|tinyurl\.com)(?=[/?]|$)"
    r"|sudokupad://puzzle"
)
_BARE_PAYLOAD = r"(?:fpuzzles|fpuz)?N4Ig[\w+/%]{20}"
_EXPORT = (
    "open it in f-puzzles, choose Export, and pass the long link, "
    'which holds "?load=" or "/fpuzzles"'
)
# Each mending that is tried costs a whole decompression.
_LONGEST_MENDED = 8_000
_MOST_SLASHES_TRIED = 200
_LONGEST_MENDED_TEXT = 200_000


def is_link(text: str) -> bool:
    start = _unwrapped(text[:300])
    return bool(re.match(_SITE, start) or re.match(_BARE_PAYLOAD, start))


def from_link(text: str, on_note: OnNote | None = None) -> Puzzle:
    payload = _payload(_unwrapped(text))
    data: dict[str, Any] | None
    try:
        data = _unpack(payload, _limits.RECORD_BYTES)
    except OverflowError:
        limit = _limits.RECORD_BYTES // _limits.MEGABYTE
        raise LimitError(f"the link's puzzle is past the limit of {limit} MB") from None
    except ValueError as error:
        if (data := _with_slash_restored(payload)) is None:
            raise PuzzleError(f"the link is damaged ({error}); copy all of it again") from None
        if on_note:
            on_note('the link had lost one "/" of a "//", which was put back')
    try:
        return from_fpuzzles(data, on_note)
    except RecursionError:  # quoting a value goes a little deeper than parsing it did
        raise PuzzleError("the link's puzzle is nested too deeply") from None


def to_link(puzzle: Puzzle) -> str:
    text = json.dumps(to_fpuzzles(puzzle), separators=(",", ":"), ensure_ascii=False)
    return f"https://sudokupad.app/fpuzzles{compress(text)}"


def _unwrapped(text: str) -> str:
    return text.strip().strip("<>\"'")


def _payload(link: str) -> str:
    site = re.match(_SITE, link)
    rest = link[site.end() if site else 0 :]
    if parameter := re.search(r"[?&;](?:load|puzzleid)=", rest):
        rest = rest[parameter.end() :]
    else:
        rest = rest.removeprefix("/sudoku/").removeprefix("/")
    # A form or a mail program turns "+" into a space.
    name = unquote(re.split(r"[?&#]", rest)[0]).replace(" ", "+")
    payload = re.sub(r"^(?:fpuzzles|fpuz)", "", name)
    # A setter's own name for a puzzle may begin as a format's prefix does.
    is_own_name = re.fullmatch(r"[a-z0-9_/-]+", name)
    if (
        payload.startswith("N4Ig")
        or (parameter and "load" in parameter[0])
        or (payload != name and not is_own_name)
    ):
        return payload
    if re.match(r"(?:scl|ctc|scf).{20}", name) and not is_own_name:
        raise PuzzleError(
            f"the link holds SudokuPad's own {quote(name[:3])} format, which is not read; "
            "export the puzzle from its editor in the f-puzzles format"
        )
    raise PuzzleError(f"the link {quote(link)} only names a puzzle that is on a server; {_EXPORT}")


def _unpack(payload: str, most_units: int) -> dict[str, Any]:
    text = decompress(payload, most_units)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise ValueError("it does not hold a puzzle")
    return data


def _with_slash_restored(payload: str) -> dict[str, Any] | None:
    """Servers collapse "//" in a path. Mend that where only one place will do."""
    slashes = [match.start() for match in re.finditer("/+", payload[:_LONGEST_MENDED])]
    if len(payload) > _LONGEST_MENDED or len(slashes) > _MOST_SLASHES_TRIED:
        return None
    mended = []
    for at in slashes:
        with suppress(ValueError, OverflowError):
            mended.append(_unpack(f"{payload[:at]}/{payload[at:]}", _LONGEST_MENDED_TEXT))
    return mended[0] if len(mended) == 1 else None
