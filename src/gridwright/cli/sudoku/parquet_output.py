"""`--format parquet`: the records that a command prints, saved a batch of rows at a time."""

import csv
import io
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import pyarrow
from pyarrow import csv as arrow_csv, parquet

from gridwright.cli.output import Output
from gridwright.sudoku.wording import KeptColumns

_BYTES_A_BATCH = 8 << 20
_TYPES = {
    **dict.fromkeys(("line", "count"), "int64"),
    **dict.fromkeys(("rating", "pearl", "diamond"), "double"),
    "exact": "bool",
}
_OF_A_REPORT = "line", "id", "puzzle", "status", "report"


class ParquetOutput(Output):
    """Takes CSV, starting with its header."""

    def __init__(self, output: Output, kept: KeptColumns) -> None:
        self.is_terminal = False
        self._file = io.BytesIO()
        self._output = output
        self._kept = kept
        self._rows = bytearray()
        self._writer: Any = None

    def write(self, data: str | bytes | bytearray | memoryview) -> None:
        data = data.encode(errors="replace") if isinstance(data, str) else data
        if self._writer is None:
            self._start(str(data, "utf-8"))
            return
        self._rows += data
        if len(self._rows) >= _BYTES_A_BATCH:
            self._flush()

    def close(self) -> None:
        if self._writer is not None:
            self._flush()
            self._writer.close()
            self._pass_on()

    def _start(self, header: str) -> None:
        names = next(csv.reader(io.StringIO(header)))
        ours = names[: len(names) - len(self._kept.names)]
        types = [
            *map(_TYPES.get, ours),
            *(getattr(name, "type", None) for name in self._kept.names),
        ]
        schema = pyarrow.schema(zip(names, map(_arrow_type, types), strict=True))
        self._writer = parquet.ParquetWriter(self._file, schema)

    def _flush(self) -> None:
        rows, self._rows, schema = self._rows, bytearray(), self._writer.schema
        if not rows:
            return
        table = arrow_csv.read_csv(
            pyarrow.BufferReader(rows),
            arrow_csv.ReadOptions(column_names=schema.names, block_size=len(rows) + 1),
            arrow_csv.ParseOptions(newlines_in_values=True),
            arrow_csv.ConvertOptions(
                column_types=schema,
                null_values=[""],
                strings_can_be_null=True,
                quoted_strings_can_be_null=False,
            ),
        )
        self._writer.write_table(table)
        self._pass_on()

    def _pass_on(self) -> None:
        self._output.write(self._file.getvalue())
        self._file.seek(0)
        self._file.truncate()


class ParquetReports(ParquetOutput):
    """Takes JSON records. Their findings vary in shape, so each is kept whole as `report`."""

    def __init__(self, output: Output, kept: KeptColumns) -> None:
        super().__init__(output, kept)
        super().write(",".join([*_OF_A_REPORT, *kept.headings(_OF_A_REPORT)]))

    def write(self, data: str | bytes | bytearray | memoryview) -> None:
        for line in (data if isinstance(data, str) else str(data, "utf-8")).split("\n")[:-1]:
            record = json.loads(line)
            columns, rows = record.pop("columns", None), record.get("puzzle", ())
            separator = "," if len(rows) > 9 else ""
            cells = separator.join(str(digit or ".") for row in rows for digit in row)
            values = record | {"puzzle": cells or None, "report": json.dumps(record)}
            fields = (self._kept.field(values.get(name)) for name in _OF_A_REPORT)
            super().write(",".join(fields) + self._kept.tail(columns) + "\n")


@contextmanager
def open_parquet(output: Output, kept: KeptColumns, format_name: str) -> Iterator[Output]:
    """`format_name` is csv or json: what the command will write."""
    table = (ParquetOutput if format_name == "csv" else ParquetReports)(output, kept)
    try:
        yield table
    finally:
        table.close()


def _arrow_type(name: str | None) -> Any:
    """Numbers, truth values and dates keep their types. Anything else is text."""
    if name and name.startswith(("int", "uint", "float", "double", "bool", "date32", "timestamp")):
        with suppress(ValueError):
            return pyarrow.type_for_alias(name)
    return pyarrow.string()
