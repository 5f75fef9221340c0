"""SadMan's .sdk: a grid, perhaps under [Puzzle] and with the player's [State]."""

import re
from dataclasses import replace

from gridwright.errors import InputError, PuzzleError, quote
from gridwright.sudoku.formats.arrays import with_entries
from gridwright.sudoku.formats.cells import blocks, damage, rows
from gridwright.sudoku.formats.grid_text import symbol_rows
from gridwright.sudoku.formats.style import AUTHOR, ENTRIES, TITLE, Entry, Style
from gridwright.sudoku.formats.text import LONGEST_TITLE, Found, Text
from gridwright.sudoku.model.geometry import Grid
from gridwright.sudoku.model.puzzle import Puzzle

_SECTION = re.compile(r"\s*\[([A-Za-z ]+)\]\s*")


def read(text: Text) -> Found:
    """[Puzzle], [State] or a scan's [Entries], and others that only look like further puzzles."""
    if _section(text.lines.peek()) != "puzzle":
        return blocks.take(text, blocks.find(text))
    text.lines.skip()
    try:
        puzzle = _take_grid(text)
        while name := _next_section(text):
            if name in ("state", "entries"):
                puzzle = with_entries(puzzle, _take_grid(text))
            else:
                _skip_section(text, name)
    except InputError:
        while name := _next_section(text):
            _skip_section(text, name)
        raise
    return [puzzle]


def _section(line: str | None) -> str | None:
    match = _SECTION.fullmatch(line or "")
    return match[1].lower() if match else None


def _next_section(text: Text) -> str | None:
    offset = 0
    while offset < blocks.LONGEST_GAP and _is_gap(text.lines.peek(offset)):
        offset += 1
    name = _section(text.lines.peek(offset))
    if name is None or name == "puzzle":
        return None
    text.lines.skip(offset + 1)
    return name


def _is_gap(line: str | None) -> bool:
    return line is not None and (not line or rows.is_rule(line))


def _take_grid(text: Text) -> Puzzle:
    if found := blocks.take(text, blocks.find(text)):
        return found[0]
    if not rows.looks_like_cells(text.lines.peek() or ""):
        raise PuzzleError("this section holds no grid", line=text.lines.number)
    raise damage.fault(text)


def _skip_section(text: Text, name: str) -> None:
    if name == "pencilmarks":
        text.note("left out the player's notes, which need not list every candidate")
    elif name not in ("colours", "colors"):
        text.warn(f"the section {quote(name)} is not read")
    while (line := text.lines.peek()) and not _section(line) and line[0] != "#":
        text.lines.skip()


def _write(entry: Entry) -> str:
    puzzle = replace(entry.puzzle, alphabet=None)

    def lines(grid: Grid) -> str:
        return "".join("".join(row) + "\n" for row in symbol_rows(puzzle, grid))

    title = f"#D{entry.one_line(puzzle.title)}\n" if puzzle.title else entry.own_title("#D")
    title += f"#A {entry.one_line(puzzle.author)}\n" if puzzle.author else ""
    if max(len(puzzle.title or ""), len(puzzle.author or "")) > LONGEST_TITLE:
        entry.note(f"only {LONGEST_TITLE} characters of a title or an author will be read back")
    body = lines(puzzle.clues)
    if puzzle.entries:
        pairs = zip(puzzle.clues, puzzle.entries, strict=True)
        state = tuple(tuple(c or e for c, e in zip(*pair, strict=True)) for pair in pairs)
        body = f"[Puzzle]\n{body}[State]\n{lines(state)}"
    return ("\n" if entry.previous else "") + title + body


WRITER = Style(_write, {ENTRIES, TITLE, AUTHOR})
