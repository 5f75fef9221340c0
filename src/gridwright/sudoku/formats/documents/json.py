"""JSON: records, ours or other people's, bare rows, and the formats that JSON holds."""

from collections.abc import Iterator
from typing import Any

from gridwright._json_lines import json_line
from gridwright.errors import InputError, LimitError
from gridwright.sudoku.formats.documents.brackets import take_value
from gridwright.sudoku.formats.documents.fields import Fields, account_for, puzzle_keys, read_fields
from gridwright.sudoku.formats.documents.roles import NAMES_A_PUZZLE, Role, role_of
from gridwright.sudoku.formats.records import invalid_record, origin, puzzle_to_json, setters_fields
from gridwright.sudoku.formats.runs import PLAIN_CELLS, Record
from gridwright.sudoku.formats.style import DRAWINGS, FEATURES, Entry, Style
from gridwright.sudoku.formats.table import IN_JSON, Format
from gridwright.sudoku.formats.text import Found, Text, seeming
from gridwright.sudoku.model.puzzle import Puzzle

_MOST_SHARED_KEYS = 100
_OF_ONE_PUZZLE = Role.ID, Role.TITLE, Role.STATED_SOLUTION


def read(text: Text) -> Found:
    for value in take_value(text):
        return _records(text, value, {})
    return None


def puzzle_of(text: Text, value: Any) -> Puzzle:
    if not isinstance(value, dict):
        return read_fields(text, {"puzzle": value}, key="puzzle")
    if (format := _format_of(text, value)) is None:
        return read_fields(text, value)
    try:
        puzzle: Puzzle = format.reader()(text, value)
    except InputError as error:
        raise seeming(error, text, format.name) from None
    return puzzle


def _records(text: Text, value: Any, shared: Fields) -> Iterator[Record]:
    """`shared` has the other keys of the objects around the value, which speak of each puzzle."""
    if _holds_many(value):
        if len(value) > 1:
            shared = {key: shared[key] for key in shared if role_of(key) not in _OF_ONE_PUZZLE}
        for item in value:
            yield from _records(text, item, shared)
    elif keys := _wrapped_keys(text, value):
        shared = shared | {key: value[key] for key in value if key not in keys}
        if len(shared) > _MOST_SHARED_KEYS:
            raise LimitError(f"past the limit of {_MOST_SHARED_KEYS} keys around the puzzles")
        for key in keys:
            yield from _records(text, value[key], shared)
    else:
        try:
            puzzle = puzzle_of(text, value)
            yield account_for(text, puzzle, shared) if shared else puzzle
        except InputError as error:
            yield error


def _holds_many(value: object) -> bool:
    """Whether a list is of puzzles, and not of the rows or cells of one."""
    if not isinstance(value, list) or not value:
        return False
    first = value[0]
    if isinstance(first, dict) or (isinstance(first, list) and first and type(first[0]) is list):
        return True
    if isinstance(first, str) and len(first) == PLAIN_CELLS:
        return True
    return isinstance(first, str | list) and len(first) >= 16 and abs(len(first) - len(value)) > 2


def _wrapped_keys(text: Text, value: Any) -> Fields:
    """The keys that lead to puzzles, in an object that is none itself: `{"data": [...]}`."""
    if not isinstance(value, dict):
        return {}
    if isinstance(value.get("puzzles"), list) and value["puzzles"]:
        return {"puzzles": None}
    if _is_a_record(text, value):
        return {}
    roles = *NAMES_A_PUZZLE, Role.UNKNOWN, Role.HARMLESS
    return {key: None for key in value if role_of(key) in roles and _has_puzzles(text, value[key])}


def _has_puzzles(text: Text, value: Any) -> bool:
    if _holds_many(value):
        value = value[0] if isinstance(value[0], dict) else {"puzzle": value[0]}
    return isinstance(value, dict) and bool(_is_a_record(text, value) or _wrapped_keys(text, value))


def _is_a_record(text: Text, record: Fields) -> bool:
    if isinstance(record.get("puzzle"), list) and not _holds_many(record["puzzle"]):
        return True
    keys = (key for key in puzzle_keys(record) if not _holds_many(record[key]))
    return any(keys) or _format_of(text, record) is not None


def _format_of(text: Text, record: Fields) -> Format | None:
    named = (format for format in IN_JSON if format.name == text.named)
    return next(named, None) or next((format for format in IN_JSON if format.test(record)), None)


def _write(entry: Entry) -> str:
    if entry.puzzle.rules:
        from gridwright.sudoku.formats.rule_records import built_in

        for rule in entry.puzzle.rules:
            built_in(rule)
    record = origin(entry.puzzle) | puzzle_to_json(entry.puzzle) | setters_fields(entry.puzzle)
    if entry.solution:
        record["solution"] = entry.solution
    return json_line({**record, **entry.extra})


WRITER = Style(_write, FEATURES.keys() - {DRAWINGS}, lambda error: json_line(invalid_record(error)))
