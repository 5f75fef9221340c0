"""The routes under /api/boggle/, one for each command."""

from gridwright import boggle
from gridwright.web.boggle import requests
from gridwright.web.operation import Operation
from gridwright.web.pictures import PictureRequest
from gridwright.web.printing import MEDIA_TYPES
from gridwright.web.replies import Record, Reply


def solve(request: requests.SolveRequest) -> Record:
    """Every word on the board: longest first, then in alphabetical order."""
    return boggle.solve(request.played(), **request.game("paths")).to_json()


def roll(request: requests.RollRequest) -> Record:
    """A board from the dice."""
    return {
        "board": list(
            boggle.roll(**request.game("dice", "min_words", "max_words", "avoid", "seed"))
        )
    }


def hint(request: requests.HintRequest) -> Record:
    """What is left to find beside the words found so far. It never names a word."""
    return boggle.hint(request.played(), request.found, **request.game("level")).to_json()


def judge(request: requests.JudgeRequest) -> Record:
    """A verdict on each word of each player, the scores, and what everyone missed."""
    return boggle.judge(request.played(), request.players, **request.game()).to_json()


def best(request: requests.BestRequest) -> Record:
    """The richest board that a search finds within its steps, or else its time."""
    options = request.game("dice", "objective", "steps", "target", "avoid", "seed")
    return boggle.best(**options).to_json()


def build(request: requests.BuildRequest) -> Record:
    """A board that holds all the given words: found, proved impossible, or undecided."""
    return boggle.build(request.hide, **request.game("disjoint", "avoid", "seed")).to_json()


def print_(request: requests.PrintRequest) -> Reply:
    """The board as a PDF, an SVG or a PNG."""
    options = request.game()
    # Read here, since a list of rows would be taken for a list of boards.
    settings = boggle.settings(options["dictionary"], **request.values("rules", "q", "size"))
    board = settings.board(request.played(), request.note)
    return request.printed(boggle, board, **options)


def scan(request: PictureRequest) -> Record:
    """The board in a screenshot, a straight photo or a PDF, and its doubtful tiles."""
    return boggle.scan(**request.reading()).to_json()


OPERATIONS = {
    "solve": Operation(solve, requests.SolveRequest),
    "roll": Operation(roll, requests.RollRequest),
    "hint": Operation(hint, requests.HintRequest),
    "judge": Operation(judge, requests.JudgeRequest),
    "best": Operation(best, requests.BestRequest, slow=True),
    "build": Operation(build, requests.BuildRequest, slow=True),
    "print": Operation(print_, requests.PrintRequest, MEDIA_TYPES, slow=True),
    "scan": Operation(scan, PictureRequest, slow=True),
}
