"""SudokuPad's ids for a 9x9: `scf`, with digit runs and flags, and the older `classic`."""

import re
from collections.abc import Callable
from contextlib import suppress
from string import ascii_lowercase, ascii_uppercase

from gridwright.errors import OnNote, PuzzleError, quote
from gridwright.sudoku.formats.draft import BOTH_DIAGONALS, Draft
from gridwright.sudoku.formats.links.digit_runs import CODES, cells_of, expand
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.variants.groups import windows

_CELLS = 81
_FLAG = r"(?s)([ta])((?:[^*]|\*\*)*+)\*?|[xw]|([^xwta]+)"
_MOST_FLAGS = 20
_WORDS = {"t": "title", "a": "author"}
# In the first coding of `classic`, each of these is as many blanks as its place here.
_BLANK_COUNTS = ascii_uppercase + ascii_lowercase + "()[]-.~:@!$&'*,;=_"


def read(name: str, on_note: OnNote | None = None) -> Puzzle:
    draft = Draft(9, on_note)
    cells: list[int] = []
    at = 0
    while len(cells) < _CELLS and at < len(name) and name[at] != "*":
        if name[at] not in CODES:
            raise PuzzleError(f"the link is damaged: {quote(name[at])} stands for no cell")
        cells += cells_of(name[at])
        at += 1
    if not cells:
        raise PuzzleError("the link is damaged: it holds no cells")
    if len(cells) < _CELLS:
        draft.note(f"the link gives only {len(cells)} cells; the rest were taken to be empty")
    draft.give((cells + [0] * _CELLS)[:_CELLS])
    for count, flag in enumerate(re.finditer(_FLAG, name[at:].removeprefix("*"))):
        if count == _MOST_FLAGS:
            raise PuzzleError(f"the link is damaged: it has over {_MOST_FLAGS} flags")
        if flag[1]:
            draft.fields[_WORDS[flag[1]]] = flag[2].replace("**", "*") or None
        elif not flag[3]:
            draft.add(BOTH_DIAGONALS if flag[0] == "x" else windows(9))
        elif flag[3].strip("*"):
            draft.note(f"the link's flag {quote(flag[3])} is unknown, and may stand for a rule")
    return draft.puzzle()


def read_classic(name: str, on_note: OnNote | None = None) -> Puzzle:
    if not (cells := _classic_cells(name)):
        raise PuzzleError("the link is damaged (it does not hold 81 cells); copy all of it again")
    draft = Draft(9, on_note)
    draft.give(cells)
    return draft.puzzle()


def is_whole(name: str) -> bool:
    """Whether an id holds a whole grid, as a setter's own name for a puzzle would not."""
    found = re.fullmatch(r"(?:scf|classic)(.+)", name)
    return bool(found and (_classic_cells(found[1]) or _classic_cells(found[1].rstrip("xw"))))


def _classic_cells(name: str) -> list[int] | None:
    """As in SudokuPad, the later coding wins where both fit."""
    codings: tuple[Callable[[str], list[int]], ...] = expand, _expand_counts
    for coding in codings:
        with suppress(ValueError):
            if len(name) <= _CELLS and len(cells := coding(name)) == _CELLS:
                return cells
    return None


def _expand_counts(name: str) -> list[int]:
    runs = ([int(c)] if c in "123456789" else [0] * _BLANK_COUNTS.index(c) for c in name)
    return [cell for run in runs for cell in run]
