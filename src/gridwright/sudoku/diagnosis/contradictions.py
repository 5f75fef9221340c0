"""The rules and clues of a draft that contradict each other."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from gridwright.sudoku.diagnosis.trials import compiled_for_trials, count_up_to
from gridwright.sudoku.model.checker import clashes
from gridwright.sudoku.model.geometry import Cell, rows_of
from gridwright.sudoku.model.rule import Rule

if TYPE_CHECKING:
    from gridwright._deadline import Deadline
    from gridwright.sudoku.engines.propagation.compiled import Compiled
    from gridwright.sudoku.model.puzzle import Puzzle

_Part = Cell | int
"""A clue by its cell, or a rule by its index."""


class Contradiction(NamedTuple):
    """Rules and clues that cannot all hold, of which none can be left out."""

    rules: tuple[Rule, ...]
    cells: tuple[Cell, ...]


def contradiction(puzzle: Puzzle, deadline: Deadline) -> Contradiction:
    """The puzzle must have no solution."""
    from gridwright.sudoku.variants.pencil_marks import with_marks_as_rules

    if clash := next(clashes(puzzle), None):
        return Contradiction((), clash.cells[:2])
    puzzle = with_marks_as_rules(puzzle)
    compiled = compiled_for_trials(puzzle)
    core = _by_trials(compiled, deadline) if compiled else _by_sat(puzzle, deadline)
    # Regions always bind, as boxes do. They are to blame where nothing else is.
    blamed = [index for index in core if isinstance(index, int)] if core else _regions(puzzle.rules)
    cells = tuple(part for part in core if isinstance(part, tuple))
    return Contradiction(tuple(puzzle.rules[index] for index in blamed), cells)


def _regions(rules: Sequence[Rule]) -> list[int]:
    return [index for index, rule in enumerate(rules) if hasattr(rule, "regions")]


def _by_trials(whole: Compiled, deadline: Deadline) -> list[_Part]:
    """Leave each part out in turn, for good if the rest still has no solution."""
    geometry, regions = whole.puzzle.geometry, _regions(whole.rules)
    core: list[_Part] = [
        (row, column) for row, column in geometry.cells if whole.clues[row][column]
    ]
    core += [index for index in range(len(whole.rules)) if index not in regions]

    def without(part: _Part) -> Compiled:
        kept = {*core, *regions} - {part}
        clues = [
            whole.clues[row][column] * ((row, column) in kept) for row, column in geometry.cells
        ]
        rules = [rule for index, rule in enumerate(whole.rules) if index in kept]
        return whole.with_rules(rules).with_clues(rows_of(clues))

    # A contradiction that shows at a glance is the one that a setter can follow, so those go first.
    doubtful = []
    for part in core.copy():
        if (grids := without(part).glance(1, deadline)) is None:
            doubtful.append(part)
        elif not grids:
            core.remove(part)
    for part in doubtful:
        if not count_up_to(1, without(part), deadline):
            core.remove(part)
    return core


def _by_sat(puzzle: Puzzle, deadline: Deadline) -> list[_Part]:
    from gridwright.sat import Solver
    from gridwright.sudoku.engines.sat.encoding import GuardedEncoding

    encoding = GuardedEncoding(puzzle, deadline)
    parts: dict[int, _Part] = {selector: cell for cell, selector in encoding.clue_selectors.items()}
    parts |= {selector: index for index, selector in enumerate(encoding.rule_selectors)}
    with Solver(encoding.formula) as solver:
        core = solver.minimal_core(parts)
    return [part for selector, part in parts.items() if selector in core]
