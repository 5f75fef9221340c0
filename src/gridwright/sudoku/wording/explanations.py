"""The layouts in which `hint` and `explain` print, and a step drawn for a terminal."""

from gridwright._json_lines import json_line
from gridwright.errors import printable
from gridwright.sudoku.logic.hints import Explanation, passages
from gridwright.sudoku.logic.steps import Step
from gridwright.sudoku.model.geometry import Cell
from gridwright.sudoku.model.puzzle import Puzzle

_BOLD, _RED, _GREEN, _PLAIN = "\x1b[1m", "\x1b[31m", "\x1b[32m", "\x1b[0m"


def explanation_record(found: Explanation, name: str, colour: bool = False) -> str:
    """`name` is json, text, or grid, which draws each step under its words."""
    if name == "json":
        return json_line(found.to_json())
    lines: list[str] = []
    for step, words in passages(found):
        lines += map(printable, words)
        if step and name == "grid":
            lines += _drawn(found.puzzle, colour, step)
    return "\n".join(lines) + "\n"


def _drawn(puzzle: Puzzle, colour: bool, step: Step) -> list[str]:
    """Only the cells of the step show their candidates, or the grid would be too wide."""
    geometry = puzzle.geometry
    area = set(step.cells) or {cell for unit in step.units for cell in unit.cells}
    table = [["", *(f"c{column + 1}" for column in range(puzzle.size))]]
    table += [
        [f"r{row.number}", *(_cell(puzzle, step, cell, area) for cell in row.cells)]
        for row in geometry.rows
    ]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    has_boxes = [box.kind for box in geometry.boxes[:1]] == ["box"]
    height, width = puzzle.box if has_boxes else (puzzle.size, puzzle.size)
    lines = [""]
    for row, texts in enumerate(table):
        padded = [text.center(room) for text, room in zip(texts, widths, strict=True)]
        plain = _parted(padded, width)
        lines.append(_parted(list(map(_coloured, padded)), width) if colour else plain)
        if row % height == 0:
            lines.append("".join("+" if symbol == "|" else "-" for symbol in plain))
    key = {"[ ] look here": area, "= place": step.placements, "- remove": step.eliminations}
    return [*lines, "   ".join(words for words, shown in key.items() if shown), ""]


def _cell(puzzle: Puzzle, step: Step, cell: Cell, area: set[Cell]) -> str:
    row, column = cell

    def spelt(digits: list[int]) -> str:
        return ("," if puzzle.size > 9 else "").join(
            printable(puzzle.symbol(each)) for each in digits
        )

    placed = [digit for *where, digit in step.placements if tuple(where) == cell]
    gone = [digit for *where, digit in step.eliminations if tuple(where) == cell]
    kept = [digit for digit in step.marks[row][column] if digit not in gone] if step.marks else []
    if step.grid[row][column]:
        text = spelt([step.grid[row][column]])
    elif placed:
        text = f"={spelt(placed)}"
    elif gone:
        text = f"{spelt(kept)} -{spelt(gone)}"
    else:
        text = spelt(kept) if kept and cell in step.cells else "."
    return f"[{text}]" if cell in area else text


def _parted(texts: list[str], width: int) -> str:
    return " ".join(text + " |" * (column % width == 0) for column, text in enumerate(texts))


def _coloured(text: str) -> str:
    if "=" in text:
        return f"{_BOLD}{_GREEN}{text}{_PLAIN}"
    if " -" in text:
        return text.replace(" -", f" {_RED}-").replace("]", f"{_PLAIN}]") + _PLAIN
    return f"{_BOLD}{text}{_PLAIN}" if "[" in text else text
