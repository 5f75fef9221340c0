"""Rules as a TOML file. The bundled editions are such files too."""

import os
import tomllib
from collections.abc import Callable, Mapping
from functools import cache
from math import isqrt
from typing import Any

from gridwright import _limits
from gridwright._text import FilePath, Source
from gridwright.boggle.model.board import Size, checked_size, not_a_tile, tile_from
from gridwright.boggle.model.dice import BOXED, DICE_NAMES, die_from
from gridwright.boggle.model.languages import LANGUAGES
from gridwright.boggle.model.rules import Q_MODES, RULES, Die, Rules
from gridwright.errors import InputError, OptionError, quote

_MOST_POINTS = 1_000_000
_MOST_DICE = 1_000
_MOST_FACES = 100


def read_rules(given: FilePath | Source | Mapping[str, Any]) -> Rules:
    """From the name of an edition, a file, or the keys of one."""
    if isinstance(given, Mapping):
        return _from_keys("house", given)
    if given in RULES:
        return _edition(str(given))
    if isinstance(given, Source):
        return _from_file(given)
    is_a_file = isinstance(given, str) and (given.endswith(".toml") or os.path.isfile(given))
    if is_a_file or isinstance(given, os.PathLike):
        return _from_file(Source.from_path(given))
    raise OptionError(
        f"there are no rules named {quote(given)}; choose from {', '.join(RULES)}, or a TOML file"
    )


@cache
def _edition(name: str) -> Rules:
    path = os.path.join(os.path.dirname(__file__), "editions", f"{name}.toml")
    return _from_file(Source.from_path(path))


def _from_file(source: Source) -> Rules:
    text = source.read(_limits.RULES_BYTES, "a file of rules").decode()
    name = os.path.splitext(os.path.basename(source.path or "house"))[0]
    try:
        return _from_keys(name, tomllib.loads(text))
    except InputError as error:
        raise error.at(source.name) from None
    except (ValueError, RecursionError) as error:
        raise OptionError(f"this is not valid TOML: {error}", source=source.name) from None


def _from_keys(name: str, keys: Mapping[str, Any]) -> Rules:
    fields: dict[str, Any] = {"name": name}
    for key, value in keys.items():
        if key not in _READERS:
            raise OptionError(f"{quote(key)} is no key of rules; choose from {', '.join(_READERS)}")
        try:
            fields[key] = _READERS[key](value)
        except InputError as error:
            raise OptionError(f"in {key}, {error.reason}") from None
    if "points_by_letter" in fields:
        fields.setdefault("points_by_length", ((1, 0),))
    if dice := fields.get("dice"):
        fields.setdefault("size", _size_for(dice))
    return Rules(**fields)


def _size_for(dice: str | tuple[Die, ...]) -> Size:
    if isinstance(dice, str):
        return BOXED[dice].size if dice in BOXED else Rules().size
    side = isqrt(len(dice))
    return (side, side) if side * side == len(dice) > 1 else Rules().size


def _number(least: int, most: int) -> Callable[[Any], int]:
    def read(value: Any) -> int:
        if type(value) is not int or not least <= value <= most:
            raise OptionError(f"{quote(value)} is not a whole number from {least} to {most:,}")
        return value

    return read


def _one_of(*choices: object) -> Callable[[Any], Any]:
    def read(value: Any) -> Any:
        if not any(value == choice and type(value) is type(choice) for choice in choices):
            raise OptionError(f"{quote(value)} is not {' or '.join(map(str, choices)).lower()}")
        return value

    return read


_points = _number(0, _MOST_POINTS)
_length = _number(1, _limits.WORD_LETTERS)


def _table(value: Any, example: str) -> Mapping[str, Any]:
    if not isinstance(value, Mapping) or not value:
        raise OptionError(f"{quote(value)} is not a table such as {{ {example} }}")
    for key in value.keys() & _READERS.keys() - {"q"}:
        raise OptionError(f"{quote(key)} is out of place: put it above the first [table]")
    return {str(key): item for key, item in value.items()}


def _points_by_length(value: Any) -> tuple[tuple[int, int], ...]:
    table = {
        _length(int(key) if key.isdecimal() and len(key) < 9 else key): _points(points)
        for key, points in _table(value, "3 = 1, 4 = 2").items()
    }
    return tuple(sorted(table.items()))


def _points_by_letter(value: Any, language: str = "") -> tuple[tuple[str, str, int], ...]:
    """A key is one or more letters, or the code of a language with a table of its own."""
    entries: dict[tuple[str, str], int] = {}
    for key, item in _table(value, "aeiou = 1, z = 10").items():
        if isinstance(item, Mapping) and not language:
            own = _points_by_letter(item, _one_of(*LANGUAGES)(key))
            entries |= {(code, letter): points for code, letter, points in own}
            continue
        if not key.isalpha():
            raise OptionError(f"{quote(key)} is not letters")
        if key.lower() == "qu":
            raise OptionError(f"{quote(key)} could be a tile or two letters: list q and u apart")
        for letter in key.lower():
            if (language, letter) in entries:
                raise OptionError(f"{quote(letter)} has points twice")
            entries[language, letter] = _points(item)
    return tuple((code, letter, points) for (code, letter), points in entries.items())


def _dice(value: Any) -> str | tuple[Die, ...]:
    if isinstance(value, str):
        return str(_one_of(*DICE_NAMES)(value))
    if not isinstance(value, list) or not 0 < len(value) <= _MOST_DICE:
        raise OptionError(f"{quote(value)} is not a name, or a list of up to {_MOST_DICE:,} dice")
    return tuple(map(_die, value))


def _die(value: Any) -> Die:
    """`HIMNUQu`, `himnuq`, `h i m n u qu`, or a list of faces."""
    faces = value
    if isinstance(value, str):
        faces = (
            value.split() if " " in value else die_from(value.upper() if value.islower() else value)
        )
    if not isinstance(faces, list | tuple) or not 0 < len(faces) <= _MOST_FACES:
        raise OptionError(f'{quote(value)} is not a die such as "HIMNUQu"')
    for face in faces:
        if tile_from(face) is None:
            raise OptionError(not_a_tile(face))
    return tuple(str(tile_from(face)) for face in faces)


_READERS: dict[str, Callable[[Any], object]] = {
    "min_length": _length,
    "points_by_length": _points_by_length,
    "points_per_further_letter": _points,
    "points_by_letter": _points_by_letter,
    "cancel_shared_words": _one_of(True, False),
    "unshared_word_factor": _number(1, 100),
    "q": _one_of(*Q_MODES),
    "dice": _dice,
    "size": checked_size,
}
