"""Our own JSON record, bare rows, and the door to the other formats that JSON holds."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from gridwright._json_lines import json_line
from gridwright.errors import InputError, PuzzleError, quote
from gridwright.sudoku.formats.arrays import from_data
from gridwright.sudoku.formats.documents.brackets import take_value
from gridwright.sudoku.formats.documents.fields import label, puzzle_in, refuse_variant
from gridwright.sudoku.formats.records import invalid_record, origin, puzzle_to_json, setters_fields
from gridwright.sudoku.formats.runs import PLAIN_CELLS, Record
from gridwright.sudoku.formats.style import FEATURES, Entry, Style
from gridwright.sudoku.formats.symbols import checked_alphabet
from gridwright.sudoku.formats.table import IN_JSON
from gridwright.sudoku.formats.text import Found, Text
from gridwright.sudoku.model.puzzle import Puzzle

_PUZZLE_KEYS = ("puzzle", "board", "grid", "clues", "quiz", "quizzes", "sudoku")

Object = dict[str, Any]


def read(text: Text) -> Found:
    for value in take_value(text.lines):
        return _records(text, value if _holds_many(value) else [value])
    return None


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


def _records(text: Text, values: list[Any]) -> Iterator[Record]:
    for value in values:
        if isinstance(value, dict) and isinstance(many := value.get("puzzles"), list) and many:
            yield from _records(text, many)
            continue
        try:
            yield puzzle_of(text, value)
        except InputError as error:
            yield error


def puzzle_of(text: Text, value: Any) -> Puzzle:
    record = value if isinstance(value, dict) else {"puzzle": value}
    for format in IN_JSON:
        if format.name == text.named or (text.named in (None, "json") and format.test(record)):
            puzzle: Puzzle = format.reader()(text, record)
            return puzzle
    refuse_variant(record)
    return _from_record(text, record)


def _from_record(text: Text, record: Object) -> Puzzle:
    data = next((record[key] for key in _PUZZLE_KEYS if record.get(key) is not None), None)
    if data is None:
        cause = f": {quote(record['message'])}" if "message" in record else ""
        raise PuzzleError(f'this record has no "puzzle"{cause}')
    fields: Object = {key: record.get(key) for key in ("entries", "candidates", "stated_solution")}
    fields |= {key: label(record.get(key)) for key in ("id", "title", "author")}
    fields["prose"] = prose if isinstance(prose := record.get("prose"), str) and prose else None
    if record.get("rules") not in (None, []):
        from gridwright.sudoku.formats.rule_records import rules_from_json

        fields["rules"] = rules_from_json(record["rules"])
    box = text.box if record.get("box") is None else record["box"]
    alphabet = record.get("alphabet")
    alphabet = None if alphabet is None else checked_alphabet(alphabet)
    if isinstance(data, str | Puzzle):
        puzzle = puzzle_in(text, data, alphabet) if isinstance(data, str) else data
        given = {key: value for key, value in fields.items() if value is not None}
        puzzle = replace(puzzle, box=box or puzzle.box, **given)
    else:
        puzzle = from_data(data, alphabet=alphabet or text.alphabet, box=box, **fields)
    if puzzle.rules:
        from gridwright.sudoku.variants.base import check_amount

        check_amount(puzzle.rules, puzzle.size)
    return puzzle


def _write(entry: Entry) -> str:
    record = origin(entry.puzzle) | puzzle_to_json(entry.puzzle) | setters_fields(entry.puzzle)
    if entry.solution:
        record["solution"] = entry.solution
    return json_line({**record, **entry.extra})


WRITER = Style(_write, FEATURES.keys(), lambda error: json_line(invalid_record(error)))
