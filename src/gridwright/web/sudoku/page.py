"""What only the Sudoku page needs: drawings, the library's wording, and steps in full."""

from dataclasses import replace
from itertools import islice

from gridwright import sudoku
from gridwright._text import Source
from gridwright.errors import InputError
from gridwright.sudoku.diagnosis.broken_rules import broken_rules
from gridwright.sudoku.diagnosis.report import diagnosis_to_json, report
from gridwright.sudoku.formats import puzzle_to_json, read_records
from gridwright.sudoku.generator.request import DIFFICULTIES, SIZES, VARIANTS
from gridwright.sudoku.generator.symmetry import SYMMETRIES
from gridwright.sudoku.logic.position import Position
from gridwright.sudoku.model import checker
from gridwright.sudoku.pages.grid import grid_svg
from gridwright.sudoku.wording.verdicts import verdict
from gridwright.web.operation import Operation, Request, Upload
from gridwright.web.replies import Record
from gridwright.web.sudoku import requests

_MOST_PUZZLES = 200
_LARGEST_SIDE = 64
"""Past this a browser takes seconds over each digit."""


def choices(_: Request) -> Record:
    return {
        "size": SIZES,
        "difficulty": DIFFICULTIES,
        "variant": VARIANTS,
        "symmetry": list(SYMMETRIES),
    }


def open_(request: Upload) -> Record:
    """The first puzzles of a file or of pasted text. A bad one is its message."""
    records = read_records(Source.from_bytes(request.data), on_note=request.note)
    puzzles = [_opened(record) for record in islice(records, _MOST_PUZZLES)]
    if len(puzzles) == _MOST_PUZZLES and next(records, None) is not None:
        request.note(f"only the first {_MOST_PUZZLES} puzzles were opened")
    return {"puzzles": puzzles}


def _opened(record: sudoku.Puzzle | InputError) -> Record:
    if isinstance(record, InputError):
        return {"message": str(record)}
    if record.size > _LARGEST_SIDE:
        return {"message": f"the page shows sides up to {_LARGEST_SIDE}; use the command for this"}
    return puzzle_to_json(record) | {"title": record.title or record.id}


def scan(request: Upload) -> Record:
    from gridwright.sudoku.photo.result import findings, warnings

    found = sudoku.scan(request.data, on_note=request.note)
    return puzzle_to_json(found.puzzle) | findings(found) | {"warnings": warnings(found)}


def view(request: requests.PuzzleRequest) -> Record:
    """The empty grid with its rules, and what is wrong with the digits so far."""
    puzzle = request.value()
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
        "clashes": [{"text": text, "cells": cells} for text, cells in clashes],
        "solved": is_full and not clashes,
    }


def marks(request: requests.PuzzleRequest) -> Record:
    return {"marks": Position.of(request.value()).marks}


def solve(request: requests.SolveRequest) -> Record:
    result = sudoku.solve(request.value(), **request.options())
    return {"status": result.status, "solution": result.solution, "text": verdict(result)}


def count(request: requests.PuzzleRequest) -> Record:
    result = sudoku.count(request.value(), **request.options())
    return {"status": result.status, "text": verdict(result)}


def rate(request: requests.PuzzleRequest) -> Record:
    result = sudoku.rate(request.value(), **request.options())
    return {"status": result.status, "text": result.text}


def check(request: requests.PuzzleRequest) -> Record:
    found = sudoku.check(request.value(), **request.options())
    return diagnosis_to_json(found) | {"text": report(replace(found, possible=None))}


def hint(request: requests.HintRequest) -> Record:
    return _explained(sudoku.hint(request.value(), **request.options("level")))


def explain(request: requests.HintRequest) -> Record:
    return _explained(sudoku.explain(request.value(), **request.options("level")))


def _explained(found: sudoku.Explanation) -> Record:
    return found.to_json() | {"steps": [_in_full(step) for step in found.steps]}


def _in_full(step: sudoku.Step) -> Record:
    return step.to_json() | {
        "grid": step.grid,
        "marks": step.marks,
        "area": [cell for unit in (*step.units, *step.covers) for cell in unit.cells],
        "candidates": step.candidates,
        "links": [link._asdict() for link in step.links],
    }


OPERATIONS = {
    "choices": Operation(choices, Request),
    "open": Operation(open_, Upload),
    "scan": Operation(scan, Upload, slow=True),
    "view": Operation(view, requests.PuzzleRequest),
    "marks": Operation(marks, requests.PuzzleRequest),
    "solve": Operation(solve, requests.SolveRequest),
    "count": Operation(count, requests.PuzzleRequest),
    "rate": Operation(rate, requests.PuzzleRequest),
    "check": Operation(check, requests.PuzzleRequest),
    "hint": Operation(hint, requests.HintRequest),
    "explain": Operation(explain, requests.HintRequest),
}
