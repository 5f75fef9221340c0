"""Hints for variants: a digit that is forced, and a minimal set of rules that force it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from gridwright.sat import Solver
from gridwright.sudoku.encoding import GuardedEncoding
from gridwright.sudoku.geometry import cell_name
from gridwright.sudoku.variants.diagnosis import possible_digits, with_marks_as_rules

if TYPE_CHECKING:
    from gridwright._stopping import Deadline
    from gridwright.sudoku.geometry import Cell
    from gridwright.sudoku.puzzle import Puzzle
    from gridwright.sudoku.rule import Rule


class Forced(NamedTuple):
    """`rules` is empty where rows, columns, boxes and the digits so far are enough."""

    cell: Cell
    digit: int
    rules: tuple[Rule, ...]
    text: str

    def nudge(self, level: int) -> str:
        """At level 1 where to look, at level 2 which rules to use, and then the digit."""
        where = f"Look at {cell_name(self.cell)}"
        return {1: f"{where}.", 2: f"{where}, and use {_means(self.rules)}."}.get(level, self.text)


def forced_digit(puzzle: Puzzle, deadline: Deadline) -> Forced | None:
    return next(forced_digits(puzzle, deadline), None)


def forced_digits(puzzle: Puzzle, deadline: Deadline) -> Iterator[Forced]:
    """Each digit that all solutions share, easy ones first. The player's entries count as true."""
    puzzle = with_marks_as_rules(_with_entries_as_clues(puzzle))
    targets = {
        (row, column): digits[0]
        for row, cells in enumerate(possible_digits(puzzle, deadline))
        for column, digits in enumerate(cells)
        if len(digits) == 1 and not puzzle.clues[row][column]
    }
    encoding = GuardedEncoding(puzzle, deadline)
    for selector in encoding.clue_selectors.values():
        encoding.formula.add([selector])
    rule_of = dict(zip(encoding.rule_selectors, puzzle.rules, strict=True))
    with Solver(encoding.formula) as solver:
        while targets:
            cell, core = _easiest(encoding, solver, targets)
            digit = targets.pop(cell)
            literal = encoding.holds(cell, digit)
            rules = tuple(rule_of[s] for s in solver.minimal_core(core, fixed=[-literal]))
            text = f"{cell_name(cell)} must be {puzzle.symbol(digit)}, by {_means(rules)}."
            yield Forced(cell, digit, rules, text)
            encoding.formula.add([literal])


def _easiest(
    encoding: GuardedEncoding, solver: Solver, targets: dict[Cell, int]
) -> tuple[Cell, list[int]]:
    """The cell whose digit has the shortest proof, and of those the one on the fewest rules."""
    selectors, conflicts = encoding.rule_selectors, 1
    while True:
        cores = {
            cell: set(solver.core()).intersection(selectors)
            for cell, digit in targets.items()
            if solver.solve_within([*selectors, -encoding.holds(cell, digit)], conflicts) is False
        }
        if cores:
            cell = min(cores, key=lambda cell: len(cores[cell]))
            return cell, [selector for selector in selectors if selector in cores[cell]]
        conflicts *= 4


def _with_entries_as_clues(puzzle: Puzzle) -> Puzzle:
    if puzzle.entries is None:
        return puzzle
    rows = zip(puzzle.clues, puzzle.entries, strict=True)
    clues = tuple(tuple(clue or entry for clue, entry in zip(*row, strict=True)) for row in rows)
    return replace(puzzle, clues=clues, entries=None)


def _means(rules: tuple[Rule, ...]) -> str:
    if not rules:
        return "the plain Sudoku rules alone"
    return f"{'this rule' if len(rules) == 1 else 'these rules'}: {'; '.join(map(str, rules))}"
