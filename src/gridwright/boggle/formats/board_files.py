"""Files of boards: each over several lines, or one on each line."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, islice
from typing import Any, NoReturn

from gridwright import _limits
from gridwright._text import FilePath, Source
from gridwright.boggle.formats.board_line import from_data, parse_line
from gridwright.boggle.formats.board_rows import (
    FILLER,
    SMALLEST_SQUARE,
    Row,
    cut_line,
    join_rows,
    plain_board,
    sized,
)
from gridwright.boggle.formats.sources import open_source
from gridwright.boggle.formats.titles import (
    has_row_marks,
    is_a_board,
    is_title_over_lines,
    is_title_over_rows,
    may_be_a_title,
)
from gridwright.boggle.model.board import Board, Size, SizeLike, check_cell_count, checked_size
from gridwright.boggle.model.results import Built
from gridwright.errors import BoardError, InputError, LimitError, OnNote, located, quote

BoardLike = Board | str | Sequence[str] | Sequence[Sequence[str]] | Any
"""Board text, rows as strings, rows of tiles, or an array of those."""

Line = tuple[int, str]

_DIMENSIONS = r"(\d{1,9})(?:[ \t,;x×\"]+(\d{1,9}))?"


def as_board(board: BoardLike, size: Size | None = None, on_note: OnNote | None = None) -> Board:
    if isinstance(board, Built) and board.board:
        board = board.board
    if isinstance(board, Board):
        return sized(board, size)
    if not isinstance(board, str):
        return from_data(board, size)
    if board.isascii() and board.isprintable() and 0 < len(board.strip(FILLER)) < 1000:
        return parse_line(board, size, on_note)
    return parse(board, size=size, on_note=on_note)


def parse(
    text: str | Source, *, size: SizeLike | None = None, on_note: OnNote | None = None
) -> Board:
    """The one board of a text."""
    source = text if isinstance(text, Source) else Source.from_text(text)
    records = _records(source, None if size is None else checked_size(size), on_note)
    _, first = next(records)
    if isinstance(first, InputError):
        raise first
    if second := next(records, None):
        raise BoardError("one board is wanted, and here is a second").at(source.name, second[0])
    return first


def read(
    path: FilePath | Source,
    *,
    size: SizeLike | None = None,
    language: str = "en",
    charset: str | None = None,
    on_note: OnNote | None = None,
) -> Iterator[tuple[int, Board | InputError]]:
    """Each board of a file, or why it cannot be read, after the number of its first line."""
    source = open_source(path, language, charset, on_note)
    return _records(source, None if size is None else checked_size(size), on_note)


def _records(
    source: Source, size: Size | None, on_note: OnNote | None
) -> Iterator[tuple[int, Board | InputError]]:
    lines = (line for line in source.lines() if line[1].strip(FILLER))
    head = [next(lines, None) or _no_board(source)]
    if not _is_whole_board(head[0][1]) and (second := next(lines, None)):
        head.append(second)
    if not _has_a_board_on_each_line(head):
        try:
            yield from _read_paragraphs(chain(head, lines), source, size, on_note)
        except LimitError as error:
            raise error.at(source.name) from None
        return
    if len(head) == 2 and is_title_over_lines(head[0][1], head[1][1], size):
        _note_title(head.pop(0), source, on_note)
    for number, text in chain(head, lines):
        try:
            yield number, parse_line(text, size, on_note)
        except InputError as error:
            yield number, error.at(source.name, number if source.name or number > 1 else None)


def blocks_of_lines(
    source: Source, size: Size | None, on_note: OnNote | None
) -> Iterator[tuple[int, bytes]]:
    """Runs of lines that each hold a board or are blank, with the number of the first."""
    blocks = _numbered(source.blocks())
    held: list[tuple[int, bytes]] = []
    head: list[Line] = []
    for number, block in blocks:
        lines = enumerate(block.decode().split("\n"), start=number)
        if filled := list(islice((line for line in lines if line[1].strip(FILLER)), 2)):
            held.append((number, block))
            head += filled
            if len(head) > 1 or has_row_marks(head[0][1]) or is_a_board(head[0][1], size):
                break
    if not head:
        _no_board(source)
    if len(head) > 1 and is_title_over_lines(head[0][1], head[1][1], size):
        _note_title(head[0], source, on_note)
        (number, block), after_title = held[0], head[0][0] + 1
        held[0] = after_title, block.split(b"\n", after_title - number)[-1]
    yield from chain(held, blocks)


def _numbered(blocks: Iterable[bytes]) -> Iterator[tuple[int, bytes]]:
    number = 1
    for block in blocks:
        yield number, block
        number += block.count(b"\n")


def _read_paragraphs(
    lines: Iterable[Line], source: Source, size: Size | None, on_note: OnNote | None
) -> Iterator[tuple[int, Board | InputError]]:
    """One board, unless blank lines part whole boards, as `roll --format grid` prints them."""
    paragraphs = (
        _within_limit(line for _, line in group)
        for _, group in groupby(enumerate(lines), lambda entry: entry[1][0] - entry[0])
    )
    head = list(islice(paragraphs, 2))
    boards: Iterable[list[Line]] = chain(head, paragraphs)
    may_be_several = len(head) == 2 and min(map(len, head)) > 1
    if not (are_several := may_be_several and _fill_a_board(head[0], size)):
        boards = [_within_limit(chain.from_iterable(boards))]
    elif on_note and not size:
        on_note("blank lines were read as parting boards; for one board, give --size")
    for rows in boards:
        try:
            line, board = _read_rows(rows, source, size, on_note)
        except BoardError as error:
            yield rows[0][0], error.at(source.name)
            continue
        if on_note and may_be_several and not (are_several or size or len(set(board.size)) == 1):
            on_note("blank lines were skipped within one board; for several boards, give --size")
        yield line, board


def _fill_a_board(lines: Sequence[Line], size: Size | None) -> bool:
    """Whether these rows have the given size, or else make a square of 3x3 or more."""
    height, width = size or (max(len(lines), SMALLEST_SQUARE),) * 2
    return len(lines) == height and all(width in Row(text).widths() for _, text in lines)


def _read_rows(
    lines: list[Line], source: Source, size: Size | None, on_note: OnNote | None
) -> tuple[int, Board]:
    first_line = lines[0][0]
    if lines[0][1].lstrip().startswith(("[", "{")):
        return first_line, parse_line("\n".join(text for _, text in lines), size)
    if not size and (board := plain_board([text for _, text in lines])):
        return first_line, _with_title_note(board, lines, source, on_note)
    check_cell_count(len(lines) - 2)
    rows = [Row(text, number) for number, text in lines]
    if len(rows) > 2 and _dimensions(rows[1]) and not _dimensions(rows[0]):
        _note_title(lines[0], source, on_note)
        del rows[0]
    if stated := _dimensions(rows[0]):
        if len(rows) == 2 and stated[0] > 1:
            return first_line, sized(cut_line(rows[1], stated, on_note), size)
        return first_line, sized(join_rows(rows[1:], stated, on_note), size)
    if is_title_over_rows(rows[0], rows[1:], size):
        _note_title(lines[0], source, on_note)
        if len(rows) == 2:
            return rows[1].line or first_line, cut_line(rows[1], size, on_note)
        return rows[1].line or first_line, join_rows(rows[1:], size, on_note)
    board = join_rows(rows, size, on_note)
    return first_line, _with_title_note(board, lines, source, None if size else on_note)


def _with_title_note(
    board: Board, lines: Sequence[Line], source: Source, on_note: OnNote | None
) -> Board:
    (number, first), (_, second) = lines[0], lines[-1]
    if on_note and len(lines) > 1 and may_be_a_title(first, second, board.size):
        note = (
            f"{quote(first.strip(FILLER))} may be a title, but was read as the first of "
            f"{len(board)} rows; if it is a title, delete it"
        )
        on_note(located(note, source.name, number))
    return board


def _dimensions(row: Row) -> Size | None:
    match = (
        re.fullmatch(_DIMENSIONS, row.text.strip(FILLER).lower()) if len(row.text) < 99 else None
    )
    if not match or not all(int(side) for side in match.groups() if side):
        return None
    return checked_size((int(match[1]), int(match[2] or match[1])))


def _is_whole_board(text: str) -> bool:
    text = text.strip()
    if text.startswith(("[", "{")):
        return text.count("[") == text.count("]") and text.endswith(("]", "}"))
    return has_row_marks(text)


def _has_a_board_on_each_line(head: Sequence[Line]) -> bool:
    """Judged by the first lines, of which there are two unless the first settles it."""
    opens_json = head[0][1].lstrip().startswith(("[", "{"))
    return len(head) == 1 or (not opens_json and _is_whole_board(head[1][1]))


def _within_limit(lines: Iterable[Line]) -> list[Line]:
    kept = []
    total = 0
    for line in lines:
        total += len(line[1]) + 1
        if total > _limits.RECORD_BYTES + 1:
            megabytes = _limits.RECORD_BYTES // _limits.MEGABYTE
            raise LimitError(f"this is past the limit of {megabytes} MB for one board")
        kept.append(line)
        check_cell_count(len(kept) - 2)
    return kept


def _note_title(line: Line, source: Source, on_note: OnNote | None) -> None:
    if on_note:
        on_note(located(f"skipped the title {quote(line[1].strip(FILLER))}", source.name, line[0]))


def _no_board(source: Source) -> NoReturn:
    raise BoardError("there is no board here", source=source.name)
