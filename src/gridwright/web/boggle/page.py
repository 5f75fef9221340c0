"""What only the Boggle page needs: boards as text, words with their lengths, and uploads."""

from gridwright import boggle
from gridwright._deadline import Deadline
from gridwright._limits import WORD_LIST_BYTES
from gridwright._text import Source
from gridwright.boggle.game import Game, game_for
from gridwright.boggle.judging.verdicts import Referee
from gridwright.boggle.reading.board_files import read_board
from gridwright.boggle.rules import RULES
from gridwright.boggle.showing.answers import found_to_json
from gridwright.boggle.vocabulary.languages import LANGUAGES
from gridwright.web.boggle import requests
from gridwright.web.operation import Operation, Request, Upload
from gridwright.web.replies import Record


class WordRequest(requests.BoardRequest):
    word: str


def choices(_: Request) -> Record:
    return {
        "language": {code: language.name for code, language in LANGUAGES.items()},
        "rules": {name: name.replace("-", " ").title() for name in RULES},
    }


def options(request: requests.GameRequest) -> Record:
    """Refuses bad options while their dialog is still open."""
    _game(request)
    return {}


def open_(request: Upload) -> Record:
    return {"text": str(read_board(Source.from_bytes(request.data), on_note=request.note))}


def list_(request: Upload) -> Record:
    """A word list as clean text, however it was saved."""
    text = Source.from_bytes(request.data).read(WORD_LIST_BYTES, "a word list").decode()
    return {"words": text, "count": len(boggle.Dictionary([text], on_note=request.note))}


def roll(request: requests.GameRequest) -> Record:
    return {"text": str(boggle.roll(**request.game()))}


def solve(request: requests.BoardRequest) -> Record:
    found, game = boggle.solve(request.board, **request.game()), _game(request)
    return found_to_json(found) | {"words": [_measured(word, game) for word in found.words]}


def word(request: WordRequest) -> Record:
    """The word as `solve` lists it, or the `reason` why it does not count."""
    game = _game(request)
    referee = Referee(game, game.board(request.board), Deadline(request.timeout))
    verdict = referee.rule_on(request.word)
    if verdict.path is None:
        return {"word": verdict.word, "reason": verdict.message}
    return _measured(boggle.Word(verdict.word, verdict.points, (verdict.path,)), game)


def build(request: requests.BuildRequest) -> Record:
    built = boggle.build(request.hide, **request.game())
    if built.board is None:
        return {"message": built.message}
    if built.message:
        request.note(built.message)
    game = _game(request)
    return {"text": str(built.board), "words": [_measured(word, game) for word in built.words]}


def _game(request: requests.GameRequest) -> Game:
    chosen = request.model_dump(include={"rules", "min_length", "q", "size"})
    return game_for(request.dictionary(), **chosen)


def _measured(word: boggle.Word, game: Game) -> Record:
    """Its length is in letters as they are played: Füße has six."""
    return word._asdict() | {"length": len(game.letters(word.word))}


OPERATIONS = {
    "choices": Operation(choices, Request),
    "options": Operation(options, requests.GameRequest),
    "open": Operation(open_, Upload),
    "list": Operation(list_, Upload),
    "roll": Operation(roll, requests.GameRequest),
    "solve": Operation(solve, requests.BoardRequest),
    "word": Operation(word, WordRequest),
    "build": Operation(build, requests.BuildRequest, slow=True),
}
