"""The routes under /api/sudoku/, one for each command."""

from gridwright import sudoku
from gridwright.web.operation import Operation
from gridwright.web.pictures import PictureRequest
from gridwright.web.printing import MEDIA_TYPES
from gridwright.web.replies import TEXT, Record, Reply
from gridwright.web.request import Request
from gridwright.web.sudoku import requests


def solve(request: requests.SolveRequest) -> Record:
    """A solution and whether it is the only one, or the verdict that there is none."""
    options = request.options("first", "engine", "encoding")
    return sudoku.solve(request.value(), **options).to_json()


def count(request: requests.CountRequest) -> Record:
    """How many solutions there are, up to the limit."""
    options = request.options("limit", "engine", "encoding")
    return sudoku.count(request.value(), **options).to_json()


def check(request: requests.CheckRequest) -> Record:
    """Whether there is exactly one solution, and how to mend the puzzle if not."""
    return sudoku.check(request.value(), **request.options("engine")).to_json()


def analyse(request: requests.AnalyseRequest) -> Record:
    """The setter's report: the count, the possible digits, and what could go, help or clash."""
    return sudoku.analyse(request.value(), **request.options("limit")).to_json()


def encode(request: requests.EncodeRequest) -> Reply:
    """The puzzle's formula as DIMACS."""
    return Reply(sudoku.encode(request.value(), **request.options("encoding")).encode(), TEXT)


def decode(request: requests.DecodeRequest) -> Record:
    """The grid that a SAT solver's answer stands for."""
    options = request.options("encoding")
    return sudoku.decode(request.value(), request.answer, **options).to_json()


def compare(request: requests.CompareRequest) -> Record:
    """What each solver takes on each encoding of the puzzle. The trials share the time."""
    seconds = request.timeout and request.timeout / (request.trials() + 1)  # one for the verdict
    return sudoku.compare(
        request.value(), encoding=request.encoding, solver=request.solvers(), timeout=seconds
    ).to_json()


def hint(request: requests.HintRequest) -> Record:
    """The easiest next step, given the player's entries and candidates."""
    return sudoku.hint(
        request.value(), **request.options("level", "techniques", "marks", "all")
    ).to_json()


def explain(request: requests.ExplainRequest) -> Record:
    """Every step to the solution."""
    return sudoku.explain(
        request.value(), **request.options("level", "techniques", "marks")
    ).to_json()


def rate(request: requests.RateRequest) -> Record:
    """How hard the puzzle is, by the hardest technique that it needs."""
    return sudoku.rate(request.value(), **request.options("techniques", "pearl")).to_json()


def techniques(_: Request) -> Record:
    """The techniques that hints, explanations and ratings can use."""
    return {"techniques": [technique.to_json() for technique in sudoku.techniques()]}


def generate(request: requests.GenerateRequest) -> Record:
    """A new puzzle and its only solution."""
    return sudoku.generate(**request.values(*request.keys())).to_json()


def convert(request: requests.ConvertRequest) -> Reply:
    """The puzzle in another format, as the command prints it."""
    text = sudoku.write(request.value(), format=request.format, on_note=request.note)
    return Reply(text.encode(), TEXT)


def canonical(request: requests.PuzzleRequest) -> Record:
    """The least form of a plain 9x9, which all its disguises share."""
    return sudoku.canonical(request.value()).to_json()


def disguise(request: requests.DisguiseRequest) -> Record:
    """A random puzzle that is equivalent to this one."""
    return sudoku.disguise(request.value(), seed=request.seed)[0].to_json()


def print_(request: requests.PrintRequest) -> Reply:
    """The puzzle as a PDF, an SVG or a PNG."""
    return request.printed(sudoku, request.value())


def scan(request: PictureRequest) -> Record:
    """The 9x9 in a photo, a screenshot or a PDF: its clues, and the player's entries."""
    return sudoku.scan(**request.reading()).to_json()


def scan_all(request: PictureRequest) -> Record:
    """Every 9x9 in the picture, in reading order, on all of its pages or on one."""
    found = sudoku.scan_all(**request.reading())
    return {"scans": [each.to_json() | {"page": each.page} for each in found]}


OPERATIONS = {
    "solve": Operation(solve, requests.SolveRequest),
    "count": Operation(count, requests.CountRequest),
    "check": Operation(check, requests.CheckRequest),
    "analyse": Operation(analyse, requests.AnalyseRequest),
    "encode": Operation(encode, requests.EncodeRequest, ("text/plain",)),
    "decode": Operation(decode, requests.DecodeRequest),
    "compare": Operation(compare, requests.CompareRequest, slow=True),
    "hint": Operation(hint, requests.HintRequest),
    "explain": Operation(explain, requests.ExplainRequest),
    "rate": Operation(rate, requests.RateRequest),
    "techniques": Operation(techniques, Request),
    "generate": Operation(generate, requests.GenerateRequest),
    "convert": Operation(convert, requests.ConvertRequest, ("text/plain",)),
    "canonical": Operation(canonical, requests.PuzzleRequest),
    "disguise": Operation(disguise, requests.DisguiseRequest),
    "print": Operation(print_, requests.PrintRequest, MEDIA_TYPES, slow=True),
    "scan": Operation(scan, PictureRequest, slow=True),
    "scan_all": Operation(scan_all, PictureRequest, slow=True),
}
