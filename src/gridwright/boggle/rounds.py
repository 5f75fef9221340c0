"""The questions of players: whether a word counts, what is left to find, and who won."""

from collections.abc import Mapping, Sequence

from gridwright._deadline import Deadline
from gridwright.boggle.formats.board_files import BoardLike
from gridwright.boggle.formats.typed_words import TypedWords, split_words, words_by_player
from gridwright.boggle.found import Found
from gridwright.boggle.game import RulesLike, game_for
from gridwright.boggle.hints import Hint, hint_for
from gridwright.boggle.model.board import SizeLike
from gridwright.boggle.model.results import Round, Verdict
from gridwright.boggle.referee import Referee
from gridwright.boggle.word_lists.dictionary import Dictionary
from gridwright.errors import OnNote, OptionError, quote


def check(
    board: BoardLike,
    word: str,
    dictionary: Dictionary | None = None,
    *,
    rules: RulesLike = "classic",
    min_length: int | None = None,
    q: str | None = None,
    size: SizeLike | None = None,
    timeout: float | None = None,
    on_note: OnNote | None = None,
) -> Verdict:
    """What one word pays and its best path, or why it does not count. It finds no other word."""
    game = game_for(dictionary, rules, min_length, q, size)
    return Referee(game, game.board(board, on_note), Deadline(timeout)).rule_on(word)


def hint(
    board: BoardLike,
    found: TypedWords = (),
    dictionary: Dictionary | None = None,
    *,
    level: int = 1,
    rules: RulesLike = "classic",
    min_length: int | None = None,
    q: str | None = None,
    size: SizeLike | None = None,
    timeout: float | None = None,
    on_note: OnNote | None = None,
) -> Hint:
    """What is left on the board beside the words that were found. It never names a word.

    Level 1 counts the words by length. Level 2 adds how many start on each tile, and which tiles
    are used up. Level 3 adds the first letters and the length of the commonest few.
    """
    if level not in (1, 2, 3):
        raise OptionError(f"the level of a hint is 1, 2 or 3, not {quote(level)}")
    deadline = Deadline(timeout)
    game = game_for(dictionary, rules, min_length, q, size)
    played = game.board(board, on_note)
    verdicts = list(Referee(game, played, deadline).rule_on_each(split_words(found)))
    return hint_for(game, played, verdicts, level, deadline)


def judge(
    board: BoardLike,
    players: Mapping[str, TypedWords] | Sequence[TypedWords],
    dictionary: Dictionary | None = None,
    *,
    rules: RulesLike = "classic",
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
