"""The last resort for variants: a forced digit, and a minimal set of rules that force it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from gridwright.sat import Solver
from gridwright.sudoku.engines.sat.encoding import GuardedEncoding
from gridwright.sudoku.engines.sat.search import possible_digits
from gridwright.sudoku.model.geometry import cell_name
from gridwright.sudoku.model.rule import name_of
from gridwright.sudoku.variants.pencil_marks import with_marks_as_rules

if TYPE_CHECKING:
    from gridwright._deadline import Deadline
    from gridwright.sudoku.model.geometry import Cell
    from gridwright.sudoku.model.puzzle import Puzzle
    from gridwright.sudoku.model.rule import Rule

# Effort is counted in conflicts, so that a hint is the same on every machine.
_SHORT_PROOF = 64
_CONFLICTS_TO_THIN = 20_000
_FEW_RULES = 2
_RIVALS = 8
_MOST_RULES_IN_A_LINE = 4
_UNSURE = "Fewer of them may do: that was too hard to settle."


class _Proof(NamedTuple):
    """The rules of these selectors force the literal."""

    literal: int
    selectors: list[int]
    minimal: bool = False


class Forced(NamedTuple):
    """`rules` is empty where rows, columns, boxes and the digits so far are enough."""

    cell: Cell
    digit: int
    rules: tuple[Rule, ...]
    text: str


def forced_digits(puzzle: Puzzle, deadline: Deadline) -> Iterator[Forced]:
    """Each digit that all solutions share, easy ones first."""
    puzzle = with_marks_as_rules(puzzle)
    possible = possible_digits(puzzle, deadline)
    encoding = GuardedEncoding(puzzle, deadline)
    targets = {
        encoding.holds((row, column), digits[0]): ((row, column), digits[0])
        for row, cells in enumerate(possible)
        for column, digits in enumerate(cells)
        if len(digits) == 1 and not puzzle.clues[row][column]
    }
    for selector in encoding.clue_selectors.values():
        encoding.formula.add([selector])
    rule_of = dict(zip(encoding.rule_selectors, puzzle.rules, strict=True))
    with Solver(encoding.formula) as solver:
        while targets:
            proof = _easiest(solver, encoding.rule_selectors, targets)
            cell, digit = targets.pop(proof.literal)
            rules = tuple(rule_of[selector] for selector in proof.selectors)
            text = f"{cell_name(cell)} must be {puzzle.symbol(digit)}, by {means(rules)}."
            yield Forced(cell, digit, rules, text if proof.minimal else f"{text} {_UNSURE}")
            encoding.formula.add([proof.literal])


def _easiest(solver: Solver, selectors: list[int], literals: Collection[int]) -> _Proof:
    """Of the literals with the shortest proofs, one that rests on few rules."""
    conflicts = 1
    while not (proofs := _proofs(solver, selectors, literals, conflicts)):
        conflicts *= 4
    best = _thinned(solver, proofs[0], _CONFLICTS_TO_THIN)
    if len(best.selectors) > _FEW_RULES and conflicts <= _SHORT_PROOF:
        # A slightly longer proof may need far fewer rules, and is easier on a person.
        for proof in _proofs(solver, selectors, literals, 4 * conflicts)[:_RIVALS]:
            rival = _thinned(solver, proof, 4 * _SHORT_PROOF)
            if rival.minimal and len(rival.selectors) < len(best.selectors):
                best = rival
    return best


def _proofs(
    solver: Solver, selectors: list[int], literals: Iterable[int], conflicts: int
) -> list[_Proof]:
    """Those that so many conflicts find, on the fewest rules first. One long proof is enough."""
    found = (
        _Proof(literal, [selector for selector in solver.core() if selector != -literal])
        for literal in literals
        if solver.solve_within([*selectors, -literal], conflicts) is False
    )
    most = None if conflicts <= 4 * _SHORT_PROOF else 1
    return sorted(islice(found, most), key=lambda proof: len(proof.selectors))


def _thinned(solver: Solver, proof: _Proof, conflicts: int) -> _Proof:
    """The proof without each rule that it can do without.

    A puzzle less one rule can be far harder than the puzzle. A rule stays if so many conflicts do
    not decide it, and the next is given fewer.
    """
    kept: list[int] = []
    doubtful, minimal = list(proof.selectors), True
    while doubtful:
        tried = doubtful.pop(0)
        verdict = solver.solve_within([-proof.literal, *kept, *doubtful], conflicts)
        if verdict is False:
            core = set(solver.core())
            doubtful = [selector for selector in doubtful if selector in core]
        else:
            kept.append(tried)
        if verdict is None:
            conflicts, minimal = max(conflicts // 4, _SHORT_PROOF), False
    return _Proof(proof.literal, kept, minimal)


def means(rules: tuple[Rule, ...]) -> str:
    if not rules:
        return "the plain Sudoku rules alone"
    gap = " " if len(rules) <= _MOST_RULES_IN_A_LINE else "\n  "
    listed = f";{gap}".join(map(name_of, rules))
    return f"{'this rule' if len(rules) == 1 else 'these rules'}:{gap}{listed}"
