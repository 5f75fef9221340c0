"""SudokuPad's own format, `scl`: a drawing of a puzzle, in which only a few parts are rules."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from math import isfinite
from typing import Any

from gridwright.errors import OnNote, PuzzleError, quote
from gridwright.sudoku import variants as v
from gridwright.sudoku.formats.draft import Draft
from gridwright.sudoku.formats.json_fields import Fields, Json, is_unused, listed, number
from gridwright.sudoku.formats.metadata import prose_notes, read_metadata
from gridwright.sudoku.model.checker import fault
from gridwright.sudoku.model.geometry import Cell, cell_name
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.variants.base import Cells, Variant, as_cells, as_list, on_grid

_PRESENTATION = "id", "cellSize", "foglight", "fogofwar", "triggereffect", "videos", "settings"
_DRAWINGS = "lines", "arrows", "underlays", "overlays"
_CAGE_LOOKS = "outlineC", "fontC", "borderColor", "textColor", "color", "fromConstraint"
_MARKS = "pencilMarks", "centremarks"
_GLOBALS: dict[str, Variant] = {
    "antiknight": v.AntiKnight(),
    "antiking": v.AntiKing(),
    "disjoint": v.DisjointGroups(),
}
_BANS = {"nonconsecutive": v.NonConsecutive, "antiratio": v.AntiRatio, "antixv": v.AntiXV}
_BANS_OF_DRAWN_VALUES = "antidifference", "antisum"


def read(data: Json, on_note: OnNote | None = None) -> Puzzle:
    return _Drawing(data, on_note).puzzle()


class _Drawing:
    """`rim` is the top left cell of the Sudoku, within a grid that has room for outside clues."""

    def __init__(self, data: Json, on_note: OnNote | None) -> None:
        self.parts = Fields(data, _PRESENTATION)
        self.rows = list(map(as_list, as_list(self.parts.need("cells"))))
        regions = [as_cells(region) for region in self.parts.items("regions") if region]
        self.rim, size = _frame(self.rows, regions)
        self.draft = Draft(size, on_note)
        self.regions = list(dict.fromkeys(tuple(sorted(self._moved(each))) for each in regions))
        self.unread: Counter[str] = Counter()

    def puzzle(self) -> Puzzle:
        draft, parts = self.draft, self.parts
        self._read_cells()
        draft.set_regions(region for region in self.regions if len(region) == draft.size)
        draft.add(v.ExtraRegion(region) for region in self.regions if len(region) < draft.size)
        if any(len(region) > draft.size for region in self.regions):
            raise PuzzleError(f"a region has more cells than the grid has digits, {draft.size}")
        cages = [Fields(cage, _CAGE_LOOKS) for cage in parts.items("cages") if cage]
        draft.add(self._global_rules())
        draft.add(rule for cage in cages if cage.get("cells") for rule in self._cage_rules(cage))
        self._read_metadata([cage for cage in cages if not cage.get("cells")])
        self.unread.update({key: sum(map(bool, parts.items(key))) for key in _DRAWINGS})
        puzzle = draft.puzzle()
        for warning in self._warnings(puzzle):
            draft.note(warning)
        return puzzle

    def _moved(self, cells: Cells) -> Cells:
        return tuple((row - self.rim[0], column - self.rim[1]) for row, column in cells)

    def _read_cells(self) -> None:
        for row, cells in enumerate(self.rows):
            for column, data in enumerate(cells):
                if data:
                    self._read_cell(self._moved(((row, column),))[0], Fields(data))

    def _read_cell(self, cell: Cell, fields: Fields) -> None:
        value = fields.get("value")
        if not on_grid(cell, self.draft.size):
            self.unread["clues in the rim"] += value is not None
        elif value is not None:
            if str(value) not in map(str, self.draft.geometry.digits):
                size = self.draft.size
                raise PuzzleError(f"{cell_name(cell)} holds {quote(value)}, not 1 to {size}")
            self.draft.clues[cell] = number(value)
        self.unread["pencil marks"] += sum(bool(fields.get(key)) for key in _MARKS)
        self.unread.update(f"cell field {quote(key)}" for key in fields.unread()[:1])

    def _cage_rules(self, cage: Fields) -> Iterator[Variant]:
        cells, size = self._moved(as_cells(cage.get("cells"))), self.draft.size
        kind, style, label = cage.get("type"), cage.get("style"), cage.get("value")
        is_group = kind in ("rowcol", "disjoint") or style == "extraregion"
        is_unique, total = cage.is_on("unique", default=is_group), cage.value("sum")
        is_hidden = cage.is_on("hidden")
        self.unread.update(f"cage field {quote(key)}" for key in cage.unread()[:1])
        if style == "extraregion" and len(cells) < size:
            total = None  # SudokuPad gives every extra region the total of 1, 2, 3 and so on
        if is_unique and len(cells) == size and total == sum(range(size + 1)) and is_group:
            total = None
        if total is None and (not is_unused(label) or not (is_unique or is_hidden)):
            self.unread["cage labels" if is_unique else "cages"] += 1
        if total is not None:
            yield v.Cage(cells, total) if is_unique else v.SumCage(cells, total)
        elif is_unique and not self._is_implied(cells):
            yield v.ExtraRegion(cells) if is_group or is_hidden else v.Cage(cells)

    def _is_implied(self, cells: Cells) -> bool:
        geometry = self.draft.geometry
        groups = [unit.cells for unit in geometry.units]
        if "disjoint" in self.parts.items("global"):
            groups += v.DisjointGroups().groups(geometry)
        return len(cells) == geometry.size and set(cells) in map(set, groups)

    def _global_rules(self) -> Iterator[Variant]:
        for name in dict.fromkeys(map(str, self.parts.items("global"))):
            if name in _GLOBALS:
                yield _GLOBALS[name]
            elif name in _BANS:
                if marked := tuple(self._drawn_edges()):
                    self.draft.note(f'"{name}" is not applied where a drawing lies between cells')
                yield _BANS[name](exempt=marked)
            elif name in _BANS_OF_DRAWN_VALUES:
                self.draft.note(f'"{name}" is not applied, since its values are only drawn')
            else:
                raise PuzzleError(f"unknown rule {quote(name)}: leaving it out could be wrong")

    def _drawn_edges(self) -> Iterator[Cells]:
        """The pairs with a shape between them. It may be a mark that lifts a ban."""
        for shape in *self.parts.items("overlays"), *self.parts.items("underlays"):
            with suppress(TypeError, ValueError, KeyError, OverflowError):
                y, x = shape["center"]
                if isfinite(y + x) and (round(2 * y) + round(2 * x)) % 2:
                    halves = [(round(2 * y) - less, round(2 * x) - less) for less in (1, 0)]
                    pair = self._moved(tuple((down // 2, across // 2) for down, across in halves))
                    if all(on_grid(cell, self.draft.size) for cell in pair):
                        yield pair

    def _read_metadata(self, cages: list[Fields]) -> None:
        stated: dict[str, Any] = {}
        for cage in cages:
            if found := re.fullmatch(r"(?s)(\w+):\s*(.*)", cage.text("value") or ""):
                key, text = found[1].lower(), found[2]
                if key == "rules":
                    stated.setdefault(key, []).append(text)
                else:
                    stated[key] = text
            elif cage.get("value") is not None:
                self.unread["cage labels"] += 1
        stated |= {
            key: text for key in ("title", "author", "rules") if (text := self.parts.get(key))
        }
        for key in "metaData", "metadata":
            stated |= Fields(self.parts.get(key) or {}).as_dict()
        if isinstance(solution := stated.get("solution"), str) and self.rim != (0, 0):
            width, (top, left), size = len(self.rows[0]), self.rim, self.draft.size
            starts = ((top + row) * width + left for row in range(size))
            stated["solution"] = "".join(solution[start : start + size] for start in starts)
        self.draft.fields, rules = read_metadata(stated, self.draft.size, self.draft.note)
        self.draft.add(rules)

    def _warnings(self, puzzle: Puzzle) -> Iterator[str]:
        if counts := [f"{kind}: {count}" for kind, count in self.unread.most_common(8) if count]:
            yield f"drawings are not read, and may stand for a rule ({', '.join(counts)})"
        if others := self.parts.unread():
            yield f"the part {listed(others)} is unknown, and may stand for a rule"
        yield from prose_notes(puzzle.prose, puzzle.rules)
        if puzzle.stated_solution and (reason := fault(puzzle, puzzle.stated_solution)):
            yield f"the link's own solution does not fit the rules that were read: {reason}"


def _frame(rows: list[list[Any]], regions: list[Cells]) -> tuple[Cell, int]:
    """The top left cell and the side of the Sudoku: of its regions, if they fill a square."""
    cells = {cell for region in regions for cell in region}
    width = max(map(len, rows), default=0)
    if cells:
        (top, left), (bottom, right) = min(cells), max(cells)
        side = bottom - top + 1
        fits = top >= 0 and left >= 0 and bottom < len(rows) and right < width
        if fits and right - left + 1 == side == len(regions[0]) and len(cells) == side * side:
            return (top, left), side
    if width != len(rows):
        raise PuzzleError(
            f"Gridwright does not have grids that are not square: {len(rows)}x{width}"
        )
    return (0, 0), width
