"""The lines of a source, with as much lookahead as a reader asks for and no more."""

import re
from collections import deque
from collections.abc import Iterator
from operator import itemgetter

from gridwright import _limits
from gridwright._native import sudoku as kernel
from gridwright._text import Source
from gridwright.errors import InputError
from gridwright.sudoku.formats.region_map import holds_a_map, starts_with_a_map
from gridwright.sudoku.formats.runs import LINE_BYTES, PLAIN_CELLS, LineRun

# The largest grid, written one cell a line, with room for blank lines.
_MOST_LINES_AHEAD = 2 * _limits.SUDOKU_SIDE**2
_DECIMAL = r"-?\d\d?\.\d\d++(?:[eE]\+0[01])?"
_BYTES_OF_A_MAP = 512
_LINE_FEED = ord("\n")
_REPEATS_LEFT = 16
_IDLE_COMMENTS = rb"(?:(?:# (?!alphabet)|#[#a-z]|//).*+\n)++"


class Cursor:
    """`number` is that of the next line, and `taken` has the lines last skipped.

    `failure` is what ended the source early, if anything.
    """

    def __init__(self, source: Source) -> None:
        self.number = 1
        self.failure: InputError | None = None
        self.taken: list[str] = []
        self.taken_bytes = memoryview(b"")
        """The lines of the last run, if a pattern matched them."""
        self._name = source.name
        self._blocks = source.blocks()
        self._is_ready = source.is_ready
        self._block = b""
        self._next_block: bytes | None = None
        self._has_maps = self._is_quoted = False
        self._has_rule_words: bool | None = None
        self._position = 0
        self._ahead: list[str] = []
        self._starts: deque[int] = deque(maxlen=3)
        self._first = 0
        self._bytes_ahead = 0

    @property
    def is_full(self) -> bool:
        """Whether as much lies ahead as may be looked at."""
        too_many = len(self._ahead) - self._first > _MOST_LINES_AHEAD
        return too_many or self._bytes_ahead > _limits.RECORD_BYTES

    def peek(self, offset: int = 0, *, wait: bool = True) -> str | None:
        """A line to come, or None past the end. Without `wait`, only what a pipe has sent."""
        while self._first + offset >= len(self._ahead):
            if self.is_full or not self._fill(wait):
                return None
            end = self._block.index(b"\n", self._position)
            line = self._block[self._position : end].decode()
            if line.startswith(">") or self._is_quoted:
                line = self._unquoted(line)
            if "…" in line or ".00" in line:
                line = _plainly_typed(line)
            self._ahead.append(line)
            self._starts.append(self._position)
            self._bytes_ahead += len(line) + 1
            self._position = end + 1
        return self._ahead[self._first + offset]

    def _unquoted(self, line: str) -> str:
        """Without the marks of quoted mail or Markdown. A lone `>` may instead close a tag."""
        marks = re.match(r"(?:>++(?: |$))*+" if self._is_quoted else r"(?:>++ )*+", line)
        self._is_quoted = bool(marks and marks[0])
        return line[marks.end() :] if marks else line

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

    def skip_repeats(self) -> None:
        """Pass most of the lines that are like the last: a sheet may have a million empty rows."""
        line = self.taken[-1].encode() + b"\n"
        while self._block.startswith(line, self._position):
            if set(self._ahead[self._first :]) - {self.taken[-1]}:
                return
            count = _REPEATS_LEFT
            while self._block.startswith(line * (2 * count), self._position):
                count *= 2
            if count == _REPEATS_LEFT:
                return
            self._position += len(line) * (count - _REPEATS_LEFT)
            self.number += count - _REPEATS_LEFT
            self._starts.clear()

    def skip_comments(self) -> None:
        """Pass the comments that come next in this block and can mean nothing."""
        if self._ahead or not self._block.startswith((b"#", b"//"), self._position):
            return
        if run := re.compile(_IDLE_COMMENTS).match(self._block, self._position):
            self.number += run[0].count(b"\n")
            self._position = run.end()

    def take(self) -> str:
        line = self.peek() or ""
        self.skip()
        return line

    def take_run(self, pattern: bytes | None) -> LineRun | None:
        """The plain lines that come next in this block, or else those of the pattern."""
        pending = len(self._ahead) - self._first
        if pattern and 0 < pending <= len(self._starts):  # put back what was only glanced at
            self._position = self._starts[-pending]
            self._ahead, self._first, self._bytes_ahead = [], 0, 0
        if self._ahead or not self._fill(wait=True) or self._has_maps:
            return None
        before = self._position, self.number
        if not pattern and self._block[self._position] == _LINE_FEED:  # a double-spaced list
            self._position += 1
            self.number += 1
        if (run := self._take_without_maps(pattern)) is None:
            self._position, self.number = before
        else:
            self.number += len(run)
        return run

    def _take_without_maps(self, pattern: bytes | None) -> LineRun | None:
        cells = self._block[self._position : self._position + PLAIN_CELLS]
        if b"\n" in cells or _may_start_a_sukaku(cells):
            return None
        if not (run := self._take_plain() or (self._take_matching(pattern) if pattern else None)):
            return None
        self._has_maps = holds_a_map(run.data) or starts_with_a_map(self._next_bytes())
        return None if self._has_maps else run

    def _next_bytes(self, count: int = _BYTES_OF_A_MAP) -> bytes:
        found = self._block[self._position : self._position + count]
        if len(found) < count and self._next_block is None and self._is_ready():
            self._next_block = self._read_block()
        return found + (self._next_block or b"")[: count - len(found)]

    def _take_plain(self) -> LineRun | None:
        block, start, self.taken_bytes = self._block, self._position, memoryview(b"")
        if block[start + PLAIN_CELLS : start + LINE_BYTES] != b"\n":
            return None
        self._position = kernel.end_of_plain_lines(block, start)
        return LineRun(block[start : self._position], self._name, self.number)

    def _take_matching(self, pattern: bytes) -> LineRun | None:
        """The pattern's groups are `cells`, and perhaps `id` and the fields of a run."""
        if not re.compile(pattern).match(self._block, self._position):
            return None
        if self._has_rule_words is None:
            from gridwright.sudoku.formats.remarks import may_mention_a_rule

            self._has_rule_words = may_mention_a_rule(self._block)
        if self._has_rule_words:
            return None
        # At the first other line, a last group takes all the rest, and so ends the search.
        lines = re.compile(pattern + rb"|(?s:(.+))")
        found = lines.findall(self._block, self._position)
        rest = found.pop()[-1] if found[-1][-1] else b""
        start, self._position = self._position, len(self._block) - len(rest)
        self.taken_bytes = memoryview(self._block)[start : self._position]
        columns = {
            name: list(map(itemgetter(at - 1), found)) for name, at in lines.groupindex.items()
        }
        fields = {name: column for name, column in columns.items() if any(column)}
        ids = b"\n".join(fields.pop("id")).decode().split("\n") if "id" in fields else None
        data = b"\n".join(fields.pop("cells")) + b"\n"
        return LineRun(data, self._name, self.number, ids, fields)

    def stop(self, failure: InputError) -> InputError:
        """End the source here, where there is no telling what the next puzzle would be."""
        self.failure, self._blocks, self._block = failure, iter(()), b""
        self._ahead, self._first, self._position, self._next_block = [], 0, 0, None
        return failure

    def _fill(self, wait: bool) -> bool:
        if self._position < len(self._block):
            return True
        if not (wait or self._next_block or self._is_ready()):
            return False
        self._block, self._next_block = self._next_block or self._read_block(), None
        self._position, self._has_rule_words, self._has_maps = 0, None, False
        self._starts.clear()
        return bool(self._block)

    def _read_block(self) -> bytes:
        try:
            return next(self._blocks, b"")
        except InputError as error:
            # Held back, so that the puzzles before it are still answered.
            self.failure = error
            return b""


def _may_start_a_sukaku(cells: bytes) -> bool:
    """In nine lines, it holds only 1s in every ninth place, only 2s after them, and so on."""
    if cells[::9].strip(b".01"):
        return False
    return not any(cells[at::9].strip(b".0%d" % (at + 1)) for at in range(1, 9))


def _plainly_typed(line: str) -> str:
    """Undoes a word processor's `…` for three blanks, and NumPy's `5.000e+00` for a 5."""
    if re.fullmatch(rf"(?:[\s,;]*+(?:{_DECIMAL}|nan)(?![^\s,;]))++[\s,;]*+", line):
        numbers = re.findall(_DECIMAL, line)
        # `5.00` alone is more likely four cells than one.
        if all(float(number).is_integer() for number in numbers) and len(line) > 15:
            return re.sub(_DECIMAL, lambda match: f"{float(match[0]):.0f}", line)
    if line.startswith(("#", "%")) or re.search(
        r"(?!xx)[a-z]{2}|[\d.…]{20}[,;\t]|[,;\t][\d.…]{20}", line
    ):
        return re.sub(r"[\d.…]{20,}+", lambda cells: cells[0].replace("…", "..."), line)
    return line.replace("…", "...")
