"""A choice of techniques, as the user names it and as the native searches need it."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from gridwright._native import logic as native
from gridwright.errors import OptionError, quote
from gridwright.sudoku.logic.catalogue import FORCED_DIGIT, SETS, TECHNIQUES, Technique

Choice = str | Iterable[str] | None
"""Names of techniques and sets, in a list or parted by commas. `-NAME` leaves one out."""

# Chains that nest know nothing of a variant's clues, and could search for hours in vain.
_HARDEST_CHAIN_ON_VARIANTS = 8.5


class Repertoire(NamedTuple):
    searches: native.Repertoire
    is_the_scale: bool
    may_force: bool


def repertoire_of(choice: Choice, has_rules: bool) -> Repertoire:
    return _repertoire(words_of(choice), has_rules)


def words_of(choice: Choice) -> tuple[str, ...] | None:
    """The choice as a plain value. Raises OptionError if it names something unknown."""
    if choice is None:
        return None
    parts = (
        list(choice) if isinstance(choice, Iterable) and not isinstance(choice, str) else [choice]
    )
    if not all(isinstance(part, str) for part in parts):
        raise OptionError(
            f"techniques are names, in a list or parted by commas, not {quote(choice)}"
        )
    words = tuple(filter(None, map(str.strip, ",".join(parts).split(","))))
    if not words:
        raise OptionError("no technique is named; `gridwright sudoku techniques` lists them")
    for word in words:
        named(word.removeprefix("-"))
    return words


def named(word: str) -> frozenset[Technique]:
    """The techniques of a set, of a family such as `unique-rectangle`, or of one name."""
    groups = _groups()
    if found := groups.get(_key(word)):
        return found[1]
    from difflib import get_close_matches

    (nearest,) = get_close_matches(_key(word)[:100], groups, n=1, cutoff=0)
    raise OptionError(
        f"there is no technique {quote(word)}; the nearest is {groups[nearest][0]}, "
        "and `gridwright sudoku techniques` lists them all"
    )


def _key(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.lower()).replace("coloring", "colouring")


@lru_cache(maxsize=1)
def _groups() -> dict[str, tuple[str, frozenset[Technique]]]:
    members: dict[str, set[Technique]] = {name: set() for name in SETS}
    for technique in TECHNIQUES:
        family = technique.name.partition("-type-")[0]
        for name in (technique.name, family, *technique.sets):
            members.setdefault(name, set()).add(technique)
    return {_key(name): (name, frozenset(group)) for name, group in members.items()}


@lru_cache(maxsize=64)
def _repertoire(words: tuple[str, ...] | None, has_rules: bool) -> Repertoire:
    default = "modern" if has_rules else "explainer"
    added = [word for word in words or () if not word.startswith("-")]
    chosen = frozenset[Technique]().union(*map(named, added or [default]))
    chosen = chosen.difference(*(named(word[1:]) for word in words or () if word.startswith("-")))
    usable = [each for each in TECHNIQUES if each in chosen and _applies(each, has_rules)]
    is_the_scale = not has_rules and set(usable) == named("explainer")
    searches = native.Repertoire([each.title for each in usable], _rungs(usable), is_the_scale)
    return Repertoire(searches, is_the_scale, FORCED_DIGIT in usable)


def _applies(technique: Technique, has_rules: bool) -> bool:
    if technique.needs_rules:
        return has_rules
    return not has_rules or technique.rating <= _HARDEST_CHAIN_ON_VARIANTS


def _rungs(usable: list[Technique]) -> list[tuple[int, str, int]]:
    least: dict[tuple[str, int], int] = {}
    for technique in usable:
        for finder, order, rating in technique.searches:
            least.setdefault((finder, order), round(10 * (rating or technique.rating)))
    return sorted(((tenths, *search) for search, tenths in least.items()), key=lambda rung: rung[0])
