"""The search for a variant puzzle that meets a request.

Marks are read off a random solution. Then givens go, or marks are mended, for as long as steps up
to the wanted rating solve the puzzle. Effort is counted in attempts and in the engine's own units
of work, never in seconds, so that a seed gives the same puzzle on every machine.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from gridwright._deadline import Deadline
from gridwright.sudoku.diagnosis.trials import count_up_to
from gridwright.sudoku.engines.propagation.compiled import Compiled
from gridwright.sudoku.generator.request import Request
from gridwright.sudoku.generator.symmetry import cell_orbits_of
from gridwright.sudoku.generator.techniques import grade_if_needed, sets_for
from gridwright.sudoku.generator.variant_kinds import KINDS
from gridwright.sudoku.logic.scale import BANDS, Grade, grade
from gridwright.sudoku.logic.setting import Setting
from gridwright.sudoku.model.geometry import Cell, Grid, default_box, geometry_of, rows_of
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.rule import Rule

_ATTEMPTS = 150
_MENDS_PER_CELL = 2
_RATING_STEP = 0.1
_STRETCHES_TO_FILL = 5
# Up to this rating no step assumes a unique solution, so logic that fills the grid proves one.
_SOUND_UP_TO = BANDS["hard"][1]
_HARDEST_GRADED = BANDS["expert"][1]
_SHARE_OF_GIVENS_WHEN_EASY = 0.25


class VariantSearch:
    def __init__(self, request: Request, random: Random, deadline: Deadline) -> None:
        assert request.variant
        self._request = request
        self._kind = KINDS[request.variant]
        self._geometry = geometry_of(default_box(request.size))
        self._random = random
        self._deadline = deadline
        # With no difficulty asked for, a puzzle is hard at most, unless it must be minimal.
        usual = 0.0, math.inf if request.minimal else _SOUND_UP_TO
        self._band: tuple[float, float] = request.ratings or usual
        self._low, self._high = self._band
        self._techniques = request.technique and sets_for(request.technique, True)[0]
        self._solved: tuple[Puzzle, Grade] | None = None

    def run(self) -> tuple[Puzzle, Grid, float | None] | None:
        """A puzzle, its solution, and its rating where that is known."""
        request = self._request
        for _ in range(_ATTEMPTS):
            puzzle, solution = self._draft()
            givens = sum(clue > 0 for row in puzzle.clues for clue in row)
            least, most = request.clues or (0, 0 if self._needs_no_givens else givens)
            if not least <= givens <= most or not self._is_as_minimal_as_asked(puzzle):
                continue
            if not request.ratings:
                return puzzle, solution, None
            if found := self._in_range(puzzle):
                return puzzle, solution, found.rating if found.is_solved else None
        return None

    @property
    def _needs_no_givens(self) -> bool:
        return bool(self._kind.mend and self._request.ratings and self._request.size <= 9)

    def _draft(self) -> tuple[Puzzle, Grid]:
        solution = None
        while solution is None:
            frame = self._kind.frame(self._geometry, self._random)
            solution = self._random_solution(self._blank(frame))
        marks = self._kind.marks(solution, self._geometry, self._random, self._band)
        if self._kind.mend:
            marks, is_done = self._mended(marks, solution)
            if is_done and not (self._request.clues and self._request.clues[0]):
                return self._blank(self._loosened(marks, solution)), solution
        return self._dug(Puzzle(solution, rules=(*frame, *marks))), solution

    def _blank(self, rules: Sequence[Rule]) -> Puzzle:
        return Puzzle(rows_of(bytes(self._request.size**2)), rules=tuple(rules))

    def _random_solution(self, blank: Puzzle) -> Grid | None:
        """None if there is none, or if a few random digits made it hard to find."""
        geometry, random, draft = blank.geometry, self._random, Compiled(blank)
        unit = random.choice(geometry.units).cells
        for cell, digit in zip(unit, random.sample(geometry.digits, len(unit)), strict=True):
            draft = draft.with_clue(cell, digit)
        if not (grids := draft.glance(1, self._deadline, _STRETCHES_TO_FILL)):
            return None
        for cell in random.sample(sorted(set(geometry.cells) - set(unit)), 3 * geometry.size):
            trial = draft.with_clue(cell, random.choice(geometry.digits))
            if other := trial.glance(1, self._deadline):
                draft, grids = trial, other
        return grids[0]

    def _mended(self, marks: Sequence[Rule], solution: Grid) -> tuple[Sequence[Rule], bool]:
        """The marks, changed until they are enough alone, and whether that came about."""
        assert self._kind.mend
        open_cells = self._open_cells(self._blank(marks), solution)
        for _ in range(_MENDS_PER_CELL * self._request.size**2):
            if not open_cells:
                break
            cell = self._random.choice(open_cells)
            trial = self._kind.mend(marks, cell, solution, self._random, self._band)
            left = self._open_cells(self._blank(trial), solution)
            if len(left) <= len(open_cells) or self._high > _SOUND_UP_TO:
                marks, open_cells = trial, left
        return marks, not open_cells

    def _loosened(self, marks: Sequence[Rule], solution: Grid) -> Sequence[Rule]:
        """The marks, made to tell less until the puzzle is hard enough."""
        assert self._kind.loosen
        too_easy = min(max(self._low - _RATING_STEP, 0), _HARDEST_GRADED)
        is_too_easy = self._grade(self._blank(marks), too_easy).is_solved
        for _ in range(self._request.size**2):
            if not is_too_easy:
                break
            trial = self._kind.loosen(marks, solution, self._random)
            if trial is not marks and not self._open_cells(self._blank(trial), solution):
                marks, is_too_easy = trial, self._grade(self._blank(trial), too_easy).is_solved
        return marks

    def _open_cells(self, puzzle: Puzzle, solution: Grid) -> Sequence[Cell]:
        """Where another solution differs, or else where logic sticks."""
        cells = self._geometry.cells
        if self._high > _SOUND_UP_TO:
            grids = Compiled(puzzle).glance(2, self._deadline)
            if grids is None or len(grids) > 1:
                differing = [
                    (r, c) for r, c in cells for g in grids or () if g[r][c] != solution[r][c]
                ]
                return differing or cells
            if self._high > _HARDEST_GRADED:
                return ()
        found = self._grade(puzzle, self._high)
        return () if found.is_solved else sorted(set(cells).difference(found.placed))

    def _dug(self, full: Puzzle) -> Puzzle:
        """Take givens away in random order, as many at once as seems safe."""
        request, draft, setting = self._request, Compiled(full), Setting(full)
        orbits = list(cell_orbits_of(request.symmetry, request.size))
        self._random.shuffle(orbits)
        fewest, at_once = self._fewest_givens(), max(1, len(orbits) // 2)
        while orbits:
            gone = {cell for orbit in orbits[:at_once] for cell in orbit}
            cells = [draft.clues[r][c] * ((r, c) not in gone) for r, c in self._geometry.cells]
            trial = draft.with_clues(rows_of(cells))
            if len(cells) - cells.count(0) >= fewest and self._is_solvable(trial, setting):
                draft, orbits = trial, orbits[at_once:]
            elif at_once == 1:
                orbits = orbits[1:]
            at_once = max(1, min(at_once // 2 if draft is not trial else at_once, len(orbits) // 2))
        return replace(full, clues=draft.clues)

    def _fewest_givens(self) -> float:
        request = self._request
        if request.clues:
            return self._random.randint(*request.clues)
        is_easy = self._high <= BANDS["easy"][1] and not self._kind.has_marks
        return _SHARE_OF_GIVENS_WHEN_EASY * request.size**2 * (is_easy and not request.minimal)

    def _is_solvable(self, draft: Compiled, setting: Setting) -> bool:
        if self._request.minimal:
            return self._is_unique(draft)
        if self._high > _SOUND_UP_TO and len(draft.glance(2, self._deadline) or ()) != 1:
            return False
        if self._high > _HARDEST_GRADED:
            return True
        return self._grade(draft.puzzle, self._high, setting).is_solved

    def _is_unique(self, draft: Compiled) -> bool:
        return count_up_to(2, draft, self._deadline) == 1

    def _is_as_minimal_as_asked(self, puzzle: Puzzle) -> bool:
        """No orbit can go, but one given of an orbit often can, and so can one kept for a count."""
        request = self._request
        if not request.minimal or (request.symmetry == "none" and not request.clues):
            return True
        draft, cells = Compiled(puzzle), self._geometry.cells
        return not any(
            self._is_unique(draft.with_clue((r, c), 0)) for r, c in cells if puzzle[r][c]
        )

    def _in_range(self, puzzle: Puzzle) -> Grade | None:
        """Its grade. An unsolved one stands for a puzzle that is extreme."""
        if self._request.technique:
            found = grade_if_needed(self._request.technique, puzzle, self._high, self._deadline)
        elif self._band == BANDS["extreme"]:
            found = self._grade(puzzle, _HARDEST_GRADED)
            return None if found.is_solved else found
        else:
            found = self._grade(puzzle, self._high)
        return found if found and found.is_solved and found.rating >= self._low else None

    def _grade(self, puzzle: Puzzle, cap: float, like: Setting | None = None) -> Grade:
        """The last puzzle that was solved is kept, as the final check asks for it again."""
        if self._solved and self._solved[0] == puzzle and self._solved[1].rating <= cap:
            return self._solved[1]
        found = grade(
            puzzle, cap=cap, techniques=self._techniques, deadline=self._deadline, like=like
        )
        if found.is_solved:
            self._solved = puzzle, found
        return found
