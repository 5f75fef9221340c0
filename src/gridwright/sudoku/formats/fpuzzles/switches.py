"""The keys that switch on a rule for the whole grid."""

from collections.abc import Iterator, Sequence

from gridwright.errors import OnNote, PuzzleError, quote
from gridwright.sudoku import variants as v
from gridwright.sudoku.formats.json_fields import Json, switched_on
from gridwright.sudoku.variants.base import Cells, Variant
from gridwright.sudoku.variants.pairs import PairMark

SWITCHES: dict[str, Variant] = {
    "diagonal+": v.Diagonal("up"),
    "diagonal-": v.Diagonal("down"),
    "antiknight": v.AntiKnight(),
    "antiking": v.AntiKing(),
    "disjointgroups": v.DisjointGroups(),
}
NEGATIVES: dict[type[Variant], str] = {
    v.AntiRatio: "ratio",
    v.AntiXV: "xv",
    v.AntiDifference: "difference",
    v.AntiSum: "sum",
}
_DISPLAY_ONLY = "foglight"


def negative_rules(data: Json, rules: Sequence[Variant], note: OnNote) -> Iterator[Variant]:
    """A dot of either colour lifts every ban on dots from its pair. So does any sum for sums."""
    listed = _listed(data)
    dots, sums = _pairs(rules, v.Difference, v.Ratio), _pairs(rules, v.PairSum)
    if switched_on(data, "nonconsecutive"):
        yield v.NonConsecutive(exempt=dots)
    if "ratio" in listed:
        ratios = _values(rules, v.Ratio)
        if ratios and 2 not in ratios:
            note("the ban on unmarked ratios was taken to cover 2 as well as those on the dots")
        yield from (v.AntiRatio(value, exempt=dots) for value in sorted({2, *ratios}))
    if "xv" in listed:
        yield v.AntiXV(exempt=sums)
    for ban, mark, exempt in (v.AntiDifference, v.Difference, dots), (v.AntiSum, v.PairSum, sums):
        if NEGATIVES[ban] in listed:
            values = _values(rules, mark)
            if not values:
                note(f'"negative" lists "{NEGATIVES[ban]}", which bans nothing with no such mark')
            yield from (ban(value, exempt=exempt) for value in values)


def _listed(data: Json) -> list[str]:
    listed = data.get("negative") or []
    if not isinstance(listed, list):
        raise PuzzleError(f'"negative" must be a list, not {quote(listed)}')
    for name in listed:
        if name not in (*NEGATIVES.values(), _DISPLAY_ONLY):
            raise PuzzleError(f"the negative constraint {quote(name)} is unknown")
    return listed


def _pairs(rules: Sequence[Variant], *kinds: type[PairMark]) -> tuple[Cells, ...]:
    return tuple(rule.cells for rule in rules if isinstance(rule, kinds))


def _values(rules: Sequence[Variant], kind: type[PairMark]) -> list[int]:
    return sorted({r.value for r in rules if isinstance(r, PairMark) and type(r) is kind})
