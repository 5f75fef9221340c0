"""The fields of a record, in JSON or in a table."""

from dataclasses import replace
from typing import Any

from gridwright.errors import InputError, PuzzleError, printable
from gridwright.sudoku.formats.puzzles import parse
from gridwright.sudoku.formats.runs import is_plain, plain_puzzle
from gridwright.sudoku.formats.text import Text
from gridwright.sudoku.model.puzzle import Puzzle

_USUAL_KEYS = {"puzzle", "solution", "stated_solution", "box", "entries", "candidates"}
_VARIANT_KEYS = {"zones", "cages", "regions", "constraints", "thermos", "killercage", "variant"}


def puzzle_in(text: Text, field: str, alphabet: str | None = None) -> Puzzle:
    """A puzzle in any format. The record gives it its place."""
    alphabet = text.alphabet or alphabet
    if text.takes_plain_lines and not alphabet and field.isascii() and is_plain(field.encode()):
        return plain_puzzle(field.encode())
    try:
        puzzle = replace(parse(field, box=text.box, alphabet=alphabet), line=None)
    except InputError as error:
        raise PuzzleError(error.reason) from None
    text.note_guesses(puzzle, box=not text.box, alphabet=not alphabet)
    return puzzle


def label(value: object) -> str | None:
    return printable(str(value)) if isinstance(value, str | int) and value != "" else None


def refuse_variant(record: dict[str, Any]) -> None:
    """Refuses a key that states a rule, which only the reader of f-puzzles JSON would obey."""
    keys = _VARIANT_KEYS
    # Our own records need not pay for the import.
    if any(isinstance(record[key], bool | list) for key in record.keys() - _USUAL_KEYS):
        from gridwright.sudoku.formats.fpuzzles import RULE_KEYS

        keys = keys | RULE_KEYS
    if key := next((key for key in record if key in keys and record[key]), None):
        raise PuzzleError(f'"{key}" makes this a variant, which is read from f-puzzles JSON')
