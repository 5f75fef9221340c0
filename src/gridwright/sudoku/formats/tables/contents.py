"""The puzzles in a table's cells. A table is read as the same cells saved with tabs would be."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gridwright.errors import InputError, PuzzleError
from gridwright.sudoku.formats.runs import LineRun, Record
from gridwright.sudoku.formats.stream import Stream
from gridwright.sudoku.formats.symbols import SMALLEST_SIDE
from gridwright.sudoku.formats.text import Heading, Text
from gridwright.sudoku.model.puzzle import Puzzle

Rows = list[list[str]]

# These take digits in their order, and would lose the empty cells between them.
_UNTABULAR = "digits", "folded", "pencil-marks"


class Table(NamedTuple):
    rows: Rows
    name: str = "the table"
    line: int | None = None
    """Where it starts in a text. In a sheet, the rows are the lines."""
    title: str | None = None

    @property
    def is_meant_as_a_puzzle(self) -> bool:
        """Whether a failure to read it is an error: most cells are short, or one is a long line."""
        cells = [cell for row in self.rows for cell in row if cell]
        is_wide = min(len(self.rows), max(map(len, self.rows), default=0)) >= SMALLEST_SIDE
        is_terse = 3 * sum(len(cell) <= 2 for cell in cells) > 2 * len(cells)
        return (is_wide and is_terse) or any(re.search(r"[.\d]{40}|E\+\d\d", c) for c in cells)


def records_of(text: Text, tables: Iterable[Table]) -> Iterator[Record | Heading]:
    """A table of something else is passed over as prose is."""
    for table in tables:
        records = list(_records(text, table))
        if table.is_meant_as_a_puzzle or any(isinstance(record, Puzzle) for record in records):
            yield from records
        elif first := next((cell for row in table.rows for cell in row if cell), None):
            text.note(f"skipped {table.name}, which holds no puzzle", table.line, "table")
            yield Heading(prose=first)


def all_records_of(text: Text, tables: Iterable[Table]) -> Iterator[Record]:
    """For a page or a workbook, in which some table must hold a puzzle."""
    found = False
    for item in records_of(text, tables):
        if not isinstance(item, Heading):
            found = True
            yield item
    if not found:
        raise PuzzleError("there is no table with a Sudoku here")


def _records(text: Text, table: Table) -> Iterator[Record]:
    if not any(map(any, table.rows)):
        return
    saved = io.StringIO()
    cells = ([" ".join(cell.split()) for cell in row] if row != [""] else [] for row in table.rows)
    csv.writer(saved, delimiter="\t", lineterminator="\n").writerows(cells)
    inner = text.inner(saved.getvalue())
    inner.keeps_columns = text.keeps_columns
    inner.above = text.above._replace(title=table.title or text.above.title, list_end=0)
    for item in Stream(inner, without=_UNTABULAR):
        for record in item.puzzles() if isinstance(item, LineRun) else [item]:
            if isinstance(record, InputError):
                row = f", row {record.line}" if record.line else ""
                record.reason, record.line = f"in {table.name}{row}: {record.reason}", table.line
                yield record
            else:
                vars(record).update(line=table.line or record.line)
                yield record
