"""Reads a source from top to bottom, handing each stretch of lines to the format that claims it."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property

from gridwright import _limits
from gridwright.errors import FileError, InputError, LimitError, PuzzleError, quote
from gridwright.sudoku.formats.runs import LineRun, Record
from gridwright.sudoku.formats.table import (
    BARE,
    BINARY,
    INPUT_FORMATS,
    MARKED,
    Format,
    format_named,
)
from gridwright.sudoku.formats.text import (
    ALPHABET_COMMENT,
    COMMENT_MARKS,
    Above,
    Found,
    Heading,
    Item,
    Text,
    as_title,
    seeming,
)
from gridwright.sudoku.model.puzzle import Puzzle


class Stream:
    """A Puzzle, an error or a run for each puzzle. Only a source that cannot be read raises."""

    def __init__(self, text: Text, without: Collection[str] = ()) -> None:
        self._text = text
        names = INPUT_FORMATS.keys() - without
        if text.named is not None:
            names = {text.named, *format_named(text.named, INPUT_FORMATS).kin}
        self._formats = [format for format in MARKED + BARE if format.name in names]
        self._comment_formats = [format for format in self._formats if format.sees_comments]
        self._takes_runs = "line" in names
        self._readers: dict[str, Callable[[Text], Found]] = {}
        self._compared: set[tuple[str, int]] = set()
        self._first_prose: tuple[int, str] | None = None
        self._seems: str | None = None
        self._prose_lines = self._prose_characters = 0
        self._unreadable_lines: int | None = 0
        """None once a puzzle has been read."""

    def __iter__(self) -> Iterator[Record | LineRun]:
        text, found = self._text, False
        for record in self._binary_records() or self._records():
            found = True
            text.send_notes()
            yield record
        if found:
            text.send_notes()
        if text.lines.failure:
            raise text.lines.failure
        if not (found or text.above.grid):  # a table may hold only the solution of the last
            line, prose = self._first_prose or (None, None)
            reason = "there is no Sudoku here" + (f": {quote(prose)}" if prose else "")
            yield seeming(PuzzleError(reason, source=text.source.name, line=line), text, None)

    def _binary_records(self) -> Iterator[Record | LineRun] | None:
        text = self._text
        for format in () if text.depth else BINARY:
            if format.name == text.named or (not text.named and format.test(text.source)):
                self._seems = format.name
                return self._read_binary(format)
        return None

    def _read_binary(self, format: Format) -> Iterator[Record | LineRun]:
        try:
            for record in format.reader()(self._text):
                yield self._placed(record, 1)
        except (FileError, LimitError) as error:
            raise error.at(self._text.source.name) from None
        except InputError as error:
            yield self._placed(error, 1)

    def _records(self) -> Iterator[Record | LineRun]:
        text = self._text
        while True:
            for run in text.runs() if self._takes_runs else ():
                yield self._placed(run, run.line)
            start, line = text.lines.number, text.lines.peek()
            if line is None:
                return
            unreadable = False
            try:
                for item in self._read(line):
                    unreadable |= isinstance(item, InputError)
                    if not isinstance(item, Heading):
                        yield self._placed(item, start)
                        continue
                    if item.title != text.above.title:
                        text.above = text.above._replace(title=item.title)
                    if item.prose:
                        self._count_prose(item.prose, start)
            except InputError as error:
                if error is text.lines.failure:
                    error.at(text.source.name, start)
                    return
                unreadable = True
                yield self._placed(error, start)
            if unreadable and not re.search(r"[.\d]{40}", line[:200]):
                self._count_unreadable(start)

    def _count_unreadable(self, line: int) -> None:
        """A table of something else would bring a message for each of its million rows."""
        if self._unreadable_lines is None:
            return
        if self._unreadable_lines >= _limits.UNREADABLE_LINES:
            reason = (
                "there is no Sudoku in the text up to here, which is past the limit of "
                f"{_limits.UNREADABLE_LINES:,} unreadable lines before the first puzzle"
            )
            self._text.lines.stop(LimitError(reason).at(self._text.source.name, line))
        self._unreadable_lines += self._text.lines.number - line

    def _count_prose(self, prose: str, line: int) -> None:
        """A book is no file of puzzles, and trying each of its lines would take minutes."""
        self._first_prose = self._first_prose or (line, prose)
        self._prose_lines += self._text.lines.number - line
        self._prose_characters += sum(map(len, self._text.lines.taken))
        if self._prose_lines > _limits.PROSE_LINES or self._prose_characters > _limits.PROSE_BYTES:
            reason = (
                "there is no Sudoku in the text up to here, which is past the limit of "
                f"{_limits.PROSE_LINES:,} lines or {_limits.PROSE_BYTES // 1024} kB of prose; "
                "it seems to be in no known format, and --from names one"
            )
            raise self._text.lines.stop(LimitError(reason))

    def _read(self, line: str) -> Iterable[Item]:
        text = self._text
        if not line.strip(" ") and len(line) != 9:  # tabs, or nine spaces, may be an empty row
            text.lines.skip()
            text.lines.skip_repeats()
            return [Heading()]
        line = line.strip() or line
        is_comment = line.startswith(COMMENT_MARKS)
        for format in self._comment_formats if is_comment else self._formats:
            if is_comment and format.module not in self._readers:
                continue
            if format.name == text.named or format.test(line):
                self._seems = format.name
                if format.module not in self._readers:
                    self._readers[format.module] = format.reader()
                if (found := self._readers[format.module](text)) is not None:
                    return self._compare(format, found)
        self._seems = None
        if is_comment:
            return self._read_comment(text.lines.take().strip())
        return self._read_prose(text)

    @cached_property
    def _read_prose(self) -> Callable[[Text], Iterable[Item]]:
        from gridwright.sudoku.formats.cells import prose

        return prose.Reader().read

    def _read_comment(self, line: str) -> list[Heading]:
        self._text.lines.skip_comments()
        alphabet = line.removeprefix(ALPHABET_COMMENT)
        if alphabet.isalnum() and len(set(alphabet)) == len(alphabet):
            self._text.above = self._text.above._replace(alphabet=alphabet)
        if line.startswith("#A") and not line[2:3].islower():
            self._text.above = self._text.above._replace(author=as_title(line[2:]))
        return [Heading(as_title(line[2:]))] if line.startswith(("% ", "#D")) else []

    def _compare(self, format: Format, found: Iterable[Item]) -> Iterable[Item]:
        """Looks for a second claim on the lines just taken, once for each shape of record."""
        text = self._text
        shape = format.name, len(text.lines.taken)
        if text.named or not text.on_note or shape in self._compared or format not in BARE:
            return found
        from gridwright.sudoku.formats.cells.rivals import with_rivals_noted

        self._compared.add(shape)
        return with_rivals_noted(text, format, found)

    def _placed(self, record: Record | LineRun, start: int) -> Record | LineRun:
        """Gives the record its place, and makes it what stands above the next."""
        text, end = self._text, self._text.lines.number
        if not isinstance(record, InputError):
            self._prose_lines = self._prose_characters = 0
            self._unreadable_lines = None
        if isinstance(record, LineRun):
            text.above = Above(list_end=end, has_9x9_lines=True)
            return record
        puzzle = record if isinstance(record, Puzzle) else None
        if puzzle:
            vars(puzzle).update(source=text.source.name, line=puzzle.line or start)
        elif isinstance(record, InputError):
            seeming(record, text, self._seems).at(text.source.name, start)
        text.close_record(record)
        if end == start + 1:
            is_9x9 = puzzle is not None and puzzle.size == 9
            text.above = Above(list_end=end, has_9x9_lines=is_9x9 or text.above.has_9x9_lines)
        else:
            text.above = Above(grid=puzzle, has_9x9_lines=text.above.has_9x9_lines)
        return record
