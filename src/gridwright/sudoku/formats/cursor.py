"""The lines of a source, with as much lookahead as a reader asks for and no more."""

import re
from collections.abc import Iterator

from gridwright import _limits
from gridwright._text import Source
from gridwright.errors import InputError
from gridwright.sudoku.formats.runs import LINE_BYTES, PLAIN_CELLS, PLAIN_SYMBOLS, LineRun

# The largest grid, written one cell a line, with room for blank lines.
_MOST_LINES_AHEAD = 2 * _limits.SUDOKU_SIDE**2
_SHAPES = bytes.maketrans(PLAIN_SYMBOLS, b"0" * len(PLAIN_SYMBOLS))
_PLAIN_SHAPE = b"0" * PLAIN_CELLS + b"\n"
_PLAIN_SHAPES = [(count, _PLAIN_SHAPE * count) for count in (128, 8, 1)]


class Cursor:
    """`number` is that of the next line, and `taken` has the lines last skipped.

    `failure` is what ended the source early, if anything.
    """

    def __init__(self, source: Source) -> None:
        self.number = 1
        self.failure: InputError | None = None
        self.taken: list[str] = []
        self._name = source.name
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
        passed = self.taken = self._ahead[self._first : self._first + count]
        self._bytes_ahead -= sum(map(len, passed)) + len(passed)
        self._first += len(passed)
        self.number += len(passed)
        if 2 * self._first >= len(self._ahead):
            del self._ahead[: self._first]
            self._first = 0

    def take(self) -> str:
        line = self.peek() or ""
        self.skip()
        return line

    def take_run(self, pattern: bytes | None) -> LineRun | None:
        """The plain lines that come next in this block, or else those of the pattern."""
        if self._ahead or not self._fill(wait=True):
            return None
        # A Sukaku in nine lines holds only 1s in every ninth place, only 2s after them, and so on.
        cells = self._block[self._position : self._position + PLAIN_CELLS]
        if not any(cells[at::9].strip(b".0%d" % (at + 1)) for at in range(9)):
            return None
        run = self._take_plain() or (self._take_matching(pattern) if pattern else None)
        self.number += len(run) if run else 0
        return run

    def _take_plain(self) -> LineRun | None:
        block, start = self._block, self._position
        if block[start + PLAIN_CELLS : start + LINE_BYTES] != b"\n":
            return None
        if self._shape is None:
            self._shape = block.translate(_SHAPES)
        for count, shape in _PLAIN_SHAPES:
            while self._shape.startswith(shape, self._position):
                self._position += count * LINE_BYTES
        return LineRun(block[start : self._position], self._name, self.number)

    def _take_matching(self, pattern: bytes) -> LineRun | None:
        if not re.compile(pattern).match(self._block, self._position):
            return None
        # At the first other line, a last group takes all the rest, and so ends the search.
        found = re.compile(pattern + rb"|(?s:(.+))").findall(self._block, self._position)
        rest = found.pop()[-1] if found[-1][-1] else b""
        self._position = len(self._block) - len(rest)
        ids, grids = [groups[0] for groups in found], [groups[1] for groups in found]
        names = b"\n".join(ids).decode().split("\n") if any(ids) else None
        return LineRun(b"\n".join(grids) + b"\n", self._name, self.number, names)

    def stop(self, failure: InputError) -> None:
        """End the source here, where there is no telling what the next puzzle would be."""
        self.failure, self._blocks, self._block = failure, iter(()), b""
        self._ahead, self._first, self._position = [], 0, 0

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
