"""Spreadsheets in .xlsx and .ods files. Every sheet is read."""

import io
import os
from collections.abc import Iterator
from contextlib import closing

from gridwright import _limits
from gridwright._deadline import Deadline
from gridwright._extras import require_extra
from gridwright._workers.processes import limit_memory
from gridwright._workers.worker import Worker, WorkerDiedError
from gridwright.errors import FileError, InputError, LimitError, quote
from gridwright.sudoku.formats.runs import Record
from gridwright.sudoku.formats.tables.contents import Rows, Table, all_records_of
from gridwright.sudoku.formats.text import Text

_MEMORY = 400 * _limits.MEGABYTE
_SECONDS = 60
_PARTS = "xl/workbook.xml", "content.xml"
_TOO_LARGE = (
    f"this spreadsheet is past the limit of {_limits.SHEET_BYTES // _limits.MEGABYTE} MB unpacked "
    f"or {_limits.SHEET_CELLS:,} cells; save it as CSV"
)


def read(text: Text) -> Iterator[Record]:
    data = b""
    for chunk in text.source.raw():
        data += chunk
        if len(data) > _limits.RECORD_BYTES:
            raise LimitError(_TOO_LARGE)
    archive = _unpacked(data)
    if b' t="e"' in archive or b'value-type="error"' in archive:
        text.note("some cells hold an error such as #REF!, and were read as empty")
    require_extra("data", "reading a spreadsheet")
    # A few bytes can name a billion cells, and calamine aborts its process when memory runs out.
    try:
        with closing(Worker(archive)) as worker:
            sheets = worker.call(_sheets, deadline=Deadline(_SECONDS))
    except (WorkerDiedError, TimeoutError):
        raise LimitError(_TOO_LARGE) from None
    tables = (_table(text, f"the sheet {quote(name)}", rows) for name, rows in sheets)
    return all_records_of(text, tables)


def _unpacked(data: bytes) -> bytes:
    """The same archive without compression, so that no part is larger than it claims to be."""
    import zipfile

    stored = io.BytesIO()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(stored, "w") as copy:
            parts = {part.filename: part for part in archive.infolist()}
            if not any(name in parts for name in _PARTS):
                raise FileError("this is a zip archive, and not an .xlsx or .ods spreadsheet")
            if sum(part.file_size for part in parts.values()) > _limits.SHEET_BYTES:
                raise LimitError(_TOO_LARGE)
            for name, part in parts.items():
                with archive.open(part) as file:
                    copy.writestr(name, file.read(part.file_size))
    except InputError:
        raise
    except Exception:  # zipfile lets the errors of each decompressor through
        raise FileError("this is no .xlsx or .ods spreadsheet, or a damaged zip archive") from None
    return stored.getvalue()


def _sheets(archive: bytes) -> list[tuple[str, Rows]]:
    """Runs in the worker."""
    from python_calamine import CalamineWorkbook

    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    limit_memory(_MEMORY)
    sheets, cells, characters = [], 0, 0
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(archive))
        for name in book.sheet_names:
            sheet = book.get_sheet_by_name(name)
            last_row, last_column = sheet.end or (0, 0)
            cells += (last_row + 1) * (last_column + 1)
            if cells > _limits.SHEET_CELLS:
                raise MemoryError
            rows = [list(map(_cell, row)) for row in sheet.to_python(skip_empty_area=False)]
            characters += sum(len(cell) for row in rows for cell in row)
            if characters > _limits.SHEET_BYTES:
                raise MemoryError
            sheets.append((name, rows))
    except MemoryError:
        raise LimitError(_TOO_LARGE) from None
    except BaseException as error:  # a panic in calamine is no Exception
        if "limit" in str(error):
            raise LimitError(_TOO_LARGE) from None
        raise FileError(f"this spreadsheet is damaged or too large: {quote(error)}") from None
    return sheets


def _cell(value: object) -> str:
    return f"{value:.15G}" if isinstance(value, float) else str(value).strip()


def _table(text: Text, name: str, rows: Rows) -> Table:
    """A sheet ends at its last filled cell, so a grid's last empty lines are put back."""
    cells = [cell for row in rows for cell in row if cell]
    if cells and all(len(cell) <= 2 and cell.isdecimal() and int(cell) for cell in cells):
        height, width = len(rows), len(rows[0])
        side = max(height, width, *map(int, cells))
        if side in (4, 6, 8, 9, 12, 16, 25) and 0 < side - min(height, width) <= 3:
            text.note(f"took the grid in {name} to start at A1, and its last cells to be empty")
            rows = [row + [""] * (side - width) for row in rows] + [[""] * side] * (side - height)
    return Table(rows, name)
