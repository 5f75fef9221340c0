"""The rows of one grid, gathered from its lines: bare, spaced, boxed or from a spreadsheet."""

import re
from collections.abc import Iterator, Sequence

from gridwright import _limits
from gridwright.errors import PuzzleError
from gridwright.sudoku.formats.cells import rows
from gridwright.sudoku.formats.cells.rows import Row, Splitter
from gridwright.sudoku.formats.cursor import Cursor
from gridwright.sudoku.formats.symbols import SMALLEST_SIDE
from gridwright.sudoku.formats.text import Text
from gridwright.sudoku.model.geometry import Box
from gridwright.sudoku.model.puzzle import Puzzle

Find = tuple[Puzzle, int] | None
"""A puzzle, and the offset of the line after it."""

LONGEST_GAP = 4
"""Lines between two rows of one grid."""


class Block:
    """The rows of one grid, with the offset of the line that each is on."""

    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.offsets: list[int] = []
        self.ruled: set[int] = set()
        """How many rows lie above each drawn border."""

    @property
    def cells(self) -> list[list[str]]:
        return [row.cells for row in self.rows]

    @property
    def end(self) -> int:
        return self.offsets[-1] + 1

    @property
    def box(self) -> Box | None:
        """The shape that the bars and borders draw, if they draw one."""
        side = len(self.rows)
        widths = set().union(*(row.box_widths for row in self.rows))
        if len(widths) == 1 and 1 < (width := widths.pop()) < side:
            return side // width, width
        inner = self.ruled - {0}
        height = min(inner, default=0)
        if height > 1 and side % height == 0 and inner == set(range(height, side, height)):
            return height, side // height
        return None

    @property
    def has_even_bands(self) -> bool:
        pairs = enumerate(zip(self.offsets, self.offsets[1:], strict=False), start=1)
        gaps = [count for count, (above, below) in pairs if below > above + 1]
        side = len(self.rows)
        return not gaps or (side % gaps[0] == 0 and gaps == list(range(gaps[0], side, gaps[0])))


def find(text: Text, start: int = 0, splitters: Sequence[Splitter] = rows.SPLITTERS) -> Find:
    """The grid that starts at this offset, if one does."""
    for splitter in splitters:
        block = gather(text.lines, splitter, start)
        if block is None or not ends_cleanly(text.lines, splitter, block):
            continue
        if splitter is rows.fields and not text.side and _is_padded_9x9(block):
            continue
        try:
            line = text.lines.number + block.offsets[0]
            puzzle = text.puzzle(block.cells, box=block.box, line=line)
        except PuzzleError:
            continue
        _note_doubtful_edges(text, block)
        return puzzle, block.end
    return None


def take(text: Text, found: Find) -> list[Puzzle] | None:
    if found:
        text.lines.skip(found[1])
    return [found[0]] if found else None


def _note_doubtful_edges(text: Text, block: Block) -> None:
    """In a spreadsheet that has lost a row, its heading or its margin makes up the number."""
    cells, side = block.cells, len(block.rows)
    if not any(map((text.lines.peek(block.offsets[0]) or "").count, ",;\t")):
        return
    number = text.lines.number
    if cells[0] == list(map(str, range(1, side + 1))) and rows.has_blanks(cells[1]):
        message = f"took 1 to {side} as a row of clues; if they are headings, a row is missing"
        text.note(message, number + block.offsets[0])
    for edge in (0, -1):
        if not any(cells[edge]) and any(map(any, cells)):
            message = "took this empty row as part of the grid; if it is a margin, a row is missing"
            text.note(message, number + block.offsets[edge])


def _is_padded_9x9(block: Block) -> bool:
    """With a margin or labels, a spreadsheet's 9x9 would pass for a 10x10 that has no 10."""
    cells = (cell for row in block.rows for cell in row.cells)
    return len(block.rows) > 9 and all(re.fullmatch(r"0?\d?(\.0?)?", cell) for cell in cells)


def extends(fuller: Puzzle, puzzle: Puzzle) -> bool:
    return fuller.size == puzzle.size and all(
        clue in (0, digit)
        for clues, digits in zip(puzzle, fuller, strict=True)
        for clue, digit in zip(clues, digits, strict=True)
    )


def gather(
    lines: Cursor, splitter: Splitter, start: int = 0, empty_row: list[str] | None = None
) -> Block | None:
    """As many rows as the first has cells.

    A line of dashes or of commas is an empty row only where the other rows write blanks so.
    """
    block = Block()
    for offset, row in _rows(lines, splitter, start, block, empty_row):
        if empty_row is None:
            if not block.rows and _cannot_start(lines.peek(offset) or "", row):
                return None
            if blank := [mark for mark in ("-", "") if mark in row.cells]:
                return gather(lines, splitter, start, [blank[0]] * len(row.cells))
        side = len(block.rows[0].cells if block.rows else empty_row or row.cells)
        if len(row.cells) != side or not SMALLEST_SIDE <= side <= _limits.SUDOKU_SIDE:
            return None
        block.rows.append(row)
        block.offsets.append(offset)
        if len(block.rows) == side:
            return block
    return None


def _cannot_start(line: str, row: Row) -> bool:
    """Prose, or a damaged one-line puzzle, whose answer should not wait for more lines."""
    if len(row.cells) > rows.LONGEST_ALPHABET and not any(map(line.strip().count, " \t,;")):
        return True
    cells = "".join(row.cells)
    return cells.isalpha() and "x" not in cells.lower() and rows.has_repeats(row.cells)


def _rows(
    lines: Cursor, splitter: Splitter, start: int, block: Block, blank: list[str] | None
) -> Iterator[tuple[int, Row]]:
    gap = 0
    for offset, line in lines.ahead(start):
        row = rows.split(splitter, line)
        is_comment = bool(block.rows) and line.startswith("# ")
        if row.cells == blank or not (is_comment or rows.is_empty(line) or rows.is_rule(line)):
            gap = 0
            yield offset, row
            continue
        # Enough for the empty rows that a grid with dashes for blanks may start with.
        if (gap := gap + 1) > LONGEST_GAP + len(row.cells):
            return
        if not is_comment and rows.bare(line).strip("+"):
            block.ruled.add(len(block.rows))


def ends_cleanly(lines: Cursor, splitter: Splitter, block: Block) -> bool:
    """False if rows run on, but not to a whole grid: one is then missing, or one too many."""
    side = len(block.rows)

    def is_row(line: str | None) -> bool:
        if line is None or len(rows.split(splitter, line).cells) != side:
            return False
        return rows.looks_like_cells(line) and not (rows.is_rule(line) or rows.is_empty(line))

    if not is_row(lines.peek(block.end, wait=not block.has_even_bands)):
        return True
    # Empty rows above, and no more rows than that left over below: they were a margin.
    margin = next((count for count, row in enumerate(block.rows) if any(row.cells)), 0)
    if not all(is_row(lines.peek(block.end + 1 + extra)) for extra in range(margin)):
        return False
    following = gather(lines, splitter, block.end)
    is_next_whole = following is not None and following.has_even_bands
    return block.has_even_bands and (is_next_whole or _damage_follows(lines, block.end, side))


def _damage_follows(lines: Cursor, start: int, side: int) -> bool:
    """Whether the next grid has all its rows, and so the fault is its own."""
    below = (lines.peek(start + offset) for offset in range(side))
    return all(line and rows.looks_like_cells(line) for line in below)
