"""How a format is written, and what it has room for."""

from collections import Counter
from collections.abc import Callable, Mapping, Set
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from gridwright._text import clean_text
from gridwright.errors import InputError, OnNote, printable
from gridwright.sudoku.formats.grid_text import Marks, symbol_rows
from gridwright.sudoku.formats.runs import LineRun
from gridwright.sudoku.formats.symbols import SMALLEST_SIDE, guess_alphabet
from gridwright.sudoku.formats.text import ALPHABET_COMMENT
from gridwright.sudoku.model.geometry import Grid, default_box
from gridwright.sudoku.model.puzzle import Puzzle

RULES = "variant rules"
BOX = "box shape"
SIZE = "size"
ALPHABET = "alphabet"
ENTRIES = "player's entries"
CANDIDATES = "candidates"
NO_BOXES = "lack of boxes"
SMALL_SIZE = "small size"
ID = "id"
TITLE = "title"
AUTHOR = "author"
PROSE = "rules in words"
SOLUTION = "stated solution"
DRAWINGS = "drawings and colours"
WORDS = {"id": ID, "title": TITLE, "author": AUTHOR, "prose": PROSE, "stated_solution": SOLUTION}
"""By their attributes of Puzzle. These say nothing that the solver or the player's game needs."""
ESSENTIAL = (RULES, BOX, NO_BOXES, SIZE, SMALL_SIZE)
"""Without these it would be another puzzle, so a format that lacks them is refused."""

FEATURES: dict[str, Callable[[Puzzle], object]] = {
    RULES: lambda puzzle: puzzle.rules,
    BOX: lambda puzzle: puzzle.box != default_box(puzzle.size),
    NO_BOXES: lambda puzzle: 1 in puzzle.box and puzzle.box != default_box(puzzle.size),
    SIZE: lambda puzzle: puzzle.size != 9,
    SMALL_SIZE: lambda puzzle: puzzle.size < SMALLEST_SIDE,
    ALPHABET: lambda puzzle: puzzle.alphabet,
    ENTRIES: lambda puzzle: puzzle.entries,
    CANDIDATES: lambda puzzle: puzzle.candidates,
    DRAWINGS: attrgetter("_presentation"),
    **{feature: attrgetter(name) for name, feature in WORDS.items()},
    # A scanned puzzle's id is only the name of its picture.
    ID: lambda puzzle: puzzle.id not in (None, puzzle.source),
}


class Entry(NamedTuple):
    """A puzzle to be written."""

    puzzle: Puzzle
    solution: Grid | None
    extra: Mapping[str, object]
    colour: bool
    first: Puzzle | None
    """The puzzle for which the head was written."""
    previous: Puzzle | None
    marked: Marks
    note: OnNote
    """Tells of what the format had to change."""

    @property
    def alphabet_comment(self) -> str:
        """Names an alphabet that a reader could not tell from the clues."""
        if not (alphabet := self.puzzle.alphabet):
            return ""
        symbols = Counter(chain.from_iterable(symbol_rows(self.puzzle)))
        is_evident = guess_alphabet(symbols, self.puzzle.size) == alphabet
        return "" if is_evident else f"{ALPHABET_COMMENT}{alphabet}\n"

    def one_line(self, words: str) -> str:
        """A title or the like, as a format of lines can hold it."""
        line = printable(clean_text(words)).strip()
        if line != words:
            self.note("line breaks or special characters in a title or other text were changed")
        return line

    def own_title(self, mark: str = "% ") -> str:
        """Keeps a full grid from being read as the solution of the puzzle above it."""
        is_under_a_puzzle = self.previous and not all(map(all, self.previous))
        return f"{mark}Full grid\n" if is_under_a_puzzle and all(map(all, self.puzzle)) else ""


class Style(NamedTuple):
    write: Callable[[Entry], str]
    """The text of one puzzle, with its line end."""
    carries: Set[str]
    invalid: Callable[[InputError], str] = lambda error: "invalid\n"
    head: Callable[[Entry | None], str] = lambda first: ""
    tail: str = ""
    write_run: Callable[[LineRun], bytes] | None = None
