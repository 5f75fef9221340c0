"""Sudoku Maker's types of constraint, and the rules that each one states."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from gridwright.errors import PuzzleError, quote
from gridwright.sudoku import variants as v
from gridwright.sudoku.formats.draft import Draft
from gridwright.sudoku.formats.json_fields import Fields, number
from gridwright.sudoku.formats.links.iss.types import counts_of
from gridwright.sudoku.model.geometry import Cell
from gridwright.sudoku.variants.base import Cells, Variant, as_list, connected_parts, on_grid
from gridwright.sudoku.variants.outside import DIAGONALS

_Class = Callable[..., Variant]
_DigitSets = tuple[tuple[int, ...], ...]

_DIFFERENCE, _RATIO, _XV = 200, 201, 202
_LOCKOUT_GAP = 4
_SLOPES = {-1: ("DR", "UL"), 1: ("DL", "UR")}
_FOG_FIELDS = "cells", "patterns", "overrides", "triggers", "effects", "editor"


class Constraint(Fields):
    """One entry of `constraints`. Its places are numbers, counted along the rows."""

    def __init__(self, data: object, draft: Draft) -> None:
        super().__init__(data, ("style", "id"))
        self.draft, self.size = draft, draft.size
        self.type = number(self.need("type"))
        self.name = self.text("name") or (TYPES[self.type].name if self.type in TYPES else "")

    def __str__(self) -> str:
        return f"constraint of type {self.type}" + f" ({quote(self.name)})" * bool(self.name)

    def each(self, field: str) -> Iterator[Fields]:
        """The objects in a list. Each must have been read in full before the next is taken."""
        for fields in map(Fields, self.items(field)):
            yield fields
            fields.refuse_unread()

    def cells(self, places: Any) -> Cells:
        if len(places := as_list(places or [])) > 2 * self.size**2:
            raise PuzzleError(f"it lists {len(places):,} cells, far more than the grid has")
        return tuple(divmod(number(place), self.size) for place in places)

    def paths(self, field: str = "lines") -> Iterator[Cells]:
        return filter(None, map(self.cells, self.items(field)))

    def edge(self, place: Any) -> Cells:
        half_row, column = divmod(number(place), self.size)
        row, is_below = divmod(half_row, 2)
        return (
            ((row, column), (row + 1, column)) if is_below else ((row, column - 1), (row, column))
        )

    def marked_pairs(self) -> list[Cells]:
        return [self.edge(Fields(clue).need("edge")) for clue in self.items("clues")]

    def digit_sets(self) -> _DigitSets:
        digits = self.draft.geometry.digits
        sets = map(number, self.items("groups"))
        return tuple(tuple(digit for digit in digits if bits >> digit & 1) for bits in sets)


_Reader = Callable[[Constraint], Iterable[Variant]]


class Type(NamedTuple):
    name: str
    read: _Reader


def bans(constraints: list[Constraint]) -> Iterator[Variant]:
    """The `negative` lists. A mark lifts the bans of its type, and a dot maybe the other's."""
    overrides = {_DIFFERENCE: "overrideNegativeRatios", _RATIO: "overrideNegativeDifferences"}
    exempt: dict[int, list[Cells]] = {_DIFFERENCE: [], _RATIO: [], _XV: []}
    banned: dict[int, set[int]] = {kind: set() for kind in exempt}
    for each in (each for each in constraints if each.type in exempt):
        banned[each.type].update(map(number, each.items("negative")))
        lifts_both = each.type in overrides and each.is_on(overrides[each.type], default=True)
        for kind in overrides if lifts_both else [each.type]:
            exempt[kind] += each.marked_pairs()
    for value in sorted(banned[_DIFFERENCE]):
        pairs = tuple(exempt[_DIFFERENCE])
        yield (
            v.NonConsecutive(exempt=pairs) if value == 1 else v.AntiDifference(value, exempt=pairs)
        )
    yield from (v.AntiRatio(n, exempt=tuple(exempt[_RATIO])) for n in sorted(banned[_RATIO]))
    if banned[_XV] == {5, 10}:
        yield v.AntiXV(exempt=tuple(exempt[_XV]))
    else:
        yield from (v.AntiSum(n, exempt=tuple(exempt[_XV])) for n in sorted(banned[_XV]))


