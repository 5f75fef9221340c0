"""What a scan gives, and how it is shown."""

from dataclasses import dataclass, field

from gridwright.boggle.model.board import Board


@dataclass(frozen=True)
class Scan:
    """A board as read from a picture.

    Attributes:
        board: its tiles, with `#` for a hole.
        doubtful: the row and column, from 0, of each tile to compare with the picture.
        page: the page of the file that it is on, from 1.
        bounds: the board's left, top, right and bottom, as shares of that page's width and height.
    """

    board: Board
    doubtful: tuple[tuple[int, int], ...] = ()
    page: int = field(default=1, compare=False)
    bounds: tuple[float, float, float, float] = field(default=(0, 0, 1, 1), compare=False)

    @property
    def warnings(self) -> list[str]:
        """Sentences that say what to check; none for a reading that can be trusted."""
        cells = ", ".join(f"r{row + 1}c{column + 1}" for row, column in self.doubtful)
        return [f"Doubtful (?): {cells}. Compare with the picture."] if cells else []

    @property
    def drawing(self) -> str:
        """A line for each row, with ? after each doubtful tile."""
        labels = [
            [self.board._face(tile) + "?" * ((r, c) in self.doubtful) for c, tile in enumerate(row)]
            for r, row in enumerate(self.board)
        ]
        width = max(len(label) for row in labels for label in row)
        return "\n".join(" ".join(label.ljust(width) for label in row).rstrip() for row in labels)

    @property
    def text(self) -> str:
        """The board as read, and what to check."""
        return "\n".join([self.drawing, *self.warnings])

    def to_json(self) -> dict[str, object]:
        return {
            "board": [list(row) for row in self.board],
            "doubtful": [list(cell) for cell in self.doubtful],
        }
