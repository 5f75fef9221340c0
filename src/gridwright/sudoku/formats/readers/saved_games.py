"""A puzzle with the player's progress: SadMan's .sdk, Simple Sudoku's clipboard, and HoDoKu."""

import re
from dataclasses import replace

from gridwright.errors import InputError, PuzzleError, quote
from gridwright.sudoku.formats.context import Context, Found
from gridwright.sudoku.formats.readers import damage, grids, pencil_marks, rows
from gridwright.sudoku.formats.readers.building import with_entries
from gridwright.sudoku.formats.readers.one_line import from_81, wrong_length
from gridwright.sudoku.formats.runs import PLAIN_CELLS
from gridwright.sudoku.model.puzzle import Puzzle

_SECTION = re.compile(r"\s*\[([A-Za-z ]+)\]\s*")


def read_sections(context: Context) -> Found:
    """[Puzzle], [State], and others that only look like further puzzles."""
    lines = context.lines
    if _section(lines.peek()) != "puzzle":
        return None
    lines.skip()
    try:
        puzzle = _take_grid(context)
        while name := _next_section(context):
            if name == "state":
                puzzle = with_entries(puzzle, _take_grid(context))
            else:
                _skip_section(context, name)
    except InputError:
        while name := _next_section(context):
            _skip_section(context, name)
        raise
    return [puzzle]


def _section(line: str | None) -> str | None:
    match = _SECTION.fullmatch(line or "")
    return match[1].lower() if match else None


def _next_section(context: Context) -> str | None:
    offset = 0
    while offset < grids.LONGEST_GAP and context.lines.peek(offset) == "":
        offset += 1
    name = _section(context.lines.peek(offset))
    if name is None or name == "puzzle":
        return None
    context.lines.skip(offset + 1)
    return name


def _take_grid(context: Context) -> Puzzle:
    if found := grids.find(context):
        context.lines.skip(found[1])
        return found[0]
    if not rows.looks_like_cells(context.lines.peek() or ""):
        raise PuzzleError("this section holds no grid", line=context.lines.number)
    raise damage.fault(context)


def _skip_section(context: Context, name: str) -> None:
    if name == "pencilmarks":
        context.note("left out the player's notes, which need not list every candidate")
    while (line := context.lines.peek()) and not _section(line) and line[0] != "#":
        context.lines.skip()


def read_views(context: Context) -> Found:
    """Up to three framed views of one puzzle: the givens, the state, and the candidates."""
    found = grids.find(context)
    if found is None:
        return None
    puzzle, end = found
    state = puzzle
    for find in (grids.find, pencil_marks.find_grid):
        view = find(context, end)
        if view and grids.extends(view[0], state):
            state, end = view
    context.lines.skip(end)
    if state.candidates:
        # A lone candidate is not yet an entry, and an entry must not bind the solver.
        return [replace(puzzle, candidates=state.candidates)]
    return [with_entries(puzzle, state)]


def read_hodoku(context: Context) -> Found:
    """`:code:digits:grid:removed:...`, or the grid alone. `+7` is the player's 7."""
    line = (context.lines.peek() or "").strip()
    fields = line.split(":")
    if line.startswith(":") and len(fields) >= 5 and re.fullmatch(r"\d{4}[-\w]*", fields[1]):
        grid, removed = fields[3], fields[4].split()
    elif re.fullmatch(r"(?:\+[1-9]|[.0-9]){81}", line):
        grid, removed = line, []
    else:
        return None
    context.lines.skip()
    givens = re.sub(r"\+[1-9]", ".", grid)
    if len(givens) != PLAIN_CELLS:
        raise wrong_length(grid, len(givens))
    puzzle = with_entries(from_81(context, givens), from_81(context, grid.replace("+", "")))
    return [_without(puzzle, removed) if removed else puzzle]


def _without(puzzle: Puzzle, removed: list[str]) -> Puzzle:
    for triple in removed:
        if not re.fullmatch("[1-9]{3}", triple):
            raise PuzzleError(f"a removed candidate is digit, row and column, not {quote(triple)}")
    gone = set(removed)
    candidates = tuple(
        tuple(
            (clue,) if clue else tuple(d for d in range(1, 10) if f"{d}{row}{column}" not in gone)
            for column, clue in enumerate(clues, start=1)
        )
        for row, clues in enumerate(puzzle, start=1)
    )
    return replace(puzzle, candidates=candidates)
