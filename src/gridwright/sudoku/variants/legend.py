"""Words under a printed grid, for a rule whose picture alone would mislead the solver."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from gridwright.sudoku.model.geometry import cell_name
from gridwright.sudoku.variants.base import Cells, Variant

if TYPE_CHECKING:
    from gridwright.sudoku.model.sheet import Sheet

_holders: WeakKeyDictionary[Sheet, dict[Hashable, Variant]] = WeakKeyDictionary()


def spell_out(sheet: Sheet, rule: Variant, *parts: Cells) -> None:
    """Name the rule and every cell of it. Several parts are set equal."""
    cells = " = ".join(" ".join(map(cell_name, part)) for part in parts or [rule.place])
    sheet.caption(f"{rule.label[0].upper()}{rule.label[1:]}: {cells}")


def rivals(sheet: Sheet, rule: Variant, spots: Iterable[Hashable]) -> list[Variant]:
    """Take the spots for the rule's picture. Returns the other rules that have drawn on them."""
    holders = _holders.setdefault(sheet, {})
    found = dict.fromkeys(holders.setdefault(spot, rule) for spot in spots)
    return [other for other in found if other != rule]


def has_room(sheet: Sheet, rule: Variant, spot: Hashable) -> bool:
    """Whether the rule is the first to draw on the spot. If not, it is spelt out instead."""
    if taken := rivals(sheet, rule, [spot]):
        spell_out(sheet, rule)
    return not taken
