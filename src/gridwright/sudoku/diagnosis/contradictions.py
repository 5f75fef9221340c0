"""The rules and clues of a draft that contradict each other."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gridwright.sat import Solver
from gridwright.sudoku.engines.sat.encoding import GuardedEncoding
from gridwright.sudoku.variants.pencil_marks import with_marks_as_rules
from gridwright.sudoku.variants.whole_grid import Regions

if TYPE_CHECKING:
    from gridwright._deadline import Deadline
    from gridwright.sudoku.model.geometry import Cell
    from gridwright.sudoku.model.puzzle import Puzzle
    from gridwright.sudoku.model.rule import Rule


def contradiction(puzzle: Puzzle, deadline: Deadline) -> tuple[tuple[Rule, ...], tuple[Cell, ...]]:
    """Rules and clues that cannot hold together, though any fewer of them can."""
    puzzle = with_marks_as_rules(puzzle)
    encoding = GuardedEncoding(puzzle, deadline)
    with Solver(encoding.formula) as solver:
        core = solver.minimal_core([*encoding.clue_selectors.values(), *encoding.rule_selectors])
    selectors = zip(puzzle.rules, encoding.rule_selectors, strict=True)
    rules = tuple(rule for rule, selector in selectors if selector in core)
    cells = tuple(cell for cell, selector in encoding.clue_selectors.items() if selector in core)
    # Regions always bind, as boxes do. They are to blame where nothing else is.
    return rules if core else tuple(r for r in puzzle.rules if isinstance(r, Regions)), cells
