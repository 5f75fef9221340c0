"""What a variant rule is."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from gridwright.sat import Formula
    from gridwright.sudoku.model.geometry import Cell, Geometry, Grid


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
