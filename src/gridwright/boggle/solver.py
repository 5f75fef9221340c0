"""The questions about one board: its words, the verdict on a word, and the scores of a round."""

from collections.abc import Mapping, Sequence
from typing import Literal

from gridwright._deadline import Deadline
from gridwright.boggle.formats.board_files import BoardLike
from gridwright.boggle.formats.typed_words import TypedWords, words_by_player
from gridwright.boggle.found import Found
from gridwright.boggle.game import game_for
from gridwright.boggle.model.board import SizeLike
from gridwright.boggle.model.numbers import whole_number
from gridwright.boggle.model.results import Round, Verdict
from gridwright.boggle.referee import Referee
from gridwright.boggle.word_lists.dictionary import Dictionary
from gridwright.errors import OnNote, OptionError, quote


def solve(
    board: BoardLike,
    dictionary: Dictionary | None = None,
    *,
    rules: str = "classic",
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


def check(
    board: BoardLike,
    word: str,
    dictionary: Dictionary | None = None,
    *,
    rules: str = "classic",
    min_length: int | None = None,
    q: str | None = None,
    size: SizeLike | None = None,
    timeout: float | None = None,
    on_note: OnNote | None = None,
) -> Verdict:
    """What one word pays and its best path, or why it does not count. It finds no other word."""
    game = game_for(dictionary, rules, min_length, q, size)
    return Referee(game, game.board(board, on_note), Deadline(timeout)).rule_on(word)


def judge(
    board: BoardLike,
    players: Mapping[str, TypedWords] | Sequence[TypedWords],
    dictionary: Dictionary | None = None,
    *,
    rules: str = "classic",
    min_length: int | None = None,
    q: str | None = None,
    size: SizeLike | None = None,
    timeout: float | None = None,
    on_note: OnNote | None = None,
) -> Round:
    """Score each player's words as they were typed, and cancel shared ones as the edition does.

    `players` maps each name to a list of words or to a text; a plain list of those is numbered.
    """
    deadline = Deadline(timeout)
    game = game_for(dictionary, rules, min_length, q, size)
    played = game.board(board, on_note)
    scored = Referee(game, played, deadline).score(words_by_player(players))
    taken = {verdict.word for player in scored for verdict in player.words if verdict.path}
    words = Found(game, played, deadline)._traced(deadline)
    missed = [word for word in words if word.word not in taken]
    return Round(played, scored, tuple(sorted(missed, key=lambda word: -word.points)))
