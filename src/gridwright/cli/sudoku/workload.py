"""How much of a batch is done. Reading runs far ahead of slow work, so bytes read do not tell."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from gridwright import sudoku
from gridwright._text import Source
from gridwright.cli.progress import share_read
from gridwright.errors import InputError

_SAMPLE_BYTES = 1 << 20


class Workload:
    def __init__(self, sources: Sequence[Source]) -> None:
        self._sources = sources
        self._share_read = share_read(sources)
        self._records = 0
        self._last_lines: dict[str | None, int] = {}

    def watch(self, items: Iterable[Any]) -> Iterator[Any]:
        """Learns how many lines a record takes."""
        for item in items:
            records = 1 if isinstance(item, sudoku.Puzzle | InputError) else len(item)
            self._records += records
            self._last_lines[item.source] = (item.line or 1) + records - 1
            yield item

    def share(self, answered: int) -> float | None:
        """An estimate from 0 to 1, or None for a pipe."""
        read = self._share_read()
        if not (read and self._records and self._lines):
            return read
        lines_a_record = sum(list(self._last_lines.values())) / self._records
        return min(read, answered * lines_a_record / self._lines)

    @cached_property
    def _lines(self) -> float:
        """About how many the files have, or 0 if that cannot be told."""
        lines = 0.0
        for source in self._sources:
            if source.path is None:
                return 0
            try:
                with open(source.path, "rb") as file:
                    sample = file.read(_SAMPLE_BYTES)
            except OSError:
                return 0
            lines += sample.count(b"\n") * (source.size or 0) / max(len(sample), 1)
        return lines
