"""Parquet: one puzzle a row, read a batch at a time."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Any

from gridwright import _limits
from gridwright._extras import require_extra
from gridwright.errors import FileError, InputError, quote
from gridwright.sudoku.formats.documents.fields import note_unknown, puzzle_keys, read_fields
from gridwright.sudoku.formats.documents.roles import WORDS, Role, role_of
from gridwright.sudoku.formats.remarks import may_mention_a_rule
from gridwright.sudoku.formats.runs import LineRun, Record
from gridwright.sudoku.formats.text import Text

_ROWS_A_BATCH = 4096
_BUFFER_BYTES = 1 << 20
# A buffer grows to whatever size a damaged page claims, so only a large file is given one.
_MOST_UNBUFFERED = 16 << 20
_JSON_TYPES = r"u?int\d+|double|float|bool|(large_)?(string|list<[\w<>: ]*int\d+>+)|null"

Batch = dict[str, list[Any]]


class TypedName(str):
    """A column's name, with its type in Arrow's words, so that it is written as it was read."""

    type: str


def read(text: Text) -> Iterator[Record | LineRun]:
    require_extra("data", "reading Parquet")
    number = 1
    for batch in _batches(text):
        rows = zip(*batch.values(), strict=True)
        if run := _run(text, batch, number):
            yield run
        else:
            for line, row in enumerate(rows, start=number):
                yield _record(text, dict(zip(batch, row, strict=True)), line)
        number += len(next(iter(batch.values()), ()))


def _batches(text: Text) -> Iterator[Batch]:
    import pyarrow
    from pyarrow import parquet

    source = text.source
    with ExitStack() as exits:
        file: Any = source.path
        if source.size is None or file is None:  # the index is at the end, so a pipe is saved first
            file = exits.enter_context(tempfile.TemporaryFile())
            file.writelines(source.raw())
        is_large = (source.size or source.position) > _MOST_UNBUFFERED
        try:
            table = parquet.ParquetFile(
                file,
                buffer_size=_BUFFER_BYTES if is_large else 0,
                pre_buffer=False,
                thrift_container_size_limit=_limits.PARQUET_PARTS,
            )
            names, done = list(map(_typed_name, table.schema_arrow)), 0
            for batch in exits.enter_context(table).iter_batches(_ROWS_A_BATCH, use_threads=False):
                done += len(batch)
                source.position = (source.size or 0) * done // max(table.metadata.num_rows, done, 1)
                yield dict(zip(names, map(_values, batch.columns), strict=True))
        except (pyarrow.ArrowException, OSError, ValueError, OverflowError) as error:
            raise FileError(f"this Parquet file cannot be read: {quote(error)}") from None


def _typed_name(field: Any) -> TypedName:
    name = TypedName(field.name)
    name.type = str(field.type)
    return name


def _values(column: Any) -> list[Any]:
    """As JSON could hold them: a date or a decimal becomes its text."""
    values: list[Any] = column.to_pylist()
    if re.fullmatch(_JSON_TYPES, str(column.type)):
        return values
    return [
        value.decode(errors="replace") if isinstance(value, bytes) else _as_json(value)
        for value in values
    ]


def _as_json(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_as_json, value))
    return value if isinstance(value, str | int | float | None) else str(value)


def _record(text: Text, row: dict[str, Any], line: int) -> Record:
    try:
        puzzle = read_fields(text, row, "column")
    except InputError as error:
        return error.at(None, line)
    vars(puzzle).update(line=line)
    return puzzle


def _run(text: Text, batch: Batch, line: int) -> LineRun | None:
    """The batch as a whole, if each row is a plain puzzle with nothing to say about it."""
    keys = puzzle_keys({name: values[0] for name, values in batch.items() if values})
    data = _lines(batch[keys[0]], "[.0-9]{81}") if len(keys) == 1 else None
    if data is None or not text.takes_plain_lines:
        return None
    fields: dict[str, list[bytes]] = {}
    others = {name: values for name, values in batch.items() if name != keys[0]}
    for name, values in others.items():
        role, words = role_of(name), ["" if value is None else str(value) for value in values]
        if role in (Role.PROSE, Role.REGIONS, Role.RULE) and any(values):
            return None
        is_solution = role is Role.STATED_SOLUTION and type(values[0]) is not int
        lines = _lines(
            words, "([1-9]{81})?" if is_solution else r"(?![\[{]|True)[^\x00-\x1f]{0,80}"
        )
        if lines is None or may_mention_a_rule(lines):
            return None
        if role in WORDS or is_solution:
            fields.setdefault(role.field, lines.split(b"\n")[:-1])
    note_unknown(text, [name for name in others if role_of(name) is Role.UNKNOWN], "column")
    ids = [id.decode() for id in fields.pop("id")] if "id" in fields else None
    run = LineRun(data, text.source.name, line, ids, fields)
    if text.keeps_columns:
        run.columns = {name: values for name, values in others.items() if name != "id"}
    return run


def _lines(values: list[Any], pattern: str) -> bytes | None:
    """The values one a line, if each is text that matches."""
    if set(map(type, values)) != {str}:
        return None
    lines = "\n".join(values) + "\n"
    is_plain = lines.count("\n") == len(values) and re.fullmatch(f"(?:{pattern}\n)*+", lines)
    return lines.encode() if is_plain else None
