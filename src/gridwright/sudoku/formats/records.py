"""Puzzles and errors as the fields of JSON and CSV records."""

from collections.abc import Iterable

from gridwright.errors import InputError, printable
from gridwright.sudoku.model.geometry import default_box
from gridwright.sudoku.model.puzzle import Puzzle

_FORMULA_STARTS = ("=", "+", "-", "@")


def puzzle_to_json(puzzle: Puzzle) -> dict[str, object]:
    """`puzzle`, and beside it whatever else is not the default."""
    record: dict[str, object] = {"puzzle": list(map(list, puzzle.clues))}
    if puzzle.box != default_box(puzzle.size):
        record["box"] = list(puzzle.box)
    if puzzle.alphabet:
        record["alphabet"] = puzzle.alphabet
    if puzzle.entries:
        record["entries"] = list(map(list, puzzle.entries))
    if puzzle.candidates:
        record["candidates"] = [list(map(list, row)) for row in puzzle.candidates]
    if puzzle.rules:
        from gridwright.sudoku.formats.rule_records import rules_to_json

        record["rules"] = rules_to_json(puzzle.rules)
    return record


def setters_fields(puzzle: Puzzle) -> dict[str, object]:
    """`title`, `author`, `prose` and `stated_solution`, where the puzzle has them."""
    keys = "title", "author", "prose", "stated_solution"
    return {key: value for key in keys if (value := getattr(puzzle, key))}


def origin(record: Puzzle | InputError) -> dict[str, object]:
    """The keys that join a record to its source: `line`, `id`, `notes` and `columns`."""
    notes = list(getattr(record, "notes", ())) or None
    keys = {"line": record.line, "id": getattr(record, "id", None), "notes": notes}
    keys["columns"] = getattr(record, "columns", None)
    return {key: value for key, value in keys.items() if value is not None}


def invalid_record(error: InputError) -> dict[str, object]:
    return {**origin(error), "status": "invalid", "message": printable(error.reason)}


def csv_row(fields: Iterable[object]) -> str:
    """One row, without its line end. No text in it can become a formula or drive a terminal."""
    return ",".join(map(_csv_field, fields))


def _csv_field(value: object) -> str:
    text = "" if value is None else printable(str(value))
    if isinstance(value, str) and text.lstrip().startswith(_FORMULA_STARTS):
        text = "'" + text
    if any(special in text for special in ',;"') or text.startswith(tuple("#%/<[{(:*")):
        return '"' + text.replace('"', '""') + '"'
    return text
