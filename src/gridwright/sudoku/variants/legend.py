"""Words under a printed grid, for a rule whose picture alone would mislead the solver."""

from collections.abc import Hashable, Iterable
from string import ascii_lowercase
from weakref import WeakKeyDictionary

from gridwright.sudoku.model.geometry import cell_name
from gridwright.sudoku.model.sheet import Sheet
from gridwright.sudoku.variants.base import Cells, Variant, connected_parts

LONGEST_CAGE_LABEL = 7
"""In characters: a longer label would run far into the next cell."""

_holders: WeakKeyDictionary[Sheet, dict[Hashable, Variant]] = WeakKeyDictionary()
_tags: WeakKeyDictionary[Sheet, dict[Hashable, str]] = WeakKeyDictionary()


def spell_out(sheet: Sheet, rule: Variant, *parts: Cells) -> None:
    """Name the rule and every cell of it. Several parts are set equal."""
    cells = " = ".join(map(every_name, parts or rule.parts))
    sheet.caption(f"{rule.label[0].upper()}{rule.label[1:]}: {cells}")


def every_name(cells: Cells) -> str:
    return " ".join(map(cell_name, cells))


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


def draw_cage(
    sheet: Sheet, rule: Variant, cells: Cells, label: str | None, colour: str = "ink"
) -> bool:
    """Returns whether the cage reads plainly. Any others that it crosses are spelt out."""
    crossed = rivals(sheet, rule, (("cage", cell) for cell in cells))
    corner_taken = label and rivals(sheet, rule, [("cage corner", min(cells))])
    sheet.cage(cells, None if corner_taken else label, colour=colour)
    for other in crossed:
        spell_out(sheet, other)
    return not (crossed or corner_taken or is_split(cells, sheet))


def is_split(cells: Cells, sheet: Sheet) -> bool:
    return len(connected_parts(cells, sheet.geometry.size)) > 1


def tag(sheet: Sheet, meaning: Hashable) -> str:
    """A capital letter that ties pictures with one meaning to their caption."""
    tags = _tags.setdefault(sheet, {})
    return tags.setdefault(meaning, letters(len(tags) + 1).upper())


def letters(number: int) -> str:
    """a to z, then aa to zz, and so on."""
    laps, place = divmod(number - 1, len(ascii_lowercase))
    return ascii_lowercase[place] * (laps + 1)


def in_words(sets: Iterable[Iterable[int]]) -> str:
    """Sets of digits, as in "1/2/3, 4/5/6"."""
    return ", ".join("/".join(map(str, sorted(digits))) for digits in sets)
