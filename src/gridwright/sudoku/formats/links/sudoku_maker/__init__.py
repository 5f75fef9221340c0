"""Links to Sudoku Maker: `sudokumaker.app/?puzzle=`, then compressed JSON."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import isqrt

from gridwright.errors import OnNote, PuzzleError, quote
from gridwright.sudoku import variants as v
from gridwright.sudoku.formats.draft import Draft
from gridwright.sudoku.formats.json_fields import Fields, Json, listed, number
from gridwright.sudoku.formats.links.address import query_value
from gridwright.sudoku.formats.links.lines import reader_of
from gridwright.sudoku.formats.links.payload import unpack
from gridwright.sudoku.formats.links.sudoku_maker.types import TYPES, Constraint, bans
from gridwright.sudoku.formats.metadata import prose_notes, stated_solution
from gridwright.sudoku.model.geometry import cell_name
from gridwright.sudoku.model.puzzle import Puzzle

_GIVENS, _REGIONS, _SCRIPT, _ROWS_AND_COLUMNS = 0, 1, 1000, 2003
_PLAYERS_MARKS = "candidates", "cornerPencilMarks", "colors"
_SETTINGS = "id", "export", "exportSettings", "messages", "creationTimestamp"
_WORDS = {"name": "title", "author": "author", "comment": "prose"}
_CUSTOM_DIGITS = 9
_MOST_CONSTRAINTS = 10_000


def parse(text: str, on_note: OnNote | None = None) -> Puzzle:
    """A link, or its payload alone."""
    payload = query_value(text, "puzzle")
    if payload is None and "sudokumaker.app" in text[:100]:
        raise PuzzleError(f'the link {quote(text)} has no "?puzzle=", so it holds no puzzle')
    return unpack((text if payload is None else payload).replace("-", "/"), from_json, on_note)


def from_json(data: Json, on_note: OnNote | None = None) -> Puzzle:
    parts = Fields(Fields(data).need("puzzle"), _SETTINGS)
    draft = Draft(_side(parts), on_note)
    constraints = list(_in_force(parts, draft))
    _require_sudoku(parts, constraints, draft.size)
    _read_cells(parts, draft)
    if draft.clues and not any(each.type == _GIVENS for each in constraints):
        draft.note("the puzzle has no constraint for its givens, which were taken to bind")
    _read_regions([each for each in constraints if each.type == _REGIONS], draft)
    for constraint in constraints:
        if constraint.type in TYPES:
            with _reading(constraint):
                draft.add(TYPES[constraint.type].read(constraint))
    draft.add(bans(constraints))
    for constraint in constraints:
        with _reading(constraint):
            constraint.refuse_unread()
    draft.fields |= {field: parts.text(key) for key, field in _WORDS.items()}
    if others := parts.unread():
        draft.note(f"the part {listed(others)} is unknown, and may stand for a rule")
    puzzle = draft.puzzle()
    for warning in prose_notes(puzzle.prose, puzzle.rules):
        draft.note(warning)
    return puzzle


@contextmanager
def _reading(constraint: Constraint) -> Iterator[None]:
    try:
        yield
    except PuzzleError as error:
        raise PuzzleError(f"Sudoku Maker's {constraint}: {error.reason}") from None


def _side(parts: Fields) -> int:
    count = len(parts.items("cells"))
    sides = {parts.value(key) for key in ("size", "width", "height")} - {None}
    if (side := isqrt(count)) ** 2 != count or sides - {side}:
        raise PuzzleError("Gridwright does not have grids that are not square")
    return side


def _in_force(parts: Fields, draft: Draft) -> Iterator[Constraint]:
    if len(entries := parts.items("constraints")) > _MOST_CONSTRAINTS:
        raise PuzzleError(f"the puzzle is past the limit of {_MOST_CONSTRAINTS:,} constraints")
    for constraint in (Constraint(data, draft) for data in entries):
        if constraint.is_on("disabled"):
            continue
        if constraint.is_on("solverIgnored"):
            draft.note(f"the {constraint} is left out, as the setter hid it from the solver")
        elif constraint.type == _SCRIPT:
            definition = constraint.get("definition")
            name = definition.get("name") if isinstance(definition, dict) else None
            raise PuzzleError(
                f"the custom constraint {quote(name or constraint.name)} (type 1000) is a script "
                "in JavaScript, which is never run: an answer that left it out could be wrong"
            )
        elif constraint.type in (*TYPES, _GIVENS, _REGIONS, _ROWS_AND_COLUMNS):
            yield constraint
        else:
            raise PuzzleError(f"unknown {constraint}: an answer that left it out could be wrong")


def _require_sudoku(parts: Fields, constraints: list[Constraint], size: int) -> None:
    kind, least, most = parts.get("type"), parts.value("minDigit"), parts.value("maxDigit")
    if kind not in (None, "sudoku", "custom"):
        raise PuzzleError(f"Gridwright does not have puzzles of the type {quote(kind)}")
    least = 1 if least is None else least
    if most is None:
        most = _CUSTOM_DIGITS if kind == "custom" else least + size - 1
    if (least, most) != (1, size):
        raise PuzzleError(f"its digits are {least} to {most}, and Gridwright has only 1 to {size}")
    lines = [each for each in constraints if each.type == _ROWS_AND_COLUMNS]
    whole = [{"x": 0, "y": 0, "width": size, "height": size}]
    if any(each.items("areas") not in ([], whole) for each in lines):
        raise PuzzleError('Gridwright does not have rows and columns that keep to "areas"')
    if kind == "custom" and not lines:
        raise PuzzleError("digits may repeat in the rows and columns of this custom puzzle")


def _read_cells(parts: Fields, draft: Draft) -> None:
    for cell, data in zip(draft.cells, parts.items("cells"), strict=True):
        try:
            fields = Fields(data or {}, _PLAYERS_MARKS)
            digits = draft.clues if fields.is_on("given") else draft.entries
            if (digit := fields.value()) is not None:
                if digit not in draft.geometry.digits:
                    raise PuzzleError(f"{digit} is not a digit from 1 to {draft.size}")
                digits[cell] = digit
            fields.refuse_unread()
        except PuzzleError as error:
            raise PuzzleError(f"{cell_name(cell)}: {error.reason}") from None
    # Setters save the solution by filling it in.
    if draft.entries and len(full := draft.clues | draft.entries) == len(draft.cells):
        digits_in_order = [full[cell] for cell in draft.cells]
        draft.fields["stated_solution"] = stated_solution(digits_in_order, draft.size, draft.note)
        draft.entries = {}


def _read_regions(constraints: list[Constraint], draft: Draft) -> None:
    """The first set takes the place of the boxes. A cell with a negative number is in none."""
    if not constraints:
        draft.set_regions(())
    for constraint in constraints:
        with _reading(constraint):
            if len(numbers := list(map(number, constraint.items("regions")))) != len(draft.cells):
                raise PuzzleError(f"it maps {len(numbers)} cells, not {len(draft.cells)}")
            regions = [cells for n, cells in sorted(draft.grouped(numbers).items()) if n >= 0]
            if constraint is constraints[0]:
                draft.set_regions(regions)
            else:
                draft.add(map(v.ExtraRegion, regions))


read = reader_of(parse)
