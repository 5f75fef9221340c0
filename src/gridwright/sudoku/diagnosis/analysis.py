"""What `analyse` found, in words and as a JSON record."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import log10

from gridwright.errors import printable
from gridwright.sudoku.diagnosis.contradictions import Contradiction
from gridwright.sudoku.diagnosis.phrases import (
    clue_name,
    contradiction_lines,
    contradiction_to_json,
    possible_lines,
)
from gridwright.sudoku.diagnosis.suggestions import Suggestion
from gridwright.sudoku.formats import origin, puzzle_to_json
from gridwright.sudoku.model.geometry import Cell, cell_name
from gridwright.sudoku.model.puzzle import Candidates, Puzzle
from gridwright.sudoku.model.results import Status
from gridwright.sudoku.model.rule import name_of

_PARTS = {
    "status": "the verdict",
    "count": "the count",
    "estimate": "the estimate",
    "possible": "the possible digits",
    "spare_rules": "the spare rules",
    "spare_clues": "the spare clues",
    "suggestions": "the suggested clues",
    "contradiction": "the search for what clashes",
}
_LARGEST_IN_FULL = 10**12


@dataclass(frozen=True)
class Analysis:
    """The setter's report on a draft.

    Attributes:
        status, count, exact: as `count` gives them.
        estimate: about how many solutions there are, where the count is not exact.
        possible: for each row and cell, the digits that it has in some solution.
        spare_rules: for a unique puzzle, the indexes of the rules that could each go alone.
        spare_clues: likewise, the cells of the clues.
        suggestions: for an open puzzle, the clues that leave the fewest solutions.
        contradiction: for a puzzle with no solution, rules and clues that cannot all hold.
        incomplete: the names of the attributes that were cut short. They hold what was found.
        message: why they were cut short.
    """

    puzzle: Puzzle
    status: Status
    count: int = 0
    exact: bool = False
    estimate: float | None = None
    possible: Candidates | None = None
    spare_rules: tuple[int, ...] = ()
    spare_clues: tuple[Cell, ...] = ()
    suggestions: tuple[Suggestion, ...] = ()
    contradiction: Contradiction | None = None
    incomplete: tuple[str, ...] = ()
    message: str | None = None

    @property
    def summary(self) -> str:
        """The number of solutions, in a sentence."""
        if self.exact:
            return f"Exactly {_solutions(self.count)}." if self.count else "No solution."
        if "status" in self.incomplete:
            return f"Undecided, with {_solutions(self.count)} so far."
        bound = "At least" if "count" in self.incomplete else "More than"
        guess = f": about {_rounded(self.estimate)}, as an estimate" if self.estimate else ""
        return f"{bound} {_solutions(self.count)}{guess}."

    @property
    def text(self) -> str:
        lines = [self.summary]
        if self.count:
            lines += possible_lines(self.puzzle, self.possible)
        if self.status is Status.UNIQUE:
            lines += self._spares()
        if self.suggestions:
            lines += ["The clues that leave the fewest solutions:", *self._suggested()]
        lines += contradiction_lines(self.puzzle, self.contradiction)
        if self.incomplete:
            parts = ", ".join(_PARTS[name] for name in self.incomplete)
            lines.append(f"Incomplete ({self.message}): {parts}.")
        return "\n".join(lines)

    def to_json(self) -> dict[str, object]:
        record = origin(self.puzzle) | puzzle_to_json(self.puzzle)
        record.update(
            status=self.status.value,
            count=self.count,
            exact=self.exact,
            estimate=self.estimate,
            possible=self.possible and [list(map(list, row)) for row in self.possible],
            spare_rules=list(self.spare_rules),
            spare_clues=list(map(list, self.spare_clues)),
            suggestions=[each._asdict() | {"cell": list(each.cell)} for each in self.suggestions],
            contradiction=self.contradiction and contradiction_to_json(self.contradiction),
            incomplete=list(self.incomplete),
        )
        return (record | {"message": self.message}) if self.message else record

    def _spares(self) -> Iterator[str]:
        puzzle = self.puzzle
        spares = [printable(name_of(puzzle.rules[index])) for index in self.spare_rules]
        spares += [f"the clue {clue_name(puzzle, cell)}" for cell in self.spare_clues]
        if spares:
            yield "Any one of these could go, and the solution would still be the only one:"
            yield from (f"  {spare}" for spare in spares)
        elif not self.incomplete:
            yield f"Every {'rule and ' if puzzle.rules else ''}clue is needed."

    def _suggested(self) -> Iterator[str]:
        for cell, value, count, exact in self.suggestions:
            left = f"{count:,}" if exact else f"about {_rounded(count)}"
            effect = "finishes the puzzle" if exact and count == 1 else f"leaves {left}"
            yield f"  {self.puzzle.symbol(value)} at {cell_name(cell)} {effect}"


def _solutions(count: int) -> str:
    return {0: "no solution", 1: "one solution"}.get(count, f"{count:,} solutions")


def _rounded(estimate: float) -> str:
    """Two digits, which is as much as an estimate deserves."""
    if estimate >= _LARGEST_IN_FULL:
        mantissa, _, power = f"{estimate:.1e}".partition("e+")
        return f"{mantissa} x 10^{power}"
    return f"{round(round(estimate), 1 - int(log10(estimate))):,}"
