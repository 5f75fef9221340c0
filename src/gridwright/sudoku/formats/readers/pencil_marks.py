"""Candidates for every cell: pencil-mark grids, SudoCue's .sdx, and Sukaku."""

from collections.abc import Sequence

from gridwright.errors import PuzzleError
from gridwright.sudoku.formats.context import Context, Found
from gridwright.sudoku.formats.readers import grids, rows
from gridwright.sudoku.formats.readers.building import in_rows
from gridwright.sudoku.model.geometry import Box, default_box
from gridwright.sudoku.model.puzzle import Puzzle

_SUKAKU_LENGTH = 729
_PLACED = "u"
_FORUM_MARKS = str.maketrans("", "", "*#+-^@%&$~'`()[]{}<>=abcdefghijklmnopqrstvwxyzABCDEFGH")


def read_sukaku(context: Context) -> Found:
    """Nine places a cell, on one line or on nine, each digit in its own place."""
    text = ""
    for offset, line in context.lines.ahead():
        part = rows.bare(line)
        if len(first := line.split(maxsplit=1)[0] if part else "") == _SUKAKU_LENGTH:
            part = first
        if len(part) not in (81, _SUKAKU_LENGTH) or not _digits_are_in_place(part):
            return None
        text += part
        if len(text) == _SUKAKU_LENGTH:
            context.lines.skip(offset + 1)
            groups = [text[at : at + 9].replace(".", "") for at in range(0, len(text), 9)]
            return [_puzzle(context, in_rows([group.replace("0", "") for group in groups], 9))]
    return None


def _digits_are_in_place(text: str) -> bool:
    if any(text[at::9].strip(f".0{at + 1}") for at in range(9)):
        return False
    # A cell with no candidate at all is rare; a sparse puzzle that looks like this has many.
    empty = sum(not text[at : at + 9].strip(".0") for at in range(0, len(text), 9))
    return empty <= len(text) // 81 - 1


def read_grid(context: Context) -> Found:
    found = find_grid(context)
    if found is None:
        return None
    context.lines.skip(found[1])
    return [found[0]]


def find_grid(context: Context, start: int = 0) -> grids.Find:
    block = grids.gather(context.lines, _groups, start)
    if (
        block is None
        or len(block.rows) > 9
        or not grids.ends_cleanly(context.lines, _groups, block)
    ):
        return None
    groups = [group.removeprefix(_PLACED) for row in block.cells for group in row]
    digits = "123456789"[: len(block.rows)]
    if any(not group or group.strip(digits) or len({*group}) < len(group) for group in groups):
        return None
    line = context.lines.number + block.offsets[0]
    return _puzzle(context, block.cells, block.box, line), block.end


def _groups(line: str) -> rows.Boxes | None:
    line = line.replace(":", "|").translate(_FORUM_MARKS)
    return rows.tokens(line)


def _puzzle(
    context: Context,
    cells: Sequence[Sequence[str]],
    box: Box | None = None,
    line: int | None = None,
) -> Puzzle:
    """A lone digit is a clue, and `u7` the player's entry."""
    if context.side not in (None, len(cells)):
        raise PuzzleError("these candidates do not fit the box or alphabet given")
    every = tuple(range(1, len(cells) + 1))
    return Puzzle(
        tuple(tuple(int(cell) if len(cell) == 1 else 0 for cell in row) for row in cells),
        box=context.box or box or default_box(len(cells)),
        entries=tuple(
            tuple(int(cell[1]) if cell[:1] == _PLACED else 0 for cell in row) for row in cells
        ),
        candidates=tuple(
            tuple(every if cell[:1] == _PLACED else tuple(map(int, cell)) for cell in row)
            for row in cells
        ),
        title=context.title,
        line=line,
    )
