"""A JSON object from another editor, which knows which of its fields have been read."""

import re
from collections.abc import Iterable
from typing import Any

from gridwright.errors import PuzzleError, quote
from gridwright.sudoku.variants.base import as_list, as_number

Json = dict[str, Any]


class Fields:
    """`harmless` names the fields that are known to bind nothing."""

    def __init__(self, data: object, harmless: Iterable[str] = ()) -> None:
        if not isinstance(data, dict):
            raise PuzzleError(f"{quote(data)} is not an object")
        self._data = data
        self._read = set(harmless)

    def get(self, field: str) -> Any:
        """The field, or None if it is absent or blank."""
        self._read.add(field)
        value = self._data.get(field)
        return (value.strip() or None) if isinstance(value, str) else value

    def need(self, field: str) -> Any:
        if (value := self.get(field)) is None:
            raise PuzzleError(f"it has no {quote(field)}")
        return value

    def items(self, field: str) -> list[Any]:
        """The field as a list, which is empty if it is absent."""
        return as_list(self.get(field) or [])

    def value(self, field: str = "value") -> int | None:
        value = self.get(field)
        return None if value is None else number(value)

    def text(self, field: str) -> str | None:
        value = self.get(field)
        return None if is_unused(value) else str(value)

    def is_on(self, field: str, *, default: bool = False) -> bool:
        return default if self.get(field) is None else switched_on(self._data, field)

    def as_dict(self) -> Json:
        return {field: value for field, value in self._data.items() if not is_unused(value)}

    def unread(self) -> list[str]:
        data = self._data
        return [field for field in data if field not in self._read and not is_unused(data[field])]

    def refuse_unread(self) -> None:
        for field in self.unread():
            raise PuzzleError(f"the field {quote(field)} is unknown, and may change the rule")


def is_unused(value: object) -> bool:
    return value is None or value is False or value in ("", [], {})


def switched_on(data: Json, key: str) -> bool:
    value = data.get(key)
    if value not in (0, 1) and not is_unused(value):
        raise PuzzleError(f"{quote(key)} must be true or false, not {quote(value)}")
    return bool(value)


def number(value: object) -> int:
    """A whole number, which editors often write as text."""
    if isinstance(value, str) and re.fullmatch(r"[+-]?[0-9]+(\.0*)?", value.strip()):
        # `int` refuses thousands of digits. As a float, a vast number stays vast.
        value = max(-1e15, min(float(value), 1e15))
    return as_number(int(value) if isinstance(value, float) and value.is_integer() else value)


def listed(names: Iterable[str]) -> str:
    """The first few, for a message."""
    return ", ".join(map(quote, list(names)[:5]))
