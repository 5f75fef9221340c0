"""Plain 81-character lines, kept as bytes so that millions need no Python object each."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from gridwright import _limits
from gridwright._native import sudoku as kernel
from gridwright.errors import InputError
from gridwright.sudoku.model.puzzle import Puzzle

Record = Puzzle | InputError
"""What is read for one puzzle. Both kinds know their `source` and `line`."""

PLAIN_SYMBOLS = b".0123456789"
PLAIN_CELLS = 81
LINE_BYTES = PLAIN_CELLS + 1
LONGEST_LINE = 8 * _limits.SUDOKU_SIDE**2
"""Room for the largest grid on one line, however its cells are quoted and parted."""


class LineRun:
    """Plain 9x9 puzzles from consecutive lines, the first of which is `line`.

    `data` holds, for each, 81 of `.0123456789` and a line feed. An empty id is none. `fields`
    has the `title`, `author` or `stated_solution` of each, as they were written.
    `columns` has the values of each other column of a table, if those are kept.
    """

    __slots__ = ("columns", "data", "fields", "ids", "line", "source")

    def __init__(
        self,
        data: bytes,
        source: str | None,
        line: int,
        ids: Sequence[str] | None = None,
        fields: Mapping[str, Sequence[bytes]] | None = None,
    ) -> None:
        self.data = data
        self.source = source
        self.line = line
        self.ids = ids
        self.fields = fields or {}
        self.columns: dict[str, Sequence[Any]] | None = None

    def __len__(self) -> int:
        return len(self.data) // LINE_BYTES

    def puzzle(self, index: int) -> Puzzle:
        start = index * LINE_BYTES
        cells = self.data[start : start + PLAIN_CELLS]
        id = self.ids[index] or None if self.ids else None
        puzzle = plain_puzzle(cells, self.source, self.line + index, id)
        for name, values in self.fields.items():
            if value := values[index]:
                is_grid = name == "stated_solution"
                vars(puzzle)[name] = kernel.rows_at(value, 0) if is_grid else _unquoted(value)
        if self.columns is not None:
            vars(puzzle)["columns"] = {name: values[index] for name, values in self.columns.items()}
        return puzzle

    def part(self, start: int, stop: int) -> "LineRun":
        data = self.data[LINE_BYTES * start : LINE_BYTES * stop]
        return LineRun(data, self.source, self.line + start, self.ids and self.ids[start:stop])

    def puzzles(self) -> Iterator[Puzzle]:
        return map(self.puzzle, range(len(self)))


def _unquoted(field: bytes) -> str:
    text = field.decode()
    return (text[1:-1].replace('""', '"') if text[0] == '"' == text[-1] else text).strip()


def is_plain(cells: bytes) -> bool:
    return len(cells) == PLAIN_CELLS and not cells.translate(None, PLAIN_SYMBOLS)


def plain_puzzle(
    cells: bytes, source: str | None = None, line: int | None = None, id: str | None = None
) -> Puzzle:
    """The puzzle of 81 bytes that are known to be plain."""
    # Validating them again would take longer than solving them.
    puzzle = object.__new__(Puzzle)
    clues = kernel.rows_at(cells, 0)
    vars(puzzle).update(clues=clues, box=(3, 3), source=source, line=line, id=id, _cells=cells)
    return puzzle


def plain_grid(cells: bytes, **fields: Any) -> Puzzle:
    """Likewise, for cells that were not written as a line."""
    puzzle = plain_puzzle(cells)
    vars(puzzle).update(fields, _cells=None)
    return puzzle


def written_cells(puzzle: Puzzle) -> str | None:
    """The 81 characters of a puzzle that was read from a plain line, with its own blanks."""
    cells: bytes | None = vars(puzzle).get("_cells")
    return cells.decode() if cells else None
