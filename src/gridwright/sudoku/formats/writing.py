"""The formats that puzzles are written in. Each reads back as the same puzzles."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from gridwright._json_lines import json_line
from gridwright.errors import InputError, OnNote, OptionError, PuzzleError, quote
from gridwright.sudoku.formats import writers
from gridwright.sudoku.formats.loading import PuzzleLike, as_puzzle
from gridwright.sudoku.formats.records import invalid_record
from gridwright.sudoku.formats.rendering import Marks
from gridwright.sudoku.formats.writers import Entry
from gridwright.sudoku.model.geometry import Grid, default_box
from gridwright.sudoku.model.puzzle import Puzzle

RULES = "variant rules"
BOX = "box shape"
SIZE = "size"
ALPHABET = "alphabet"
ENTRIES = "player's entries"
CANDIDATES = "candidates"
_EVERYTHING = frozenset((RULES, BOX, SIZE, ALPHABET, ENTRIES, CANDIDATES))
_ESSENTIAL = (RULES, BOX, SIZE)
"""Without these it would be another puzzle, so a format that lacks them is refused."""


class Format(NamedTuple):
    write: Callable[[Entry], str]
    carries: frozenset[str]
    invalid: Callable[[InputError], str] = lambda error: "invalid\n"
    head: Callable[[list[str]], str] = lambda columns: ""
    tail: str = ""


_CELLS = frozenset((SIZE, ALPHABET))
FORMATS = {
    "line": Format(writers.line, _CELLS),
    "grid": Format(writers.grid, _CELLS | {BOX}, lambda error: "invalid\n\n"),
    "digits": Format(writers.digits, frozenset({SIZE}), lambda error: "invalid\n\n"),
    "csv": Format(writers.csv, _CELLS, writers.invalid_csv, writers.csv_header),
    "sdk": Format(writers.sdk, frozenset({ENTRIES})),
    "opensudoku": Format(
        writers.opensudoku,
        frozenset(),
        lambda error: '  <game data="invalid"/>\n',
        lambda columns: '<?xml version="1.0" encoding="UTF-8"?>\n<opensudoku>\n',
        "</opensudoku>\n",
    ),
    "ipuz": Format(writers.ipuz, _CELLS | {ENTRIES}),
    "json": Format(writers.json, _EVERYTHING, lambda error: json_line(invalid_record(error))),
    "fpuzzles": Format(writers.fpuzzles, _EVERYTHING - {ALPHABET}),
    "link": Format(writers.link, _EVERYTHING - {ALPHABET}),
}


class Writer:
    """Gives the text for each puzzle in turn, so that any number can be streamed."""

    def __init__(self, format: str, *, colour: bool = False, on_note: OnNote | None = None) -> None:
        if not isinstance(format, str) or format not in FORMATS:
            raise OptionError(f"{quote(format)} is no format; choose from {', '.join(FORMATS)}")
        self._name = format
        self._format = FORMATS[format]
        self._colour = colour
        self._on_note = on_note
        self._started = False
        self._previous: Puzzle | None = None
        self._dropped: set[str] = set()

    def add(
        self,
        puzzle: Puzzle,
        solution: Grid | None = None,
        extra: Mapping[str, object] | None = None,
        marked: Marks = (),
    ) -> str:
        """`solution`, `extra` and `marked` go only where the format has a place for them."""
        self._check(puzzle)
        entry = Entry(puzzle, solution, extra or {}, self._colour, self._previous, marked)
        text = self._format.write(entry)
        self._previous = puzzle
        return self._head(solution is not None, entry.extra) + text

    def add_invalid(self, error: InputError) -> str:
        """The record that stands for a puzzle which could not be read."""
        return self._head(False, {}) + self._format.invalid(error)

    def finish(self) -> str:
        return self._format.tail if self._started else ""

    def _head(self, has_solution: bool, extra: Iterable[str]) -> str:
        if self._started:
            return ""
        self._started = True
        return self._format.head(["solution"] * has_solution + list(extra))

    def _check(self, puzzle: Puzzle) -> None:
        lost = _features(puzzle) - self._format.carries
        if self._name != "json" and puzzle.size < 4:
            lost.add(SIZE)
        if self._name != "json" and 1 in puzzle.box and puzzle.box != default_box(puzzle.size):
            lost.add(BOX)
        for feature in _ESSENTIAL:
            if feature in lost:
                reason = f"the format {self._name} would drop this puzzle's {feature}; use json"
                raise PuzzleError(reason, source=puzzle.source, line=puzzle.line)
        for feature in sorted(lost - self._dropped):
            self._dropped.add(feature)
            if self._on_note:
                self._on_note(f"the format {self._name} leaves out the {feature}; json does not")


def write(
    puzzles: Iterable[PuzzleLike] | Puzzle | str,
    *,
    format: str = "line",
    on_note: OnNote | None = None,
) -> str:
    """The text of one puzzle or many.

    A format that would drop a rule, the size or the box shape raises InputError. `on_note`
    hears if it leaves out an alphabet, entries or candidates.
    """
    writer = Writer(format, on_note=on_note)
    if isinstance(puzzles, Puzzle | str) or not isinstance(puzzles, Iterable):
        puzzles = [puzzles]
    return "".join(writer.add(as_puzzle(puzzle)) for puzzle in puzzles) + writer.finish()


def _features(puzzle: Puzzle) -> set[str]:
    present = {
        RULES: puzzle.rules,
        BOX: puzzle.box != default_box(puzzle.size),
        SIZE: puzzle.size != 9,
        ALPHABET: puzzle.alphabet,
        ENTRIES: puzzle.entries,
        CANDIDATES: puzzle.candidates,
    }
    return {feature for feature, value in present.items() if value}
