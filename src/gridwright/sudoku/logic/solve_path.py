"""The steps from a position: by the techniques, and by a forced digit where those give none."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from gridwright._deadline import Deadline
from gridwright.sudoku.logic.catalogue import FORCED_DIGIT
from gridwright.sudoku.logic.engine import Engine
from gridwright.sudoku.logic.position import Position
from gridwright.sudoku.logic.repertoire import Choice, repertoire_of
from gridwright.sudoku.logic.scale import LARGEST_SIZE
from gridwright.sudoku.logic.setting import Setting
from gridwright.sudoku.logic.steps import Step
from gridwright.sudoku.model.puzzle import Puzzle


class SolvePath:
    """`start` is the puzzle with the player's entries and marks, which must be right."""

    def __init__(
        self, setting: Setting, start: Puzzle, techniques: Choice, deadline: Deadline
    ) -> None:
        self.position = Position.of(start, setting.layout)
        self._setting, self._deadline = setting, deadline
        self._repertoire = repertoire_of(techniques, bool(start.rules))
        self._engine = Engine(setting, self._repertoire, deadline)
        self._fits_engine = start.size <= LARGEST_SIZE

    def steps(self, most: int) -> Iterator[Step]:
        """Takes steps in turn, and moves `position` on."""
        while most and self.position.empty_cells:
            for step in self._engine.steps_from(self.position, most) if self._fits_engine else ():
                yield self._taken(step)
                most -= 1
            # Where no technique can follow a forced digit, one search may as well give them all.
            forced = list(islice(self._forced(), min(most, 1) if self._fits_engine else most))
            if not forced:
                return
            for step in forced:
                yield self._taken(replace(step, grid=self.position.grid, marks=self.position.marks))
                most -= 1

    def choices(self) -> Iterator[Step]:
        """Every step that could come next."""
        is_stuck = True
        for step in self._engine.steps_at(self.position) if self._fits_engine else ():
            is_stuck = False
            yield step
        if is_stuck:
            yield from islice(self._forced(), 1)

    def _taken(self, step: Step) -> Step:
        self.position = self.position.after(step, self._setting.layout)
        return step

    def _forced(self) -> Iterator[Step]:
        if not (self._repertoire.may_force and self.position.empty_cells):
            return
        from gridwright.sudoku.logic.forced_digits import forced_digits, means

        puzzle = replace(self._setting.puzzle, clues=self.position.grid, entries=None)
        for forced in forced_digits(puzzle, self._deadline):
            yield Step(
                FORCED_DIGIT.title,
                FORCED_DIGIT.rating,
                placements=((*forced.cell, forced.digit),),
                text=forced.text,
                groups=((forced.cell,),),
                grid=self.position.grid,
                marks=self.position.marks,
                clue=means(forced.rules),
            )
