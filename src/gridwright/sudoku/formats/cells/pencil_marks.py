"""Candidates for every cell, as forums draw them and SudoCue's .sdx saves them."""

from collections.abc import Sequence

from gridwright.errors import PuzzleError
from gridwright.sudoku.formats.cells import blocks, rows
from gridwright.sudoku.formats.text import Found, Text
from gridwright.sudoku.model.geometry import Box, default_box
from gridwright.sudoku.model.puzzle import Puzzle

_PLACED = "u"
_FORUM_MARKS = str.maketrans("", "", "*#+-^@%&$~'`()[]{}<>=abcdefghijklmnopqrstvwxyzABCDEFGH")


def read(text: Text) -> Found:
    return blocks.take(text, find(text))


def find(text: Text, start: int = 0) -> blocks.Find:
    block = blocks.gather(text.lines, _groups, start)
    if not (block and len(block.rows) <= 9 and blocks.ends_cleanly(text.lines, _groups, block)):
        return None
    groups = [group.removeprefix(_PLACED) for row in block.cells for group in row]
    digits = "123456789"[: len(block.rows)]
    if any(not group or group.strip(digits) or len({*group}) < len(group) for group in groups):
        return None
    line = text.lines.number + block.offsets[0]
    return puzzle_of(text, block.cells, block.box, line), block.end


def _groups(line: str) -> rows.Boxes | None:
    line = line.replace(":", "|").translate(_FORUM_MARKS)
    return rows.tokens(line)


def puzzle_of(
    text: Text,
    cells: Sequence[Sequence[str]],
    box: Box | None = None,
    line: int | None = None,
) -> Puzzle:
    """A lone digit is a clue, and `u7` the player's entry."""
    if text.side not in (None, len(cells)):
        raise PuzzleError("these candidates do not fit the box or alphabet given")
    every = tuple(range(1, len(cells) + 1))
    return Puzzle(
        tuple(tuple(int(cell) if len(cell) == 1 else 0 for cell in row) for row in cells),
        box=text.box or box or default_box(len(cells)),
        entries=tuple(
            tuple(int(cell[1]) if cell[:1] == _PLACED else 0 for cell in row) for row in cells
        ),
        candidates=tuple(
            tuple(every if cell[:1] == _PLACED else tuple(map(int, cell)) for cell in row)
            for row in cells
        ),
        title=text.above.title,
        line=line,
    )
