"""The question about many boards: how many words each has, and their points."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol, overload

from gridwright._workers import Workers
from gridwright.boggle.array_batch import Scores, score_array
from gridwright.boggle.formats.board_files import BoardLike
from gridwright.boggle.game import Game, RulesLike, game_for
from gridwright.boggle.model.board import SizeLike
from gridwright.boggle.model.results import Score
from gridwright.boggle.word_lists.dictionary import Dictionary
from gridwright.errors import BoardError, InputError

if TYPE_CHECKING:
    from concurrent.futures import Executor


class _Array(Protocol):
    @property
    def shape(self) -> Any: ...


@overload
def score_many(boards: _Array, dictionary: Dictionary | None = None, **options: Any) -> Scores: ...
@overload
def score_many(
    boards: Iterable[BoardLike], dictionary: Dictionary | None = None, **options: Any
) -> Iterator[Score]: ...
def score_many(  # type: ignore[misc]
    boards: _Array | Iterable[BoardLike],
    dictionary: Dictionary | None = None,
    *,
    rules: RulesLike = "classic",
    min_length: int | None = None,
    q: str | None = None,
    size: SizeLike | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
) -> Scores | Iterator[Score]:
    """Score boards in order. An iterable gives a lazy iterator; an array gives one `Scores`.

    An array holds a string for each board, or characters in the shape (boards, cells) or
    (boards, rows, columns). A bad board raises BoardError, with its index.
    """
    game = game_for(dictionary, rules, min_length, q, size)
    workers = Workers(jobs, executor)
    if hasattr(boards, "shape"):
        return score_array(game, boards, workers)
    if isinstance(boards, str | bytes) or not isinstance(boards, Iterable):
        raise BoardError("score_many takes many boards: put a single one in a list")
    if jobs == 1 and executor is None:
        return (game.score_item(index, board) for index, board in enumerate(boards))
    results = workers.map(partial(_score_or_error, game), enumerate(boards), most_per_task=4096)
    return _raising_errors(results)


def _score_or_error(game: Game, item: tuple[int, BoardLike]) -> Score | InputError:
    """An error travels as a value, so that the scores before it in its task are still given."""
    try:
        return game.score_item(*item)
    except InputError as error:
        return error


def _raising_errors(results: Iterable[Score | InputError]) -> Iterator[Score]:
    for result in results:
        if isinstance(result, InputError):
            raise result
        yield result
