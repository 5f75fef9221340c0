"""From a Puzzle to ISS items. A rule with no type of its own is written as its constraints."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, combinations, pairwise, permutations, product
from typing import Any

from gridwright.errors import PuzzleError
from gridwright.sudoku import variants as v
from gridwright.sudoku.formats.links.iss import types
from gridwright.sudoku.formats.links.iss.items import (
    LARGEST_SIDE,
    PLACES,
    inward_diagonal,
    key_of,
    name_of_cell,
)
from gridwright.sudoku.model import constraints as c
from gridwright.sudoku.model.geometry import Cell, default_box
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.rule import name_of
from gridwright.sudoku.variants.base import Cells, Variant, neighbours
from gridwright.sudoku.variants.outside import DIAGONALS

_Writer = Callable[[Any, Puzzle], str | None]
"""The items for a rule, or None if its type cannot say this instance."""

_LARGEST_FACTOR = 100


def items_of(puzzle: Puzzle) -> Iterator[str]:
    if puzzle.size > LARGEST_SIDE:
        raise lost("size")
    yield _item("Shape", f"{puzzle.size}x{puzzle.size}")
    yield _givens(puzzle)
    if not _has_usual_boxes(puzzle):
        yield _regions(puzzle)
    strict = _strict_switches(puzzle)
    for rule in puzzle.rules:
        if type(rule) not in v.RULES.values():
            raise lost(f"rule {name_of(rule)}, which is not built in")
        if isinstance(rule, Variant) and not isinstance(rule, v.Regions) and rule not in strict:
            write = _WRITERS.get(type(rule))
            yield (write and write(rule, puzzle)) or "".join(_constraints(rule, puzzle))
    yield from dict.fromkeys(strict.values())


def lost(what: str) -> PuzzleError:
    return PuzzleError(f"the format iss would drop this puzzle's {what}; use json")


def _item(name: str, *arguments: object, cells: Iterable[Cell] = ()) -> str:
    return "~".join(["." + name, *map(str, arguments), *map(name_of_cell, cells)])


def _given(cell: Cell, digits: Iterable[int]) -> str:
    return "_".join([name_of_cell(cell), *map(str, sorted(digits))])


def _givens(puzzle: Puzzle) -> str:
    words = []
    for cell in puzzle.geometry.cells:
        row, column = cell
        if clue := puzzle.clues[row][column]:
            words.append(_given(cell, [clue]))
        if puzzle.candidates and len(digits := puzzle.candidates[row][column]) < puzzle.size:
            # A lone candidate is named twice, so as not to turn into a clue.
            words.append(_given(cell, digits * 2 if len(digits) == 1 else digits))
    return _item("", *words) if words else ""


def _has_usual_boxes(puzzle: Puzzle) -> bool:
    has_regions = any(isinstance(rule, v.Regions) for rule in puzzle.rules)
    return not has_regions and puzzle.box == default_box(puzzle.size)


def _regions(puzzle: Puzzle) -> str:
    geometry = puzzle.geometry
    if not geometry.boxes:
        return ".NoBoxes"
    numbers = (geometry.box_of[at].number if at in geometry.box_of else 0 for at in geometry.cells)
    return ".NoBoxes" + _item("Jigsaw", "".join(("0" + PLACES)[number] for number in numbers))


def _strict_switches(puzzle: Puzzle) -> dict[Variant, str]:
    """The bans that are lifted just where ISS would see a mark."""

    def marked(*names: str) -> tuple[Cells, ...]:
        marks = (rule for rule in puzzle.rules if isinstance(rule, Variant))
        return tuple(rule.place for rule in marks if _type_of_mark(rule, puzzle.size) in names)

    dots = marked("WhiteDot", "BlackDot")
    switches: dict[str, tuple[Variant, ...]] = {
        ".StrictKropki": (v.NonConsecutive(exempt=dots), v.AntiRatio(exempt=dots)),
        ".StrictXV": (v.AntiXV(exempt=marked("X", "V")),),
    }
    held = ((item, bans) for item, bans in switches.items() if set(bans) <= set(puzzle.rules))
    return {ban: item for item, bans in held for ban in bans}


def _type_of_mark(rule: Variant, size: int) -> str | None:
    name = _TYPE_OF_MARK.get((type(rule), getattr(rule, "value", None)))
    return name if name and rule.place[0] in neighbours(rule.place[1], size) else None


def _mark(rule: Any, puzzle: Puzzle) -> str | None:
    name = _type_of_mark(rule, puzzle.size)
    return name and _item(name, cells=rule.cells)


def _bare(name: str) -> _Writer:
    return lambda *_: _item(name)


def _on_cells(name: str, field: str | None = None) -> _Writer:
    """A path that comes back to a cell may mean something else to ISS."""

    def write(rule: Any, puzzle: Puzzle) -> str | None:
        numbers = [getattr(rule, field) or 0] if field else []
        return _item(name, *numbers, cells=rule.cells) if _is_open(rule.cells) else None

    return write


def _is_open(cells: Cells) -> bool:
    return len(set(cells)) == len(cells)


def _on_set(name: str) -> _Writer:
    return lambda rule, _: _item(name, cells=dict.fromkeys(rule.cells))


def _line_of(rule: Any, size: int) -> str:
    row, column = rule.cell
    return f"R{row + 1}" if 0 <= row < size else f"C{column + 1}"


def _at_an_end(name: str) -> _Writer:
    def write(rule: Any, puzzle: Puzzle) -> str | None:
        values = (rule.value, "") if min(rule.cell) < 0 else ("", rule.value)
        return None if rule.direction else _item(name, _line_of(rule, puzzle.size), *values)

    return write


def _sandwich(rule: v.Sandwich, puzzle: Puzzle) -> str | None:
    return None if rule.direction else _item("Sandwich", rule.value, _line_of(rule, puzzle.size))


def _little_killer(rule: v.LittleKiller, puzzle: Puzzle) -> str | None:
    seen, (down, across) = rule.seen(puzzle.size), DIAGONALS[rule.direction]
    for first, step in (seen[0], (down, across)), (seen[-1], (-down, -across)):
        if len(seen) > 1 and DIAGONALS.get(inward_diagonal(first, puzzle.size) or "") == step:
            return _item("LittleKiller", rule.value, cells=[first])
    return None


def _arrow(rule: v.Arrow, puzzle: Puzzle) -> str | None:
    if len(rule.bulb) == 1:
        return _item("Arrow", cells=rule.place)
    steps = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(rule.bulb)}
    if len(rule.bulb) <= 3 and puzzle.size <= 9 and steps <= {(0, 1), (1, 0), (1, 1)}:
        return _item("PillArrow", len(rule.bulb), cells=rule.place)
    return None


def _sum(rule: v.SumCage | c.Sum, puzzle: Puzzle) -> str | None:
    if any(abs(weight) > _LARGEST_FACTOR for weight in rule.weights) or not rule.cells:
        return None
    total = "_".join(map(str, [rule.total, "=", *rule.weights])) if rule.weights else rule.total
    return _item("Sum", total, cells=rule.cells)


def _quadruple(rule: v.Quadruple, puzzle: Puzzle) -> str | None:
    top, left = min(rule.cells)
    if rule.digits and set(rule.cells) == {(top + r, left + c) for r in (0, 1) for c in (0, 1)}:
        return _item("Quad", name_of_cell((top, left)), *rule.digits)
    return _contains(rule, puzzle)


def _contains(rule: v.Contains | v.Quadruple, puzzle: Puzzle) -> str | None:
    digits = "_".join(map(str, rule.digits))
    return _item("ContainAtLeast", digits, cells=rule.cells) if digits else None


def _look_and_say(rule: v.LookAndSay, puzzle: Puzzle) -> str | None:
    if max(map(max, rule.counts)) <= 9:
        return _item("LookAndSay", "".join(f"{n}{d}" for n, d in rule.counts), cells=rule.cells)
    digits = "_".join(str(digit) for count, digit in rule.counts for _ in range(count))
    return _item("ContainExact", digits, cells=rule.cells) if min(rule.counts)[0] else None


def _whisper(rule: v.Whisper, puzzle: Puzzle) -> str:
    gap = rule.least_gap(puzzle.size)
    is_implied = rule.gap is None and gap == types.USUAL_WHISPER
    return _item("Whisper", *[] if is_implied else [gap], cells=rule.cells)


def _lockout(rule: v.Lockout, puzzle: Puzzle) -> str | None:
    gap = rule.least_gap(puzzle.size)
    return _item("Lockout", gap, cells=rule.cells) if gap and _is_open(rule.cells) else None


def _between_line(rule: v.BetweenLine, puzzle: Puzzle) -> str | None:
    """ISS fails on one with no cell between its ends."""
    return _on_cells("Between")(rule, puzzle) if len(rule.cells) > 2 else None


def _banded_line(rule: v.EntropicLine | v.CycleLine, puzzle: Puzzle) -> str | None:
    """Where no digit is in two bands, each stretch of the line has every band once."""
    cells, bands = rule.cells, rule.bands(puzzle.size)
    if not _is_open(cells):
        return None
    if isinstance(rule, v.EntropicLine) and puzzle.size == 9:
        return _item("Entropic", cells=cells)
    if min(len(cells), len(bands)) < 2 or len(set(chain(*bands))) < sum(map(len, bands)):
        return None
    apart = chain.from_iterable(product(*two) for two in permutations(bands, 2))
    key, starts = key_of(apart, puzzle.size), range(max(1, len(cells) - len(bands) + 1))
    return "".join(_item("PairX", key, "", cells=cells[at : at + len(bands)]) for at in starts)


def _sequence_line(rule: v.SequenceLine, puzzle: Puzzle) -> str | None:
    """Each digit is the mean of its two neighbours."""
    threes = (rule.cells[at : at + 3] for at in range(len(rule.cells) - 2))
    return "".join(_item("Sum", "0_=_1_-2_1", cells=three) for three in threes)


def _segment_sum_line(rule: v.SegmentSumLine, puzzle: Puzzle) -> str:
    if len(rule.cells) > 2 and rule.cells[0] == rule.cells[-1]:
        return _item("SumLine", rule.total, cells=rule.cells[:-1]) + "~LOOP"
    return _item("SumLine", rule.total, cells=rule.cells)


def _region_sum_line(rule: v.RegionSumLine, puzzle: Puzzle) -> str | None:
    has_boxes = not _has_usual_boxes(puzzle) or 1 not in puzzle.box
    if has_boxes and _is_open(rule.cells) and set(rule.cells) <= puzzle.geometry.box_of.keys():
        return _item("RegionSumLine", cells=rule.cells)
    return None


def _equal_sums(rule: v.EqualSums, puzzle: Puzzle) -> str:
    groups = ("~".join(map(name_of_cell, group)) for group in rule.groups)
    return _item("EqualSum", "~-~".join(groups))


def _same_digits(rule: v.SameDigits, puzzle: Puzzle) -> str:
    return _item("SameValues", len(rule.groups), cells=sum(rule.groups, ()))


def _clone(rule: v.Clone, puzzle: Puzzle) -> str:
    pairs = zip(rule.cells, rule.copies, strict=True)
    return "".join(_item("SameValues", 2, cells=pair) for pair in pairs if _is_open(pair))


def _pair_line(rule: v.PairLine, puzzle: Puzzle) -> str:
    return _item("Pair", key_of(rule.allowed, puzzle.size), "", cells=rule.cells)


def _pair_group(rule: v.PairGroup, puzzle: Puzzle) -> str | None:
    """ISS takes only a table that is the same both ways."""
    if set(rule.allowed) != {(b, a) for a, b in rule.allowed}:
        return None
    return _item("PairX", key_of(rule.allowed, puzzle.size), "", cells=rule.cells)


def _global_entropy(rule: v.GlobalEntropy, puzzle: Puzzle) -> str | None:
    names = {(): ".GlobalEntropy", types.REMAINDERS: ".GlobalMod"}
    return names.get(rule.sets) if puzzle.size == 9 else None


def _disjoint_groups(rule: Variant, puzzle: Puzzle) -> str | None:
    return ".DisjointSets" if _has_usual_boxes(puzzle) and 1 not in puzzle.box else None


def _constraints(rule: Variant, puzzle: Puzzle) -> Iterator[str]:
    for constraint in rule.constraints(puzzle.geometry):
        write = _CONSTRAINTS.get(type(constraint))
        if (items := write(constraint, puzzle) if write else None) is None:
            raise lost(str(rule))
        yield items


def _pair(pair: c.Pair, puzzle: Puzzle) -> str:
    if pair.first == pair.second:
        return _item("", _given(pair.first, (a for a, b in pair.allowed if a == b)))
    return _item("Pair", key_of(pair.allowed, puzzle.size), "", cells=pair.cells)


def _tally(tally: c.Tally, puzzle: Puzzle) -> str | None:
    """On one cell it is a list of candidates, and on two a table of pairs."""

    def holds(*digits: int) -> bool:
        digit_at = dict(zip(tally.cells, digits, strict=True))
        return sum(digit_at[cell] in among for cell, among in tally.facts) in tally.counts

    every = puzzle.geometry.digits
    if len(tally.cells) == 1:
        return _item("", _given(tally.cells[0], filter(holds, every)))
    if len(tally.cells) == 2:
        allowed = frozenset((a, b) for a in every for b in every if holds(a, b))
        return _pair(c.Pair(*tally.cells, allowed), puzzle)
    return None


def _nabner(rule: v.Nabner, puzzle: Puzzle) -> str:
    apart = [(a, b) for a, b in combinations(puzzle.geometry.digits, 2) if b - a > 1]
    key = key_of(apart + [(b, a) for a, b in apart], puzzle.size)
    return _item("PairX", key, "_nabner", cells=dict.fromkeys(rule.cells))


_TYPE_OF_MARK: dict[tuple[type, object], str] = {mark: name for name, mark in types.MARKS.items()}
_TYPE_OF_MARK |= {(v.PairSum, 10): "X", (v.PairSum, 5): "V"}
_WRITERS: dict[type, _Writer] = {
    **{rule: _bare(name) for name, rule in types.NO_ARGUMENTS.items()},
    **{rule: _on_cells(name) for name, rule in types.CELLS.items()},
    **{rule: _on_cells(name, "total") for name, rule in types.TOTAL_AND_CELLS.items()},
    **{rule: _at_an_end(name) for name, rule in types.CLUES_AT_BOTH_ENDS.items()},
    **{rule: _mark for rule, _ in _TYPE_OF_MARK},
    v.Arrow: _arrow,
    v.BetweenLine: _between_line,
    v.Cage: _on_cells("Cage", "total"),
    v.Clone: _clone,
    v.ColumnIndexer: lambda rule, _: _item("Indexing", "C", cells=rule.place),
    v.Contains: _contains,
    v.CountDistinct: lambda rule, _: _item("CountDistinct", cells=(rule.cell, *rule.cells)),
    v.Diagonal: lambda rule, _: _item("Diagonal", 1 if rule.direction == "up" else -1),
    v.DisjointGroups: _disjoint_groups,
    v.DutchFlatmates: lambda _, puzzle: ".DutchFlatmates" if puzzle.size == 9 else None,
    v.CycleLine: _banded_line,
    v.EntropicLine: _banded_line,
    v.EqualSums: _equal_sums,
    v.GlobalEntropy: _global_entropy,
    v.LittleKiller: _little_killer,
    v.Lockout: _lockout,
    v.LookAndSay: _look_and_say,
    v.ModularLine: _on_cells("Modular", "modulus"),
    v.Nabner: _nabner,
    v.NonConsecutive: lambda rule, _: None if rule.exempt else ".AntiConsecutive",
    v.PairGroup: _pair_group,
    v.PairLine: _pair_line,
    v.Quadruple: _quadruple,
    v.RegionSumLine: _region_sum_line,
    v.Renban: _on_set("Renban"),
    v.RowIndexer: lambda rule, _: _item("Indexing", "R", cells=rule.place),
    v.SameDigits: _same_digits,
    v.Sandwich: _sandwich,
    v.SegmentSumLine: _segment_sum_line,
    v.SequenceLine: _sequence_line,
    v.SumCage: _sum,
    v.Whisper: _whisper,
}
_CONSTRAINTS: dict[type, _Writer] = {
    c.AllDifferent: lambda group, _: _item("AllDifferent", cells=group.cells) * bool(group.cells),
    c.Pair: _pair,
    c.Sum: _sum,
    c.Tally: _tally,
}
