"""What the readers of one source share: its lines, the user's options, and what came before."""

from collections.abc import Callable, Iterable

from gridwright._text import Source
from gridwright.errors import OnNote, located
from gridwright.sudoku.formats.cursor import Cursor
from gridwright.sudoku.formats.runs import LineRun, Record
from gridwright.sudoku.model.geometry import Box
from gridwright.sudoku.model.puzzle import Puzzle

Found = Iterable[Record | LineRun] | None
"""What a reader took from the next lines, or None if they are not in its format."""


class Table:
    """What a CSV header says of the rows below it."""

    def __init__(self, separator: str, column: int, id_column: int | None) -> None:
        self.separator = separator
        self.column = column
        self.id_column = id_column


class Context:
    def __init__(
        self, source: Source, box: Box | None, alphabet: str | None, on_note: OnNote | None
    ) -> None:
        self.source = source
        self.lines = Cursor(source)
        self.box = box
        self.alphabet = alphabet
        self.declared_alphabet: str | None = None
        """From a comment above the next puzzle."""
        self.title: str | None = None
        self.first_skipped: tuple[int, str] | None = None
        self.title_shapes: set[str] = set()
        self.last_grid: Puzzle | None = None
        """The last puzzle, if it was written in rows: its solution may follow."""
        self.list_continues_at = 0
        """The line after the last puzzle that took a single line."""
        self.has_9x9_lines = False
        self.unwrappable_until = 0
        self.stack_ends_at = 0
        """The line after the run of rows that was last counted."""
        self.table: Table | None = None
        self.bulk_line: bytes | None = None
        """A pattern for lines that can be taken in bulk. Its groups are the id and the cells."""
        self._on_note = on_note
        self._guesses: list[tuple[str, int | None]] = []
        self._topics: set[object] = set()

    @property
    def side(self) -> int | None:
        """The side that the options dictate."""
        if self.box:
            return self.box[0] * self.box[1]
        alphabet = self.alphabet or self.declared_alphabet
        return len(alphabet) if alphabet else None

    @property
    def takes_plain_lines(self) -> bool:
        return self.box in (None, (3, 3)) and not (self.alphabet or self.declared_alphabet)

    def note(self, text: str, line: int | None = None, topic: object = None) -> None:
        """Record a guess, once for each topic. Those for one puzzle make one note."""
        topic = topic or text
        if self._on_note and topic not in self._topics:
            self._topics.add(topic)
            self._guesses.append((text, line))

    def send_notes(self) -> None:
        if self._on_note and self._guesses:
            texts, lines = zip(*self._guesses, strict=True)
            self._guesses.clear()
            self._on_note(located("; ".join(texts), self.source.name, lines[0]))

    def note_guesses(self, puzzle: Puzzle, *, box: bool, alphabet: bool) -> None:
        """Tell of the box shape and the alphabet, where neither text nor options gave them."""
        guesses = []
        if box and puzzle.size not in (4, 9):
            guesses.append("boxes of {}x{} (--box changes that)".format(*puzzle.box))
        if alphabet and puzzle.alphabet:
            guesses.append(f"the alphabet {puzzle.alphabet} (--alphabet changes that)")
        if guesses or (box and puzzle.size == 4):
            details = f", with {' and '.join(guesses)}" if guesses else ""
            self.note(f"read as {puzzle.size}x{puzzle.size}{details}")


Reader = Callable[[Context], Found]
"""Takes the lines of one or more puzzles. If it raises InputError, that is their record."""
