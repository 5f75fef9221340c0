"""The formula that says: these words are all on a board of this size."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from gridwright._deadline import Deadline
from gridwright.boggle.model.board import Size
from gridwright.sat import Formula, Solver


class Step(NamedTuple):
    """One tile of a word. The U after a Q is optional where a Q tile may stand for both."""

    tile: str
    optional: bool = False


Spelling = tuple[Step, ...]


def spelling_of(letters: str, q: str) -> Spelling:
    """Where Q means Qu, the tile `q` takes the U along."""
    return tuple(
        Step(letter, q != "plain" and before + letter == "qu")
        for before, letter in pairwise(f" {letters}")
        if q != "qu" or before + letter != "qu"
    )


def fewest_tiles(words: Sequence[Spelling]) -> int:
    """A letter needs a tile for each use in one word, and one for every eight it must touch."""
    needed: Counter[str] = Counter()
    touching = defaultdict(set)
    for word in words:
        needed |= Counter(step.tile for step in word if not step.optional)
        for one, other in pairwise(word):
            if not (one.optional or other.optional):
                touching[one.tile].add(other.tile)
                touching[other.tile].add(one.tile)
    return sum(max(count, -(-len(touching[tile]) // 8)) for tile, count in needed.items())


def neighbours(size: Size) -> list[list[int]]:
    """For each cell, by its number in reading order, the cells that touch it."""
    rows, columns = size
    return [
        [
            near_row * columns + near_column
            for near_row in range(max(row - 1, 0), min(row + 2, rows))
            for near_column in range(max(column - 1, 0), min(column + 2, columns))
            if (near_row, near_column) != (row, column)
        ]
        for row, column in product(range(rows), range(columns))
    ]


class Placement:
    """Its variables say that a cell shows a tile, and that a step of a word is on a cell."""

    def __init__(self, words: Sequence[Spelling], size: Size, deadline: Deadline) -> None:
        self.formula = Formula(deadline)
        self._words = words
        self._size = size
        self._around = neighbours(size)
        tiles = sorted({step.tile for word in words for step in word})
        self._shows = {tile: self._one_for_each_cell() for tile in tiles}
        for rivals in zip(*self._shows.values(), strict=True):
            self.formula.at_most_one(rivals, pairwise=True)
        self._steps = [self._add_word(word) for word in words]

    def break_symmetry(self) -> None:
        """Any board can be turned and mirrored so that the first word starts in the top left."""
        rows, columns = self._size
        for cell, starts_here in enumerate(self._steps[0][0]):
            row, column = divmod(cell, columns)
            if 2 * row >= rows or 2 * column >= columns or (rows == columns and row > column):
                self.formula.add([-starts_here])

    def forbid(self, tiles: Mapping[int, str]) -> None:
        """Rule out every board that has all these tiles on these cells."""
        self.formula.add(-self._shows[tile][cell] for cell, tile in tiles.items())

    def along(self, paths: Sequence[Sequence[int]]) -> Iterator[int]:
        """Literals that put each word on a path, which leaves out its optional steps."""
        for word, steps, path in zip(self._words, self._steps, paths, strict=True):
            taken = (at for step, at in zip(word, steps, strict=True) if not step.optional)
            yield from (at[cell] for at, cell in zip(taken, path, strict=True))

    def tiles(self, solver: Solver) -> dict[int, str]:
        return {
            cell: tile
            for tile, cells in self._shows.items()
            for cell, shown in enumerate(cells)
            if solver.is_true(shown)
        }

    def _add_word(self, word: Spelling) -> list[range]:
        formula = self.formula
        steps = [self._one_for_each_cell() for _ in word]
        skipped = [formula.new_variable() if step.optional else formula.false for step in word]
        for step, at, skip in zip(word, steps, skipped, strict=True):
            formula.add([skip, *at])
            for here, shown in zip(at, self._shows[step.tile], strict=True):
                formula.add([-here, shown])
        for index in range(1, len(word)):
            self._link(steps[index - 1], steps[index], skipped[index - 1], skipped[index])
            if word[index - 1].optional:
                self._link(steps[index - 2], steps[index], -skipped[index - 1])
        # Steps with different tiles are on different cells already.
        for tile in dict.fromkeys(step.tile for step in word):
            same = [at for step, at in zip(word, steps, strict=True) if step.tile == tile]
            for rivals in zip(*same, strict=True):
                formula.at_most_one(rivals)
        return steps

    def _link(self, one: range, other: range, *unless: int) -> None:
        """Each way, though one would do: the solver then sees dead ends from both sides."""
        for here, there in ((one, other), (other, one)):
            for cell, around in enumerate(self._around):
                self.formula.add([*unless, -here[cell], *(there[beside] for beside in around)])

    def _one_for_each_cell(self) -> range:
        return self.formula.new_variables(len(self._around))
