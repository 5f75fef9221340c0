"""Records for a screen on which a puzzle is played: its drawing, its marks and steps in full."""

from gridwright.sudoku.diagnosis.broken_rules import broken_rules
from gridwright.sudoku.formats.records import origin, puzzle_to_json, setters_fields
from gridwright.sudoku.logic.hints import Explanation
from gridwright.sudoku.logic.position import Position
from gridwright.sudoku.logic.setting import Setting
from gridwright.sudoku.logic.steps import Step
from gridwright.sudoku.model import checker
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.pages.grid import grid_svg
from gridwright.sudoku.variants import sentences


def puzzle_view(puzzle: Puzzle) -> dict[str, object]:
    return puzzle_to_json(puzzle) | setters_fields(puzzle) | origin(puzzle)


def grid_view(puzzle: Puzzle) -> dict[str, object]:
    """The empty grid with its rules, and what is wrong with the digits so far."""
    grid, box_of = Position.of(puzzle).grid, puzzle.geometry.box_of
    clashes = [(clash.describe(puzzle), clash.cells) for clash in checker.clashes(puzzle, grid)]
    clashes += broken_rules(puzzle, grid)
    is_full = all(map(all, grid))
    if is_full and not clashes and (fault := checker.fault(puzzle, grid)):
        clashes.append((fault, ()))
    return {
        "drawing": grid_svg(puzzle, digits=False)._asdict(),
        "boxes": [box_of[cell].number if cell in box_of else 0 for cell in puzzle.geometry.cells],
        "rules": list(map(str, puzzle.rules)),
        "sentences": sentences(puzzle),
        "clashes": [{"text": text, "cells": cells} for text, cells in clashes],
        "solved": is_full and not clashes,
    }


def marks_view(puzzle: Puzzle) -> dict[str, object]:
    return {"marks": Position.of(puzzle, Setting(puzzle).layout).marks}


def explanation_view(found: Explanation) -> dict[str, object]:
    return found.to_json() | {"steps": [_in_full(step) for step in found.steps]}


def _in_full(step: Step) -> dict[str, object]:
    return step.to_json() | {
        "grid": step.grid,
        "marks": step.marks,
        "area": [cell for unit in (*step.units, *step.covers) for cell in unit.cells],
        "candidates": step.candidates,
        "links": [link._asdict() for link in step.links],
    }
