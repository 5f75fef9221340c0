"""Rules in the project's own JSON: `{"rule": "Cage", "cells": [[0, 0], [0, 1]], "total": 3}`."""

from collections.abc import Iterable
from dataclasses import MISSING, fields
from typing import Any, TypeGuard

from gridwright.errors import OptionError, PuzzleError, quote
from gridwright.sudoku import variants
from gridwright.sudoku.model.rule import Rule, name_of
from gridwright.sudoku.variants.base import Variant

# Files keep these names and those of the fields for ever, as programs do.
_CLASSES: dict[str, type[Variant]] = {name: getattr(variants, name) for name in variants.__all__}
_CUSTOM = "custom"


def rules_to_json(rules: Iterable[Rule]) -> list[dict[str, Any]]:
    """A user's own rule is only named, which serves a result but cannot be read back."""
    return [
        _to_json(rule) if _is_built_in(rule) else {"rule": _CUSTOM, "text": name_of(rule)}
        for rule in rules
    ]


def rules_from_json(data: object) -> tuple[Rule, ...]:
    if not isinstance(data, list):
        raise PuzzleError(f'"rules" must be a list, not {quote(data)}')
    return tuple(map(_from_json, data))


def built_in(rule: Rule) -> Variant:
    """The rule, if a file can hold it."""
    if not _is_built_in(rule):
        raise OptionError(_not_built_in(name_of(rule)))
    return rule


def _is_built_in(rule: Rule) -> TypeGuard[Variant]:
    return type(rule) in _CLASSES.values()


def _not_built_in(name: object) -> str:
    return f"the rule {quote(name)} is not built in, so no file can hold it"


def _to_json(rule: Variant) -> dict[str, Any]:
    values = {field.name: _as_lists(getattr(rule, field.name)) for field in fields(rule)}
    return {"rule": type(rule).__name__} | {k: v for k, v in values.items() if v is not None}


def _as_lists(value: object) -> object:
    return list(map(_as_lists, value)) if isinstance(value, tuple) else value


def _from_json(data: object) -> Variant:
    if not isinstance(data, dict) or not isinstance(name := data.get("rule"), str):
        raise PuzzleError(f'a rule is an object with its name under "rule", not {quote(data)}')
    if name == _CUSTOM:
        raise PuzzleError(_not_built_in(data.get("text", name)))
    if name not in _CLASSES:
        raise PuzzleError(f"the rule {quote(name)} is unknown")
    values = {key: value for key, value in data.items() if key != "rule"}
    defaults = {field.name: field.default for field in fields(_CLASSES[name])}
    for key in *values, *defaults:
        if key not in defaults:
            raise PuzzleError(f"the rule {quote(name)} has no field {quote(key)}")
        if key not in values and defaults[key] is MISSING:
            raise PuzzleError(f"the rule {quote(name)} lacks its {quote(key)}")
    return _CLASSES[name](**values)
