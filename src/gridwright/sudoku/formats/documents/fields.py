"""A record of named fields, from JSON or from a row of a table.

Each field is read, or known to bind nothing, or named in a note, or the reason for a refusal.
"""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from gridwright.errors import InputError, PuzzleError, printable, quote
from gridwright.sudoku.formats.arrays import from_data, square_of
from gridwright.sudoku.formats.documents.roles import NAMES_A_PUZZLE, WORDS, Role, role_of
from gridwright.sudoku.formats.puzzles import Puzzles
from gridwright.sudoku.formats.region_map import is_map, refuse_lone_map, with_regions
from gridwright.sudoku.formats.remarks import doubt
from gridwright.sudoku.formats.runs import is_plain, plain_puzzle
from gridwright.sudoku.formats.stream import Stream
from gridwright.sudoku.formats.symbols import checked_alphabet
from gridwright.sudoku.formats.table import is_link
from gridwright.sudoku.formats.text import Text
from gridwright.sudoku.model.puzzle import Puzzle

Fields = dict[str, Any]

SHORTEST_PUZZLE = 16
_OUR_LISTS = "entries", "candidates", "rules"
_LAST_RESORTS = "url", "source", "rows"
_NOTHING = (
    r"(?i)|0|false|no|none|null|nan|n/a|-|\[\]|\{\}|(classic|standard|normal|regular)( sudoku)?"
)
_MOST_NAMED = 5
_LONGEST_PROSE_JUDGED = 2000


def puzzle_keys(record: Fields) -> list[str]:
    """The keys whose values could be the puzzle. A name that says so counts before any other."""
    for roles in NAMES_A_PUZZLE, (Role.UNKNOWN,):
        if keys := [k for k, v in record.items() if role_of(k) in roles and _is_gridlike(k, v)]:
            return keys
    return []


def read_fields(text: Text, record: Fields, noun: str = "key", key: str | None = None) -> Puzzle:
    """`key` holds the puzzle, if that is known. `noun` is what messages call a field."""
    unread = dict(record)
    data = unread.pop(key or _puzzle_key(text, record, noun))
    if text.keeps_columns:
        kept = unread.get("columns")  # as `--keep-columns` writes them
        text.keep(kept if isinstance(kept, dict) else unread)
    alphabet = unread.pop("alphabet", None) or None
    alphabet = alphabet and checked_alphabet(alphabet)
    ours = {name: unread.pop(name) for name in _OUR_LISTS if isinstance(unread.get(name), list)}
    if box := unread.pop("box", None):
        ours["box"] = list(map(int, re.findall(r"\d{1,3}", box))) if isinstance(box, str) else box
    if ours.get("rules"):
        from gridwright.sudoku.formats.rule_records import rules_from_json

        ours["rules"] = rules_from_json(ours["rules"])
    puzzle = _grid_in(text, data, alphabet)
    refuse_lone_map(puzzle)
    if ours or puzzle is data:
        puzzle = replace(puzzle, **ours)
    if puzzle.rules:
        from gridwright.sudoku.variants.base import check_amount

        check_amount(puzzle.rules, puzzle.size)
    return account_for(text, puzzle, unread, noun)


def account_for(text: Text, puzzle: Puzzle, unread: Fields, noun: str = "key") -> Puzzle:
    """The puzzle with what these other fields add to it."""
    unknown = []
    # Of two names for one thing, ours is taken.
    for name in sorted(unread, key=lambda name: name != role_of(name).field):
        role, value = role_of(name), unread[name]
        if role in WORDS and type(value) in (str, int):
            word = printable(str(value)) if role is Role.ID else str(value)
            vars(puzzle)[role.field] = getattr(puzzle, role.field) or word or None
        elif not value or (isinstance(value, str) and re.fullmatch(_NOTHING, value)):
            continue
        elif role is Role.PROSE and isinstance(value, str):
            _add_prose(text, puzzle, value)
        elif role is Role.STATED_SOLUTION:
            _add_solution(text, puzzle, value, f"the {noun} {quote(name)}")
        elif role in (Role.REGIONS, Role.UNKNOWN) and is_map(labels := _labels(value)):
            puzzle = with_regions(puzzle, labels)
        elif role in (Role.REGIONS, Role.RULE, Role.PROSE) or _is_fpuzzles_rule(name, role, value):
            raise PuzzleError(
                f"the {noun} {quote(name)} makes this a variant, in a form that is not read; "
                "give it as f-puzzles JSON or a link"
            )
        elif doubt(_words_in(value), text.warn, f"the {noun} {quote(name)}"):
            continue
        elif role is not Role.HARMLESS and not (role in NAMES_A_PUZZLE and _is_number(value)):
            unknown.append(name)
    note_unknown(text, unknown, noun)
    return puzzle