def _switch(rule: Variant) -> Type:
    return Type(rule.label, lambda _: [rule])


def _on_each_cell(rule: type[Variant]) -> Type:
    make: _Class = rule
    return Type(rule.name, lambda it: map(make, it.cells(it.get("cells"))))


def _fortresses(rule: type[Variant]) -> Type:
    make: _Class = rule
    return Type(
        rule.name, lambda it: map(make, connected_parts(it.cells(it.get("cells")), it.size))
    )


def _lines(rule: type[Variant]) -> Type:
    make: _Class = rule
    return Type(rule.name, lambda it: map(make, it.paths()))


def _marks(rule: type[Variant]) -> Type:
    def read(it: Constraint) -> Iterator[Variant]:
        make: _Class = rule
        for clue in it.each("clues"):
            yield make(it.edge(clue.need("edge")), number(clue.need("value")))

    return Type(rule.name, read)


def _outside(rule: type[Variant]) -> Type:
    def read(it: Constraint) -> Iterator[Variant]:
        make: _Class = rule
        for clue in it.each("clues"):
            row, column = divmod(number(clue.need("outerCell")), it.size + 2)
            cell, slope, value = (row - 1, column - 1), clue.value("diagonal"), clue.value()
            if value is None or (value == 0 and rule is not v.Sandwich):
                it.draft.note(f"{rule.name} clues with no value are left out")
                continue
            if slope and rule is v.Sandwich:
                it.draft.note("a sandwich on a diagonal was taken to hold each crust once")
            yield make(cell, value, direction=_inward(cell, slope, it.size) if slope else None)

    return Type(rule.name, read)


def _inward(cell: Cell, slope: int, size: int) -> str:
    for direction in _SLOPES.get(slope, ()):
        down, across = DIAGONALS[direction]
        if on_grid((cell[0] + down, cell[1] + across), size):
            return direction
    raise PuzzleError("a clue's diagonal does not run into the grid")


def _thermometers(it: Constraint) -> Iterable[Variant]:
    return map(v.SlowThermometer if it.is_on("slow") else v.Thermometer, it.paths("thermometers"))


def _killer_cages(it: Constraint) -> Iterator[Variant]:
    for cage in it.each("cages"):
        cells, total = it.cells(cage.get("cells")), cage.value()
        if cells or total:
            yield v.Cage(cells, total or None)


def _look_and_say(it: Constraint) -> Iterator[Variant]:
    for cage in it.each("cages"):
        cells = it.cells(cage.get("cells"))
        if clue := cage.text("value"):
            yield v.LookAndSay(cells, counts_of(clue))


def _clones(it: Constraint) -> Iterator[Variant]:
    for cells in it.paths("groups"):
        if len(cells) > 2:
            it.draft.note("the cells of a clone group were all taken to hold the same digit")
        yield from (v.Clone((a,), (b,)) for a, b in pairwise(cells))


def _quadruples(it: Constraint) -> Iterator[Variant]:
    for clue in it.each("clues"):
        row, column = divmod(number(clue.need("corner")), it.size + 1)
        around = ((r, c) for r in (row - 1, row) for c in (column - 1, column))
        cells = tuple(cell for cell in around if on_grid(cell, it.size))
        if digits := tuple(map(number, clue.items("digits"))):
            yield v.Quadruple(cells, digits) if len(cells) == 4 else v.Contains(cells, digits)


def _different_values(it: Constraint) -> Iterable[Variant]:
    return [v.ExtraRegion(cells)] if (cells := it.cells(it.get("cells"))) else []


def _whispers(it: Constraint) -> Iterable[Variant]:
    gap = it.value("minDifference")
    return (v.Whisper(path, gap) for path in it.paths())


def _lockouts(it: Constraint) -> Iterable[Variant]:
    gap = None if it.size // 2 == _LOCKOUT_GAP else _LOCKOUT_GAP
    return (v.Lockout(path, gap=gap) for path in it.paths())


def _region_sum_lines(it: Constraint) -> Iterator[Variant]:
    box_of, is_pooled = it.draft.geometry.box_of, it.is_on("singleRegionTotals")
    for path in it.paths():
        line = v.RegionSumLine(path)
        line.validate(it.draft.geometry)
        groups: dict[int, list[Cell]] = {}
        for cell in dict.fromkeys(filter(box_of.__contains__, path)):
            groups.setdefault(box_of[cell].number, []).append(cell)
        if not is_pooled or len(groups) == len(line.groups(it.draft.geometry)):
            yield line
        elif len(groups) > 1:
            yield v.EqualSums(tuple(map(tuple, groups.values())))


