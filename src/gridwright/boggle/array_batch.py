"""Scores an array of boards where it lies, with no Python object for each."""

from array import array
from collections.abc import Iterator
from functools import partial
from math import prod
from typing import Any

from gridwright._workers import Workers
from gridwright.boggle.game import Game
from gridwright.boggle.model.results import Score
from gridwright.errors import BoardError, quote

_BOARDS_IN_A_TASK = 8192
_Shape = tuple[int, int, int, int]
"""For one board: rows, columns, characters in a string and bytes in a character."""


class Scores:
    """Two read-only columns of int64, which `numpy.asarray` takes without a copy."""

    def __init__(self, count: "array[int]", points: "array[int]") -> None:
        self._count = count
        self._points = points

    @property
    def count(self) -> memoryview:
        return memoryview(self._count).toreadonly()

    @property
    def points(self) -> memoryview:
        return memoryview(self._points).toreadonly()

    def __len__(self) -> int:
        return len(self._count)

    def __getitem__(self, index: int) -> Score:
        return Score(self._count[index], self._points[index])

    def __iter__(self) -> Iterator[Score]:
        return map(Score, self._count, self._points)

    def __repr__(self) -> str:
        return f"<Scores of {len(self):,} boards>"


def score_array(game: Game, boards: Any, workers: Workers) -> Scores:
    counts, points = array("q"), array("q")
    view = _plain_view(boards)
    if view is None:  # Python objects, as in a pandas column
        for index, board in enumerate(boards):
            score = game.score_item(index, board)
            counts.append(score.count)
            points.append(score.points)
        return Scores(counts, points)
    shape = _board_shape(view)
    total = len(view)
    # A slice of the view shares its memory, but only bytes can travel to another process.
    take = (lambda part: part) if workers.executor is None and view.c_contiguous else bytes
    starts = range(0, total, _BOARDS_IN_A_TASK)
    tasks = ((start, take(view[start : start + _BOARDS_IN_A_TASK])) for start in starts)
    for part in workers.map(partial(_score_part, game, shape), tasks, most_per_task=1):
        counts += part[0]
        points += part[1]
    return Scores(counts, points)


def _plain_view(boards: Any) -> memoryview | None:
    try:
        view = memoryview(boards)
    except (TypeError, ValueError):
        return None
    return None if view.format == "O" else view


def _board_shape(view: memoryview) -> _Shape:
    kind = view.format.lstrip("@=<|0123456789")
    if kind not in tuple("swcbBhHiIlLqQ"):
        raise BoardError(
            "an array of boards holds strings or character codes, "
            f"not items of the format {quote(view.format)}"
        )
    width = {"s": 1, "w": 4}.get(kind, view.itemsize)
    characters = view.itemsize // width
    match (view.shape or ())[1:]:
        case () if view.ndim == 1 and characters > 1:
            return 1, 1, characters, width
        case (cells,) if cells and characters == 1:
            return 1, 1, cells, width
        case (rows, columns) if rows * columns * characters > 1:
            return rows, columns, characters, width
    raise BoardError(
        "an array of boards has a string for each, or one tile an item in the shape (boards, rows, "
        f"columns), or one character an item in the shape (boards, cells); this is {view.shape}"
    )


def _score_part(
    game: Game, shape: _Shape, task: tuple[int, bytes | memoryview]
) -> "tuple[array[int], array[int]]":
    start, data = task
    boards = memoryview(data).nbytes // prod(shape)
    counts, points = array("q", [0]) * boards, array("q", [0]) * boards
    for index, text in game.native.score_buffer(data, shape, counts, points):
        counts[index], points[index] = game.score_item(start + index, text)
    return counts, points
