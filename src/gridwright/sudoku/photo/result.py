"""What a scan gives, and how it is shown."""

from dataclasses import dataclass, field

from gridwright.sudoku.formats import puzzle_to_json, render_grid
from gridwright.sudoku.model.checker import first_clash
from gridwright.sudoku.model.geometry import Cell, Grid, cell_name
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Status


@dataclass(frozen=True)
class Scan:
    """A puzzle as read from a picture.

    Attributes:
        puzzle: the clues, with the player's digits as its `entries`.
        status: `unique`, `multiple` or `none`: how many solutions the clues as read have.
        doubtful: the cells to compare with the picture, the corrected ones among them.
        corrected: the cells where the rules overruled what the digit looked most like.
        page: the page of the file that it is on, from 1.
        bounds: the grid's left, top, right and bottom, as shares of that page's width and height.
    """

    puzzle: Puzzle
    status: Status
    doubtful: tuple[Cell, ...] = ()
    corrected: tuple[Cell, ...] = ()
    page: int = field(default=1, compare=False)
    bounds: tuple[float, float, float, float] = field(default=(0, 0, 1, 1), compare=False)

    @property
    def entries(self) -> Grid | None:
        """The player's digits, with 0 elsewhere; None if there are none."""
        return self.puzzle.entries

    @property
    def marks(self) -> dict[Cell, str]:
        """The sign to put beside each cell that should be checked."""
        return dict.fromkeys(self.doubtful, "?") | dict.fromkeys(self.corrected, "!")

    @property
    def warnings(self) -> list[str]:
        """Sentences that say what to check; none for a reading that can be trusted."""
        unsure = [cell for cell in self.doubtful if cell not in self.corrected]
        sentences = [
            f"{what}: {', '.join(map(cell_name, cells))}. Compare with the picture."
            for what, cells in (
                ("Corrected by the rules (!)", self.corrected),
                ("Doubtful (?)", unsure),
            )
            if cells
        ]
        if self.status == Status.NONE:
            clash = first_clash(self.puzzle)
            cause = f": {clash}" if clash else ""
            other = ", or is a player's mistake" if self.puzzle.notes else ""
            sentences.append(
                f"As read, it has no solution{cause}. A digit is misread or misprinted{other}."
            )
        elif self.status == Status.MULTIPLE:
            sentences.append("As read, it has several solutions. A digit may have been missed.")
        return sentences

    @property
    def drawing(self) -> str:
        """The clues in their boxes, and under them the player's digits. It reads back."""
        if not (entries := self.entries):
            return render_grid(self.puzzle, marked=self.marks)
        played = {cell: mark for cell, mark in self.marks.items() if entries[cell[0]][cell[1]]}
        given = {cell: mark for cell, mark in self.marks.items() if cell not in played}
        clues = render_grid(self.puzzle, marked=given)
        return f"[Puzzle]\n{clues}\n[Entries]\n{render_grid(self.puzzle, entries, marked=played)}"

    @property
    def text(self) -> str:
        """The grid as read, and what to check."""
        notes = [f"{note.capitalize()}." for note in self.puzzle.notes]
        return "\n".join([self.drawing, *notes, *self.warnings])

    def to_json(self) -> dict[str, object]:
        return puzzle_to_json(self.puzzle) | {
            **({"notes": list(self.puzzle.notes)} if self.puzzle.notes else {}),
            "status": self.status.value,
            "doubtful": [list(cell) for cell in self.doubtful],
            "corrected": [list(cell) for cell in self.corrected],
        }
