"""What only the Boggle page needs: boards as text, words with their lengths, and uploads."""

from gridwright import boggle
from gridwright._limits import WORD_LIST_BYTES
from gridwright._text import Source
from gridwright.boggle.wording.choices import LANGUAGES, RULES
from gridwright.web.boggle import requests
from gridwright.web.operation import Operation, Request, Upload
from gridwright.web.replies import Record


class WordRequest(requests.BoardRequest):
    word: str


def choices(_: Request) -> Record:
    return {
        "language": {
            code: language.name for code, language in LANGUAGES.items() if language.is_bundled
        },
        "rules": {name: name.replace("-", " ").title() for name in RULES},
    }


def options(request: requests.GameRequest) -> Record:
    """Refuses bad options while their dialog is still open."""
    boggle.settings(
        request.dictionary(), **request.model_dump(include={"rules", "min_length", "q", "size"})
    )
    return {}


def open_(request: Upload) -> Record:
    return {"text": str(boggle.parse(Source.from_bytes(request.data), on_note=request.note))}


def list_(request: Upload) -> Record:
    """A word list as clean text, however it was saved."""
    text = Source.from_bytes(request.data).read(WORD_LIST_BYTES, "a word list").decode()
    return {"words": text, "count": len(boggle.Dictionary([text], on_note=request.note))}


def roll(request: requests.GameRequest) -> Record:
    return {"text": str(boggle.roll(**request.game()))}


def solve(request: requests.BoardRequest) -> Record:
    found = boggle.solve(request.board, **request.game())
    return found.to_json() | {"words": [_measured(word, request) for word in found.words]}


def word(request: WordRequest) -> Record:
    """The word as `solve` lists it, or the `reason` why it does not count."""
    verdict = boggle.check(request.board, request.word, **request.game())
    if verdict.path is None:
        return {"word": verdict.word, "reason": verdict.message}
    return _measured(boggle.Word(verdict.word, verdict.points, (verdict.path,)), request)


def build(request: requests.BuildRequest) -> Record:
    built = boggle.build(request.hide, **request.game())
    if built.board is None:
        return {"message": built.message}
    if built.message:
        request.note(built.message)
    return {"text": str(built.board), "words": [_measured(word, request) for word in built.words]}


def _measured(word: boggle.Word, request: requests.GameRequest) -> Record:
    """Its length is in letters as they are played: Füße has six."""
    return word._asdict() | {"length": len(request.dictionary().letters(word.word))}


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
