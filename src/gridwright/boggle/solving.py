"""Finding the words on one board."""

from __future__ import annotations

from typing import Literal

from gridwright._deadline import Deadline
from gridwright._workers import Workers
from gridwright.boggle.board import Size
from gridwright.boggle.found import Found
from gridwright.boggle.game import game_for
from gridwright.boggle.reading.board_files import BoardLike
from gridwright.boggle.vocabulary.dictionary import Dictionary
from gridwright.errors import OnNote, OptionError, quote


def solve(
    board: BoardLike,
    dictionary: Dictionary | None = None,
    *,
    rules: str = "classic",
    min_length: int | None = None,
    q: str | None = None,
    size: Size | str | int | None = None,
    paths: Literal["one", "all"] = "one",
    jobs: int = 1,
    timeout: float | None = None,
    on_note: OnNote | None = None,
) -> Found:
    """Find every word on a board, from the bundled English unless given a dictionary.

    `q` is what a lone Q means: `qu`, `plain` or `either`. `jobs` threads share a large board.
    Past `timeout` seconds it raises TimeoutError, since part of a list would be a wrong answer.
    """
    if paths not in ("one", "all"):
        raise OptionError(f'paths is "one" or "all", not {quote(paths)}')
    deadline = Deadline(timeout)
    game = game_for(dictionary, rules=rules, min_length=min_length, q=q, size=size)
    found = Found(game, game.board(board, on_note), paths == "all", Workers(jobs).jobs, deadline)
    if timeout is not None or paths == "all":
        found._traced(deadline)  # now, so that reading `words` later cannot fail or stall
    return found
