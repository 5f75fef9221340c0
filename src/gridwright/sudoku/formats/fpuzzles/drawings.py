"""Drawings and prose. They bind nothing, yet a setter may mean a rule by them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

from gridwright.errors import PuzzleError
from gridwright.sudoku import variants as v
from gridwright.sudoku.formats.fpuzzles.entries import ADD_ON_MARKS, KEY_OF, names
from gridwright.sudoku.formats.json_fields import Json
from gridwright.sudoku.model.geometry import Cell, cell_name
from gridwright.sudoku.variants.base import Cells, Variant, as_cells, as_list
from gridwright.sudoku.variants.lines import Line
from gridwright.sudoku.variants.marks import Indexer

_Part = frozenset[Cell]
"""A cell, or a step of a line from one cell to the next."""
_Cover = dict[str, set[_Part]]

DRAWINGS = ("line", "circle", "rectangle", "text", "cage")

_PAGE_SETTING = r"(?is)(FOW|FOGLIGHT)$|(title|author|solution|msg\w+|bg\w+|foganim)\s*:"

# The editor draws only its own rules. An add-on's rule is saved twice: as its key, and as a
# drawing marked with these names.
_ADD_ONS: dict[type[Variant], str] = {
    v.SlowThermometer: "Slow Thermometer",
    v.Lockout: "Lockout",
    v.Renban: "Renban",
    v.Nabner: "Nabner",
    v.Whisper: "Whispers",
    v.RegionSumLine: "Region Sum Line",
    v.EntropicLine: "Entropic Line",
    v.ModularLine: "Modular Line",
    v.DoubleArrow: "Double Arrow",
    v.ZipperLine: "Zipper Line",
    v.RowIndexer: "Row Indexer",
    v.ColumnIndexer: "Column Indexer",
    v.BoxIndexer: "Box Indexer",
    v.XSum: "X Sum",
    v.Skyscraper: "Skyscraper",
    v.PairSum: "Sum",
}


def free_drawings(data: Json, rules: Sequence[Variant]) -> Iterator[tuple[str, Any]]:
    """Each drawing, with its key, that is not the picture of one of the rules."""
    covered = _covered(rules)
    for kind in DRAWINGS:
        for drawing in data[kind] if isinstance(data.get(kind), list) else [data.get(kind)]:
            if drawing and not _is_explained(drawing, covered):
                yield kind, drawing


def warnings(data: Json, rules: Sequence[Variant]) -> Iterator[str]:
    doubtful = [each for each in free_drawings(data, rules) if not _is_setting(*each)]
    if doubtful:
        counts = ", ".join(f"{kind}: {n}" for kind, n in Counter(k for k, _ in doubtful).items())
        where = next((cell_name(path[0]) for path in _paths_of(doubtful[0][1])), "no cell")
        yield f"drawings are not read, and may stand for a rule ({counts}; the first at {where})"


def drawings_of(rule: Variant, size: int) -> Iterator[tuple[str, Json]]:
    """What makes an add-on's rule visible in SudokuPad, each under its key."""
    if type(rule) not in _ADD_ONS:
        return
    mark, cells = {"fromConstraint": _ADD_ONS[type(rule)]}, names(rule.place)
    if isinstance(rule, Line):
        colour = rule.tint(size)[0] if isinstance(rule, v.Whisper) else rule.colour
        yield "line", {"lines": [cells], "outlineC": colour, "width": 2 * rule.width} | mark
        shape = {"baseC": "#FFFFFF", "outlineC": colour, "width": 0.8, "height": 0.8} | mark
        diamond = shape | {"width": 0.55, "height": 0.55, "angle": 45}
        ends: dict[type, tuple[str, Json, list[str]]] = {
            v.SlowThermometer: ("circle", shape, cells[:1]),
            v.DoubleArrow: ("circle", shape, [cells[0], cells[-1]]),
            v.Lockout: ("rectangle", diamond, [cells[0], cells[-1]]),
        }
        if type(rule) in ends:
            kind, looks, places = ends[type(rule)]
            yield from ((kind, {"cells": [place]} | looks) for place in places)
    elif isinstance(rule, Indexer):
        tint = {"baseC": rule.colour, "outlineC": rule.colour, "width": 0.9, "height": 0.9}
        yield "rectangle", {"cells": cells} | tint | mark
    elif isinstance(rule, v.XSum | v.Skyscraper | v.PairSum):
        looks = {"fontC": "#000000", "size": 0.35 if isinstance(rule, v.PairSum) else 0.7}
        yield "text", {"cells": cells, "value": str(rule.value)} | looks | mark


def _covered(rules: Sequence[Variant]) -> _Cover:
    covered: _Cover = {}
    for rule in rules:
        if type(rule) in _ADD_ONS:
            covered.setdefault(KEY_OF[type(rule)], set()).update(_parts([rule.place]))
    return covered


def _is_setting(kind: str, drawing: Any) -> bool:
    is_cage = kind == "cage" and isinstance(drawing, dict)
    return is_cage and bool(re.match(_PAGE_SETTING, str(drawing.get("value"))))


def _is_explained(drawing: Any, covered: _Cover) -> bool:
    if not isinstance(drawing, dict) or not any(drawing.get(mark) for mark in ADD_ON_MARKS):
        return False
    name = "lockout" if drawing.get("isLLConstraint") else drawing.get("fromConstraint") or ""
    name = re.sub(r"[^a-z]", "", str(name).lower())
    parts = _parts(_paths_of(drawing))
    return any(parts <= covered[key] for key in covered if not name or _names(name, key))


def _names(name: str, key: str) -> bool:
    """Add-ons vary a rule's name, as in "German Whispers", "Lockout Line" or "Entropic"."""
    stem = re.sub(r"(line)?s?$", "", key)
    return bool(re.fullmatch(f"(german|dutch|chinese)?{stem}(line|dot)?s?", name))


def _parts(paths: Iterable[Cells]) -> set[_Part]:
    return {frozenset(part) for path in paths for part in (*zip(path), *pairwise(path))}


def _paths_of(drawing: Any) -> list[Cells]:
    """The paths of a line. The cells of any other drawing stand alone."""
    with suppress(PuzzleError, AttributeError):
        lines = map(as_cells, as_list(drawing.get("lines") or []))
        return [*zip(as_cells(drawing.get("cells") or [])), *filter(None, lines)]
    return []
