"""The long killer string: `3x3::k:`, then 256 × total + cage number for each cell."""

import re
from collections import Counter

from gridwright.errors import OnNote, PuzzleError, quote
from gridwright.sudoku import variants as v
from gridwright.sudoku.formats.draft import BOTH_DIAGONALS, Draft
from gridwright.sudoku.formats.links.lines import reader_of
from gridwright.sudoku.formats.style import RULES, Entry, Style
from gridwright.sudoku.model.geometry import cell_name
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.rule import name_of

_SIDE = 9
_CAGE_NUMBERS = 256


def parse(text: str, on_note: OnNote | None = None) -> Puzzle:
    fields = "".join(text.split()).removesuffix(":").split(":", _SIDE**2 + 4)
    head, numbers = ":".join(fields[:3]), fields[3:]
    if head not in ("3x3::k", "3x3:d:k"):
        raise PuzzleError(f'a killer string starts "3x3::k:" or "3x3:d:k:", not {quote(head)}')
    draft = Draft(_SIDE, on_note)
    if len(numbers) != len(draft.cells):
        amount = len(numbers) if len(numbers) < len(draft.cells) else "more"
        raise PuzzleError(f"a killer string has 81 numbers, but this one has {amount}")
    for cell, field in zip(draft.cells, numbers, strict=True):
        if not re.fullmatch(r"[0-9]{1,9}", field):
            raise PuzzleError(f"{cell_name(cell)} of the killer string is {quote(field)}")
    cages = draft.grouped(divmod(int(field), _CAGE_NUMBERS) for field in numbers)
    cages = {(total, number): cells for (total, number), cells in cages.items() if total}
    uses = Counter(number for _, number in cages)
    for (total, number), cells in sorted(cages.items(), key=lambda cage: cage[0][1]):
        if uses[number] > 1:
            raise PuzzleError(f"the cage at {cell_name(cells[0])} has two different totals")
        draft.add([v.Cage(cells, total)])
    draft.add(BOTH_DIAGONALS if fields[1] else ())
    return draft.puzzle()


def _write(entry: Entry) -> str:
    puzzle = entry.puzzle
    if any(map(any, puzzle)):
        raise _lost("clues")
    has_diagonals = all(diagonal in puzzle.rules for diagonal in BOTH_DIAGONALS)
    rules = [rule for rule in puzzle.rules if not (has_diagonals and rule in BOTH_DIAGONALS)]
    numbers = dict.fromkeys(puzzle.geometry.cells, 0)
    for number, cage in enumerate(rules):
        if type(cage) is not v.Cage or not cage.total:
            raise _lost(f"variant rules, such as {name_of(cage)}")
        for cell in cage.cells:
            if numbers[cell]:
                raise _lost(f"second cage at {cell_name(cell)}")
            numbers[cell] = cage.total * _CAGE_NUMBERS + number
    body = "".join(f"{number or '0000'}:" for number in numbers.values())
    text = f"3x3:{'d' * has_diagonals}:k:{body}"
    if parse(text).rules != puzzle.rules:
        entry.note("the format killer keeps the rules, but not the order of them or of their cells")
    return text + "\n"


def _lost(what: str) -> PuzzleError:
    return PuzzleError(f"the format killer would drop this puzzle's {what}; use iss or json")


read = reader_of(parse)
WRITER = Style(_write, {RULES})
