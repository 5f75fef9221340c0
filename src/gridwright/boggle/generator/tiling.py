"""Boards that the words cover: each tile is in exactly one, and no two paths cross.

A snake that visits every cell without crossing itself is cut into the words. It is then twisted,
a stretch at a time, towards a board on which no word has a second path.
"""

import math
from collections.abc import Mapping, Sequence
from copy import copy
from itertools import chain, islice, pairwise
from random import Random

from gridwright._deadline import Deadline
from gridwright.boggle.found import Found
from gridwright.boggle.game import Game
from gridwright.boggle.generator.censor import traces
from gridwright.boggle.generator.placement import neighbours
from gridwright.boggle.model.board import Board, Size
from gridwright.boggle.model.results import Built, Word, counted

# The effort is counted in work and not in seconds, so that a seed gives the same board everywhere.
_MOST_TRIES, _MOST_CELLS_TRIED = 3_000, 1_000_000
_TRIES_PER_CELL = 60
_FIRST_TWISTS_PER_CELL, _MOST_FIRST_TWISTS = 60, 30_000
_SHARE_OF_TWISTS, _TWISTS_TRIED = 0.8, 20
_MOST_PATHS_COUNTED = 8
_COST_OF_AN_AVOIDED_WORD = 3
_TEMPERATURE = 0.55

Paths = Mapping[str, Sequence[int]]
"""The cells of each word, by their numbers."""


