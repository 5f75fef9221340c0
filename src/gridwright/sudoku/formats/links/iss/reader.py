"""From an ISS string, or a link that holds one, to a Puzzle."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from math import isqrt

from gridwright import _limits
from gridwright.errors import LimitError, OnNote, PuzzleError, quote
from gridwright.sudoku import variants as v
from gridwright.sudoku.formats.draft import Draft
from gridwright.sudoku.formats.links import long_killer, short_killer, signs
from gridwright.sudoku.formats.links.address import query_value
from gridwright.sudoku.formats.links.iss.items import LARGEST_SIDE, Item, name_of_cell, number_of
from gridwright.sudoku.formats.links.iss.types import LACKING, TYPES
from gridwright.sudoku.formats.links.iss.writer import items_of
from gridwright.sudoku.model.geometry import Cell, cell_name
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.variants.base import Cells, Variant
from gridwright.sudoku.variants.outside import OutsideClue

OTHER_TYPES = "Shape", "NoBoxes", "Jigsaw", "StrictKropki", "StrictXV", ""
"""Those that depend on other items, or on which others depend. Givens have the empty type."""


def parse(text: str, on_note: OnNote | None = None) -> Puzzle:
    """The whole text is one puzzle, however many lines and sections it has."""
    if signs.is_iss_link(text):
        text = query_value(text.replace("+", " "), "q") or ""
    texts = [item for section in _sections(text) for item in section.split(".") if item]
    if not texts:
        raise PuzzleError("this ISS string is empty")
    if len(texts) + sum(item.count("~") for item in texts) > _limits.ISS_ARGUMENTS:
        raise LimitError(f"the string is past the limit of {_limits.ISS_ARGUMENTS:,} arguments")
    _refuse_unknown(item.partition("~")[0] for item in texts)
    draft = Draft(_size(Item(item) for item in texts if item.partition("~")[0] == "Shape"), on_note)
    items = [Item(item, draft.size) for item in dict.fromkeys(reversed(texts))][::-1]
    _read_regions(items, draft)
    _read_givens((item for item in items if not item.type), draft)
    for item in items:
        if item.type in TYPES:
            with _reading(item):
                draft.add(TYPES[item.type](item, draft))
    _keep_later_clues(draft)
    draft.add(_strict_rules(items, draft))
    return draft.puzzle()


@contextmanager
def _reading(item: Item) -> Iterator[None]:
    try:
        yield
        if any(item.arguments):
            raise PuzzleError(f"it has no use for {quote('~'.join(item.arguments))}")
    except PuzzleError as error:
        raise PuzzleError(f"the ISS item {quote('.' + item.text)}: {error.reason}") from None


def _sections(text: str) -> Iterator[str]:
    """Each as items, whichever form it is written in."""
    lines = ("" if line.startswith("#") else line for line in map(str.strip, text.splitlines()))
    for number, part in enumerate(re.split(r"\n\n+", "\n".join(lines).strip())):
        section = "".join(part.split())
        if number > _limits.ISS_SECTIONS:
            raise LimitError(f"the string is past the limit of {_limits.ISS_SECTIONS} sections")
        if signs.is_long_killer(section):
            yield "".join(items_of(long_killer.parse(section)))
        elif signs.is_short_killer(section):
            yield "".join(items_of(short_killer.parse(section)))
        elif not section or (section[0] == "." and re.search("~|[a-z]{2}", section)):
            yield section
        elif re.fullmatch(r"[.1-9]{729}", section):
            marks = (section[at : at + 9].replace(".", "") for at in range(0, len(section), 9))
            givens = (f"~{name_of_cell(divmod(n, 9))}_{'_'.join(m)}" for n, m in enumerate(marks))
            yield ".Shape~9x9." + "".join(givens)
        else:
            yield _grid_items(section.replace("|", ""))


def _grid_items(section: str) -> str:
    """A section of one character a cell: clues, a map of regions, or clues and then a map."""
    for parts in 1, 2:
        side = isqrt(len(section) // parts)
        if not 3 < side < 10 or parts * side * side != len(section):
            continue
        layout = section[-side * side :]
        is_jigsaw = set(Counter(layout).values()) == {side}
        clues = section[: -side * side] if is_jigsaw else section
        if len(clues) <= side * side and len(set(clues) - set("123456789")) <= 1:
            cells = ((divmod(at, side), digit) for at, digit in enumerate(clues))
            givens = "".join(f"~{name_of_cell(cell)}_{d}" for cell, d in cells if d in "123456789")
            return f".Shape~{side}x{side}.{givens}" + f".NoBoxes.Jigsaw~{layout}" * is_jigsaw
    raise PuzzleError(f"this is not ISS items, a killer string or a grid: {quote(section)}")


def _refuse_unknown(types: Iterable[str]) -> None:
    known = {*TYPES, *OTHER_TYPES}
    others = [name for name in dict.fromkeys(types) if name not in known]
    if others:
        named = [name for name in others if name != "End"] or others
        kind = "Gridwright does not have the" if LACKING.issuperset(others) else "unknown"
        raise PuzzleError(
            f"{kind} ISS rule {', '.join(map(quote, named[:5]))}: "
            "an answer that left it out could be wrong"
        )


def _size(shapes: Iterable[Item]) -> int:
    sizes = set()
    for item in shapes:
        with _reading(item):
            rows, _, columns = item.word().partition("x")
            size, (digits, kind, *_) = number_of(rows), [*item.arguments, "", ""]
            del item.arguments[:2]
            if size != number_of(columns):
                raise PuzzleError("Gridwright does not have grids that are not square")
            if digits not in ("", str(size), f"1-{size}"):
                raise PuzzleError(f"Gridwright has only the digits 1 to {size} on such a grid")
            if kind not in ("", "Sudoku"):
                raise PuzzleError(f"Gridwright does not have grids of the type {quote(kind)}")
            if not 0 < size <= LARGEST_SIDE:
                raise PuzzleError(f"its side must be from 1 to {LARGEST_SIDE}")
            sizes.add(size)
    if len(sizes) > 1:
        raise PuzzleError("this ISS string has two different Shape items")
    return sizes.pop() if sizes else 9


def _read_regions(items: list[Item], draft: Draft) -> None:
    """A jigsaw takes the place of the boxes only where there are none."""
    layouts = []
    for item in items:
        if item.type == "Jigsaw":
            with _reading(item):
                layouts.append(_jigsaw(item, draft))
    if _has(items, "NoBoxes") or (layouts and 1 in draft.geometry.box):
        if len(layouts) > 1 and any(item.type == "RegionSumLine" for item in items):
            raise PuzzleError("RegionSumLine cannot be read with two Jigsaw items")
        draft.set_regions(layouts.pop(0) if layouts else ())
    draft.add(v.ExtraRegion(region) for layout in layouts for region in layout)


def _jigsaw(item: Item, draft: Draft) -> list[Cells]:
    if len(item.arguments) == 2:
        item.word()  # the shape, in the older form
    if len(layout := item.word()) != len(draft.cells):
        raise PuzzleError(f"it maps {len(layout)} cells, but the grid has {len(draft.cells)}")
    groups = [cells for _, cells in sorted(draft.grouped(layout).items())]
    if sum(len(cells) != draft.size for cells in groups) > 1:
        raise PuzzleError(f"more than one of its regions does not have {draft.size} cells")
    return [cells for cells in groups if len(cells) == draft.size]


def _read_givens(items: Iterable[Item], draft: Draft) -> None:
    """One digit is a clue, and so is the one digit that several lists have in common."""
    lists: dict[Cell, list[set[int]]] = {}
    for item in items:
        with _reading(item):
            for name, *values in (word.split("_") for word in item.rest() if word):
                cell, digits = item.cell_of(name), [number_of(value) for value in values if value]
                if not set(digits).issubset(draft.geometry.digits):
                    raise PuzzleError(f"{cell_name(cell)} is given a digit that the grid lacks")
                if len(digits) != 1 or draft.clues.setdefault(cell, digits[0]) != digits[0]:
                    lists.setdefault(cell, []).append(set(digits))
    for cell, sets in lists.items():
        common = set.intersection(*sets)
        if len(sets) > 1 and len(common) == 1 and cell not in draft.clues:
            draft.clues[cell] = common.pop()
        else:
            draft.allow(cell, common)


def _keep_later_clues(draft: Draft) -> None:
    """ISS keeps one outside clue of a type, and one quadruple, at each place."""
    latest = {_spot(rule): rule for rule in draft.rules}
    for rule in draft.rules:
        if rule != latest[_spot(rule)]:
            draft.note(f"{rule} is replaced by a later clue at the same place, as in ISS")
    draft.rules = [rule for rule in draft.rules if rule == latest[_spot(rule)]]


def _spot(rule: Variant) -> object:
    if isinstance(rule, OutsideClue | v.Quadruple):
        return type(rule), rule.place, getattr(rule, "direction", None)
    return rule


def _strict_rules(items: list[Item], draft: Draft) -> Iterator[Variant]:
    def marked(is_mark: Callable[[Variant], bool]) -> tuple[Cells, ...]:
        return tuple(rule.place for rule in draft.rules if is_mark(rule))

    if _has(items, "StrictKropki"):
        dots = marked(lambda rule: isinstance(rule, v.Difference | v.Ratio))
        yield from (v.NonConsecutive(exempt=dots), v.AntiRatio(exempt=dots))
    if _has(items, "StrictXV"):
        yield v.AntiXV(exempt=marked(lambda rule: isinstance(rule, v.XV)))


def _has(items: list[Item], switch: str) -> bool:
    found = [item for item in items if item.type == switch]
    for item in found:
        with _reading(item):
            pass
    return bool(found)