def note_unknown(text: Text, names: list[str], noun: str) -> None:
    if text.keeps_columns:
        return
    if new := [name for name in names if text.is_news((noun, name))]:
        listed = ", ".join(map(quote, new[:_MOST_NAMED]))
        more = f" and {len(new) - _MOST_NAMED} more" if len(new) > _MOST_NAMED else ""
        text.note(f"did not read the {noun}{'s' * (len(new) > 1)} {listed}{more}")


def _puzzle_key(text: Text, record: Fields, noun: str) -> str:
    keys = puzzle_keys(record)
    if len(keys) > 1:
        keys = _distinct_puzzles(text, record, keys) or keys[:1]
    if len(keys) > 1:
        first, second = map(quote, keys[:2])
        raise PuzzleError(f"the {noun}s {first} and {second} could each be the puzzle; keep one")
    # A damaged value is read all the same, so that its fault is told.
    keys += [key for key in record if role_of(key) is Role.PUZZLE and record[key] is not None]
    keys += [key for key in record if key in _LAST_RESORTS and _is_gridlike(key, record[key])]
    if not keys:
        cause = f": {quote(record['message'])}" if "message" in record else ""
        raise PuzzleError(f'this record has no "puzzle"{cause}')
    return keys[0]


def _distinct_puzzles(text: Text, record: Fields, keys: list[str]) -> list[str]:
    """A key for each puzzle that has blanks, until there are two."""
    found: dict[object, str] = {}
    for key in keys:
        with suppress(InputError):
            clues = _grid_in(text, record[key], None).clues
            if not all(map(all, clues)):
                found.setdefault(clues, key)
        if len(found) > 1:
            break
    return list(found.values())


def _is_gridlike(key: str, value: object) -> bool:
    if isinstance(value, str) and len(value) >= SHORTEST_PUZZLE:
        from gridwright.sudoku.formats.cells.rows import has_words, looks_like_cells

        if role_of(key) in NAMES_A_PUZZLE:
            return looks_like_cells(value) or is_link(value)
        has_blanks = 8 * sum(map(value.count, ".0-_*")) > len(value)
        return is_link(value) or (has_blanks and looks_like_cells(value) and not has_words(value))
    if isinstance(value, list) and key not in _OUR_LISTS and value:
        first = value[0]
        if isinstance(first, list | str) and len(first) > 1:
            is_row = len(value) in (len(first), len(str(first).split()))
            return is_row and not isinstance(first[0], list | dict)
        return len(value) >= SHORTEST_PUZZLE and not isinstance(first, dict)
    return isinstance(value, Puzzle)


def _grid_in(text: Text, value: object, alphabet: str | None) -> Puzzle:
    """A puzzle in any format. The record gives it its place."""
    if isinstance(value, Puzzle):
        return value
    if not isinstance(value, str):
        return from_data(value, alphabet=alphabet or text.alphabet, box=text.box)
    if text.takes_plain_lines and not alphabet and value.isascii() and is_plain(value.encode()):
        return plain_puzzle(value.encode())
    try:
        puzzle = Puzzles(Stream(text.inner(value, alphabet))).only()
    except InputError as error:
        raise type(error)(error.reason) from None
    vars(puzzle).update(line=None)
    return puzzle


def _add_prose(text: Text, puzzle: Puzzle, prose: str) -> None:
    from gridwright.sudoku.formats.metadata import prose_notes

    vars(puzzle).update(prose=puzzle.prose or prose)
    for note in prose_notes(prose[:_LONGEST_PROSE_JUDGED], puzzle.rules):
        text.warn(note)


def _add_solution(text: Text, puzzle: Puzzle, value: object, place: str) -> None:
    if puzzle.stated_solution or _is_number(value):  # a count of solutions
        return
    with suppress(InputError):
        grid = _grid_in(text, value, puzzle.alphabet)
        if grid.size == puzzle.size and all(map(all, grid)):
            vars(puzzle).update(stated_solution=grid.clues)
            return
    text.note(f"{place} holds no full grid, so it was left out")


def _words_in(value: object) -> str:
    """Of a text, or of a list of tags."""
    items = value if isinstance(value, list) else [value]
    return " ".join(item for item in items if isinstance(item, str))


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) or bool(
        isinstance(value, str) and re.fullmatch(r"\d{1,15}", value)
    )


def _labels(value: object) -> list[str]:
    """One for each cell, from text or from lists."""
    if isinstance(value, str):
        words = re.findall(r"\w+", value)
        return words if words and max(map(len, words)) <= 2 else list("".join(words))
    with suppress(InputError):
        return [str(label) for row in square_of(value) for label in row]
    return []


def _is_fpuzzles_rule(name: str, role: Role, value: object) -> bool:
    if role is not Role.UNKNOWN or not isinstance(value, bool | list):
        return False
    from gridwright.sudoku.formats.fpuzzles import RULE_KEYS

    return name in RULE_KEYS