def tiled(
    tiles: Mapping[str, Sequence[str]],
    size: Size | None,
    finder: Game,
    avoided: Game | None,
    random: Random,
    deadline: Deadline,
) -> Built:
    """`tiles` has the tiles of each word."""
    total = sum(map(len, tiles.values()))
    size = size or _sizes_of(total)[0]
    if size[0] * size[1] != total:
        return Built("none", message=_misfit(tiles, size))
    snake = _Snake(tiles, size, random)
    best: tuple[list[str], Board, Paths] | None = None
    cost, troubled = math.inf, [0]
    for _ in range(min(_MOST_TRIES, _TRIES_PER_CELL * total, _MOST_CELLS_TRIED // total + 1)):
        if best and not deadline.remaining:
            break
        deadline.check()
        tried = snake.changed_near(random.choice(troubled))
        paths = tried.paths()
        board = finder.board(_board(tiles, paths, size))
        spare = _spare_paths(Found(finder, board, Deadline()), tiles)
        spelled = [path for _, path in traces(avoided, board, deadline)] if avoided else []
        if not spelled and (best is None or len(spare) < len(best[0])):
            best = list(spare), board, paths
        new_cost = sum(spare.values()) + _COST_OF_AN_AVOIDED_WORD * len(spelled)
        if not new_cost:
            break
        if new_cost <= cost + random.expovariate(1) * _TEMPERATURE:
            snake, cost = tried, new_cost
            troubled = list(chain(*spelled, *(paths[word] for word in spare)))
    if best is None:
        raise TimeoutError
    ambiguous, board, paths = best
    words = tuple(
        Word(word, points, (tuple(divmod(cell, size[1]) for cell in paths[word]),))
        for word, points in Found(finder, board, Deadline())._scored()
    )
    doubt = f"There is more than one path for {', '.join(ambiguous)}." if ambiguous else None
    return Built("found", board, words, doubt)


def _sizes_of(cells: int) -> list[Size]:
    """The squarest first."""
    return [(rows, cells // rows) for rows in range(math.isqrt(cells), 0, -1) if cells % rows == 0]


def _misfit(tiles: Mapping[str, Sequence[str]], size: Size) -> str:
    total, cells = sum(map(len, tiles.values())), size[0] * size[1]
    sizes = ", ".join(f"{rows}x{columns}" for rows, columns in _sizes_of(total))
    change = f"{'add' if total < cells else 'take away'} {counted(abs(cells - total), 'letter')}"
    if total < cells and any("qu" in word for word in tiles.values()):
        change += "; Qu is one tile, unless you give --q plain"
    return (
        f"These words fill {counted(total, 'tile')}, and {size[0]}x{size[1]} has {cells:,}. "
        f"The sizes that fit are {sizes}. For {size[0]}x{size[1]}, {change}."
    )


def _board(tiles: Mapping[str, Sequence[str]], paths: Paths, size: Size) -> Board:
    placed = {
        cell: tile for word in paths for cell, tile in zip(paths[word], tiles[word], strict=True)
    }
    rows, columns = size
    return Board([placed[row * columns + at] for at in range(columns)] for row in range(rows))


def _spare_paths(found: Found, tiles: Mapping[str, Sequence[str]]) -> dict[str, int]:
    """How many paths beyond one a word has, if any. A palindrome's way back is no other path."""
    spare = {}
    for word, spelled in tiles.items():
        ways = 2 if len(spelled) > 1 and spelled == spelled[::-1] else 1
        paths = len(list(islice(found.paths(word), _MOST_PATHS_COUNTED)))
        if paths > ways:
            spare[word] = paths - ways
    return spare


class _Snake:
    """`_words` has each word in its turn along the cells, with 1 or -1 for its direction."""

    def __init__(self, tiles: Mapping[str, Sequence[str]], size: Size, random: Random) -> None:
        rows, self._columns = size
        lines = (range(row * self._columns, (row + 1) * self._columns) for row in range(rows))
        self._cells = [cell for row, line in enumerate(lines) for cell in line[:: (-1) ** row]]
        self._links = set(map(frozenset, pairwise(self._cells)))
        self._around = neighbours(size)
        self._random = random
        self._tiles = tiles
        order = random.sample(sorted(tiles), len(tiles))
        self._words = [(word, random.choice((1, -1))) for word in order]
        for _ in range(min(_FIRST_TWISTS_PER_CELL * len(self._cells), _MOST_FIRST_TWISTS)):
            self._twist(random.randrange(len(self._cells)))

    def paths(self) -> Paths:
        cells = iter(self._cells)
        return {w: list(islice(cells, len(self._tiles[w])))[::way] for w, way in self._words}

    def changed_near(self, cell: int) -> "_Snake":
        """A copy that is twisted there, or whose word there is turned or trades places."""
        other, random = copy(self), self._random
        other._cells, other._words = self._cells.copy(), self._words.copy()
        other._links = self._links.copy()
        for _ in range(_TWISTS_TRIED if random.random() < _SHARE_OF_TWISTS else 0):
            if other._twist(random.choice([cell, *self._around[cell]])):
                return other
        at = next(at for at, path in enumerate(self.paths().values()) if cell in path)
        word, way = other._words.pop(at)
        other._words.insert(random.choice((at, random.randrange(len(self._words)))), (word, -way))
        return other

    def _twist(self, cell: int) -> bool:
        """Join the cell to one beside it, by reversing the stretch between them, if that can be."""
        cells = self._cells
        if not self._around[cell]:
            return False
        one, other = sorted(map(cells.index, (cell, self._random.choice(self._around[cell]))))
        first, last = self._random.choice(((one + 1, other), (one, other - 1)))
        cut, joined = set(), []
        for outside, old, new in (first - 1, first, last), (last + 1, last, first):
            if 0 <= outside < len(cells):
                cut.add(frozenset((cells[outside], cells[old])))
                joined.append((cells[outside], cells[new]))
        if first >= last or any(end not in self._around[start] for start, end in joined):
            return False
        added = set(map(frozenset, joined))
        crossed = {self._other_diagonal(*link) for link in joined}
        if not crossed.isdisjoint(added) or not self._links.isdisjoint(crossed - cut):
            return False
        self._links -= cut
        self._links |= added
        cells[first : last + 1] = reversed(cells[first : last + 1])
        return True

    def _other_diagonal(self, one: int, other: int) -> frozenset[int]:
        """Of the square that these two are corners of. Empty if they are side by side."""
        (row, column), (other_row, other_column) = (divmod(c, self._columns) for c in (one, other))
        if row == other_row or column == other_column:
            return frozenset()
        return frozenset((row * self._columns + other_column, other_row * self._columns + column))
