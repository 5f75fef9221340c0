"""Scores a file of one board a line, streamed. A bad line does not stop the rest."""

import math
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from gridwright._json_lines import json_line
from gridwright._text import Source
from gridwright._workers import Workers
from gridwright.boggle.formats.board_files import blocks_of_lines
from gridwright.boggle.formats.board_line import parse_line
from gridwright.boggle.formats.board_rows import FILLER
from gridwright.boggle.game import Game, RulesLike, game_for
from gridwright.boggle.model.board import SizeLike
from gridwright.boggle.word_lists.dictionary import Dictionary
from gridwright.errors import InputError, OnNote, located

if TYPE_CHECKING:
    from concurrent.futures import Executor

Block = tuple[int, bytes]
"""A run of lines, with the number of the first."""


class ScoredLines(NamedTuple):
    """A line of `records` for each board. A board without a score has an error too."""

    records: bytes
    errors: list[InputError | TimeoutError]
    notes: list[str]


def score_file(
    source: Source,
    dictionary: Dictionary | None = None,
    *,
    rules: RulesLike = "classic",
    min_length: int | None = None,
    q: str | None = None,
    size: SizeLike | None = None,
    format: Literal["line", "json"] = "line",
    jobs: int = 1,
    executor: "Executor | None" = None,
    timeout: float | None = None,
    on_note: OnNote | None = None,
) -> Iterator[ScoredLines]:
    """What `boggle score` prints for a file, in runs of lines, with no object for each board.

    A record is `WORDS<TAB>POINTS`, `invalid` or `timeout`, or else an object of JSON.
    """
    game = game_for(dictionary, rules, min_length, q, size)
    if on_note:
        for remark in game.remarks():
            on_note(remark)
    score = partial(_score_block, game, source.name, format == "json", timeout or math.inf)
    workers = Workers(jobs, executor, live=source.size is None)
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
    return game.score(game.board(parse_line(text, game.size, on_note), on_note), seconds)


def _record(score: tuple[int, int], line: int, as_json: bool) -> bytes:
    if as_json:
        return b'{"line": %d, "count": %d, "points": %d}\n' % (line, *score)
    return b"%d\t%d\n" % score


def _failure(status: str, message: str, line: int, as_json: bool) -> bytes:
    record = {"line": line, "status": status, "message": message}
    return (json_line(record) if as_json else f"{status}\n").encode()
