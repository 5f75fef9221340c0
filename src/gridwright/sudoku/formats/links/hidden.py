"""A link or a string that its line does not announce: among words, in a redirect, or wrapped."""

from gridwright.errors import OnNote, PuzzleError, quote
from gridwright.sudoku.formats.links import signs
from gridwright.sudoku.formats.links.lines import reader_of
from gridwright.sudoku.formats.links.surroundings import partings
from gridwright.sudoku.formats.table import link_format
from gridwright.sudoku.formats.text import Found, Text
from gridwright.sudoku.model.puzzle import Puzzle


def read(text: Text) -> Found:
    line = (text.lines.peek() or "").strip()
    link, _ = next(partings(line))
    is_hidden = link_format(link) and not (link_format(line) and line.startswith(link))
    return reader_of(_parse)(text) if is_hidden or _starts_a_wiki_killer(text, line) else None


def _parse(link: str, on_note: OnNote | None) -> Puzzle:
    if not (format := link_format(link)):
        raise PuzzleError(f"this is no link or string that is known: {quote(link)}")
    puzzle: Puzzle = format.load().parse(link, on_note)
    return puzzle


def _starts_a_wiki_killer(text: Text, line: str) -> bool:
    """It is all digits but for one comma, so its first line looks like a damaged puzzle."""
    if len(line) not in signs.WRAPPED_WIDTHS or not line[0].isdecimal():
        return False
    below = (text.lines.peek(offset, wait=False) for offset in range(1, 3 * 81 // len(line) + 1))
    return signs.is_wiki_killer(line + "".join((piece or "").strip() for piece in below))