def _cycles(it: Constraint) -> Iterable[Variant]:
    sets = it.digit_sets()
    for rule in v.EntropicLine, v.ModularLine:
        if sorted(sets) == _NINE_DIGITS_IN_BANDS[rule] and it.size == 9:
            return map(rule, it.paths())
    return (v.CycleLine(path, sets) for path in it.paths())


def _global_entropy(it: Constraint) -> Iterator[Variant]:
    if sets := tuple(sorted(it.digit_sets())):
        is_usual = list(sets) == _NINE_DIGITS_IN_BANDS[v.EntropicLine] and it.size == 9
        yield v.GlobalEntropy(() if is_usual else sets)


def _arrows(it: Constraint) -> Iterator[Variant]:
    for each in it.each("bulbsWithArrows"):
        bulb = it.cells(each.get("bulbCells"))
        for path in map(it.cells, each.items("arrows")):
            if len(path) > 1:
                arrow = v.Arrow(bulb, path[1:])
                if bulb != tuple(sorted(bulb)):
                    it.draft.note(f"the bulb of the {arrow} was read in the order it was drawn")
                yield arrow


def _drawings(kind: str) -> Type:
    def read(it: Constraint) -> Iterable[Variant]:
        it.get("params")
        fog = "foglight", "fow"
        shapes = [each for each in it.items(kind) if _label(each).lower() not in fog]
        if shapes:
            it.draft.note(
                f"drawings are not read, and may stand for a rule ({kind}: {len(shapes)})"
            )
        return ()

    return Type(f"drawn {kind}", read)


def _label(shape: object) -> str:
    return str(shape.get("value")) if isinstance(shape, dict) else ""


def _fog(it: Constraint) -> Iterable[Variant]:
    for field in _FOG_FIELDS:
        it.get(field)
    return ()


_NINE_DIGITS_IN_BANDS: dict[type[Variant], list[tuple[int, ...]]] = {
    v.EntropicLine: [(1, 2, 3), (4, 5, 6), (7, 8, 9)],
    v.ModularLine: [(1, 4, 7), (2, 5, 8), (3, 6, 9)],
}
TYPES: dict[int, Type] = {
    10: _switch(v.Diagonal("down")),
    11: _switch(v.Diagonal("up")),
    12: _switch(v.AntiKing()),
    13: _switch(v.AntiKnight()),
    14: _switch(v.DisjointGroups()),
    15: _switch(v.NonConsecutive()),
    16: Type("global entropy", _global_entropy),
    100: _on_each_cell(v.Even),
    101: _on_each_cell(v.Odd),
    102: _fortresses(v.Maximum),
    103: _fortresses(v.Minimum),
    _DIFFERENCE: _marks(v.Difference),
    _RATIO: _marks(v.Ratio),
    _XV: _marks(v.XV),
    300: Type("thermometer", _thermometers),
    301: Type("killer cage", _killer_cages),
    302: Type("clone", _clones),
    303: Type("quadruple", _quadruples),
    304: Type("look-and-say cage", _look_and_say),
    305: Type("different values", _different_values),
    400: _lines(v.Renban),
    401: Type("whisper", _whispers),
    402: _lines(v.Palindrome),
    403: _lines(v.BetweenLine),
    404: Type("region sum line", _region_sum_lines),
    405: _lines(v.SequenceLine),
    406: Type("entropy line", _cycles),
    407: Type("lockout line", _lockouts),
    408: Type("arrow", _arrows),
    409: _lines(v.DoubleArrow),
    500: _outside(v.LittleKiller),
    501: _outside(v.Sandwich),
    502: _outside(v.XSum),
    503: _outside(v.Skyscraper),
    504: _outside(v.NumberedRoom),
    600: _on_each_cell(v.RowIndexer),
    601: _on_each_cell(v.ColumnIndexer),
    2000: _drawings("lines"),
    2001: _drawings("cages"),
    2002: _drawings("symbols"),
    4000: Type("fog", _fog),
    4001: Type("fog clearing", _fog),
}
