"""The strings of Interactive-Sudoku-Solver (ISS), such as `.Shape~6x6.~R1C1_5.AntiKnight`."""

from gridwright.sudoku.formats.links.iss.lines import Reader
from gridwright.sudoku.formats.links.iss.reader import parse
from gridwright.sudoku.formats.links.iss.writer import items_of, lost
from gridwright.sudoku.formats.style import (
    BOX,
    CANDIDATES,
    NO_BOXES,
    RULES,
    SIZE,
    SMALL_SIZE,
    Entry,
    Style,
)

__all__ = ["WRITER", "Reader", "parse"]


def _write(entry: Entry) -> str:
    """The string is read back, to learn what ISS will make of it."""
    puzzle = entry.puzzle
    notes: list[str] = []
    text = "".join(dict.fromkeys(items_of(puzzle)))
    back = parse(text, notes.append)
    if notes:
        raise lost(f"meaning ({notes[0]})")
    if restated := [rule for rule in puzzle.rules if rule not in back.rules]:
        names = ", ".join(dict.fromkeys(getattr(rule, "name", "") for rule in restated))
        entry.note(f"the format iss says these rules in other terms, which mean the same: {names}")
    elif (back.clues, back.candidates, back.rules, back.box) != (
        puzzle.clues,
        puzzle.candidates,
        puzzle.rules,
        puzzle.box,
    ):
        entry.note("the format iss puts clues, candidates and rules in its own terms and order")
    return text + "\n"


WRITER = Style(_write, {RULES, BOX, NO_BOXES, SIZE, SMALL_SIZE, CANDIDATES})
