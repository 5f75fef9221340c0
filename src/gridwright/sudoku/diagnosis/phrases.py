"""What the reports of `check` and `analyse` both say."""

from collections.abc import Iterator, Sequence

from gridwright.errors import printable
from gridwright.sudoku.diagnosis.contradictions import Contradiction
from gridwright.sudoku.model.geometry import Cell, cell_name
from gridwright.sudoku.model.puzzle import Candidates, Puzzle
from gridwright.sudoku.model.rule import name_of


def possible_lines(puzzle: Puzzle, possible: Candidates | None) -> Iterator[str]:
    if possible is None:
        return
    separator = "," if puzzle.size > 9 and not puzzle.alphabet else ""
    rows = [[separator.join(map(puzzle.symbol, cell)) for cell in row] for row in possible]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield "The digits that each cell takes in some solution:"
    for row in rows:
        yield "  " + "  ".join(map(str.ljust, row, widths)).rstrip()


def contradiction_lines(puzzle: Puzzle, contradiction: Contradiction | None) -> Iterator[str]:
    if contradiction is None or not any(contradiction):
        return
    yield "This much cannot hold, and nothing in it is spare:"
    yield from (f"  {printable(name_of(rule))}" for rule in contradiction.rules)
    yield from (f"  the clue {clue_name(puzzle, cell)}" for cell in contradiction.cells)


def contradiction_to_json(contradiction: Contradiction) -> dict[str, object]:
    return {"rules": list(map(name_of, contradiction.rules)), "cells": contradiction.cells}


def clue_name(puzzle: Puzzle, cell: Cell) -> str:
    return f"{puzzle.symbol(puzzle.clues[cell[0]][cell[1]])} at {cell_name(cell)}"


def cell_list(cells: Sequence[Cell]) -> str:
    return listed(list(map(cell_name, cells)), "and")


def listed(items: Sequence[str], conjunction: str) -> str:
    return f" {conjunction} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
