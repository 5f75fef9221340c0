"""From a Puzzle to f-puzzles JSON."""

from collections.abc import Iterable

from gridwright.errors import OptionError
from gridwright.sudoku import variants as v
from gridwright.sudoku.formats.draft import damage_of
from gridwright.sudoku.formats.fpuzzles.drawings import drawings_of
from gridwright.sudoku.formats.fpuzzles.entries import KEY_OF, KEYS
from gridwright.sudoku.formats.fpuzzles.grid import write_grid
from gridwright.sudoku.formats.fpuzzles.presentation import restore
from gridwright.sudoku.formats.fpuzzles.switches import NEGATIVES, SWITCHES, negative_rules
from gridwright.sudoku.formats.fpuzzles.words import write_words
from gridwright.sudoku.formats.json_fields import Json
from gridwright.sudoku.formats.rule_records import built_in
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.variants.base import Variant, neighbours
from gridwright.sudoku.variants.marks import Fortress
from gridwright.sudoku.variants.negative import Negative

_SWITCH_OF = {rule: name for name, rule in SWITCHES.items()}


def to_fpuzzles(puzzle: Puzzle) -> Json:
    rules = list(map(built_in, puzzle.rules))
    data: Json = {"size": puzzle.size, **write_words(puzzle)}
    data["grid"] = write_grid(puzzle)
    for rule in rules:
        _add(data, rule, puzzle.size)
    for rule in (*_changed_bans(data, rules), *_touching_fortresses(rules, puzzle.size)):
        raise OptionError(
            f"f-puzzles would change the meaning of the rule {rule}; the json format keeps it"
        )
    if puzzle._presentation:
        restore(puzzle._presentation, data)
    return data


def _add(data: Json, rule: Variant, size: int) -> None:
    kind = type(rule)
    if damage := damage_of(rule):
        raise OptionError(f"the rule {rule} is damaged: {damage}")
    if not _has_key(rule, size):
        raise OptionError(f"f-puzzles does not have the rule {rule}; the json format keeps it")
    if kind in KEY_OF:
        data.setdefault(KEY_OF[kind], []).extend(KEYS[KEY_OF[kind]].write(rule, size))
        for key, drawing in drawings_of(rule, size):
            data.setdefault(key, []).append(drawing)
    elif kind in NEGATIVES:
        data["negative"] = sorted({*data.get("negative", []), NEGATIVES[kind]})
    elif kind is v.NonConsecutive:
        data["nonconsecutive"] = True
    elif kind is not v.Regions:
        data[_SWITCH_OF[rule]] = True


def _has_key(rule: Variant, size: int) -> bool:
    """The keys know only the usual form of some rules."""
    if isinstance(rule, v.Lockout):
        return rule.gap in (None, size // 2)
    if isinstance(rule, v.ModularLine):
        return rule.modulus == 3
    if isinstance(rule, v.Sandwich | v.XSum | v.Skyscraper):
        return rule.direction is None
    return type(rule) in (*KEY_OF, *NEGATIVES, v.NonConsecutive, v.Regions) or rule in _SWITCH_OF


def _changed_bans(data: Json, rules: list[Variant]) -> Iterable[Variant]:
    """The format takes a ban's values and exemptions from the marks, and cannot say others."""
    meant = {rule for rule in rules if isinstance(rule, Negative)}
    read_back = set(negative_rules(data, rules, lambda _: None))
    return sorted(meant - read_back or read_back - meant, key=str)


def _touching_fortresses(rules: list[Variant], size: int) -> Iterable[Variant]:
    """The format marks single cells, so that fortresses which touch become one."""
    fortresses = [rule for rule in rules if isinstance(rule, Fortress)]
    marked = {(rule.sign, cell) for rule in fortresses for cell in rule.cells}
    for rule in fortresses:
        around = {other for cell in rule.cells for other in neighbours(cell, size)}
        if any((rule.sign, cell) in marked for cell in around.difference(rule.cells)):
            yield rule
