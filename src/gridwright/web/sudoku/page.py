"""What only the Sudoku page needs: drawings, the library's wording, and steps in full."""

from dataclasses import replace
from itertools import islice

from gridwright import sudoku
from gridwright._text import Source
from gridwright.errors import InputError
from gridwright.sudoku import wording
from gridwright.web.operation import Operation, Request, Upload
from gridwright.web.replies import Record
from gridwright.web.sudoku import requests

_MOST_PUZZLES = 200
_LARGEST_SIDE = 64
"""Past this a browser takes seconds over each digit."""


def choices(_: Request) -> Record:
    return {
        "size": wording.SIZES,
        "difficulty": wording.DIFFICULTIES,
        "variant": wording.VARIANTS,
        "symmetry": list(wording.SYMMETRIES),
    }


def open_(request: Upload) -> Record:
    """The first puzzles of a file or of pasted text. A bad one is its message."""
    records = sudoku.read(Source.from_bytes(request.data), on_note=request.note).each()
    puzzles = [_opened(record) for record in islice(records, _MOST_PUZZLES)]
    if len(puzzles) == _MOST_PUZZLES and next(records, None) is not None:
        request.note(f"only the first {_MOST_PUZZLES} puzzles were opened")
    return {"puzzles": puzzles}


def _opened(record: sudoku.Puzzle | InputError) -> Record:
    if isinstance(record, InputError):
        return {"message": str(record)}
    if record.size > _LARGEST_SIDE:
        return {"message": f"the page shows sides up to {_LARGEST_SIDE}; use the command for this"}
    return wording.puzzle_to_json(record) | {"title": record.title or record.id}


def scan(request: Upload) -> Record:
    found = sudoku.scan(request.data, on_note=request.note)
    return found.to_json() | {"warnings": found.warnings}


def view(request: requests.PuzzleRequest) -> Record:
    return wording.grid_view(request.value())


def marks(request: requests.PuzzleRequest) -> Record:
    return wording.marks_view(request.value())


def solve(request: requests.SolveRequest) -> Record:
    result = sudoku.solve(request.value(), **request.options())
    return {"status": result.status, "solution": result.solution, "text": wording.verdict(result)}


def count(request: requests.PuzzleRequest) -> Record:
    result = sudoku.count(request.value(), **request.options())
    return {"status": result.status, "text": wording.verdict(result)}


def rate(request: requests.PuzzleRequest) -> Record:
    result = sudoku.rate(request.value(), **request.options())
    return {"status": result.status, "text": result.text}


def check(request: requests.PuzzleRequest) -> Record:
    found = sudoku.check(request.value(), **request.options())
    return found.to_json() | {"text": replace(found, possible=None).text}


def hint(request: requests.ExplainRequest) -> Record:
    return wording.explanation_view(
        sudoku.hint(request.value(), **request.options("level", "techniques", "marks"))
    )


def explain(request: requests.ExplainRequest) -> Record:
    return wording.explanation_view(
        sudoku.explain(request.value(), **request.options("level", "techniques", "marks"))
    )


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
    "hint": Operation(hint, requests.ExplainRequest),
    "explain": Operation(explain, requests.ExplainRequest),
}
