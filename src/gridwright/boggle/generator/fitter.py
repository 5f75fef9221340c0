"""Fitting words on a board of a given size, or on the smallest square."""

from collections.abc import Sequence
from math import isqrt
from random import Random
from typing import NamedTuple

from gridwright._deadline import Deadline
from gridwright.boggle.generator.placement import Placement, Spelling, fewest_tiles, neighbours
from gridwright.boggle.generator.sketch import Sketch
from gridwright.boggle.model.board import Size
from gridwright.sat import Solver
from gridwright.sat.formula import check_size

# Turns are counted in work and not in seconds, so that a seed gives the same board everywhere.
_ROUNDS_IN_A_GLANCE = 25
_ROUNDS_IN_A_TURN = 400
_CONFLICTS_IN_A_TURN = 10_000
_LIKELY_CELLS_PER_TILE = 0.5
_AMPLE_CELLS_PER_TILE = 3


class Fit(NamedTuple):
    """The tiles by the number of their cell. Spare cells may have one or not."""

    size: Size
    tiles: dict[int, str]


class Fitter:
    """Each search raises TimeoutError at its deadline."""

    def __init__(self, words: Sequence[Spelling], random: Random) -> None:
        self.fewest_cells = fewest_tiles(words)
        self._words = words
        self._plain = [[step.tile for step in word if not step.optional] for word in words]
        self._tile_count = sum(map(len, self._plain))
        self._random = random

    def on_some_square(self, deadline: Deadline) -> Fit:
        """A small square, found quickly. It need not be the smallest."""
        likely = int(_LIKELY_CELLS_PER_TILE * self._tile_count)
        side = isqrt(max(self.fewest_cells, likely) - 1) + 1
        while side * side < _AMPLE_CELLS_PER_TILE * self._tile_count:
            sketch = self._sketch((side, side))
            if sketch.settle(_ROUNDS_IN_A_GLANCE, deadline):
                return self._completed(sketch, (side, side), deadline)
            side += 1 + side // 8
        fit = self._search((side, side), deadline)
        assert fit, "the words fit end to end"
        return fit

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
        if sketch.settle(_ROUNDS_IN_A_TURN, deadline):
            return self._completed(sketch, size, deadline)
        placement = Placement(self._words, size, deadline)
        placement.break_symmetry()
        with Solver(placement.formula) as solver:
            while (verdict := solver.solve_within([], _CONFLICTS_IN_A_TURN)) is None:
                if sketch.settle(_ROUNDS_IN_A_TURN, deadline):
                    return self._completed(sketch, size, deadline)
            return Fit(size, placement.tiles(solver)) if verdict else None

    def _sketch(self, size: Size) -> Sketch:
        check_size(3 * size[0] * size[1] * self._tile_count, "; give fewer words")
        return Sketch(self._plain, neighbours(size), self._random)

    def _completed(self, sketch: Sketch, size: Size, deadline: Deadline) -> Fit:
        placement = Placement(self._words, size, deadline)
        with Solver(placement.formula) as solver:
            is_model = solver.solve(placement.along(sketch.paths))
            assert is_model, "a settled sketch obeys the formula"
            return Fit(size, placement.tiles(solver))

    def _moved_into(self, fit: Fit, size: Size) -> Fit:
        (rows, columns), width = fit.size, size[1]
        top = self._random.randint(0, size[0] - rows)
        left = self._random.randint(0, width - columns)
        places = {
            cell: (top + cell // columns) * width + left + cell % columns for cell in fit.tiles
        }
        return Fit(size, {places[cell]: tile for cell, tile in fit.tiles.items()})
