"""A variant puzzle while it is being read: its parts, gathered in any order."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, TypeVar

from gridwright import _limits
from gridwright.errors import LimitError, OnNote, PuzzleError
from gridwright.sudoku import variants as v
from gridwright.sudoku.model.geometry import Box, Cell, cell_name, default_box, geometry_of
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.variants.base import Cells, Variant, check_amount, connected_parts

Label = TypeVar("Label", bound=Hashable)

BOTH_DIAGONALS = v.Diagonal("down"), v.Diagonal("up")


class Draft:
    """It has the usual boxes until `set_regions` is called. `fields` are further ones of Puzzle."""

    def __init__(self, size: int, on_note: OnNote | None = None) -> None:
        if size > _limits.SUDOKU_SIDE:
            raise LimitError(f"a side of {size} is past the limit of {_limits.SUDOKU_SIDE}")
        if size < 1:
            raise PuzzleError("the grid has no cells")
        self.size = size
        self.note: OnNote = on_note or (lambda _: None)
        self.geometry = geometry_of(default_box(size))
        self.cells = self.geometry.cells
        self.clues: dict[Cell, int] = {}
        self.entries: dict[Cell, int] = {}
        self.rules: list[Variant] = []
        self.fields: dict[str, Any] = {}
        self._candidates: dict[Cell, set[int]] = {}
        self._next_count_at = 1

    def give(self, digits: Iterable[int]) -> None:
        """The clues in reading order, with 0 for a blank."""
        self.clues = {cell: d for cell, d in zip(self.cells, digits, strict=True) if d}

    def allow(self, cell: Cell, digits: Iterable[int]) -> None:
        """Strike the cell's other digits."""
        self._candidates.setdefault(cell, set(self.geometry.digits)).intersection_update(digits)

    def add(self, rules: Iterable[Variant]) -> None:
        for rule in rules:
            rule.validate(self.geometry)
            if damage := damage_of(rule):
                self.note(f"{rule} is damaged, and was left out: {damage}")
                continue
            self.rules.append(rule)
            # Counting at each doubling stops a vast file early, in linear time.
            if len(self.rules) >= self._next_count_at:
                check_amount(self.rules, self.size)
                self._next_count_at *= 2

    def add_cages(self, cages: Iterable[Cells], totals: Iterable[int]) -> None:
        """`totals` has a number for each cell: its total in one cell of a cage, and 0 elsewhere."""
        total_at = dict(zip(self.cells, totals, strict=True))
        for cells in cages:
            shown = [total_at[cell] for cell in cells if total_at[cell]]
            if len(shown) != 1:
                place, amount = cell_name(cells[0]), len(shown) or "no"
                raise PuzzleError(f"the killer's cage at {place} has {amount} totals")
            self.add([v.Cage(cells, shown[0])])

    def set_box(self, box: Box) -> None:
        self.geometry = geometry_of(box)

    def set_regions(self, regions: Iterable[Sequence[Cell]]) -> None:
        """Take the place of the boxes. Regions that are boxes of some shape need no rule."""
        rule = v.Regions(tuple(map(tuple, regions)))
        usual = default_box(self.size)
        rule.validate(geometry_of(usual))
        heights = (side for side in range(2, self.size) if self.size % side == 0)
        for box in usual, *((height, self.size // height) for height in heights):
            if sorted(rule.regions) == [unit.cells for unit in geometry_of(box).boxes]:
                self.set_box(box)
                return
        self.rules.append(rule)
        self.geometry = geometry_of(usual, rule.regions)

    def grouped(self, labels: Iterable[Label]) -> dict[Label, Cells]:
        """The cells that bear each label. There is one label a cell, in reading order."""
        groups: dict[Label, list[Cell]] = {}
        for cell, label in zip(self.cells, labels, strict=True):
            groups.setdefault(label, []).append(cell)
        return {label: tuple(cells) for label, cells in groups.items()}

    def patches(self, colours: Iterable[Hashable]) -> list[Cells]:
        """The groups of cells that have one colour and are joined by their sides."""
        groups = self.grouped(colours).values()
        return sorted(part for cells in groups for part in connected_parts(cells, self.size))

    def puzzle(self) -> Puzzle:
        rules = tuple(dict.fromkeys(self.rules))
        check_amount(rules, self.size)
        rows, every = [row.cells for row in self.geometry.rows], self.geometry.digits
        candidates: Any = None
        if any(len(digits) < self.size for digits in self._candidates.values()):
            candidates = [[self._candidates.get(cell, every) for cell in row] for row in rows]
        return Puzzle(
            tuple(tuple(self.clues.get(cell, 0) for cell in row) for row in rows),
            entries=tuple(tuple(self.entries.get(cell, 0) for cell in row) for row in rows),
            box=self.geometry.box,
            candidates=candidates,
            rules=rules,
            **self.fields,
        )


def damage_of(rule: Variant) -> str | None:
    """Why a rule is a slip of the setter's mouse, which would only forbid every grid."""
    if isinstance(rule, v.DoubleArrow) and len(rule.cells) == 2:
        return "it has no cell between its ends"
    return None
