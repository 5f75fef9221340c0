"""The "grid" key: givens, the player's entries, pencil marks that bind, and regions."""

from collections.abc import Iterator
from typing import Any

from gridwright import _limits
from gridwright.errors import LimitError, OnNote, PuzzleError, quote
from gridwright.sudoku.formats.draft import Draft
from gridwright.sudoku.formats.json_fields import Json, is_unused, number, switched_on
from gridwright.sudoku.model.geometry import Cell, cell_name, default_box, geometry_of
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.variants.base import as_list, cell_names

_READ = {"value", "given", "region", "givenPencilMarks"}
_PLAYERS = {"centerPencilMarks", "cornerPencilMarks", "candidates", "highlight", "highlightArray"}
_SUSPECT = {"c": "colour", "cArray": "colour", "parity": '"parity" field'}
_NO_COLOUR = 0, "#FFFFFF", "#ffffff"


def read_grid(data: Json, note: OnNote) -> Draft:
    """The puzzle with no rule but its regions."""
    draft = Draft(_size(data), note)
    regions: dict[int, list[Cell]] = {}
    suspect: dict[str, dict[Cell, None]] = {}
    usual = draft.geometry.box_of
    for cell, fields in _cells(data["grid"], draft.size):
        try:
            if not is_unused(value := fields.get("value")):
                digits = draft.clues if switched_on(fields, "given") else draft.entries
                digits[cell] = number(value)
            if marks := set(map(number, as_list(fields.get("givenPencilMarks") or []))):
                draft.allow(cell, marks)
                for digit in marks.difference(draft.geometry.digits):
                    raise PuzzleError(f"the pencil mark {digit} is not from 1 to {draft.size}")
            if (region := fields.get("region", usual[cell].number - 1)) is not None:
                regions.setdefault(number(region), []).append(cell)
            for kind in _suspect_fields(fields):
                suspect.setdefault(kind, {})[cell] = None
        except PuzzleError as error:
            raise PuzzleError(f"{cell_name(cell)}: {error.reason}") from None
    for kind, cells in suspect.items():
        note(f"the {kind} of {cell_names(list(cells))} is not read, and may stand for a rule")
    draft.set_regions(cells for _, cells in sorted(regions.items()))
    return draft


def write_grid(puzzle: Puzzle) -> list[list[Json]]:
    size, box_of = puzzle.size, puzzle.geometry.box_of
    usual = geometry_of(default_box(size)).box_of
    grid: list[list[Json]] = [[{} for _ in range(size)] for _ in range(size)]
    for cell in puzzle.geometry.cells:
        row, column = cell
        fields = grid[row][column]
        if clue := puzzle.clues[row][column]:
            fields.update(value=clue, given=True)
        elif puzzle.entries and puzzle.entries[row][column]:
            fields["value"] = puzzle.entries[row][column]
        if cell not in box_of:
            fields["region"] = None
        elif box_of[cell].number != usual[cell].number:
            fields["region"] = box_of[cell].number - 1
        if puzzle.candidates and len(digits := puzzle.candidates[row][column]) < size:
            if not digits:
                raise PuzzleError(f"f-puzzles cannot say that {cell_name(cell)} has no candidate")
            # SudokuPad shows only the second, and solvers obey only the first.
            fields["givenPencilMarks"] = fields["centerPencilMarks"] = list(digits)
    return grid


def _size(data: Json) -> int:
    if not isinstance(data.get("grid"), list) or not data["grid"]:
        raise PuzzleError('an f-puzzles puzzle needs a "grid", which is a list of rows')
    try:
        size = number(data.get("size", len(data["grid"])))
    except PuzzleError as error:
        raise PuzzleError(f'"size": {error.reason}') from None
    if size > _limits.SUDOKU_SIDE:
        raise LimitError(f"a side of {size} is past the limit of {_limits.SUDOKU_SIDE}")
    if len(data["grid"]) != size:
        raise PuzzleError(f'"size" is {size}, but "grid" has {len(data["grid"])} rows')
    return size


def _cells(rows: list[Any], size: int) -> Iterator[tuple[Cell, Json]]:
    for row, cells in enumerate(rows):
        if not isinstance(cells, list) or len(cells) != size:
            raise PuzzleError(f'row {row + 1} of "grid" is not a list of {size} cells')
        for column, fields in enumerate(cells):
            if not isinstance(fields, dict):
                raise PuzzleError(f"{cell_name((row, column))} is {quote(fields)}, not an object")
            yield (row, column), fields


def _suspect_fields(fields: Json) -> Iterator[str]:
    for field, value in fields.items():
        if field in _READ or field in _PLAYERS or is_unused(value):
            continue
        if field not in _SUSPECT:
            raise PuzzleError(f"the field {quote(field)} is unknown, and may be a rule")
        if value not in _NO_COLOUR:
            yield _SUSPECT[field]
