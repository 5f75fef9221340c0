"""A request is a class whose annotations are its JSON keys, with their types and limits."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from types import MappingProxyType
from typing import Any, NamedTuple, Self, get_type_hints

from gridwright.errors import OptionError, quote
from gridwright.web.forms import MismatchError, json_object, read_as

_REQUIRED: Any = ...
_BOUNDS: dict[str, tuple[Callable[[Any, int], bool], str]] = {
    "gt": (lambda value, bound: value > bound, "Input should be greater than {}"),
    "ge": (lambda value, bound: value >= bound, "Input should be greater than or equal to {}"),
    "le": (lambda value, bound: value <= bound, "Input should be less than or equal to {}"),
    "max_length": (
        lambda text, most: len(text) <= most,
        "String should have at most {} characters",
    ),
}


class Key(NamedTuple):
    default: Any
    description: str | None = None
    bounds: Mapping[str, Any] = MappingProxyType({})
    check: Callable[[Any], None] | None = None
    form: Any = Any

    def read(self, given: object) -> object:
        value = read_as(self.form, given)
        for name, bound in self.bounds.items():
            holds, complaint = _BOUNDS[name]
            if value is not None and not holds(value, bound):
                raise MismatchError(complaint.format(bound))
        if self.check:
            self.check(value)
        return value


def key(
    default: object = _REQUIRED,
    *,
    description: str | None = None,
    check: Callable[[Any], None] | None = None,
    **bounds: int,
) -> Any:
    """Stands in a default's place. `check` may raise MismatchError, and `_BOUNDS` has the rest."""
    return Key(default, description, bounds, check)


SEED = key(None, ge=0, description="The same seed gives the same result.")


class OneOf:
    """Lists the library's choices in the description. The library itself refuses any other."""

    def __init__(self, choices: Iterable[object]) -> None:
        self._choices = choices

    def __get_pydantic_json_schema__(self, form: Any, describe: Any) -> Any:
        return describe(form) | {"enum": list(self._choices)}


class Request:
    """Unknown keys are refused, so that none can name a file, a program or a scheduler."""

    timeout: float | None = key(
        None, gt=0, description="Seconds. The default, and the most, is the server's limit."
    )

    def __init__(self, **values: object) -> None:
        vars(self).update(values)
        self.notes: list[str] = []

    @classmethod
    @cache
    def keys(cls) -> dict[str, Key]:
        keys = {}
        for name, form in get_type_hints(cls, include_extras=True).items():
            stated = getattr(cls, name, _REQUIRED)
            keys[name] = (stated if isinstance(stated, Key) else Key(stated))._replace(form=form)
        return keys

    @classmethod
    def read(cls, body: bytes) -> Self:
        given, keys, values = json_object(body or b"{}"), cls.keys(), {}
        for name, each in keys.items():
            try:
                if name not in given and each.default is _REQUIRED:
                    raise MismatchError("Field required")
                values[name] = each.read(given[name]) if name in given else each.default
            except MismatchError as mismatch:
                raise OptionError(str(mismatch.within(name))) from None
        if unknown := [name for name in given if name not in keys]:
            cause = f"{quote(unknown[0])} is no key of this request; choose from {', '.join(keys)}"
            raise OptionError(cause)
        return cls(**values)

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def values(self, *names: str) -> dict[str, Any]:
        return {name: getattr(self, name) for name in names}

    def options(self, *names: str) -> dict[str, Any]:
        """These fields and the time limit, as keywords for the library."""
        return self.values(*names, "timeout")

    def is_instant(self) -> bool:
        """Whether the answer is sure to cost less than the trip to a worker."""
        return False


class Upload(Request):
    """A file's bytes as the whole body."""

    data: bytes

    @classmethod
    def read(cls, body: bytes) -> Self:
        return cls(data=body, timeout=None)
