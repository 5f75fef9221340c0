"""What only the Sudoku page needs: drawings, the library's wording, and steps in full."""

from itertools import islice
from typing import Any

from gridwright import sudoku
from gridwright._text import Source
from gridwright.errors import InputError
from gridwright.sudoku import variants, wording
from gridwright.web.operation import Operation
from gridwright.web.pictures import PictureRequest, readings
from gridwright.web.replies import Record
from gridwright.web.request import Request, Upload
from gridwright.web.sudoku import requests

_MOST_PUZZLES = 200
_LARGEST_SIDE = 64
"""Past this a browser takes seconds over each digit."""
_SOLUTIONS_COUNTED = 10_000
_SECONDS_TO_ANALYSE = 2.0
"""The editor asks after every change, so it takes an estimate rather than wait."""


class OpenRequest(Request):
    data: bytes
    from_format: str | None = None
    charset: str | None = None


def choices(_: Request) -> Record:
    return {
        "size": wording.SIZES,
        "difficulty": wording.DIFFICULTIES,
        "variant": wording.VARIANTS,
        "symmetry": list(wording.SYMMETRIES),
        "from_format": {name: each.description for name, each in wording.INPUT_FORMATS.items()},
        "rules": [variants.describe(kind) for kind in variants.RULES.values()],
        "techniques": [each.to_json() | {"title": each.title} for each in sudoku.techniques()],
    }


def open_as(request: OpenRequest) -> Record:
    return open_(request, **request.values("from_format", "charset"))


def open_(request: Upload | OpenRequest, **options: Any) -> Record:
    """The first puzzles of a file or of pasted text. A bad one is its message."""
    records = sudoku.read(Source.from_bytes(request.data), **options, on_note=request.note).each()
    puzzles = [_opened(record) for record in islice(records, _MOST_PUZZLES)]
    if len(puzzles) == _MOST_PUZZLES and next(records, None) is not None:
        request.note(f"only the first {_MOST_PUZZLES} puzzles were opened")
    return {"puzzles": puzzles}


def _opened(record: sudoku.Puzzle | InputError) -> Record:
    if isinstance(record, InputError):
        return {"message": str(record).replace("--from", "Format, under Open,")}
    if record.size > _LARGEST_SIDE:
        return {"message": f"the page shows sides up to {_LARGEST_SIDE}; use the command for this"}
    return wording.puzzle_view(record)


def scan(request: PictureRequest) -> Record:
    return {"scans": readings(request, sudoku.scan_all)}


def view(request: requests.PuzzleRequest) -> Record:
    return wording.grid_view(request.value())


def marks(request: requests.PuzzleRequest) -> Record:
    return wording.marks_view(request.value())


def validate(request: requests.PuzzleRequest) -> Record:
    """Refuses a rule that the editor should not add."""
    return wording.puzzle_view(request.value())


def solve(request: requests.SolveRequest) -> Record:
    return wording.solve_report(sudoku.solve(request.value(), **request.options()))


def count(request: requests.PuzzleRequest) -> Record:
    result = sudoku.count(request.value(), **request.options())
    return wording.text_report(result.status, wording.verdict(result))


def rate(request: requests.PuzzleRequest) -> Record:
    result = sudoku.rate(request.value(), **request.options())
    return wording.text_report(result.status, result.text)


def check(request: requests.PuzzleRequest) -> Record:
    return wording.check_report(sudoku.check(request.value(), **request.options()))


def analyse(request: requests.PuzzleRequest) -> Record:
    request.timeout = min(request.timeout or _SECONDS_TO_ANALYSE, _SECONDS_TO_ANALYSE)
    return review(request)


def review(request: requests.PuzzleRequest) -> Record:
    found = sudoku.analyse(request.value(), limit=_SOLUTIONS_COUNTED, **request.options())
    return wording.analysis_report(found)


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
    "open-as": Operation(open_as, OpenRequest),
    "scan": Operation(scan, PictureRequest, slow=True),
    "view": Operation(view, requests.PuzzleRequest),
    "marks": Operation(marks, requests.PuzzleRequest),
    "validate": Operation(validate, requests.PuzzleRequest),
    "analyse": Operation(analyse, requests.PuzzleRequest, slow=True),
    "review": Operation(review, requests.PuzzleRequest, slow=True),
    "solve": Operation(solve, requests.SolveRequest),
    "count": Operation(count, requests.PuzzleRequest),
    "rate": Operation(rate, requests.PuzzleRequest),
    "check": Operation(check, requests.PuzzleRequest),
    "hint": Operation(hint, requests.ExplainRequest),
    "explain": Operation(explain, requests.ExplainRequest),
}
