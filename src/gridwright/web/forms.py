"""JSON values read as the types that annotate a request. Nothing is coerced: "3" is no integer.

pydantic would do this, but the static site cannot load it. The complaints are worded as its are.
"""

import binascii
import json
import re
from collections.abc import Callable, Iterable
from itertools import chain
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from gridwright.errors import OptionError, quote

_DEEPEST_NESTING = 200
_SURROGATE = re.compile(rb"\\u[dD][89a-fA-F]")
_NAMES: dict[object, str] = {
    str: "a valid string",
    int: "a valid integer",
    float: "a valid number",
    bool: "a valid boolean",
    list: "a valid array",
    dict: "an object",
}


class MismatchError(ValueError):
    """`place` is the indexes and keys that lead to the value, outermost first."""

    def __init__(self, cause: str, *place: int | str) -> None:
        self.cause = cause
        self.place = place

    def within(self, step: int | str) -> "MismatchError":
        return MismatchError(self.cause, step, *self.place)

    def __str__(self) -> str:
        key, *inner = (quote(step) if isinstance(step, str) else step for step in self.place)
        return f"{key}{''.join(f'[{step}]' for step in inner)}: {self.cause}"


def json_object(body: bytes) -> dict[str, Any]:
    try:
        value = json.loads(body.decode())
        if _SURROGATE.search(body):
            json.dumps(value, ensure_ascii=False).encode()  # half of a pair is no character
    except (ValueError, RecursionError) as error:
        cause = f"Invalid JSON: {error if isinstance(error, ValueError) else 'nested too deeply'}"
    else:
        if isinstance(value, dict):
            return value
        cause = should_be(_NAMES[dict]).cause
    raise OptionError(f"the body must be one JSON object ({cause})")


def read_as(form: Any, value: Any) -> Any:
    """The value as the type `form`. Raises MismatchError."""
    if type(value) is form:
        return value
    return _READERS.get(get_origin(form) or form, _exactly)(form, value)


def should_be(wanted: str) -> MismatchError:
    return MismatchError(f"Input should be {wanted}")


def _exactly(form: Any, value: Any) -> Any:
    if type(value) is not form:
        raise should_be(_NAMES[form])
    return value


def _float(form: Any, value: Any) -> float:
    if type(value) is not int:
        raise should_be(_NAMES[form])
    return float(str(value))  # by way of text, a huge integer is infinite instead of an error


def _base64(_: Any, value: Any) -> bytes:
    text = _exactly(str, value)
    try:
        return binascii.a2b_base64(text)
    except ValueError as error:
        raise MismatchError(f"Base64 decoding error: '{error}'") from None


def _literal(form: Any, value: Any) -> Any:
    choices = get_args(form)
    if value in choices:
        return choices[choices.index(value)]
    *others, last = map(repr, choices)
    raise should_be(f"{', '.join(others)} or {last}" if others else last)


def _each(places: Iterable[tuple[Any, Any]], form: Any) -> list[Any]:
    values = []
    for step, value in places:
        try:
            values.append(read_as(form, value))
        except MismatchError as mismatch:
            raise mismatch.within(step) from None
    return values


def _list(form: Any, value: Any) -> Any:
    [member] = get_args(form)
    if set(map(type, _exactly(list, value))) <= {member}:  # a word list has millions
        return value
    return _each(enumerate(value), member)


def _tuple(form: Any, value: Any) -> tuple[Any, ...]:
    """All its members are of one type."""
    members = get_args(form)
    if len(_exactly(list, value)) > len(members):
        most = f"at most {len(members)} items after validation"
        raise MismatchError(f"Tuple should have {most}, not {len(value)}")
    values = _each(enumerate(value), members[0])
    if len(values) < len(members):
        raise MismatchError("Field required", len(values))
    return tuple(values)


def _dict(form: Any, value: Any) -> dict[str, Any]:
    values = _each(_exactly(dict, value).items(), get_args(form)[1])
    return dict(zip(value, values, strict=True))


def _union(form: Any, value: Any) -> Any:
    members = get_args(form)
    if value is None and NoneType in members:
        return None
    mismatches = []
    for member in (member for member in members if member is not NoneType):
        try:
            return read_as(member, value)
        except MismatchError as mismatch:
            mismatches.append(mismatch)
    # The form that fits furthest is the one that was meant.
    deepest = max(mismatches, key=lambda mismatch: len(mismatch.place))
    if deepest.place:
        raise deepest
    first, *others = dict.fromkeys(mismatch.cause for mismatch in mismatches)
    wanted = (cause.removeprefix("Input should be ") for cause in others)
    raise MismatchError(" or ".join([first, *wanted]))


def _anything(_: Any, value: Any) -> Any:
    """The library reads it further, by recursion."""
    level: list[Any] = [value]
    for _depth in range(_DEEPEST_NESTING):
        nests = [each for each in level if isinstance(each, list | dict)]
        parts = (nest if isinstance(nest, list) else nest.values() for nest in nests)
        level = list(chain.from_iterable(parts))
        if not level:
            return value
    raise should_be(f"nested less than {_DEEPEST_NESTING} deep")


_READERS: dict[object, Callable[[Any, Any], Any]] = {
    float: _float,
    bytes: _base64,
    list: _list,
    tuple: _tuple,
    dict: _dict,
    Literal: _literal,
    Union: _union,
    UnionType: _union,
    Annotated: lambda form, value: read_as(get_args(form)[0], value),
    Any: _anything,
}
