"""The lines of a source, with as much lookahead as a reader asks for and no more."""

import re
from collections.abc import Iterator

from gridwright import _limits
from gridwright._text import Source
from gridwright.errors import InputError
from gridwright.sudoku.formats.runs import LINE_BYTES, PLAIN_CELLS, PLAIN_SYMBOLS

# The largest grid, written one cell a line, with room for blank lines.
_MOST_LINES_AHEAD = 2 * _limits.SUDOKU_SIDE**2
_SHAPES = bytes.maketrans(PLAIN_SYMBOLS, b"0" * len(PLAIN_SYMBOLS))
_PLAIN_SHAPE = b"0" * PLAIN_CELLS + b"\n"
_PLAIN_SHAPES = [(count, _PLAIN_SHAPE * count) for count in (128, 8, 1)]


class Cursor:
    """`number` is that of the next line. `failure` is what ended the source early, if anything."""

    def __init__(self, source: Source) -> None:
        self.number = 1
        self.failure: InputError | None = None
        self._blocks = source.blocks()
        self._is_live = source.size is None
        self._block = b""
        self._shape: bytes | None = None
        self._position = 0
        self._ahead: list[str] = []
        self._first = 0
        self._bytes_ahead = 0

    def peek(self, offset: int = 0, *, wait: bool = True) -> str | None:
        """A line to come, or None past the end. Without `wait`, only what a pipe has sent."""
        while self._first + offset >= len(self._ahead):
            too_far = offset > _MOST_LINES_AHEAD or self._bytes_ahead > _limits.RECORD_BYTES
            if too_far or not self._fill(wait):
                return None
            end = self._block.index(b"\n", self._position)
            line = self._block[self._position : end].decode()
            self._ahead.append(line)
            self._bytes_ahead += len(line) + 1
            self._position = end + 1
        return self._ahead[self._first + offset]

    def ahead(self, offset: int = 0, *, wait: bool = True) -> Iterator[tuple[int, str]]:
        """The lines to come, each with its offset."""
        while (line := self.peek(offset, wait=wait)) is not None:
            yield offset, line
            offset += 1

    def skip(self, count: int = 1) -> None:
        """Pass lines that have been peeked at."""
        passed = self._ahead[self._first : self._first + count]
        self._bytes_ahead -= sum(map(len, passed)) + len(passed)
        self._first += len(passed)
        self.number += len(passed)
        if 2 * self._first >= len(self._ahead):
            del self._ahead[: self._first]
            self._first = 0

    def buffered(self) -> tuple[bytes, int]:
        """The block under way and where its next line starts; nothing while lines are peeked."""
        if self._ahead or not self._fill(wait=True):
            return b"", 0
        return self._block, self._position

    def take_plain_lines(self) -> bytes:
        """All the lines of 81 digits or dots that come next in this block."""
        block, start = self.buffered()
        if block[start + PLAIN_CELLS : start + LINE_BYTES] != b"\n":
            return b""
        if self._shape is None:
            self._shape = block.translate(_SHAPES)
        end = start
        for count, shape in _PLAIN_SHAPES:
            while self._shape.startswith(shape, end):
                end += count * LINE_BYTES
        self._position += end - start
        self.number += (end - start) // LINE_BYTES
        return block[start:end]

    def take_matching_lines(self, pattern: bytes) -> list[tuple[bytes, ...]]:
        """The groups of all the lines of this pattern that come next in this block."""
        block, start = self.buffered()
        if not re.compile(pattern).match(block, start):
            return []
        # At the first other line, a last group takes all the rest, and so ends the search.
        found = re.compile(pattern + rb"|(?s:(.+))").findall(block, start)
        rest = found.pop()[-1] if found[-1][-1] else b""
        self._position = len(block) - len(rest)
        self.number += len(found)
        return found

    def _fill(self, wait: bool) -> bool:
        if self._position < len(self._block):
            return True
        if self._is_live and not wait:
            return False
        try:
            self._block = next(self._blocks, b"")
        except InputError as error:
            # Held back, so that the puzzles before it are still answered.
            self.failure, self._block = error, b""
        self._position, self._shape = 0, None
        return bool(self._block)
