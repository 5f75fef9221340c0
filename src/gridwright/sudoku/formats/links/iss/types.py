"""The types of item, and the rules that each one states."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, groupby, pairwise

from gridwright.errors import PuzzleError, quote
from gridwright.sudoku import variants as v
from gridwright.sudoku.formats.draft import Draft
from gridwright.sudoku.formats.links.iss.items import (
    PLACES,
    Item,
    inward_diagonal,
    number_of,
    pairs_of,
)
from gridwright.sudoku.model.geometry import Cell, cell_name, default_box, geometry_of
from gridwright.sudoku.variants.base import Cells, Variant, neighbours
from gridwright.sudoku.variants.groups import windows
from gridwright.sudoku.variants.outside import DIAGONALS

_Class = Callable[..., Variant]
Reader = Callable[[Item, Draft], Iterable[Variant]]

LACKING = frozenset(
    {"Regex", "NFA", "Or", "And", "End", "Replicate", "Var", "FullRank", "Doppelganger"}
    | {"RegionSize", "RegionSameValues", "ConnectedValues"}
    | {"ChaosConstruction", "ChaosArrow", "ChaosCount"}
)
"""Types that ISS has, and Gridwright has no rule for."""

# The types that are one of our rules under another name, by the arguments that they take.
NO_ARGUMENTS: dict[str, type[Variant]] = {
    "AntiKnight": v.AntiKnight,
    "AntiKing": v.AntiKing,
    "AntiTaxicab": v.AntiTaxicab,
}
CELLS: dict[str, type[Variant]] = {
    "AllDifferent": v.ExtraRegion,
    "Between": v.BetweenLine,
    "CountingCircles": v.CountingCircles,
    "DoubleArrow": v.DoubleArrow,
    "EqualityCage": v.EqualityCage,
    "Palindrome": v.Palindrome,
    "Renban": v.Renban,
    "Thermo": v.Thermometer,
    "ValueIndexing": v.ValueIndexer,
    "Zipper": v.ZipperLine,
}
TOTAL_AND_CELLS: dict[str, type[Variant]] = {"RellikCage": v.RellikCage, "Lunchbox": v.Lunchbox}
CLUES_AT_BOTH_ENDS: dict[str, type[Variant]] = {
    "XSum": v.XSum,
    "Skyscraper": v.Skyscraper,
    "HiddenSkyscraper": v.HiddenSkyscraper,
    "NumberedRoom": v.NumberedRoom,
}
MARKS: dict[str, tuple[type[Variant], int]] = {
    "WhiteDot": (v.Difference, 1),
    "BlackDot": (v.Ratio, 2),
    "X": (v.XV, 10),
    "V": (v.XV, 5),
}
REMAINDERS: tuple[tuple[int, ...], ...] = (1, 4, 7), (2, 5, 8), (3, 6, 9)
USUAL_WHISPER = 5


def _bare(rule: _Class) -> Reader:
    return lambda item, _: [rule()]


def _on_cells(rule: _Class) -> Reader:
    return lambda item, _: [rule(item.cells())]


def _with_number(rule: _Class) -> Reader:
    def read(item: Item, draft: Draft) -> Iterator[Variant]:
        number = item.number()
        yield rule(item.cells(), number)

    return read


def _for_nine_digits(read: Reader) -> Reader:
    def checked(item: Item, draft: Draft) -> Iterable[Variant]:
        if draft.size != 9:
            raise PuzzleError("it is only for the digits 1 to 9")
        return read(item, draft)

    return checked


def _marks(rule: _Class, value: int) -> Reader:
    return lambda item, _: [rule(pair, value) for pair in _side_by_side(item)]


def _side_by_side(item: Item) -> list[Cells]:
    """Every two of the cells that share a side, the earlier first."""
    pairs = combinations(dict.fromkeys(item.cells()), 2)
    if found := [(a, b) for a, b in pairs if b in neighbours(a, item.size)]:
        return list(found)
    raise PuzzleError("no two of its cells share a side")


def _ends(item: Item) -> tuple[Cell, Cell]:
    """The places outside the row or column that the next argument names."""
    name = item.word()
    for at in range(item.size):
        if name[1:].lower() in (str(at + 1), PLACES[at]) and name[0] in "RrCc":
            is_row = name[0] in "Rr"
            return ((at, -1), (at, item.size)) if is_row else ((-1, at), (item.size, at))
    raise PuzzleError(f"{quote(name)} is not a row or a column of the grid")


def _at_both_ends(rule: _Class) -> Reader:
    def read(item: Item, draft: Draft) -> Iterator[Variant]:
        for end in _ends(item):
            if item.arguments and (value := item.word()):
                yield rule(end, number_of(value))

    return read


def _sandwich(item: Item, draft: Draft) -> Iterator[Variant]:
    total = item.number()
    yield v.Sandwich(_ends(item)[0], total)


def _little_killer(item: Item, draft: Draft) -> Iterator[Variant]:
    total, first = item.number(), item.cell()
    if not (direction := inward_diagonal(first, draft.size)):
        raise PuzzleError(f"no diagonal enters the grid at {cell_name(first)}")
    down, across = DIAGONALS[direction]
    yield v.LittleKiller((first[0] - down, first[1] - across), total, direction)


def _sum(item: Item, draft: Draft) -> Iterator[Variant]:
    total, _, factors = item.word().partition("_=_")
    cells = item.cells()
    listed = list(map(number_of, factors.split("_"))) if factors else [1] * len(cells)
    if len(listed) != len(cells):
        raise PuzzleError(f"it has {len(listed)} factors for {len(cells)} cells")
    weights: Counter[Cell] = Counter()
    for cell, factor in zip(cells, listed, strict=True):
        weights[cell] += factor
    is_plain = set(weights.values()) == {1}
    yield v.SumCage(tuple(weights), number_of(total), () if is_plain else tuple(weights.values()))


def _same_values(item: Item, draft: Draft) -> Iterable[Variant]:
    count, cells = item.number(), item.cells()
    if count < 1 or len(cells) % count:
        raise PuzzleError(f"its {len(cells)} cells cannot be cut into {count} equal runs")
    if (length := len(cells) // count) == 1:
        return [v.Clone((a,), (b,)) for a, b in pairwise(cells)]
    return [v.SameDigits(tuple(cells[at : at + length] for at in range(0, len(cells), length)))]


def _contain_at_least(item: Item, draft: Draft) -> Iterator[Variant]:
    digits = tuple(map(number_of, item.word().split("_")))
    yield v.Contains(item.cells(), digits)


def _contain_exact(item: Item, draft: Draft) -> Iterator[Variant]:
    counts = Counter(map(number_of, item.word().split("_")))
    yield v.LookAndSay(item.cells(), tuple((count, digit) for digit, count in counts.items()))


def counts_of(clue: str) -> tuple[tuple[int, int], ...]:
    """A look-and-say clue: "1223" is one 2 and two 3s."""
    if not re.fullmatch(r"(?:[0-9][0-9]){1,10}", clue):
        raise PuzzleError(f"{quote(clue)} is not pairs of a count and a digit")
    return tuple((int(clue[at]), int(clue[at + 1])) for at in range(0, len(clue), 2))


def _look_and_say(item: Item, draft: Draft) -> Iterator[Variant]:
    counts = counts_of(item.word())
    yield v.LookAndSay(item.cells(), counts)


def _quad(item: Item, draft: Draft) -> Iterator[Variant]:
    top, left = item.cell()
    cells = tuple((top + down, left + across) for down in (0, 1) for across in (0, 1))
    yield v.Quadruple(cells, tuple(map(number_of, item.rest())))


def _whisper(item: Item, draft: Draft) -> Iterator[Variant]:
    if item.arguments and item.arguments[0][:1].isdigit():
        gap: int | None = item.number()
    else:
        gap = None if (draft.size + 1) // 2 == USUAL_WHISPER else USUAL_WHISPER
    yield v.Whisper(item.cells(), gap)


def _lockout(item: Item, draft: Draft) -> Iterator[Variant]:
    gap = item.number()
    yield v.Lockout(item.cells(), gap=None if gap == draft.size // 2 else gap)


def _sum_line(item: Item, draft: Draft) -> Iterator[Variant]:
    total = item.number()
    if item.arguments[-1:] == ["LOOP"]:
        item.arguments[-1] = item.arguments[0]
    yield v.SegmentSumLine(item.cells(), total)


def _region_sum_line(item: Item, draft: Draft) -> Iterable[Variant]:
    """Unlike ours, it takes a stretch outside the regions as a piece, and knows no loops."""
    cells, geometry = item.cells(), draft.geometry
    if not geometry.boxes or (geometry.boxes[0].kind == "box" and 1 in geometry.box):
        return _nothing(item, draft, "the grid has no boxes or regions")
    if len(set(cells)) == len(cells) and all(cell in geometry.box_of for cell in cells):
        return [v.RegionSumLine(cells)]
    pieces = tuple(tuple(piece) for _, piece in groupby(cells, geometry.box_of.get))
    return [v.EqualSums(pieces)] if len(pieces) > 1 else []


def _pill_arrow(item: Item, draft: Draft) -> Iterator[Variant]:
    length, cells = int(item.word("2", "3")), item.cells()
    pill = tuple(sorted(cells[:length]))
    for cell in pill[1:]:
        draft.allow(cell, range(1, 10))
    yield v.Arrow(pill, cells[length:])


def _arrow(item: Item, draft: Draft) -> Iterator[Variant]:
    yield v.Arrow((item.cell(),), item.cells())


def _indexing(item: Item, draft: Draft) -> Iterable[Variant]:
    rule = v.ColumnIndexer if item.word("C", "R") == "C" else v.RowIndexer
    return map(rule, item.cells())


def _pairs(rule: _Class, *, is_old: bool = False) -> Reader:
    def read(item: Item, draft: Draft) -> Iterable[Variant]:
        key = item.word().translate(str.maketrans("-_", "_-") if is_old else {})
        allowed = pairs_of(key, draft.size)
        return (rule(cells, allowed) for cells in item.lists("(_.*)?") if len(cells) > 1)

    return read


def _disjoint_sets(item: Item, draft: Draft) -> Iterable[Variant]:
    """They follow the usual boxes, even in a jigsaw."""
    usual = geometry_of(default_box(draft.size))
    if 1 in usual.box:
        return _nothing(item, draft, "the grid has no boxes")
    if draft.geometry.boxes == usual.boxes:
        return [v.DisjointGroups()]
    return map(v.ExtraRegion, v.DisjointGroups().groups(usual))


def _full_rank_ties(item: Item, draft: Draft) -> Iterable[Variant]:
    """With no `FullRank` clue, only a ban on all ties binds."""
    if item.word("none", "only-unclued", "any") == "none":
        raise PuzzleError("Gridwright does not have the FullRank rules")
    return ()


def _search_priority(item: Item, draft: Draft) -> Iterable[Variant]:
    item.number(), item.cells()
    return ()


def _nothing(item: Item, draft: Draft, reason: str) -> Iterable[Variant]:
    draft.note(f"{item.type} binds nothing here, since {reason}")
    return ()


TYPES: dict[str, Reader] = {
    **{name: _bare(rule) for name, rule in NO_ARGUMENTS.items()},
    **{name: _on_cells(rule) for name, rule in CELLS.items()},
    **{name: _with_number(rule) for name, rule in TOTAL_AND_CELLS.items()},
    **{name: _at_both_ends(rule) for name, rule in CLUES_AT_BOTH_ENDS.items()},
    **{name: _marks(*mark) for name, mark in MARKS.items()},
    "AntiConsecutive": _bare(v.NonConsecutive),
    "Arrow": _arrow,
    "Binary": _pairs(v.PairLine, is_old=True),
    "BinaryX": _pairs(v.PairGroup, is_old=True),
    "Cage": _with_number(lambda cells, total: v.Cage(cells, total or None)),
    "ContainAtLeast": _contain_at_least,
    "ContainExact": _contain_exact,
    "CountDistinct": lambda item, _: [v.CountDistinct(item.cell(), item.cells())],
    "Diagonal": lambda item, _: [v.Diagonal("up" if item.word("1", "-1") == "1" else "down")],
    "DisjointSets": _disjoint_sets,
    "DutchFlatmates": _for_nine_digits(_bare(v.DutchFlatmates)),
    "Entropic": _for_nine_digits(_on_cells(v.EntropicLine)),
    "EqualSum": lambda item, _: [v.EqualSums(tuple(item.lists("-")))],
    "FullRankTies": _full_rank_ties,
    "GlobalEntropy": _for_nine_digits(_bare(v.GlobalEntropy)),
    "GlobalMod": _for_nine_digits(lambda *_: [v.GlobalEntropy(REMAINDERS)]),
    "GreaterThan": lambda item, _: [v.Thermometer(pair[::-1]) for pair in _side_by_side(item)],
    "Indexing": _indexing,
    "LittleKiller": _little_killer,
    "Lockout": _lockout,
    "LookAndSay": _look_and_say,
    "Modular": _with_number(lambda cells, modulus: v.ModularLine(cells, modulus=modulus)),
    "Pair": _pairs(v.PairLine),
    "PairX": _pairs(v.PairGroup),
    "PillArrow": _pill_arrow,
    "Quad": _quad,
    "RegionSumLine": _region_sum_line,
    "SameValues": _same_values,
    "Sandwich": _sandwich,
    "SearchPriority": _search_priority,
    "Sum": _sum,
    "SumLine": _sum_line,
    "Whisper": _whisper,
    "Windoku": lambda _, draft: windows(draft.size),
}
