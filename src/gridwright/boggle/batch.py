"""Many boards: only how many words each has, and their points."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, overload

from gridwright._workers import Workers
from gridwright.boggle.board import Size
from gridwright.boggle.game import Game, game_for
from gridwright.boggle.reading.board_files import BoardLike
from gridwright.boggle.vocabulary.dictionary import Dictionary
from gridwright.errors import BoardError, InputError

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from gridwright.boggle.array_batch import Scores


class Score(NamedTuple):
    count: int  # type: ignore[assignment]
    points: int


class _Array(Protocol):
    @property
    def shape(self) -> Any: ...


@overload
def score_many(
    boards: _Array,
    dictionary: Dictionary | None = None,
    *,
    rules: str = "classic",
    min_length: int | None = None,
    q: str | None = None,
    size: Size | str | int | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
) -> Scores: ...
@overload
def score_many(
    boards: Iterable[BoardLike],
    dictionary: Dictionary | None = None,
    *,
    rules: str = "classic",
    min_length: int | None = None,
    q: str | None = None,
    size: Size | str | int | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
) -> Iterator[Score]: ...
def score_many(
    boards: _Array | Iterable[BoardLike],
    dictionary: Dictionary | None = None,
    *,
    rules: str = "classic",
    min_length: int | None = None,
    q: str | None = None,
    size: Size | str | int | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
) -> Scores | Iterator[Score]:
    """Score boards in order. An iterable gives a lazy iterator; an array gives one `Scores`.

    An array holds a string for each board, or characters in the shape (boards, cells) or
    (boards, rows, columns). A bad board raises BoardError, with its index.
    """
    game = game_for(dictionary, rules=rules, min_length=min_length, q=q, size=size)
    workers = Workers(jobs, executor)
    if hasattr(boards, "shape"):
        from gridwright.boggle.array_batch import score_array

        return score_array(game, boards, workers)
    if isinstance(boards, str | bytes) or not isinstance(boards, Iterable):
        raise BoardError("score_many takes many boards: put a single one in a list")
    if jobs == 1 and executor is None:
        return (score_item(game, index, board) for index, board in enumerate(boards))
    return _raising_errors(
        workers.map(partial(_score_or_error, game), enumerate(boards), most_per_task=4096)
    )


def score_item(game: Game, index: int, board: BoardLike) -> Score:
    quick = isinstance(board, str) and game.native.score_line(
        board.encode(errors="replace"), math.inf
    )
    if quick:
        return Score(*quick)
    try:
        return Score(*game.native.score(game.native_board(game.board(board)), 1, math.inf))
    except InputError as error:
        raise error.at(f"boards[{index}]") from None


def _score_or_error(game: Game, item: tuple[int, BoardLike]) -> Score | InputError:
    try:
        return score_item(game, *item)
    except InputError as error:
        return error


def _raising_errors(results: Iterable[Score | InputError]) -> Iterator[Score]:
    for result in results:
        if isinstance(result, InputError):
            raise result
        yield result
