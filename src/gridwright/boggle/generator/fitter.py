"""Fitting words on a board of a given size, or on the smallest square."""

from collections.abc import Sequence
from math import isqrt
from random import Random
from typing import NamedTuple

from gridwright._deadline import Deadline
from gridwright.boggle.game import Game
from gridwright.boggle.generator.censor import traces
from gridwright.boggle.generator.placement import Placement, Spelling, fewest_tiles, neighbours
from gridwright.boggle.generator.sketch import Sketch
from gridwright.boggle.model.board import HOLE, Board, Size
from gridwright.sat import Solver
from gridwright.sat.formula import check_size

# Turns are counted in work and not in seconds, so that a seed gives the same board everywhere.
_ROUNDS_IN_A_GLANCE = 25
_ROUNDS_IN_A_TURN = 400
_SKETCHES_IN_A_TURN = 30
_CONFLICTS_IN_A_TURN = 10_000
_LIKELY_CELLS_PER_TILE = 0.5
_AMPLE_CELLS_PER_TILE = 3


class Fit(NamedTuple):
    """The tiles by the number of their cell. Spare cells may have one or not."""

    size: Size
    tiles: dict[int, str]

    def board(self) -> Board:
        """With holes where it has no tile."""
        rows, columns = self.size
        cells = (range(row * columns, (row + 1) * columns) for row in range(rows))
        return Board([self.tiles.get(cell, HOLE) for cell in row] for row in cells)


class Fitter:
    """Each search raises TimeoutError at its deadline."""

    def __init__(self, words: Sequence[Spelling], avoided: Game | None, random: Random) -> None:
        self.fewest_cells = fewest_tiles(words)
        self.obstacles: set[str] = set()
        """The avoided words that layouts were given up for."""
        self._words = words
        self._avoided = avoided
        self._plain = [[step.tile for step in word if not step.optional] for word in words]
        self._tile_count = sum(map(len, self._plain))
        self._random = random

    def on_some_square(self, deadline: Deadline) -> Fit | None:
        """A small square, found quickly. It need not be the smallest."""
        likely = int(_LIKELY_CELLS_PER_TILE * self._tile_count)
        side = isqrt(max(self.fewest_cells, likely) - 1) + 1
        while side * side < _AMPLE_CELLS_PER_TILE * self._tile_count:
            size = side, side
            if fit := self._settled(self._sketch(size), size, _ROUNDS_IN_A_GLANCE, deadline):
                return fit
            side += 1 + side // 8
        return self._search((side, side), deadline)

    def on(self, size: Size, deadline: Deadline) -> Fit | None:
        """None is a proof that the words do not fit."""
        rows, columns = size
        if rows * columns < self.fewest_cells:
            return None
        # Where a part of the board holds the words end to end, the formula need not cover more.
        side = 1
        while side < max(size) and (
            min(side, rows) * min(side, columns) < _AMPLE_CELLS_PER_TILE * self._tile_count
        ):
            side += 1
        fit = self._search((min(side, rows), min(side, columns)), deadline)
        return fit and self._moved_into(fit, size)

    def _search(self, size: Size, deadline: Deadline) -> Fit | None:
        """The sketch and the solver take turns: one is quick to find, the other can refute."""
        sketch = self._sketch(size)
        if fit := self._settled(sketch, size, _ROUNDS_IN_A_TURN, deadline):
            return fit
        placement = Placement(self._words, size, deadline)
        placement.break_symmetry()
        with Solver(placement.formula) as solver:
            while (verdict := solver.solve_within([], _CONFLICTS_IN_A_TURN)) is not False:
                if verdict:
                    fit = self._accepted(placement, solver, size, deadline)
                else:
                    fit = self._settled(sketch, size, _ROUNDS_IN_A_TURN, deadline)
                if fit:
                    return fit
        return None

    def _sketch(self, size: Size) -> Sketch:
        check_size(3 * size[0] * size[1] * self._tile_count, "; give fewer words")
        return Sketch(self._plain, neighbours(size), self._random)

    def _settled(self, sketch: Sketch, size: Size, rounds: int, deadline: Deadline) -> Fit | None:
        """A sketch that spells an avoided word goes on from there."""
        for _ in range(_SKETCHES_IN_A_TURN):
            if not sketch.settle(rounds, deadline):
                return None
            if spelled := self._avoided_paths(Fit(size, sketch.tiles()), deadline):
                sketch.shun(spelled)
                continue
            placement = Placement(self._words, size, deadline)
            with Solver(placement.formula) as solver:
                while solver.solve(placement.along(sketch.paths)):
                    if fit := self._accepted(placement, solver, size, deadline):
                        return fit
        return None

    def _accepted(
        self, placement: Placement, solver: Solver, size: Size, deadline: Deadline
    ) -> Fit | None:
        """The solver's board, unless it spells an avoided word: the formula then forbids that."""
        fit = Fit(size, placement.tiles(solver))
        spelled = self._avoided_paths(fit, deadline)
        for path in spelled:
            placement.forbid({cell: fit.tiles[cell] for cell in path})
        return None if spelled else fit

    def _avoided_paths(self, fit: Fit, deadline: Deadline) -> list[list[int]]:
        found = list(traces(self._avoided, fit.board(), deadline)) if self._avoided else []
        self.obstacles.update(word for word, _ in found)
        return [path for _, path in found]

    def _moved_into(self, fit: Fit, size: Size) -> Fit:
        (rows, columns), width = fit.size, size[1]
        top = self._random.randint(0, size[0] - rows)
        left = self._random.randint(0, width - columns)
        places = {
            cell: (top + cell // columns) * width + left + cell % columns for cell in fit.tiles
        }
        return Fit(size, {places[cell]: tile for cell, tile in fit.tiles.items()})
