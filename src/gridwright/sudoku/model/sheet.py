"""The surface on which a variant rule draws itself."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypedDict, Unpack

from gridwright.sudoku.model.geometry import Cell, Geometry

Position = tuple[float, float]
"""Row and column, where whole numbers are the centres of cells."""


class Pen(TypedDict, total=False):
    colour: str
    width: float
    over: bool


class Brush(TypedDict, total=False):
    """With neither `fill` nor `stroke`, a shape is outlined in ink."""

    fill: str | None
    stroke: str | None
    width: float
    over: bool


class Sheet(Protocol):
    """A position is (row, column), so a cell stands for its own centre; lengths are in cells.

    Row or column -1 or `geometry.size` lies outside the grid, and the margin grows to hold it.
    A colour is "#rrggbb", or "ink" or "paper", which follow a web page's light or dark theme.
    Shapes lie under the grid's lines unless `over`; digits lie over everything.
    """

    geometry: Geometry

    def line(
        self, points: Iterable[Position], *, dashed: bool = ..., **pen: Unpack[Pen]
    ) -> None: ...
    def arrow(
        self, points: Sequence[Position], *, head: float = ..., **pen: Unpack[Pen]
    ) -> None: ...
    def circle(self, centre: Position, radius: float, **brush: Unpack[Brush]) -> None: ...
    def polygon(self, points: Iterable[Position], **brush: Unpack[Brush]) -> None: ...
    def shade(self, cells: Iterable[Cell], *, colour: str = ...) -> None: ...
    def cage(
        self, cells: Iterable[Cell], label: str | None = ..., *, colour: str = ...
    ) -> None: ...
    def text(
        self,
        centre: Position,
        text: str,
        *,
        size: float = ...,
        colour: str = ...,
        bold: bool = ...,
        backed: bool = ...,
    ) -> None: ...
    def outside_clue(self, cell: Cell, text: str, *, direction: Cell | None = ...) -> None: ...
    def caption(self, text: str) -> None: ...
