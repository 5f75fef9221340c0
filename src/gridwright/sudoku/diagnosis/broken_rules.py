"""The variant rules that a half-filled grid already breaks.

A rule can judge only a full grid, but its clauses speak of any. Each rule is taken alone and
with no search, so a player learns of a slip and nothing about the solution.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from gridwright.sat.formula import Clause
from gridwright.sudoku.engines.sat.clauses import RuleFormula
from gridwright.sudoku.formats.rule_records import built_in
from gridwright.sudoku.model.geometry import Cell, Geometry, Grid
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.variants.base import Variant

_LARGEST_SIDE = 16
"""Past this, the clauses take longer to make than a player would wait."""


def broken_rules(puzzle: Puzzle, grid: Grid) -> Iterator[tuple[str, tuple[Cell, ...]]]:
    """Each such rule in words, with the cells that break it."""
    if puzzle.size > _LARGEST_SIDE:
        return
    for rule in puzzle.rules:
        if cells := _clauses_of(built_in(rule), puzzle.geometry).culprits(grid):
            yield f"this breaks the rule: {rule}", tuple(sorted(cells))


class _RuleClauses:
    """An `Encoder` for one rule."""

    def __init__(self, rule: Variant, geometry: Geometry) -> None:
        self.geometry = geometry
        self.formula = RuleFormula()
        self._variables: dict[Cell, range] = {}
        rule.add_clauses(self)
        self._containing: dict[int, list[Clause]] = defaultdict(list)
        self._facts = []
        for clause in self.formula.clauses():
            if len(clause) == 1:
                self._facts.append(clause)
            for literal in clause:
                self._containing[literal].append(clause)

    def holds(self, cell: Cell, digit: int) -> int:
        if digit not in self.geometry.digits:
            return self.formula.false
        if cell not in self._variables:
            self._variables[cell] = self.formula.new_variables(self.geometry.size)
        return self._variables[cell][digit - 1]

    def culprits(self, grid: Grid) -> set[Cell]:
        """Unit propagation, in which each true literal keeps the filled cells that forced it."""
        causes = {
            variable if digit == grid[row][column] else -variable: {(row, column)}
            for (row, column), variables in self._variables.items()
            if grid[row][column]
            for digit, variable in enumerate(variables, start=1)
        }
        pending = [clause for true in causes for clause in self._containing.get(-true, ())]
        pending += self._facts
        culprits: set[Cell] = set()
        while pending:
            clause = pending.pop()
            left = {literal for literal in clause if -literal not in causes}
            if len(left) > 1 or any(literal in causes for literal in left):
                continue
            cells = set[Cell]().union(*(causes.get(-literal, ()) for literal in clause))
            if left:
                forced = left.pop()
                causes[forced] = cells
                pending += self._containing.get(-forced, ())
            else:
                culprits |= cells
        return culprits


@lru_cache(maxsize=256)
def _clauses_of(rule: Variant, geometry: Geometry) -> _RuleClauses:
    return _RuleClauses(rule, geometry)
