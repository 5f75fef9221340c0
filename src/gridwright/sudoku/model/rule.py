"""What a variant rule is."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from typing import Protocol

from gridwright.sudoku.model.geometry import Cell, Geometry, Grid


class Formula(Protocol):
    """Clauses that must all hold. A literal is a variable's number, or its negative."""

    @property
    def true(self) -> int: ...
    @property
    def false(self) -> int: ...
    def new_variable(self) -> int: ...
    def new_variables(self, count: int) -> range: ...
    def add(self, literals: Iterable[int]) -> None: ...
    def at_most_one(self, literals: Iterable[int]) -> None: ...
    def exactly_one(self, literals: Iterable[int]) -> None: ...
    def guarded(self, selector: int | None) -> AbstractContextManager[None]: ...


class Encoder(Protocol):
    """What a rule is handed to state itself as clauses."""

    @property
    def geometry(self) -> Geometry: ...

    @property
    def formula(self) -> Formula: ...

    def holds(self, cell: Cell, digit: int) -> int:
        """The literal that says that the cell holds the digit; its negative says the opposite."""


class Rule(Protocol):
    """A rule on top of the rows, columns and boxes. Messages name it by its `str`.

    A rule may also have:
    - `validate(geometry)`, which raises InputError if the rule does not fit the grid;
    - `draw(sheet)`, which puts it on a printed grid;
    - `regions`, groups of cells that take the place of the boxes.
    """

    def add_clauses(self, encoder: Encoder, /) -> None:
        """Add clauses that admit exactly the grids that `check` admits."""

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        """Whether a finished grid obeys the rule."""


def name_of(rule: object) -> str:
    """Any rule in words. A user's own may lack `__str__`, and an address would tell nothing."""
    kind = type(rule)
    unnamed = kind.__str__ is object.__str__ and kind.__repr__ is object.__repr__
    return kind.__name__ if unnamed else str(rule)
