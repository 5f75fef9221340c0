"""The routes under /api/boggle/, one for each command."""

from gridwright import boggle
from gridwright.web.boggle import requests, shapes
from gridwright.web.operation import Operation
from gridwright.web.replies import Record


def solve(request: requests.SolveRequest) -> Record:
    """Every word on the board: longest first, then in alphabetical order."""
    return boggle.solve(request.board, **request.game("paths")).to_json()


def roll(request: requests.RollRequest) -> Record:
    """A board from the dice."""
    return {"board": list(boggle.roll(**request.game("dice", "min_words", "max_words", "seed")))}


def judge(request: requests.JudgeRequest) -> Record:
    """A verdict on each word of each player, the scores, and what everyone missed."""
    return boggle.judge(request.board, request.players, **request.game()).to_json()


def best(request: requests.BestRequest) -> Record:
    """The richest board that a search finds within its steps, or else its time."""
    options = request.game("dice", "objective", "steps", "seed")
    del options["on_note"]  # it guesses nothing
    return boggle.best(**options).to_json()


def build(request: requests.BuildRequest) -> Record:
    """A board that holds all the given words: found, proved impossible, or undecided."""
    return boggle.build(request.hide, **request.game("seed")).to_json()


OPERATIONS = {
    "solve": Operation(solve, requests.SolveRequest, shapes.BoggleFound),
    "roll": Operation(roll, requests.RollRequest, shapes.BoggleBoard),
    "judge": Operation(judge, requests.JudgeRequest, shapes.BoggleRound),
    "best": Operation(best, requests.BestRequest, shapes.BoggleBest, slow=True),
    "build": Operation(build, requests.BuildRequest, shapes.BoggleBuilt, slow=True),
}
