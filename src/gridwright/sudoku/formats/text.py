"""What a reader is given: the lines to come, the user's options, and what stands above them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from gridwright._text import Source
from gridwright.errors import InputError, LimitError, OnNote, PuzzleError, located, printable, quote
from gridwright.sudoku.formats.cursor import Cursor
from gridwright.sudoku.formats.runs import LineRun, Record, is_plain, plain_grid, plain_puzzle
from gridwright.sudoku.model.geometry import Box
from gridwright.sudoku.model.puzzle import Puzzle

COMMENT_MARKS = ("#", "%", "//", "```", "~~~")
ALPHABET_COMMENT = "# alphabet: "
LONGEST_TITLE = 200
_DEEPEST = 3
_WORDS_AND_PLACE = {"title", "author", "id", "line"}
_MOST_TOPICS = 10_000


class Above(NamedTuple):
    """What came before the next line. Only the stream replaces it."""

    title: str | None = None
    author: str | None = None
    alphabet: str | None = None
    grid: Puzzle | None = None
    """The last puzzle, if it was written in rows: its solution may follow."""
    list_end: int = 0
    """The line after the last record, if that took a single line."""
    has_9x9_lines: bool = False


class Heading(NamedTuple):
    """Lines that were passed, and the title that they give to the next puzzle."""

    title: str | None = None
    prose: str | None = None


Item = Record | LineRun | Heading
Found = Iterable[Item] | None
"""What a reader took from the next lines, or None if it left them. If it raises InputError,
that is their record."""


class Text:
    def __init__(
        self,
        source: Source,
        box: Box | None = None,
        alphabet: str | None = None,
        named: str | None = None,
        on_note: OnNote | None = None,
    ) -> None:
        """`named` is the format that the user asked for."""
        if box is not None or alphabet is not None:
            from gridwright.sudoku.formats.symbols import checked_options

            box, alphabet = checked_options(box, alphabet)
        self.source = source
        self.lines = Cursor(source)
        self.box = box
        self.named = named
        self.on_note = on_note
        self.above = Above()
        self.depth = 0
        self.keeps_columns = False
        self._columns: dict[str, Any] | None = None
        self._alphabet = alphabet
        self._warnings: list[str] = []
        self._notes: list[tuple[str, int | None]] = []
        self._topics: set[object] = set()

    @property
    def alphabet(self) -> str | None:
        return self._alphabet or self.above.alphabet

    @property
    def side(self) -> int | None:
        """The side that the options dictate."""
        if self.box:
            return self.box[0] * self.box[1]
        return len(self.alphabet) if self.alphabet else None

    @property
    def takes_plain_lines(self) -> bool:
        return self.box in (None, (3, 3)) and not self.alphabet

    def inner(self, content: str, alphabet: str | None = None) -> Text:
        """The text in a field or a table of this one. What is said of it is said of this one."""
        if self.depth == _DEEPEST:
            raise LimitError(f"formats within formats nest past the limit of {_DEEPEST}")
        source = Source.from_text(content)
        text = Text(source, self.box, self.alphabet or alphabet, None, self.on_note)
        text.depth, text._notes, text._topics = self.depth + 1, self._notes, self._topics
        return text

    def runs(self, pattern: bytes | None = None) -> Iterator[LineRun]:
        """Takes the plain lines that come next, and those that a pattern matches."""
        while self.takes_plain_lines and (run := self.lines.take_run(pattern)):
            yield run

    def puzzle(
        self,
        rows: Sequence[Sequence[str]],
        *,
        box: Box | None = None,
        lines: Sequence[int] = (),
        **fields: Any,
    ) -> Puzzle:
        """From rows of symbols. `box` is the shape that was drawn; `lines` has each row's line."""
        from gridwright.sudoku.formats import symbols

        side = len(rows)
        symbols.check_side(side)
        if self.side not in (None, side):
            raise PuzzleError(
                f"this grid is {side}x{side}, "
                f"but the box or alphabet given is for {self.side}x{self.side}"
            )
        fields = {"title": self.above.title, "author": self.above.author, **fields}
        if side == 9 and box in (None, (3, 3)) and fields.keys() <= _WORDS_AND_PLACE:
            cells = "".join(map("".join, rows)).encode()
            if self.takes_plain_lines and is_plain(cells) and all(map(all, rows)):
                return plain_grid(cells, **fields)
        try:
            clues, alphabet = symbols.digits_of(rows, self.alphabet)
            symbols.check_empty_fields(rows, clues)
        except symbols.SymbolError as error:
            raise error.at(None, lines[error.row] if lines else None) from None
        fields["box"] = self.box or box
        puzzle = Puzzle(clues, alphabet=alphabet, **fields)
        self.note_guesses(puzzle, box=not (self.box or box), alphabet=not self.alphabet)
        return puzzle

    def from_81(self, cells: str, id: str | None = None) -> Puzzle:
        if len(cells) != 81:
            from gridwright.sudoku.formats.symbols import wrong_length

            raise wrong_length(cells, len(cells))
        if self.takes_plain_lines and is_plain(cells.encode()):
            return plain_puzzle(cells.encode(), id=id)
        return self.puzzle([cells[at : at + 9] for at in range(0, 81, 9)], id=id, title=None)

    def is_news(self, topic: object) -> bool:
        """True the first time that a topic comes up."""
        is_new = topic not in self._topics
        if len(self._topics) < _MOST_TOPICS:
            self._topics.add(topic)
        return is_new

    def note(self, message: str, line: int | None = None, topic: object = None) -> None:
        """Tell of a guess, once for each topic."""
        if self.on_note and self.is_news(topic or message):
            self._notes.append((message, None if self.depth else line))

    def note_prose(self, prose: str, line: int) -> None:
        """Tell of the first text that is skipped, and of the first that names each rule."""
        from gridwright.sudoku.formats.remarks import rule_mentioned

        message = f"skipped {quote(prose)}, and any other title or prose"
        self.note(message, line, ("prose", rule_mentioned(prose)))

    def warn(self, message: str) -> None:
        """Tell of something in the record being read that may change its answer."""
        self._warnings.append(message)

    def keep(self, columns: dict[str, Any]) -> None:
        """The other columns of the record being read. Its `id` is kept anyway."""
        if self.keeps_columns and self._columns is None:
            self._columns = {name: value for name, value in columns.items() if name != "id"}

    def close_record(self, record: Record) -> None:
        """The warnings so far are about this record. A puzzle keeps them as its `notes`."""
        if isinstance(record, Puzzle) and (record.notes or self._warnings):
            vars(record).update(notes=tuple(dict.fromkeys((*record.notes, *self._warnings))))
            if self.on_note and not self.depth:
                self._notes[:0] = [(message, record.line) for message in record.notes]
        if self._columns is not None:
            vars(record).update(columns=self._columns)
        self._columns = None
        self._warnings.clear()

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

    def send_notes(self) -> None:
        """What there is to say of one record makes one note."""
        if self.on_note and self._notes and not self.depth:
            messages, lines = zip(*self._notes, strict=True)
            self._notes.clear()
            self.on_note(located("; ".join(messages), self.source.name, lines[0]))


def as_title(line: str) -> str | None:
    return printable(line.strip()[:LONGEST_TITLE]) or None


def seeming(error: InputError, text: Text, name: str | None) -> InputError:
    """The error, saying which format the text was taken to be in."""
    if isinstance(error, PuzzleError) and not text.depth and "--from" not in error.reason:
        if text.named:
            error.reason += f" (read as {text.named}, as --from says)"
        elif name:
            error.reason += f" (the format seems to be {name}; --from names another)"
        else:
            error.reason += " (it seems to be in no known format; --from names one)"
    return error
