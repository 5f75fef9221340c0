"""The last step of every reader of symbols: digits, box shape, and a note of what was guessed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from gridwright import _limits
from gridwright.errors import LimitError, PuzzleError
from gridwright.sudoku.formats.context import Context
from gridwright.sudoku.formats.symbols import SymbolError, Symbols, check_empty_fields, digits_of
from gridwright.sudoku.model.geometry import Box
from gridwright.sudoku.model.puzzle import Puzzle

Item = TypeVar("Item")

SMALLEST_SIDE = 4
"""Anything smaller cannot be told from a title or a scrap of a larger grid."""


def in_rows(cells: Sequence[Item], side: int) -> list[Sequence[Item]]:
    return [cells[start : start + side] for start in range(0, len(cells), side)]


def check_side(side: int) -> None:
    if side > _limits.SUDOKU_SIDE:
        raise LimitError(f"a side of {side} is past the limit of {_limits.SUDOKU_SIDE}")


def build(
    context: Context,
    rows: Symbols,
    *,
    box: Box | None = None,
    lines: Sequence[int] = (),
    **fields: Any,
) -> Puzzle:
    """`box` is the shape that was drawn, and `lines` has the line of each row."""
    side = len(rows)
    check_side(side)
    if context.side not in (None, side):
        raise PuzzleError(
            f"this grid is {side}x{side}, "
            f"but the box or alphabet given is for {context.side}x{context.side}"
        )
    given = context.alphabet or context.declared_alphabet
    try:
        clues, alphabet = digits_of(rows, given)
        check_empty_fields(rows, clues)
    except SymbolError as error:
        raise error.at(None, lines[error.row] if lines else None) from None
    fields = {"box": context.box or box, "title": context.title, **fields}
    puzzle = Puzzle(clues, alphabet=alphabet, **fields)
    context.note_guesses(puzzle, box=not (context.box or box), alphabet=not given)
    return puzzle


def has_clashes(puzzle: Puzzle) -> bool:
    """Among other readings, the sign of a wrong one."""
    from gridwright.sudoku.model.checker import first_clash

    return first_clash(puzzle) is not None


def with_entries(puzzle: Puzzle, state: Puzzle) -> Puzzle:
    """The puzzle, with the digits that the player has added in `state` as its entries."""
    if state.size != puzzle.size:
        raise PuzzleError("the saved state and the puzzle differ in size")
    entries = tuple(
        tuple(0 if clue else digit for clue, digit in zip(clues, digits, strict=True))
        for clues, digits in zip(puzzle, state, strict=True)
    )
    return replace(puzzle, entries=entries)
