"""The lines of a source, with as much lookahead as a reader asks for and no more."""

import re
from collections import deque
from collections.abc import Iterator
from operator import itemgetter

from gridwright import _limits
from gridwright._text import Source
from gridwright.errors import InputError
from gridwright.sudoku.formats.runs import LINE_BYTES, PLAIN_CELLS, PLAIN_SYMBOLS, LineRun

# The largest grid, written one cell a line, with room for blank lines.
_MOST_LINES_AHEAD = 2 * _limits.SUDOKU_SIDE**2
_SHAPES = bytes.maketrans(PLAIN_SYMBOLS, b"0" * len(PLAIN_SYMBOLS))
_DECIMAL = r"-?\d\d?\.\d\d++(?:[eE]\+0[01])?"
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
        self.taken_bytes = memoryview(b"")
        """The lines of the last run, if a pattern matched them."""
        self._name = source.name
        self._blocks = source.blocks()
        self._is_ready = source.is_ready
        self._block = b""
        self._shape: bytes | None = None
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
            if "…" in line or ".00" in line:
                line = _plainly_typed(line)
            self._ahead.append(line)
            self._starts.append(self._position)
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
        pending = len(self._ahead) - self._first
        if pattern and 0 < pending <= len(self._starts):  # put back what was only glanced at
            self._position = self._starts[-pending]
            self._ahead, self._first, self._bytes_ahead = [], 0, 0
        if self._ahead or not self._fill(wait=True):
            return None
        # A Sukaku in nine lines holds only 1s in every ninth place, only 2s after them, and so on.
        cells = self._block[self._position : self._position + PLAIN_CELLS]
        if not any(cells[at::9].strip(b".0%d" % (at + 1)) for at in range(9)):
            return None
        if self._position + LINE_BYTES == len(self._block) and self._is_ready():
            self._load(rest=self._block[self._position :])  # the next line may be a map
        second = self._block[self._position + LINE_BYTES : self._position + 2 * LINE_BYTES - 1]
        if _is_a_map(cells) or _is_a_map(second):
            return None
        run = self._take_plain() or (self._take_matching(pattern) if pattern else None)
        self.number += len(run) if run else 0
        return run

    def _take_plain(self) -> LineRun | None:
        block, start, self.taken_bytes = self._block, self._position, memoryview(b"")
        if block[start + PLAIN_CELLS : start + LINE_BYTES] != b"\n":
            return None
        if self._shape is None:
            self._shape = block.translate(_SHAPES)
        for count, shape in _PLAIN_SHAPES:
            while self._shape.startswith(shape, self._position):
                self._position += count * LINE_BYTES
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
        self._ahead, self._first, self._position = [], 0, 0
        return failure

    def _fill(self, wait: bool) -> bool:
        if self._position < len(self._block):
            return True
        if not (wait or self._is_ready()):
            return False
        self._load()
        return bool(self._block)

    def _load(self, rest: bytes = b"") -> None:
        try:
            self._block = rest + next(self._blocks, b"")
        except InputError as error:
            # Held back, so that the puzzles before it are still answered.
            self.failure, self._block = error, rest
        self._position, self._shape, self._has_rule_words = 0, None, None
        self._starts.clear()


def _is_a_map(cells: bytes) -> bool:
    if not cells.isalnum() or cells.count(b"0") > 12:
        return False
    from gridwright.sudoku.formats.region_map import is_map

    return is_map(cells.decode())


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
