"""Judging a round: each player's words, the scores, and what everyone missed."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gridwright._deadline import Deadline
from gridwright.boggle.board import Board, Size
from gridwright.boggle.found import Found, Word
from gridwright.boggle.game import Game, game_for
from gridwright.boggle.judging.verdicts import Referee, Verdict
from gridwright.boggle.reading.board_files import BoardLike
from gridwright.boggle.reading.typed_words import TypedWords, split_words
from gridwright.boggle.rules import Rules
from gridwright.boggle.vocabulary.dictionary import Dictionary
from gridwright.errors import OnNote, OptionError, quote


class Player(NamedTuple):
    """`words` has a verdict for each word, in the order of the player's list."""

    name: str
    points: int
    words: tuple[Verdict, ...]

    def to_json(self) -> dict[str, object]:
        return {**self._asdict(), "words": [verdict.to_json() for verdict in self.words]}


class Round(NamedTuple):
    """`missed` has every word that nobody found, those that pay most first."""

    board: Board
    players: tuple[Player, ...]
    missed: tuple[Word, ...]

    @property
    def winners(self) -> tuple[str, ...]:
        """The names of those with the most points."""
        most = max(player.points for player in self.players)
        return tuple(player.name for player in self.players if player.points == most)

    def to_json(self) -> dict[str, object]:
        return {
            "board": list(self.board),
            "players": [player.to_json() for player in self.players],
            "winners": self.winners,
            "missed": [word._asdict() for word in self.missed],
        }


def judge(
    board: BoardLike,
    players: Mapping[str, TypedWords] | Sequence[TypedWords],
    dictionary: Dictionary | None = None,
    *,
    rules: str = "classic",
    min_length: int | None = None,
    q: str | None = None,
    size: Size | str | int | None = None,
    timeout: float | None = None,
    on_note: OnNote | None = None,
) -> Round:
    """Score each player's words as they were typed, and cancel shared ones as the edition does.

    `players` maps each name to a list of words or to a text; a plain list of those is numbered.
    """
    game = game_for(dictionary, rules=rules, min_length=min_length, q=q, size=size)
    return judge_round(game, game.board(board, on_note), _named(players), Deadline(timeout))


def judge_round(
    game: Game, board: Board, lists: Mapping[str, TypedWords], deadline: Deadline
) -> Round:
    referee = Referee(game, board, deadline)
    ruled = {name: list(_rule_on_each(referee, typed, deadline)) for name, typed in lists.items()}
    finders = Counter(v.word for words in ruled.values() for v in words if v.status == "scored")
    players = []
    for name, words in ruled.items():
        if len(ruled) > 1:
            words = [_against_others(word, finders[word.word], game.rules) for word in words]
        players.append(Player(name, sum(word.points for word in words), tuple(words)))
    on_the_board = Found(game, board, False, 1, deadline)._traced(deadline)
    missed = [word for word in on_the_board if word.word not in finders]
    return Round(board, tuple(players), tuple(sorted(missed, key=lambda word: -word.points)))


def _named(players: Mapping[str, TypedWords] | Sequence[TypedWords]) -> Mapping[str, TypedWords]:
    if isinstance(players, str | bytes) or not isinstance(players, Mapping | Sequence):
        raise OptionError(
            f'give the words of each player, as in {{"Ann": "cat, act"}}, not {quote(players)}'
        )
    if not players:
        raise OptionError("a round needs at least one player")
    if isinstance(players, Mapping):
        return players
    return {f"Player {number}": typed for number, typed in enumerate(players, start=1)}


def _rule_on_each(referee: Referee, typed: TypedWords, deadline: Deadline) -> Iterator[Verdict]:
    counted = set()
    for word in split_words(typed):
        deadline.check()
        verdict = referee.rule_on(word)
        if verdict.word in counted:
            verdict = verdict._replace(points=0, status="repeat", message="a repeat")
        elif verdict.status == "scored":
            counted.add(verdict.word)
        yield verdict


def _against_others(verdict: Verdict, finders: int, rules: Rules) -> Verdict:
    if verdict.status != "scored":
        return verdict
    if finders > 1 and rules.cancels_shared_words:
        message = f"cancelled: {finders} players found it"
        return verdict._replace(points=0, status="shared", message=message)
    if finders == 1 and (factor := rules.factor_for_unshared_words) > 1:
        message = f"times {factor}: nobody else found it"
        return verdict._replace(points=verdict.points * factor, message=message)
    return verdict
