"""The puzzle in a decoded JSON value: our own record, ipuz, f-puzzles, or bare rows."""

from dataclasses import replace
from typing import Any

from gridwright._text import Source
from gridwright.errors import InputError, PuzzleError, printable, quote
from gridwright.sudoku.formats.arrays import from_data, rows_of
from gridwright.sudoku.formats.context import Context
from gridwright.sudoku.formats.loading import only_puzzle
from gridwright.sudoku.formats.readers.building import with_entries
from gridwright.sudoku.formats.runs import is_plain, plain_puzzle
from gridwright.sudoku.formats.stream import read_records
from gridwright.sudoku.formats.symbols import checked_alphabet
from gridwright.sudoku.model.puzzle import Puzzle

_PUZZLE_KEYS = ("puzzle", "board", "grid", "clues", "quiz", "quizzes", "sudoku")
_USUAL_KEYS = {*_PUZZLE_KEYS, "solution", "stated_solution", "box", "entries", "candidates"}
_VARIANT_KEYS = ("zones", "cages", "regions", "constraints", "thermos", "killercage", "variant")

Object = dict[str, Any]


def puzzle_of(context: Context, value: Any) -> Puzzle:
    if not isinstance(value, dict):
        return _from_record(context, {"puzzle": value})
    if _is_fpuzzles(value):
        from gridwright.sudoku.formats.fpuzzles import from_fpuzzles

        return from_fpuzzles(value, context.note)
    if key := _variant_key(value):
        raise PuzzleError(f'"{key}" makes this a variant, which is read from f-puzzles JSON')
    return _from_ipuz(context, value) if "kind" in value else _from_record(context, value)


def from_text(context: Context, text: str) -> Puzzle:
    """A puzzle in a field of a record. The record gives it its place."""
    if context.takes_plain_lines and text.isascii() and is_plain(text.encode()):
        return plain_puzzle(text.encode())
    alphabet = context.alphabet or context.declared_alphabet
    source = Source.from_text(text)
    try:
        records = read_records(source, box=context.box, alphabet=alphabet)
        puzzle = replace(only_puzzle(records), line=None)
    except InputError as error:
        raise PuzzleError(error.reason) from None
    context.note_guesses(puzzle, box=not context.box, alphabet=not alphabet)
    return puzzle


def _variant_key(record: Object) -> str | None:
    """A key that states a rule, which only the reader of f-puzzles JSON would obey."""
    keys = set(_VARIANT_KEYS)
    # Our own records need not pay for the import.
    if any(isinstance(record[key], bool | list) for key in record.keys() - _USUAL_KEYS):
        from gridwright.sudoku.formats.fpuzzles import RULE_KEYS

        keys |= RULE_KEYS
    return next((key for key in record if key in keys and record[key]), None)


def _is_fpuzzles(value: Object) -> bool:
    grid = value.get("grid")
    if not isinstance(grid, list) or "puzzle" in value:
        return False
    cells = (cell for row in grid if isinstance(row, list) for cell in row)
    return any(isinstance(cell, dict) for cell in cells) or ("size" in value and not any(grid))


def _from_record(context: Context, record: Object) -> Puzzle:
    data = next((record[key] for key in _PUZZLE_KEYS if record.get(key) is not None), None)
    if data is None:
        cause = f": {quote(record['message'])}" if "message" in record else ""
        raise PuzzleError(f'this record has no "puzzle"{cause}')
    fields: Object = {key: record.get(key) for key in ("entries", "candidates", "stated_solution")}
    fields |= {key: _label(record.get(key)) for key in ("id", "title", "author")}
    fields["prose"] = prose if isinstance(prose := record.get("prose"), str) and prose else None
    if record.get("rules") not in (None, []):
        from gridwright.sudoku.formats.rule_records import rules_from_json

        fields["rules"] = rules_from_json(record["rules"])
    box = context.box if record.get("box") is None else record["box"]
    alphabet = record.get("alphabet")
    if alphabet is not None:
        context.declared_alphabet = checked_alphabet(alphabet)
    if isinstance(data, str):
        puzzle = from_text(context, data)
        given = {key: value for key, value in fields.items() if value is not None}
        puzzle = replace(puzzle, box=box or puzzle.box, **given)
    else:
        puzzle = from_data(data, alphabet=alphabet or context.alphabet, box=box, **fields)
    if puzzle.rules:
        from gridwright.sudoku.variants.base import check_amount

        check_amount(puzzle.rules, puzzle.size)
    return puzzle


def _from_ipuz(context: Context, record: Object) -> Puzzle:
    if "ipuz.org/sudoku" not in str(record["kind"]):
        raise PuzzleError(f"this ipuz is not a Sudoku: its kind is {quote(record['kind'])}")
    charset = record.get("charset")
    alphabet = context.alphabet if charset is None else checked_alphabet(charset)
    empty = str(record.get("empty", 0))

    def symbol(cell: Any, key: str) -> Any:
        if isinstance(cell, dict):
            cell = cell.get(key, cell.get("value"))
        if cell is None or str(cell) == empty:
            return ""
        return str(cell) if alphabet and str(cell) in alphabet else cell

    def grid(rows: Any, key: str) -> Puzzle:
        cells = [[symbol(cell, key) for cell in row] for row in rows_of(rows)]
        # Some files keep the usual charset whatever their size.
        fits = alphabet != "123456789" or len(cells) == 9
        return from_data(cells, alphabet=alphabet if fits else None)

    puzzle = grid(record.get("puzzle"), "given")
    box = context.box or puzzle.box
    if record.get("boxes") is False:
        box = (1, puzzle.size)
        context.note('"boxes" is false, so only rows and columns count')
    saved = record.get("saved") and grid(record["saved"], "guess")
    return replace(
        with_entries(puzzle, saved) if saved else puzzle,
        box=box,
        title=_label(record.get("title")),
        id=_label(record.get("uniqueid")),
    )


def _label(value: object) -> str | None:
    return printable(str(value)) if isinstance(value, str | int) and value != "" else None
