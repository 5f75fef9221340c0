"""What a setter's file holds beside the rules: title, author, prose and solution."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from gridwright.errors import OnNote, PuzzleError, quote
from gridwright.sudoku import variants as v
from gridwright.sudoku.formats.json_fields import Fields, listed, number
from gridwright.sudoku.model.geometry import Grid
from gridwright.sudoku.variants.base import Variant

_PLAIN_PROSE = r"(?i)\W*+((normal|standard|classic|regular) sudoku rules( apply)?)?\W*"
# SudokuPad puts this in where the setter gave no rules.
_PLACEHOLDER = "No rules provided for this puzzle"
_HARMLESS = r"source$|msg|bgimage.+|foganim$"
_SWITCHES: dict[str, Variant] = {"antiknight": v.AntiKnight(), "antiking": v.AntiKing()}
_EXACT_IN_JAVASCRIPT = 2**53


def read_metadata(data: object, size: int, note: OnNote) -> tuple[dict[str, Any], list[Variant]]:
    """SudokuPad's `metadata`: the fields of Puzzle that it gives, and its rules."""
    metadata = Fields(data)
    if metadata.get("norowcol") not in (None, False, "false"):
        raise PuzzleError('with "norowcol", rows and columns may repeat, so it is no Sudoku')
    fields: dict[str, Any] = {}
    for key, field in ("title", "title"), ("author", "author"), ("rules", "prose"):
        parts = value if isinstance(value := metadata.get(key), list) else [value]
        text = "\n".join(str(part) for part in parts if part is not None).strip()
        fields[field] = None if text.startswith(_PLACEHOLDER) else text
    fields["stated_solution"] = stated_solution(metadata.get("solution"), size, note)
    rules = [rule for key, rule in _SWITCHES.items() if metadata.get(key) not in (None, 0, "false")]
    if others := [key for key in metadata.unread() if not re.match(_HARMLESS, key)]:
        note(f"the metadata {listed(others)} is not read, and may stand for a rule")
    return {field: value for field, value in fields.items() if value}, rules


def stated_solution(value: object, size: int, note: OnNote) -> Grid | None:
    """From a list of digits, or from text with one character or one number a cell."""
    cells = _cells_of(value)
    if not any(str(cell).strip(".?0 ") for cell in cells):
        return None
    with suppress(PuzzleError):
        digits = list(map(number, cells))
        if len(digits) == size * size and all(1 <= digit <= size for digit in digits):
            return tuple(tuple(digits[at : at + size]) for at in range(0, len(digits), size))
    note("the solution that came with the puzzle is not a full grid of digits, and is left out")
    return None


def prose_notes(prose: str | None, rules: Iterable[object]) -> Iterator[str]:
    """A warning if the prose says more than that the usual rules apply."""
    if not re.fullmatch(_PLAIN_PROSE, words := " ".join((prose or "").split())):
        used = ", ".join(dict.fromkeys(r.name for r in rules if isinstance(r, Variant))) or "none"
        start = quote(words[:40].rstrip() + "...")
        yield f"the rules in words ({start}) are not read, and may say more; in force: {used}"


def _cells_of(value: object) -> list[Any]:
    if isinstance(value, list):
        return [cell for row in value for cell in (row if isinstance(row, list) else [row or ""])]
    if isinstance(value, float) or (isinstance(value, int) and value > _EXACT_IN_JAVASCRIPT):
        return ["rounded"]
    text = str(value or "").strip()
    return re.split(r"[\s,]+", text) if re.search(r"[\s,]", text) else list(text)
