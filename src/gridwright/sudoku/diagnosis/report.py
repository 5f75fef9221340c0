"""What `check` found, in words and as a JSON record."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from gridwright.errors import printable
from gridwright.sudoku.diagnosis.contradictions import Contradiction
from gridwright.sudoku.diagnosis.fixes import Fix
from gridwright.sudoku.diagnosis.phrases import (
    cell_list,
    clue_name,
    contradiction_lines,
    contradiction_to_json,
    listed,
    possible_lines,
)
from gridwright.sudoku.formats import origin, puzzle_to_json, render_grid
from gridwright.sudoku.model.checker import Clash, fault
from gridwright.sudoku.model.geometry import Cell, Grid, cell_name
from gridwright.sudoku.model.puzzle import Candidates, Puzzle
from gridwright.sudoku.model.results import Status

_MOST_CLASHES = 20
_WORST_SHARE = 3
_MOST_DIFFERENCES = 12
_LARGEST_SIDE_BY_SIDE = 12


@dataclass(frozen=True)
class Diagnosis:
    """What `check` found. Its `str` is the report that the command prints.

    Attributes:
        solutions: none, the only one, or two of several.
        differences: the cells in which those two differ.
        clashes: digits that stand twice in a unit.
        fixes: every single change (erase, alter or add a clue) that leaves one solution.
        erase: with no solution and no fix, a smallest set of clues without which there is one.
            None where the grid is too large for that search.
        contradiction: for a variant with no solution.
        possible: for a variant with several, the digits that each cell takes in some solution.
        mistakes: the player's entries that differ from the only solution.
        message: why the diagnosis is unfinished, if it is. The fixes may then be only some.
    """

    puzzle: Puzzle
    status: Status
    solutions: tuple[Grid, ...] = ()
    differences: tuple[Cell, ...] = ()
    clashes: tuple[Clash, ...] = ()
    fixes: tuple[Fix, ...] = ()
    erase: tuple[Cell, ...] | None = ()
    contradiction: Contradiction | None = None
    possible: Candidates | None = None
    mistakes: tuple[Cell, ...] = ()
    message: str | None = None

    @property
    def stated_differences(self) -> tuple[Cell, ...]:
        """The cells in which a solution that came with the puzzle differs from the only one."""
        stated = self.puzzle.stated_solution
        if not stated or self.status is not Status.UNIQUE:
            return ()
        cells, solution = self.puzzle.geometry.cells, self.solutions[0]
        return tuple((r, c) for r, c in cells if stated[r][c] != solution[r][c])

    @property
    def text(self) -> str:
        return diagnosis_text(self)

    def __str__(self) -> str:
        return self.text

    def to_json(self) -> dict[str, object]:
        """`status`, `clashes` and `fixes`, and whichever other findings apply."""
        puzzle, contradiction = self.puzzle, self.contradiction
        findings = {
            "solutions": self.solutions,
            "differences": self.differences,
            "erase": self.erase,
            "contradiction": contradiction and contradiction_to_json(contradiction),
            "possible": self.possible,
            "mistakes": self.mistakes,
            "stated_solution": puzzle.stated_solution,
            "stated_differences": self.stated_differences,
            "message": self.message,
        }
        return {
            **origin(puzzle),
            **puzzle_to_json(puzzle),
            "status": self.status.value,
            "clashes": [clash._asdict() for clash in self.clashes],
            "fixes": [fix._asdict() for fix in self.fixes],
            **{key: finding for key, finding in findings.items() if finding},
        }


def diagnosis_text(diagnosis: Diagnosis, *, colour: bool = False) -> str:
    """The verdict on the first line, and the findings below it."""
    puzzle = diagnosis.puzzle
    match diagnosis.status:
        case Status.UNIQUE:
            lines = list(_unique(diagnosis))
        case Status.MULTIPLE:
            lines = [
                *_several(diagnosis, colour),
                *possible_lines(puzzle, diagnosis.possible),
                *_mending(diagnosis),
            ]
        case Status.NONE:
            lines = [
                *_none(diagnosis),
                *contradiction_lines(puzzle, diagnosis.contradiction),
                *_mending(diagnosis),
            ]
        case _:
            lines = [f"Undecided: {diagnosis.message}."]
    return "\n".join([*lines, *_stated_solution(diagnosis)])


def _stated_solution(diagnosis: Diagnosis) -> Iterator[str]:
    puzzle, cells = diagnosis.puzzle, diagnosis.stated_differences
    if cells:
        more = len(cells) - _MOST_DIFFERENCES
        shown = [*map(cell_name, cells[:_MOST_DIFFERENCES]), *[f"{more} more cells"] * (more > 0)]
        yield f"The solution given with the puzzle differs from it at {listed(shown, 'and')}."
    elif reason := puzzle.stated_solution and fault(puzzle, puzzle.stated_solution):
        yield f"The solution given with the puzzle is wrong: {printable(reason)}."


def _unique(diagnosis: Diagnosis) -> Iterator[str]:
    yield "Unique: there is exactly one solution."
    if diagnosis.mistakes:
        yield f"It differs from the player's entries at {cell_list(diagnosis.mistakes)}."


def _several(diagnosis: Diagnosis, colour: bool) -> Iterator[str]:
    puzzle, cells = diagnosis.puzzle, diagnosis.differences
    more = ", ..." if len(cells) > _MOST_DIFFERENCES else "."
    shown = ", ".join(map(cell_name, cells[:_MOST_DIFFERENCES]))
    yield f"Several solutions. Two of them differ in {len(cells)} cells: {shown}{more}"
    if puzzle.size <= _LARGEST_SIDE_BY_SIDE:
        drawn = (render_grid(puzzle, g, colour=colour, marked=cells) for g in diagnosis.solutions)
        yield from map("   ".join, zip(*map(str.splitlines, drawn), strict=True))


def _none(diagnosis: Diagnosis) -> Iterator[str]:
    clashes = [clash.describe(diagnosis.puzzle) for clash in diagnosis.clashes]
    if len(clashes) < 2:
        yield f"No solution: {clashes[0]}." if clashes else "No solution, though no clues clash."
        return
    yield "No solution: some clues clash."
    yield from (f"  {clash}" for clash in clashes[:_MOST_CLASHES])
    if len(clashes) > _MOST_CLASHES:
        yield f"  and {len(clashes) - _MOST_CLASHES} more"
        yield from _worst_lines(diagnosis.clashes)


def _worst_lines(clashes: Sequence[Clash]) -> Iterator[str]:
    """A row or column that was copied out of place clashes with many others."""
    for axis, kind in enumerate(("row", "column")):
        counts = Counter(line for clash in clashes for line in {c[axis] for c in clash.cells})
        for line, count in counts.most_common():
            if count * _WORST_SHARE >= len(clashes):
                yield f"Of these clashes, {count} involve {kind} {line + 1}."


def _mending(diagnosis: Diagnosis) -> Iterator[str]:
    puzzle = diagnosis.puzzle
    if diagnosis.fixes:
        yield "Any one of these changes leaves exactly one solution:"
        for cell, fixes in groupby(diagnosis.fixes, lambda fix: fix.cell):
            yield f"  {cell_name(cell)}: {_changes(puzzle, cell, [fix.value for fix in fixes])}"
    elif not diagnosis.message:
        yield "No change to a single clue leaves exactly one solution."
        if diagnosis.erase:
            clues = listed([clue_name(puzzle, cell) for cell in diagnosis.erase], "and")
            yield f"The fewest clues to erase for there to be a solution: {clues}."
        elif diagnosis.erase is None:
            yield "The grid is too large to search for the fewest clues to erase."
        elif diagnosis.status is Status.NONE:
            culprits = "rules" if puzzle.rules else "candidates"
            yield f"Erasing clues cannot help: the {culprits} alone leave no solution."
    if diagnosis.message:
        yield f"The diagnosis is unfinished: {diagnosis.message}."


def _changes(puzzle: Puzzle, cell: Cell, values: Sequence[int]) -> str:
    digits = listed([puzzle.symbol(value) for value in values if value], "or")
    if not (clue := puzzle.clues[cell[0]][cell[1]]):
        return f"add {digits}"
    if 0 in values:
        return f"erase the {puzzle.symbol(clue)}, or change it to {digits}"
    return f"change the {puzzle.symbol(clue)} to {digits}"
