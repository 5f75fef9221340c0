"""A grid of one row a line, perhaps with labels around it or its solution under it."""

from gridwright.sudoku.formats.cells import blocks, jigsaw, labels, side_remarks, stacks
from gridwright.sudoku.formats.grid_text import render_grid
from gridwright.sudoku.formats.style import ALPHABET, BOX, SIZE, Entry, Style
from gridwright.sudoku.formats.text import Found, Heading, Text
from gridwright.sudoku.model.puzzle import Puzzle


class Reader:
    def __init__(self) -> None:
        self._stacks = stacks.Reader()
        self._solved: Puzzle | None = None

    def read(self, text: Text) -> Found:
        if found := labels.read_clashing_headings(text) or self._stacks.read(text):
            return found
        if not (puzzles := blocks.take(text, blocks.find(text))):
            return labels.read(text) or side_remarks.read(text)
        above = text.above.grid
        if above is None or above is self._solved or not _solves(puzzles[0], above):
            return [jigsaw.with_map_below(text, puzzles[0])]
        self._solved = above
        text.note("skipped the solution under each puzzle", puzzles[0].line)
        return [Heading()]


def _solves(grid: Puzzle, above: Puzzle) -> bool:
    """Many programs print the solution under the puzzle, with no word to tell them apart."""
    if not any(map(any, above)) or all(map(all, above)):
        return False
    if grid.title and "solution" not in grid.title.lower():
        return False
    return all(map(all, grid)) and blocks.extends(grid, above)


def _write(entry: Entry) -> str:
    drawn = render_grid(entry.puzzle, colour=entry.colour, marked=entry.marked)
    return entry.alphabet_comment + entry.own_title() + drawn + "\n\n"


WRITER = Style(_write, {SIZE, ALPHABET, BOX}, lambda error: "invalid\n\n")
