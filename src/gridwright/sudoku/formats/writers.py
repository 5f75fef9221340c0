"""One function for each format: the text of one puzzle, with its line end."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from gridwright._json_lines import json_line
from gridwright.errors import InputError, printable
from gridwright.sudoku.formats.records import csv_row, origin, puzzle_to_json, setters_fields
from gridwright.sudoku.formats.rendering import Marks, render_grid, render_line, symbol_rows
from gridwright.sudoku.formats.symbols import guess_alphabet
from gridwright.sudoku.model.geometry import Grid
from gridwright.sudoku.model.puzzle import Puzzle


class Entry(NamedTuple):
    puzzle: Puzzle
    solution: Grid | None
    extra: Mapping[str, object]
    colour: bool
    previous: Puzzle | None
    marked: Marks


def line(entry: Entry) -> str:
    return _alphabet_comment(entry.puzzle) + render_line(entry.puzzle) + "\n"


def grid(entry: Entry) -> str:
    drawn = render_grid(entry.puzzle, colour=entry.colour, marked=entry.marked)
    return _alphabet_comment(entry.puzzle) + _own_title(entry) + drawn + "\n\n"


def digits(entry: Entry) -> str:
    width = len(str(entry.puzzle.size))
    rows = (" ".join(str(digit).rjust(width) for digit in row) for row in entry.puzzle)
    return _own_title(entry) + "\n".join(rows) + "\n\n"


def csv_header(columns: list[str]) -> str:
    return csv_row(["id", "puzzle", *columns]) + "\n"


def csv(entry: Entry) -> str:
    puzzle = entry.puzzle
    solution = [render_line(puzzle, entry.solution)] if entry.solution else []
    row = csv_row([puzzle.id, render_line(puzzle), *solution, *entry.extra.values()])
    return _alphabet_comment(puzzle) + row + "\n"


def invalid_csv(error: InputError) -> str:
    return ",invalid\n"


def sdk(entry: Entry) -> str:
    puzzle = replace(entry.puzzle, alphabet=None)
    title = f"#D{printable(puzzle.title)}\n" if puzzle.title else _own_title(entry, "#D")
    text = "".join("".join(row) + "\n" for row in symbol_rows(puzzle))
    if puzzle.entries:
        pairs = zip(puzzle.clues, puzzle.entries, strict=True)
        state = tuple(tuple(c or e for c, e in zip(*pair, strict=True)) for pair in pairs)
        rows = "".join("".join(row) + "\n" for row in symbol_rows(puzzle, state))
        text = f"[Puzzle]\n{text}[State]\n{rows}"
    return ("\n" if entry.previous else "") + title + text


def opensudoku(entry: Entry) -> str:
    cells = "".join(map(str, chain.from_iterable(entry.puzzle)))
    return f'  <game data="{cells}"/>\n'


def ipuz(entry: Entry) -> str:
    puzzle = entry.puzzle

    def cells(grid: Grid) -> list[list[int | str]]:
        if not puzzle.alphabet:
            return [list(row) for row in grid]
        return [list(row) for row in symbol_rows(puzzle, grid)]

    numbers = "123456789"[: puzzle.size] if puzzle.size <= 9 else None
    fields = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/sudoku#1"],
        "title": puzzle.title,
        "uniqueid": puzzle.id,
        "charset": puzzle.alphabet or numbers,
        "empty": puzzle.alphabet and ".",
        "boxes": True,
        "puzzle": cells(puzzle.clues),
        "saved": puzzle.entries and cells(puzzle.entries),
        "solution": entry.solution and cells(entry.solution),
    }
    return json_line({key: value for key, value in fields.items() if value})


def json(entry: Entry) -> str:
    puzzle = entry.puzzle
    record = origin(puzzle) | puzzle_to_json(puzzle) | setters_fields(puzzle)
    if entry.solution:
        record["solution"] = entry.solution
    return json_line({**record, **entry.extra})


def fpuzzles(entry: Entry) -> str:
    from gridwright.sudoku.formats.fpuzzles import to_fpuzzles

    return json_line(to_fpuzzles(entry.puzzle))


def link(entry: Entry) -> str:
    from gridwright.sudoku.formats.links.fpuzzles import to_link

    return to_link(entry.puzzle) + "\n"


def _alphabet_comment(puzzle: Puzzle) -> str:
    """Names an alphabet that a reader could not tell from the clues."""
    if not puzzle.alphabet:
        return ""
    symbols = Counter(chain.from_iterable(symbol_rows(puzzle)))
    is_evident = guess_alphabet(symbols, puzzle.size) == puzzle.alphabet
    return "" if is_evident else f"# alphabet: {puzzle.alphabet}\n"


def _own_title(entry: Entry, mark: str = "% ") -> str:
    """Keeps a full grid from being read as the solution of the puzzle above it."""
    if entry.previous is None or not all(map(all, entry.puzzle)) or all(map(all, entry.previous)):
        return ""
    return f"{mark}Full grid\n"
