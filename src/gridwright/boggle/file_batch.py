"""Scores a file of one board a line, streamed. A bad line does not stop the rest."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from gridwright._text import Source
from gridwright._workers import Workers
from gridwright.boggle.game import Game
from gridwright.boggle.reading.board_files import blocks_of_lines
from gridwright.boggle.reading.board_text import FILLER, parse_line
from gridwright.errors import InputError, OnNote, located

Block = tuple[int, bytes]
"""A run of lines, with the number of the first."""


class ScoredLines(NamedTuple):
    """A line of `records` for each board. A board without a score has an error too."""

    records: bytes
    errors: list[InputError | TimeoutError]
    notes: list[str]


def score_source(
    game: Game,
    source: Source,
    workers: Workers,
    on_note: OnNote | None = None,
    *,
    as_json: bool = False,
    timeout: float | None = None,
) -> Iterator[ScoredLines]:
    """A record is `WORDS<TAB>POINTS`, `invalid` or `timeout`, or else an object of JSON."""
    if on_note:
        for remark in game.remarks():
            on_note(remark)
    score = partial(_score_block, game, source.name, as_json, timeout or math.inf)
    return workers.map(score, blocks_of_lines(source, game.size, on_note), most_per_task=1)


def _score_block(
    game: Game, name: str | None, as_json: bool, seconds: float, block: Block
) -> ScoredLines:
    """The native reader takes the whole block where it can, and Python the lines it declines."""
    first_line, text = block
    if as_json or seconds < math.inf:
        records, declined = b"", [(index, 0) for index in range(text.count(b"\n") + 1)]
    else:
        records, declined = game.native.score_lines(text)
    if not declined:
        return ScoredLines(records, [], [])
    lines = text.decode().split("\n")
    pieces: list[bytes] = []
    errors: list[InputError | TimeoutError] = []
    notes: dict[str, None] = {}
    copied = 0
    for index, offset in declined:
        if not lines[index].strip(FILLER):
            continue
        pieces.append(records[copied:offset])
        copied, line = offset, first_line + index
        try:
            score = _score_line(game, lines[index], seconds, notes.setdefault)
            pieces.append(_record(score, line, as_json))
        except InputError as error:
            pieces.append(_failure("invalid", error.reason, line, as_json))
            errors.append(error.with_traceback(None).at(name, line))
        except TimeoutError as error:
            pieces.append(_failure("timeout", str(error), line, as_json))
            errors.append(TimeoutError(located(str(error), name, line)))
    return ScoredLines(b"".join([*pieces, records[copied:]]), errors, list(notes))


def _score_line(game: Game, text: str, seconds: float, on_note: OnNote) -> tuple[int, int]:
    if quick := game.native.score_line(text.encode(), seconds):
        return quick
    board = game.board(parse_line(text, game.size, on_note), on_note)
    return game.native.score(game.native_board(board), 1, seconds)


def _record(score: tuple[int, int], line: int, as_json: bool) -> bytes:
    if as_json:
        return b'{"line": %d, "count": %d, "points": %d}\n' % (line, *score)
    return b"%d\t%d\n" % score


def _failure(status: str, message: str, line: int, as_json: bool) -> bytes:
    if not as_json:
        return f"{status}\n".encode()
    import json

    return f"{json.dumps({'line': line, 'status': status, 'message': message})}\n".encode()
