"""A table's other columns, as they follow ours in CSV."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from gridwright.errors import printable

_NUMBER = r"[+-](?:[\d.,]*\d(?:[eE][+-]?\d+)?%?)?\s*+"
_FORMULA = re.compile(rf"\s*+(?!{_NUMBER}\Z)[=+@-]")
_FORMULA_AMONG_MANY = re.compile(rf"\0\s*+(?!{_NUMBER}\0)[=+@-]")
_SPECIAL = frozenset('",;\t\n\r')


class KeptColumns(NamedTuple):
    """`reader` is what reads the CSV: a spreadsheet, a terminal, or the writer of Parquet."""

    names: Sequence[str]
    reader: str = "spreadsheet"

    def headings(self, ours: Iterable[str]) -> list[str]:
        """A name that is taken gets `input_` before it."""
        taken, headings = set(ours), []
        for name in self.names:
            heading = name
            while heading in taken or (heading != name and heading in self.names):
                heading = f"input_{heading}"
            taken.add(heading)
            headings.append(self.field(heading))
        return headings

    def field(self, value: object) -> str:
        """The value unchanged, but that no formula can run."""
        text = "" if value is None else str(value)
        if self.reader == "parquet":  # which takes an empty field without quotes for a null
            return "" if value is None else _quoted(text)
        if self.reader == "terminal":
            text = printable(text)
        if _FORMULA.match(text):
            text = "'" + text
        return text if _SPECIAL.isdisjoint(text) else _quoted(text)

    def tail(self, columns: Mapping[str, object] | None) -> str:
        """What follows our fields in one row."""
        return "".join("," + self.field((columns or {}).get(name)) for name in self.names)

    def tails(self, columns: Mapping[str, Sequence[Any]], count: int) -> Iterable[str]:
        """The same for many rows, from the values of each column."""
        fields = (self._column(columns.get(name, [None] * count)) for name in self.names)
        return map(",".join, zip([""] * count, *fields, strict=True))

    def _column(self, values: Sequence[Any]) -> Sequence[str]:
        if self.reader != "terminal" and set(map(type, values)) == {str}:
            joined = "\0".join(["", *values, ""])
            is_special = any(char in joined for char in _SPECIAL)
            needs_quotes = is_special or (self.reader == "parquet" and not all(values))
            if not (needs_quotes or _FORMULA_AMONG_MANY.search(joined)):
                return values
        return list(map(self.field, values))


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
