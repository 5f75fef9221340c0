"""The question about one board: which words are on it."""

from typing import Literal

from gridwright._deadline import Deadline
from gridwright.boggle.formats.board_files import BoardLike
from gridwright.boggle.found import Found
from gridwright.boggle.game import RulesLike, game_for
from gridwright.boggle.model.board import SizeLike
from gridwright.boggle.model.numbers import whole_number
from gridwright.boggle.word_lists.dictionary import Dictionary
from gridwright.errors import OnNote, OptionError, quote


def solve(
    board: BoardLike,
    dictionary: Dictionary | None = None,
    *,
    rules: RulesLike = "classic",
    min_length: int | None = None,
    q: str | None = None,
    size: SizeLike | None = None,
    paths: Literal["one", "all", "lazy"] = "one",
    jobs: int = 1,
    timeout: float | None = None,
    on_note: OnNote | None = None,
) -> Found:
    """Find every word on a board, from the bundled English unless given a dictionary.

    `q` is what a lone Q means: `qu`, `plain` or `either`. `jobs` threads share a large board.
    Past `timeout` seconds it raises TimeoutError, since part of a list would be a wrong answer.
    That time includes tracing the words' paths, unless `paths` is `lazy`.
    """
    if paths not in ("one", "all", "lazy"):
        raise OptionError(f'paths is "lazy", "one" or "all", not {quote(paths)}')
    deadline = Deadline(timeout)
    game = game_for(dictionary, rules, min_length, q, size)
    threads = whole_number(jobs, "jobs", 1)
    found = Found(game, game.board(board, on_note), deadline, paths == "all", threads)
    if paths == "all" or (paths == "one" and timeout is not None):
        found._traced(deadline)  # now, so that reading `words` later cannot fail or stall
    return found
