"""Links to SudokuPad and f-puzzles, whose id carries a puzzle in one of four formats."""

import json
import re
from collections.abc import Callable
from urllib.parse import unquote

from gridwright.errors import OnNote, PuzzleError, quote
from gridwright.sudoku.formats.fpuzzles import from_fpuzzles, to_fpuzzles
from gridwright.sudoku.formats.fpuzzles.record import CARRIES
from gridwright.sudoku.formats.links.lines import reader_of
from gridwright.sudoku.formats.links.lzstring import compress
from gridwright.sudoku.formats.links.payload import unpack
from gridwright.sudoku.formats.links.signs import SUDOKUPAD_SITE
from gridwright.sudoku.formats.links.sudokupad import abbreviated_json, drawing, scf
from gridwright.sudoku.formats.style import Style
from gridwright.sudoku.model.puzzle import Puzzle

_EXPORT = (
    "open it in f-puzzles, choose Export, and pass the long link, "
    'which holds "?load=" or "/fpuzzles"'
)


def _read_fpuzzles(payload: str, on_note: OnNote | None) -> Puzzle:
    return unpack(payload, from_fpuzzles, on_note)


def _read_drawing(payload: str, on_note: OnNote | None) -> Puzzle:
    return unpack(payload, drawing.read, on_note, abbreviated_json.decode)


def _refuse_pack(payload: str, on_note: OnNote | None) -> Puzzle:
    raise PuzzleError("the link holds a pack of puzzles, which is not read; link to one of them")


# The start of an id, and the reader of the rest.
_FORMATS: dict[str, Callable[[str, OnNote | None], Puzzle]] = {
    "fpuzzles|fpuz|(?=N4Ig)": _read_fpuzzles,
    "scl|ctc": _read_drawing,
    "scf": scf.read,
    "classic": scf.read_classic,
    "pack(?=.{20})": _refuse_pack,
}


def parse(text: str, on_note: OnNote | None = None) -> Puzzle:
    """A link, or its id alone."""
    site = re.match(SUDOKUPAD_SITE, text[:300])
    rest = text[site.end() if site else 0 :]
    if parameter := re.search(r"[?&;](?:load|puzzleid)=", rest):
        rest = rest[parameter.end() :]
    else:
        rest = rest.removeprefix("/sudoku/").removeprefix("/")
    name = unquote(re.split(r"[?&#]", rest, maxsplit=1)[0])
    if parameter and "load" in parameter[0]:
        return _read_fpuzzles(re.sub("^fpuz(zles)?", "", name), on_note)
    # A setter's own name for a puzzle may begin as a format's prefix does.
    is_own_name = re.fullmatch(r"[a-z0-9_/-]+", name) and not scf.is_whole(name)
    for start, read_rest in _FORMATS.items():
        if not is_own_name and (prefix := re.match(start, name)):
            return read_rest(name[prefix.end() :], on_note)
    raise PuzzleError(f"the link {quote(text)} only names a puzzle that is on a server; {_EXPORT}")


def to_link(puzzle: Puzzle) -> str:
    text = json.dumps(to_fpuzzles(puzzle), separators=(",", ":"), ensure_ascii=False)
    return f"https://sudokupad.app/fpuzzles{compress(text)}"


read = reader_of(parse)
WRITER = Style(lambda entry: to_link(entry.puzzle) + "\n", CARRIES)
