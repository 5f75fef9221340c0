"""Puzzles to text, one at a time. Each format reads back as the same puzzles."""

from collections.abc import Iterable, Mapping

from gridwright.errors import InputError, OnNote, PuzzleError
from gridwright.sudoku.formats.grid_text import Marks
from gridwright.sudoku.formats.puzzles import PuzzleLike, as_puzzle
from gridwright.sudoku.formats.runs import LineRun
from gridwright.sudoku.formats.style import ESSENTIAL, FEATURES, Entry, Style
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
        if lost and self._or_json:
            return Writer("json").add(puzzle, solution, extra)
        self._announce(puzzle, lost)
        entry = Entry(
            puzzle, solution, extra or {}, self._colour, self._previous, marked, self._note
        )
        text = self._style.write(entry)
        self._previous = puzzle
        return self._head(["solution"] * (solution is not None) + list(entry.extra)) + text

    def add_run(self, run: LineRun) -> str | bytes:
        if self._style.write_run:
            return self._style.write_run(run)
        return "".join(map(self.add, run.puzzles()))

    def add_invalid(self, error: InputError) -> str:
        """The record that stands for a puzzle which could not be read."""
        return self._head([]) + self._style.invalid(error)

    def finish(self) -> str:
        return self._style.tail if self._started else ""

    def _head(self, columns: list[str]) -> str:
        is_first, self._started = not self._started, True
        return self._style.head(columns) if is_first else ""

    def _announce(self, puzzle: Puzzle, lost: set[str]) -> None:
        for feature in ESSENTIAL:
            if feature in lost:
                reason = f"the format {self._name} would drop this puzzle's {feature}; use json"
                raise PuzzleError(reason, source=puzzle.source, line=puzzle.line)
        for feature in sorted(lost):
            self._note(f"the format {self._name} leaves out the {feature}; json does not")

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
    hears if it leaves out an alphabet, entries or candidates.
    """
    writer = Writer(format, on_note=on_note)
    if isinstance(puzzles, Puzzle | str) or not isinstance(puzzles, Iterable):
        puzzles = [puzzles]
    return "".join(writer.add(as_puzzle(puzzle)) for puzzle in puzzles) + writer.finish()
