"""The keys that hold a list of entries, and how each entry turns into rules and back."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from gridwright.errors import OnNote, PuzzleError, quote
from gridwright.sudoku import variants as v
from gridwright.sudoku.formats.json_fields import Fields, Json, number
from gridwright.sudoku.model.geometry import Cell, cell_name
from gridwright.sudoku.variants.base import (
    Cells,
    Variant,
    as_cell,
    as_cells,
    as_list,
    on_grid,
)
from gridwright.sudoku.variants.outside import DIAGONALS

_Class = Callable[..., Variant]

_LOOKS = {"outlineC", "baseC", "fontC", "width", "height", "angle", "size"}
ADD_ON_MARKS = {"fromConstraint", "isNewConstraint", "fromRangskSolver", "isLLConstraint"}


class Entry(Fields):
    """One object under a key."""

    def __init__(self, data: object, size: int, note: OnNote) -> None:
        super().__init__(data, _LOOKS | ADD_ON_MARKS)
        self.size, self.note = size, note

    def cells(self, field: str = "cells") -> Cells:
        return as_cells(self.need(field))

    def paths(self) -> list[Cells]:
        lines = as_list(self.get("lines") or [])
        if any(isinstance(path, str) for path in lines):
            raise PuzzleError('"lines" is a list of paths, such as [["R1C1", "R1C2"]]')
        return [path for path in map(as_cells, lines) if path]

    def clue(self) -> int | None:
        """The value of an outside clue, which a setter may leave blank or show as "?"."""
        if is_text(value := self.get("value")) and not value.strip("?"):
            self.note(f'the clue at {self.get("cell")} shows only "?", so it is left out')
            return None
        return self.value()


class Key(NamedTuple):
    rule: type[Variant]
    read: Callable[[_Class, Entry], Iterable[Variant]]
    write: Callable[[Any, int], Iterable[Json]]


def is_text(value: object) -> bool:
    """Whether a cage shows something other than a number."""
    return isinstance(value, str) and not re.fullmatch(r"\s*([+-]?[0-9]+(\.[0-9]*)?\s*)?", value)


def names(cells: Iterable[Cell]) -> list[str]:
    return [cell_name(cell).upper() for cell in cells]


def _valued(entry: Json, value: int | None) -> list[Json]:
    return [entry if value is None else entry | {"value": str(value)}]


def _read_cage(rule: _Class, entry: Entry) -> Iterator[Variant]:
    cells, value = entry.cells(), entry.get("value")
    if not cells and value is None:
        return
    if is_text(value):
        entry.note(f"{rule(cells)} shows {quote(value)}, not a number, so it only bans repeats")
        yield rule(cells)
    else:
        yield rule(cells, entry.value() or None)


def _read_region(rule: _Class, entry: Entry) -> Iterator[Variant]:
    if cells := entry.cells():
        yield rule(cells)


def _read_dot(rule: _Class, entry: Entry) -> Iterator[Variant]:
    value = entry.value()
    yield rule(entry.cells()) if value is None else rule(entry.cells(), value)


def _write_dot(rule: Any, size: int) -> list[Json]:
    usual = getattr(type(rule), "value", None)
    return _valued({"cells": names(rule.cells)}, None if rule.value == usual else rule.value)


def _read_sum(rule: _Class, entry: Entry) -> Iterator[Variant]:
    yield rule(entry.cells(), number(entry.need("value")))


def _read_xv(rule: _Class, entry: Entry) -> Iterator[Variant]:
    cells, letter = entry.cells(), entry.get("value")
    if letter in ("X", "x", "V", "v"):
        yield rule(cells, 10 if letter in "Xx" else 5)
    elif letter is not None:
        raise PuzzleError(f"its value is X or V, not {quote(letter)}")


def _read_quadruple(rule: _Class, entry: Entry) -> Iterator[Variant]:
    yield rule(entry.cells(), map(number, as_list(entry.get("values") or [])))


def _read_arrow(rule: _Class, entry: Entry) -> Iterator[Variant]:
    bulb = entry.cells()
    if bulb and all(len(path) == 1 for path in entry.paths()):
        entry.note(f"the bulb at {cell_name(bulb[0])} has no arrow, so it is left out")
    for start, *cells in entry.paths():
        for cell in *bulb, start:
            if not on_grid(cell, entry.size):
                raise PuzzleError(f"{cell_name(cell)} is off the {entry.size}x{entry.size} grid")
        if cells:
            arrow = rule(bulb, cells)
            if start not in bulb:
                entry.note(
                    f"{arrow} starts off its bulb, at {cell_name(start)}, which is not added"
                )
            yield arrow


def _write_arrow(rule: v.Arrow, size: int) -> list[Json]:
    return [{"lines": [names((rule.root, *rule.cells))], "cells": names(rule.bulb)}]


def _read_outside(rule: _Class, entry: Entry) -> Iterator[Variant]:
    cell, value = entry.need("cell"), entry.clue()
    if value is not None:
        yield rule(cell, value)


def _write_outside(rule: Any, size: int) -> list[Json]:
    return _valued({"cell": names(rule.place)[0]}, rule.value)


def _read_little_killer(_: _Class, entry: Entry) -> Iterator[Variant]:
    cell, cells = as_cell(entry.need("cell")), as_cells(entry.get("cells") or [])
    direction, value = entry.get("direction"), entry.clue()
    if value is None:
        return
    if direction is None and cells:
        step = cells[0][0] - cell[0], cells[0][1] - cell[1]
        direction = next((name for name in DIAGONALS if DIAGONALS[name] == step), None)
    clue = v.LittleKiller(cell, value, str(direction or entry.need("direction")).upper())
    if cells and clue.direction in DIAGONALS and sorted(cells) != sorted(clue.seen(entry.size)):
        raise PuzzleError(f"its cells are not the diagonal in the direction {clue.direction}")
    yield clue


def _write_little_killer(rule: v.LittleKiller, size: int) -> list[Json]:
    aim = {"direction": rule.direction, "cells": names(rule.seen(size))}
    return [entry | aim for entry in _write_outside(rule, size)]


def _read_whispers(rule: _Class, entry: Entry) -> Iterator[Variant]:
    gap = entry.value()
    return (rule(path, gap) for path in entry.paths())


def _cell(rule: type[Variant]) -> Key:
    """A mark on one cell. A fortress holds several, which the reader joins up afterwards."""
    several = rule in (v.Maximum, v.Minimum)
    return Key(
        rule,
        lambda make, entry: [make([entry.need("cell")] if several else entry.need("cell"))],
        lambda mark, _: [{"cell": name} for name in names(mark.place)],
    )


def _indexer(rule: type[Variant]) -> Key:
    return Key(rule, lambda make, entry: map(make, entry.cells()), _write_cells)


def _line(rule: type[Variant]) -> Key:
    return Key(
        rule,
        lambda make, entry: map(make, entry.paths()),
        lambda line, _: [{"lines": [names(line.cells)]}],
    )


def _write_cells(rule: Variant, size: int) -> list[Json]:
    return [{"cells": names(rule.place)}]


# Rules are drawn in this order, so the small marks come last.
KEYS = {
    "extraregion": Key(v.ExtraRegion, _read_region, _write_cells),
    "odd": _cell(v.Odd),
    "even": _cell(v.Even),
    "maximum": _cell(v.Maximum),
    "minimum": _cell(v.Minimum),
    "clone": Key(
        v.Clone,
        lambda make, entry: [make(entry.cells(), entry.cells("cloneCells"))],
        lambda clone, _: [{"cells": names(clone.cells), "cloneCells": names(clone.copies)}],
    ),
    "rowindexer": _indexer(v.RowIndexer),
    "columnindexer": _indexer(v.ColumnIndexer),
    "boxindexer": _indexer(v.BoxIndexer),
    "littlekillersum": Key(v.LittleKiller, _read_little_killer, _write_little_killer),
    "sandwichsum": Key(v.Sandwich, _read_outside, _write_outside),
    "xsum": Key(v.XSum, _read_outside, _write_outside),
    "skyscraper": Key(v.Skyscraper, _read_outside, _write_outside),
    "thermometer": _line(v.Thermometer),
    "slowthermometer": _line(v.SlowThermometer),
    "palindrome": _line(v.Palindrome),
    "betweenline": _line(v.BetweenLine),
    "lockout": _line(v.Lockout),
    "renban": _line(v.Renban),
    "nabner": _line(v.Nabner),
    "whispers": Key(
        v.Whisper, _read_whispers, lambda line, _: _valued({"lines": [names(line.cells)]}, line.gap)
    ),
    "regionsumline": _line(v.RegionSumLine),
    "entropicline": _line(v.EntropicLine),
    "modularline": _line(v.ModularLine),
    "doublearrow": _line(v.DoubleArrow),
    "zipperline": _line(v.ZipperLine),
    "arrow": Key(v.Arrow, _read_arrow, _write_arrow),
    "killercage": Key(
        v.Cage, _read_cage, lambda cage, _: _valued({"cells": names(cage.cells)}, cage.total)
    ),
    "difference": Key(v.Difference, _read_dot, _write_dot),
    "ratio": Key(v.Ratio, _read_dot, _write_dot),
    "xv": Key(v.XV, _read_xv, lambda xv, _: [{"cells": names(xv.cells), "value": xv.label}]),
    "sum": Key(v.PairSum, _read_sum, _write_dot),
    "quadruple": Key(
        v.Quadruple,
        _read_quadruple,
        lambda quad, _: [{"cells": names(quad.cells), "values": list(quad.digits)}],
    ),
}
KEY_OF = {key.rule: name for name, key in KEYS.items()}
