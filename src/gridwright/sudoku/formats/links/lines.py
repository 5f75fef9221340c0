"""Takes a link or a string from the lines of a text, as people paste it and mail wraps it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from gridwright import _limits
from gridwright.errors import InputError, LimitError, OnNote, quote
from gridwright.sudoku.formats.links import signs
from gridwright.sudoku.formats.links.surroundings import partings
from gridwright.sudoku.formats.runs import Record, is_plain
from gridwright.sudoku.formats.table import is_link, link_format
from gridwright.sudoku.formats.text import Found, Text
from gridwright.sudoku.model.puzzle import Puzzle

Parser = Callable[[str, OnNote | None], Puzzle]

_MOST_LINKS_ON_A_LINE = 100
_NARROWEST_WRAP = 40


class _Reading(NamedTuple):
    lines: int
    record: Record
    notes: list[str]


def reader_of(parse: Parser) -> Callable[[Text], Found]:
    """The reader, for the table of formats, of strings that `parse` understands."""

    def read(text: Text) -> Found:
        line = (text.lines.peek() or "").strip()
        if not line:
            return None
        *whole, last = _links_on(line)
        readings = [_reading(_parser_of(link, parse), [link]) for link in whole]
        readings.append(_unwrapped(_parser_of(last, parse) if whole else parse, last, text))
        text.lines.skip(readings[-1].lines)
        return (fitted(reading.record, reading.notes, text) for reading in readings)

    return read


def fitted(record: Record, notes: list[str], text: Text) -> Record:
    """Passes on the notes, and gives the puzzle the title that stood above it."""
    if isinstance(record, InputError):
        return record
    for note in dict.fromkeys(notes):
        text.warn(note)
    if text.box and text.box != record.box:
        text.note("--box is not used where a link or a string gives the shape of its own grid")
    if text.alphabet and len(text.alphabet) == record.size:
        record = replace(record, alphabet=text.alphabet)
    if text.above.title and not record.title:
        record = replace(record, title=text.above.title)
    return record


def _links_on(line: str) -> list[str]:
    """The line, cut before each link but the first."""
    starts = islice(re.finditer(r"(?<!\S)https?://", line), 1, _MOST_LINKS_ON_A_LINE)
    cuts = [0, *(start.start() for start in starts), len(line)]
    parts = [line[start:end].strip() for start, end in pairwise(cuts)]
    return parts if all(map(is_link, parts)) else [line]


def _parser_of(link: str, default: Parser) -> Parser:
    format = link_format(link)
    parse: Parser = format.load().parse if format else default
    return parse


def _unwrapped(parse: Parser, line: str, text: Text) -> _Reading:
    """The reading of the fewest lines that give the whole puzzle."""
    alone = _reading(parse, [line])
    is_whole = isinstance(alone.record, Puzzle)
    if isinstance(alone.record, LimitError) or (is_whole and len(line) < _NARROWEST_WRAP):
        return alone
    pieces = [line, *_continuation(text, wait=not is_whole)]
    # The middle of a link may look like the start of another, so that counts only as a last resort.
    own = [line, *takewhile(lambda piece: _is_no_start(piece, line), pieces[1:])]
    pieces = own if is_whole else pieces
    if len(pieces) == 1 or (is_whole and re.fullmatch(r"[A-Z]?[a-z]+", pieces[1])):
        return alone
    # The last lines may only look like more of the link.
    best = _reading(parse, pieces)
    if isinstance(best.record, LimitError) and not is_whole:
        return best
    for count in range(len(pieces) - 1, max(1, len(pieces) - 3), -1):
        best = _better(best, _reading(parse, pieces[:count]))
    best = _better(best, alone)
    if isinstance(best.record, Puzzle):
        return best
    is_wrapped = own[1:] and re.search(r"[A-Za-z:][^0-9]*+[0-9]|[0-9]{20}", own[1][:200])
    return _reading(parse, own) if is_wrapped else alone


def _better(longer: _Reading, shorter: _Reading) -> _Reading:
    is_enough = isinstance(longer.record, InputError) or longer.record == shorter.record
    return shorter if is_enough else longer


def _continuation(text: Text, *, wait: bool) -> Iterator[str]:
    """The next lines that have no spaces and start nothing, up to the first short one."""
    width = total = 0
    for _, line in islice(text.lines.ahead(1, wait=wait), _limits.LINK_LINES):
        piece = line.strip()
        if not re.fullmatch(r"(?![<\"']?https?://)[!-~]+", piece) or is_plain(piece.encode()):
            return
        yield piece
        total += len(piece)
        if 3 * len(piece) < 2 * width or total > _limits.LINK_CHARACTERS:
            return
        width = len(piece)


def _is_no_start(piece: str, first: str) -> bool:
    is_more_items = signs.is_iss(piece) and signs.is_iss_link(first) and len(piece) <= len(first)
    return is_more_items or not is_link(piece)


def _reading(parse: Parser, pieces: list[str]) -> _Reading:
    """Of the first way to part the link from the words around it that gives a puzzle."""
    errors: list[InputError] = []
    for link, words in partings("".join(_unescaped(pieces))):
        notes = [f"the words beside the link are not read: {quote(words)}"] * bool(words)
        try:
            if len(link) > (most := _limits.LINK_CHARACTERS):
                raise LimitError(f"the link is past the limit of {most:,} characters")
            return _Reading(len(pieces), parse(link, notes.append), notes)
        except LimitError as error:
            return _Reading(len(pieces), error, [])
        except InputError as error:
            errors.append(error)
    return _Reading(len(pieces), errors[0], [])


def _unescaped(pieces: list[str]) -> list[str]:
    """Quoted-printable mail ends each wrapped line with "=", and spells out a real one.

    Some programs quote a line with a ">" and no space.
    """
    if "://" in pieces[0] and all(piece.startswith(">") for piece in pieces):
        pieces = [piece.lstrip(">") for piece in pieces]
    if len(pieces) > 1 and all(piece.endswith("=") for piece in pieces[:-1]):
        return ["".join([piece[:-1] for piece in pieces[:-1]] + pieces[-1:]).replace("=3D", "=")]
    return pieces
