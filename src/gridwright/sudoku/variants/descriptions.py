"""Rules in words for players, and as data for an editor."""

from dataclasses import MISSING, Field, fields
from typing import Any

from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.rule import name_of
from gridwright.sudoku.variants.base import Variant, field_type


def sentences(puzzle: Puzzle) -> list[str]:
    """What the puzzle's rules mean, each sentence once. A rule with no `sentence` is named."""
    size = puzzle.size
    said = (
        rule.sentence(size) if hasattr(rule, "sentence") else f"{name_of(rule)}."
        for rule in puzzle.rules
    )
    return list(dict.fromkeys(said))


def describe(kind: type[Variant]) -> dict[str, Any]:
    """What an editor needs to make a rule of this class, in the terms of Gridwright's JSON."""
    in_order = sorted(fields(kind), key=lambda field: field.kw_only is True)
    return {
        "rule": kind.__name__,
        "name": kind.name,
        "sentence": kind.says,
        "fields": [_describe_field(kind, field) for field in in_order],
    }


def _describe_field(kind: type[Variant], field: Field[Any]) -> dict[str, Any]:
    described = {
        "name": field.name,
        "kind": field_type(field.name).kind,
        "required": field.default is MISSING,
    }
    if isinstance(field.default, int):
        described["default"] = field.default
    if field.name in ("cell", "cells") and kind.placed_as:
        described["kind"] = kind.placed_as
    if field.name == kind.choice[0]:
        described |= {"kind": "choice", "choices": list(kind.choice[1])}
    return described
