"""The phrases that all arguments share, in a puzzle's own symbols."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from gridwright.sudoku.logic.layout import ExtraUnit, Layout
from gridwright.sudoku.logic.steps import Candidate, Step
from gridwright.sudoku.model.geometry import Cell, Unit, cell_name
from gridwright.sudoku.model.puzzle import Puzzle

NUMBERS = ("no", "one", "two", "three", "four", "five")


def series(items: Iterable[str], last: str = "and") -> str:
    *others, final = items
    return f"{', '.join(others)} {last} {final}" if others else final


def sentence(text: str) -> str:
    """With a capital, unless it starts with a cell's name."""
    return text if text[1:2].isdigit() else text[:1].upper() + text[1:]


def cells(group: Iterable[Cell], last: str = "and") -> str:
    return series(map(cell_name, group), last)


def units(group: Sequence[Unit]) -> str:
    if (
        len(group) > 1
        and len({unit.kind for unit in group}) == 1
        and not isinstance(group[0], ExtraUnit)
    ):
        plural = "boxes" if group[0].kind == "box" else f"{group[0].kind}s"
        return f"{plural} {series(str(unit.number) for unit in group)}"
    return series(unit.name for unit in group)


def marks(step: Step, cell: Cell) -> tuple[int, ...]:
    return step.marks[cell[0]][cell[1]]


def holders(step: Step, group: Iterable[Cell], digit: int) -> list[Cell]:
    return [cell for cell in group if digit in marks(step, cell)]


Lots = list[tuple[Sequence[int], Sequence[Cell]]]
"""Candidates, as some digits in each of some cells."""


def _by_digit(candidates: Sequence[Candidate]) -> Lots:
    digits: dict[tuple[Cell, ...], list[int]] = {}
    for digit in sorted({each[2] for each in candidates}):
        digits.setdefault(tuple(each[:2] for each in candidates if each[2] == digit), []).append(
            digit
        )
    return [(same, group) for group, same in digits.items()]


def _by_cell(candidates: Sequence[Candidate]) -> Lots:
    places: dict[tuple[int, ...], list[Cell]] = {}
    for cell, own in groupby(candidates, lambda each: each[:2]):
        places.setdefault(tuple(each[2] for each in own), []).append(cell)
    return list(places.items())


class Words:
    def __init__(self, puzzle: Puzzle, layout: Layout) -> None:
        self.digit = puzzle.symbol
        self.geometry, self.layout = layout.geometry, layout
        self.has_rules = bool(puzzle.rules)

    def homes(self, cell: Cell) -> str:
        """`row, column or box`"""
        return series((unit.kind for unit in self.geometry.units_of(cell)), "or")

    def sightlines(self, pairs: Iterable[tuple[Cell, Cell]]) -> str:
        """A remark on those of the pairs that see each other only by a variant's rule."""
        by_reason: dict[str, list[str]] = {}
        for cell, other in dict.fromkeys(pairs):
            if reason := self.layout.reason(cell, other):
                by_reason.setdefault(reason, []).append(
                    f"{cell_name(cell)} sees {cell_name(other)}"
                )
        remarks = [
            f"{'as' if ' = ' in reason else 'by'} {reason}, {series(seen)}"
            for reason, seen in by_reason.items()
        ]
        return f" ({sentence('; '.join(remarks))}.)" if remarks else ""

    def sightlines_of(self, step: Step) -> str:
        """The same for the cells that lose a digit, and those of the pattern that they see."""
        if (
            not self.has_rules
            or step.chains
            or step.consequences
            or step.argument in ("narrowing", "tight sum")
        ):
            return ""
        ends = (step.path[0].start, step.path[-1].end) if step.path else ()
        pattern = [(*cell, digit) for digit, group in ends for cell in group] or step.candidates
        named = {unit.name for unit in (*step.units, *step.covers)}
        pairs = (
            (gone[:2], used[:2])
            for gone in step.eliminations
            for used in pattern
            if gone[2] == used[2]
        )
        return self.sightlines(pair for pair in pairs if self.layout.reason(*pair) not in named)

    def digits(self, digits: Iterable[int], last: str = "and") -> str:
        return series(map(self.digit, sorted(digits)), last)

    def fact(self, candidate: Candidate, holds: bool = True) -> str:
        return f"{cell_name(candidate[:2])} is {'' if holds else 'not '}{self.digit(candidate[2])}"

    def marked(self, step: Step, group: Iterable[Cell]) -> str:
        """Cells with their candidates: `r1c1 (2 or 5) and r1c4 (5 or 7)`."""
        return series(
            f"{cell_name(cell)} ({self.digits(marks(step, cell), 'or')})" for cell in group
        )

    def candidates(
        self,
        candidates: Iterable[Candidate],
        preposition: str,
        among: str = "and",
        last: str = "and",
    ) -> str:
        """`2 and 5 from r1c1, and 7 from r1c4 and r1c6`"""
        listed = sorted(candidates)
        lots = _by_digit(listed)
        # A variant's step often takes many digits from few cells.
        if self.has_rules:
            lots = min(
                lots, _by_cell(listed), key=lambda each: sum(len(group) for _, group in each)
            )
        *others, final = (
            f"{self.digits(digits, among)} {preposition} {cells(group, last)}"
            for digits, group in lots
        )
        parting = "; " if len(others) > 1 else ", "
        return parting.join([*others, f"{last} {final}"]) if others else final

    def removal(self, step: Step) -> str:
        return f"Remove {self.candidates(step.eliminations, 'from')}."

    def removal_seeing(self, step: Step, whom: Sequence[Cell] | str) -> str:
        """The removal of a digit from cells that see every place where it may be."""
        if not isinstance(whom, str):
            whom = {1: "it", 2: "both"}.get(len(whom), "all of them")
        sees = "sees" if len(step.eliminations) == 1 else "see"
        return f"Remove {self.candidates(step.eliminations, 'from')}, which {sees} {whom}."
