"""The units and peers of a puzzle, with all that its rules add to them."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import permutations

from gridwright._native import logic as native
from gridwright.sudoku.model.constraints import AllDifferent, Constraint, DigitSets, Pair
from gridwright.sudoku.model.geometry import Cell, Geometry, Unit, cell_name
from gridwright.sudoku.model.rule import name_of

Statement = tuple[object, tuple[Constraint, ...]]
"""A rule and its constraints."""

_MOST_CELLS_NAMED = 4


class ExtraUnit(Unit):
    """A diagonal, a window or the like. Its kind is its whole name."""

    @property
    def name(self) -> str:
        return self.kind


class Layout:
    """`units` are in the order of their native numbers."""

    def __init__(self, geometry: Geometry, statements: Sequence[Statement] = ()) -> None:
        self.geometry = geometry
        self.units = geometry.boxes + geometry.columns + geometry.rows
        self.twins: dict[Cell, set[Cell]] = {}
        self._reasons: dict[Cell, dict[Cell, str]] = {cell: {} for cell in geometry.cells}
        self._peers: dict[Cell, set[Cell]] = {}
        for rule, constraints in statements:
            self._add_rule(rule, constraints)
        self._add_peers_of_twins()

    def peers(self, cell: Cell) -> set[Cell]:
        if cell not in self._peers:
            self._peers[cell] = self.geometry.peers(cell) | self._reasons[cell].keys()
        return self._peers[cell]

    def all_differ(self, cells: Sequence[Cell]) -> bool:
        return all(other in self.peers(cell) for cell, other in permutations(cells, 2))

    def reason(self, cell: Cell, other: Cell) -> str | None:
        """Why two cells see each other, if they share no row, column or box."""
        return self._reasons[cell].get(other)

    @cached_property
    def distant_pairs(self) -> list[tuple[Cell, Cell]]:
        """The peers that share no unit."""
        extras = [set(unit.cells) for unit in self.units if isinstance(unit, ExtraUnit)]
        return [
            (cell, other)
            for cell, others in self._reasons.items()
            for other in others
            if cell < other and not any(cell in unit and other in unit for unit in extras)
        ]

    @cached_property
    def kernel(self) -> native.Layout:
        boxes = [self.numbers(box.cells) for box in self.geometry.boxes]
        extras = [self.numbers(unit.cells) for unit in self.units if isinstance(unit, ExtraUnit)]
        rivals = list(map(self.numbers, self.distant_pairs))
        return native.Layout(self.geometry.size, boxes, extras, rivals)

    def numbers(self, cells: Iterable[Cell]) -> list[int]:
        return [row * self.geometry.size + column for row, column in cells]

    def _add_rule(self, rule: object, constraints: Sequence[Constraint]) -> None:
        title = title_of(rule)
        for constraint in constraints:
            if isinstance(constraint, Pair) and _equates(constraint.allowed):
                joined = {
                    twin for cell in constraint.cells for twin in self.twins.get(cell, [cell])
                }
                self.twins.update(dict.fromkeys(joined, joined))
            elif isinstance(constraint, AllDifferent | DigitSets) or (
                isinstance(constraint, Pair) and _separates(constraint.allowed)
            ):
                is_whole = len(constraint.cells) == self.geometry.size
                self._add_group(
                    constraint.cells, self._unit_of(rule, constraint) if is_whole else title
                )

    def _unit_of(self, rule: object, constraint: Constraint) -> str:
        """Adds the unit, unless it is known already, and gives its name."""
        cells = tuple(sorted(constraint.cells))
        label = getattr(rule, "label", None) or name_of(rule)
        name = (
            f"the {label}"
            if " from " in label
            else f"the {label.removesuffix('s')} at {cell_name(cells[0])}"
        )
        if all(unit.cells != cells for unit in self.units):
            self.units += (ExtraUnit(name, 0, cells),)
        return name

    def _add_group(self, cells: Sequence[Cell], reason: str) -> None:
        box_of = self.geometry.box_of
        for cell, other in permutations(cells, 2):
            in_one_box = cell in box_of and box_of[cell] is box_of.get(other)
            if not (cell[0] == other[0] or cell[1] == other[1] or in_one_box):
                self._reasons[cell].setdefault(other, reason)

    def _add_peers_of_twins(self) -> None:
        """Cells that must hold one digit, as on a palindrome, see what each other sees."""
        seen = {cell: self.geometry.peers(cell) | self._reasons[cell].keys() for cell in self.twins}
        for cell, twins in self.twins.items():
            for twin in sorted(twins):
                for peer in sorted(seen[twin] - seen[cell] - twins):
                    self._add_group((cell, peer), _equalities((cell, twin)))
        for cell, twins in self.twins.items():
            for twin in sorted(twins):
                for peer in sorted(seen[twin] - twins):
                    for far in sorted(self.twins.get(peer, ())):
                        self._add_group((cell, far), _equalities((cell, twin), (far, peer)))


@lru_cache(maxsize=16)
def plain_layout(geometry: Geometry) -> Layout:
    return Layout(geometry)


def title_of(rule: object) -> str:
    """A short name that tells a rule from the others: `the cage of 23 at r1c1`."""
    label, place = getattr(rule, "label", None), getattr(rule, "place", ())
    if not (isinstance(label, str) and place):
        return f"the {name_of(rule)} rule"
    if len(place) <= _MOST_CELLS_NAMED:
        return f"the {rule}"
    if getattr(rule, "placed_as", None) == "path" and "cage" not in label:
        return f"the {label} from {cell_name(place[0])} to {cell_name(place[-1])}"
    return f"the {label} at {cell_name(min(place))}"


@lru_cache(maxsize=64)
def _equates(allowed: frozenset[tuple[int, int]]) -> bool:
    return all(first == second for first, second in allowed)


@lru_cache(maxsize=64)
def _separates(allowed: frozenset[tuple[int, int]]) -> bool:
    return all(first != second for first, second in allowed)


def _equalities(*pairs: tuple[Cell, Cell]) -> str:
    return " and ".join(f"{cell_name(a)} = {cell_name(b)}" for a, b in pairs if a != b)
