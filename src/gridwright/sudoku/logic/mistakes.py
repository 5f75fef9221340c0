"""A player's entries and pencil marks, held against the solution."""

from dataclasses import replace
from typing import Literal, NamedTuple

from gridwright._deadline import Deadline
from gridwright.sudoku.model.geometry import Cell, Grid, cell_name
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Status
from gridwright.sudoku.solver import solve_within
from gridwright.sudoku.verdicts import Result


class Mistake(NamedTuple):
    """A wrong entry, or pencil marks that lack the cell's digit. `text` does not give it away."""

    cell: Cell
    kind: Literal["entry", "marks"]
    text: str


def solve_as_set(puzzle: Puzzle, deadline: Deadline) -> Result:
    """Solve the puzzle as it was set: its candidates count only if the clues are not enough."""
    if not puzzle.candidates:
        return solve_within(puzzle, deadline)
    result = solve_within(replace(puzzle, candidates=None), deadline)
    if result.status is not Status.MULTIPLE:
        return result
    result = solve_within(corrected(puzzle, ()), deadline)
    if result.status is Status.NONE:
        return replace(result, message="its candidates rule out all that its clues allow")
    return result


def find_mistakes(puzzle: Puzzle, solution: Grid) -> tuple[Mistake, ...]:
    mistakes = []
    for cell in puzzle.geometry.cells:
        row, column = cell
        entry = puzzle.entries[row][column] if puzzle.entries else 0
        marks = puzzle.candidates[row][column] if puzzle.candidates else ()
        if entry and entry != solution[row][column]:
            text = f"The {puzzle.symbol(entry)} in {cell_name(cell)} is wrong."
            mistakes.append(Mistake(cell, "entry", text))
        elif marks and not (entry or puzzle[row][column]) and solution[row][column] not in marks:
            text = f"The pencil marks of {cell_name(cell)} lack its true digit."
            mistakes.append(Mistake(cell, "marks", text))
    return tuple(mistakes)


def corrected(puzzle: Puzzle, mistakes: tuple[Mistake, ...]) -> Puzzle:
    """With the wrong cells cleared. A cell with no pencil marks may hold anything."""
    if not (puzzle.entries or puzzle.candidates):
        return puzzle
    wrong, geometry = {mistake.cell for mistake in mistakes}, puzzle.geometry

    def entry(row: int, column: int) -> int:
        return puzzle.entries[row][column] if puzzle.entries and (row, column) not in wrong else 0

    def marks(row: int, column: int) -> tuple[int, ...]:
        written = puzzle.candidates[row][column] if puzzle.candidates else ()
        is_void = puzzle[row][column] or entry(row, column) or (row, column) in wrong
        return written if written and not is_void else tuple(geometry.digits)

    rows = [row.cells for row in geometry.rows]
    entries = tuple(tuple(entry(*cell) for cell in row) for row in rows)
    candidates = puzzle.candidates and tuple(tuple(marks(*cell) for cell in row) for row in rows)
    return replace(puzzle, entries=entries, candidates=candidates)


def why_not_unique(result: Result) -> str:
    if result.status is Status.MULTIPLE:
        return "The puzzle has more than one solution, so logic cannot finish it."
    if result.status is Status.NONE:
        return f"The puzzle has no solution{f': {result.message}' if result.message else ''}."
    return f"It is not known whether the puzzle has exactly one solution: {result.message}."
