"""Puzzles to text, one at a time. Each format reads back as the same puzzles."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property

from gridwright.errors import InputError, OnNote, PuzzleError
from gridwright.sudoku.formats.grid_text import Marks
from gridwright.sudoku.formats.puzzles import PuzzleLike, as_puzzle
from gridwright.sudoku.formats.runs import LineRun
from gridwright.sudoku.formats.style import DRAWINGS, ESSENTIAL, FEATURES, ID, WORDS, Entry, Style
from gridwright.sudoku.formats.table import FORMATS, format_named
from gridwright.sudoku.model.geometry import Grid
from gridwright.sudoku.model.puzzle import Puzzle


class Writer:
    """Gives the text for each puzzle in turn, so that any number can be streamed.

    With `or_json`, a puzzle that the format cannot hold whole is written as JSON.
    """

    def __init__(
        self,
        format: str,
        *,
        or_json: bool = False,
        colour: bool = False,
        on_note: OnNote | None = None,
    ) -> None:
        self._style: Style = format_named(format, FORMATS).load().WRITER
        self._name = format
        self._or_json = or_json
        self._colour = colour
        self._on_note = on_note
        self._started = False
        self._first: Puzzle | None = None
        self._previous: Puzzle | None = None
        self._said: set[str] = set()

    def add(
        self,
        puzzle: Puzzle,
        solution: Grid | None = None,
        extra: Mapping[str, object] | None = None,
        marked: Marks = (),
    ) -> str:
        """`solution`, `extra` and `marked` go only where the format has a place for them."""
        lost = {name for name, has in FEATURES.items() if has(puzzle)} - self._style.carries
        if self._or_json and lost - {DRAWINGS, *WORDS.values()}:
            return self._json.add(puzzle, solution, extra)
        self._refuse(puzzle, lost)
        self._announce(lost)
        if not self._started:
            self._first = puzzle
        entry = Entry(
            puzzle,
            solution,
            extra or {},
            self._colour,
            self._first,
            self._previous,
            marked,
            self._note,
        )
        text = self._style.write(entry)
        self._previous = puzzle
        return self._head(entry) + text

    def add_run(self, run: LineRun) -> str | bytes:
        if self._style.write_run:
            self._announce({*map(WORDS.__getitem__, run.fields), *([ID] if run.ids else [])})
            return self._style.write_run(run)
        return "".join(map(self.add, run.puzzles()))

    def add_invalid(self, error: InputError) -> str:
        """The record that stands for a puzzle which could not be read."""
        return self._head(None) + self._style.invalid(error)

    def finish(self) -> str:
        return self._style.tail if self._started else ""

    @cached_property
    def _json(self) -> Writer:
        return Writer("json", on_note=self._on_note)

    def _head(self, entry: Entry | None) -> str:
        is_first, self._started = not self._started, True
        return self._style.head(entry) if is_first else ""

    def _refuse(self, puzzle: Puzzle, lost: set[str]) -> None:
        for feature in ESSENTIAL:
            if feature in lost:
                reason = f"the format {self._name} would drop this puzzle's {feature}; use json"
                raise PuzzleError(reason, source=puzzle.source, line=puzzle.line)

    def _announce(self, lost: set[str]) -> None:
        for feature in sorted(lost):
            better = "fpuzzles" if feature == DRAWINGS else "json"
            self._note(f"the format {self._name} leaves out the {feature}; {better} does not")

    def _note(self, message: str) -> None:
        if self._on_note and message not in self._said:
            self._said.add(message)
            self._on_note(message)


def write(
    puzzles: Iterable[PuzzleLike] | Puzzle | str,
    *,
    format: str = "line",
    on_note: OnNote | None = None,
) -> str:
    """The text of one puzzle or many.

    A format that would drop a rule, the size or the box shape raises InputError. `on_note`
    hears of whatever else it leaves out, such as a title or candidates.
    """
    writer = Writer(format, on_note=on_note)
    if isinstance(puzzles, Puzzle | str) or not isinstance(puzzles, Iterable):
        puzzles = [puzzles]
    return "".join(writer.add(as_puzzle(puzzle)) for puzzle in puzzles) + writer.finish()
