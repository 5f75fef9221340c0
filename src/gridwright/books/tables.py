"""The tables of a book file. A wrong key or value is named, with the nearest right one."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any, NamedTuple

from gridwright.errors import InputError, OptionError, quote

_MOST_CHOICES_LISTED = 20


class Kind(NamedTuple):
    """A kind of value. Text that has `choices` must be one of them, in any case."""

    described: str
    types: tuple[type, ...]
    choices: Collection[str | int] = ()
    least: float | None = None

    def checked(self, key: str, value: Any) -> Any:
        if self.choices:
            return self._choice(key, value)
        is_of_the_type = type(value) in self.types
        if not is_of_the_type or (self.least is not None and not value >= self.least):
            shown = f"the text {quote(value)}" if isinstance(value, str) else quote(value)
            raise OptionError(f"{key} is {self.described}, not {shown}")
        return value

    def _choice(self, key: str, value: object) -> str | int:
        by_name = {str(choice).lower(): choice for choice in self.choices}
        if (name := str(value).lower()) not in by_name:
            raise OptionError(f"{key} cannot be {quote(value)}; {suggestion(name, by_name)}")
        return by_name[name]


TEXT = Kind("text in quotes", (str,))
SWITCH = Kind("true or false", (bool,))
NUMBER = Kind("a whole number from 0 up", (int,), least=0)
COUNT = Kind("a whole number from 1 up", (int,), least=1)
SECONDS = Kind("a positive number of seconds", (int, float), least=1e-9)


def one_of(choices: Collection[str | int]) -> Kind:
    return Kind("", (), choices)


def checked_table(table: Mapping[str, Any], kinds: Mapping[str, Kind]) -> dict[str, Any]:
    """A key may have hyphens, as the command's options do."""
    checked = {}
    for written, value in table.items():
        key = str(written).replace("-", "_")
        if key not in kinds:
            raise OptionError(f"there is no key {quote(written)}; {suggestion(key, kinds)}")
        if key in checked:
            raise OptionError(f"{key} is given twice")
        checked[key] = kinds[key].checked(key, value)
    return checked


def suggestion(wrong: str, choices: Collection[str]) -> str:
    nearest = get_close_matches(wrong.lower()[:100], choices, n=1)
    if nearest:
        return f"did you mean {quote(nearest[0])}?"
    if len(choices) <= _MOST_CHOICES_LISTED:
        return f"choose from {', '.join(choices)}"
    return f"the nearest is {quote(get_close_matches(wrong[:100], choices, 1, 0)[0])}"


@contextmanager
def within(place: str) -> Iterator[None]:
    """Put a place in the book file, such as "chapter 2", before what goes wrong there."""
    try:
        yield
    except InputError as error:
        raise type(error)(f"{place}: {error}") from None
    except TimeoutError as error:
        raise TimeoutError(f"{place}: {error}") from None
