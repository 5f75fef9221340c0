"""The words found on a board."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, chain

from gridwright import _limits
from gridwright._deadline import Deadline
from gridwright._native import boggle as native
from gridwright.boggle.game import Game
from gridwright.boggle.model.board import Board, Path
from gridwright.boggle.model.numbers import whole_number
from gridwright.boggle.model.results import Verdict, Word, totals
from gridwright.errors import LimitError

_AT_A_TIME = 4096


class Found:
    """Every word on a board: longest first, then in alphabetical order.

    Paths are traced when `words` is first read, so `count` and `points` cost nothing extra.
    """

    def __init__(
        self, game: Game, board: Board, deadline: Deadline, all_paths: bool = False, jobs: int = 1
    ) -> None:
        self._game = game = game.for_board(board)
        self._board = board
        self._all_paths = all_paths
        self._native_board = game.native_board(board)
        self._answer = game.native.solve(self._native_board, jobs, deadline.remaining)

    @property
    def board(self) -> Board:
        return self._board

    @property
    def count(self) -> int:
        return len(self._answer)

    @property
    def points(self) -> int:
        return self._answer.total()

    @property
    def words(self) -> tuple[Word, ...]:
        return self._traced(Deadline())

    @property
    def text(self) -> str:
        return totals(self.count, self.points)

    def paths(self, word: str) -> Iterator[Path]:
        """Each path of a word, in reading order, found only as it is asked for."""
        return self._paths(word, Deadline())

    def top(self, count: int | None = None) -> tuple[Word, ...]:
        """The words that pay most, or all of them in that order."""
        kept = None if count is None else whole_number(count, "a count")
        return tuple(map(self.words.__getitem__, self._by_points()[:kept]))

    def check(self, word: str) -> Verdict:
        """What a word pays and its best path, or why it does not count."""
        from gridwright.boggle.referee import Referee

        return Referee(self._game, self._board, Deadline()).rule_on(word)

    def to_json(self) -> dict[str, object]:
        words = [word._asdict() for word in self.words]
        return self.board._to_json() | {"count": self.count, "points": self.points, "words": words}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Found) and (self.board, self.words) == (other.board, other.words)

    def __hash__(self) -> int:
        return hash((self.board, self.count, self.points))

    def __repr__(self) -> str:
        return f"Found(board={self.board!r}, count={self.count}, points={self.points})"

    def __reduce__(self) -> tuple[Callable[..., Found], tuple[object, ...]]:
        return Found, (self._game, self._board, Deadline(), self._all_paths)

    # The rest serves the wording, which streams.

    @cached_property
    def _layout(self) -> native.Layout:
        return native.Layout(self._native_board)

    def _spellings(self) -> bytes:
        """The words in UTF-8, one a line."""
        return self._game.native.spellings(self._answer)

    def _scored(self) -> Iterator[tuple[str, int]]:
        return zip(self._spellings().decode().splitlines(), self._answer.points(), strict=True)

    def _by_points(self) -> list[int]:
        """The places of the words, those that pay most first."""
        return sorted(range(self.count), key=self._answer.points().__getitem__, reverse=True)

    def _best_paths(self, deadline: Deadline, places: Sequence[int]) -> Iterator[Path]:
        """For each word at these places, the first of its paths that pay most."""
        trace = self._game.native.best_paths
        for batch in _batches(places):
            yield from trace(self._layout, self._answer, batch, deadline.remaining)

    def _best_paths_as_json(self, deadline: Deadline, places: Sequence[int]) -> Iterator[str]:
        trace = self._game.native.best_paths_as_json
        for batch in _batches(places):
            yield from trace(self._layout, self._answer, batch, deadline.remaining)

    def _paths(self, word: str, deadline: Deadline) -> Iterator[Path]:
        paths = native.Paths(self._layout, self._game.letters(word))
        wanted = 1
        while batch := paths.take(wanted, deadline.remaining):
            yield from batch
            wanted = min(8 * wanted, _AT_A_TIME)

    def _path_counts(self, word: str, deadline: Deadline) -> Iterator[int]:
        """Numbers that add up to how many paths the word has."""
        paths = native.Paths(self._layout, self._game.letters(word))
        while count := paths.skip(_AT_A_TIME, deadline.remaining):
            yield count

    def _traced(self, deadline: Deadline) -> tuple[Word, ...]:
        if "_words" not in self.__dict__:
            paths = (
                self._every_path(deadline)
                if self._all_paths
                else zip(self._best_paths(deadline, range(self.count)))
            )
            self._words = tuple(
                Word(*word, kept) for word, kept in zip(self._scored(), paths, strict=True)
            )
        return self._words

    def _every_path(self, deadline: Deadline) -> Iterator[tuple[Path, ...]]:
        words = [word for word, _ in self._scored()]
        counts = chain.from_iterable(self._path_counts(word, deadline) for word in words)
        if any(total > _limits.BOARD_PATHS for total in accumulate(counts)):
            raise LimitError(
                f"this board is past the limit of {_limits.BOARD_PATHS:,} paths kept in memory; "
                'solve it with paths="one", and stream them with found.paths(word)'
            )
        return (tuple(self._paths(word, deadline)) for word in words)


def _batches(places: Sequence[int]) -> Iterator[list[int]]:
    return (list(places[at : at + _AT_A_TIME]) for at in range(0, len(places), _AT_A_TIME))
