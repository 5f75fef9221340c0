"""What only the Boggle page needs: boards as text, words with their lengths, and uploads."""

from collections.abc import Iterable

from gridwright import boggle
from gridwright._limits import WORD_LIST_BYTES
from gridwright._text import Source
from gridwright.boggle.wording.choices import LANGUAGES, RULES, language_named
from gridwright.boggle.wording.hint_lines import hint_lines
from gridwright.web.boggle import requests
from gridwright.web.operation import Operation
from gridwright.web.pictures import PictureRequest, readings
from gridwright.web.replies import Record
from gridwright.web.request import Request, Upload


class WordRequest(requests.BoardRequest):
    word: str


class ListRequest(requests.GameRequest):
    data: bytes
    charset: str | None = None


def choices(_: Request) -> Record:
    return {
        "language": {
            code: language.name + ("" if language.is_bundled else " (with your own list)")
            for code, language in LANGUAGES.items()
        },
        "rules": {name: name.replace("-", " ").title() for name in RULES},
    }


def options(request: requests.GameRequest) -> Record:
    """Refuses bad options while their dialog is still open."""
    boggle.settings(request.dictionary(), **request.values("rules", "min_length", "q", "size"))
    return {}


def open_(request: Upload) -> Record:
    board = boggle.parse(Source.from_bytes(request.data), on_note=request.note)
    return {"text": str(board), "hidden": board.hidden}


def scan(request: PictureRequest) -> Record:
    [found] = readings(request, lambda **keywords: [boggle.scan(**keywords)])
    return {"scans": [{**found, "text": str(boggle.Board(found["board"]))}]}


def list_(request: ListRequest) -> Record:
    """A word list as clean text, however it was saved in its language."""
    language = language_named(request.language)
    source = Source.from_bytes(request.data)
    source.decoded_as(request.charset, code_page=language.code_page, on_note=request.note)
    text = source.read(WORD_LIST_BYTES, "a word list").decode()
    words = boggle.Dictionary([text], language=language.code, on_note=request.note)
    return {"words": text, "count": len(words)}


def roll(request: requests.RollRequest) -> Record:
    return {"text": str(boggle.roll(**request.game("avoid")))}


def solve(request: requests.BoardRequest) -> Record:
    found = boggle.solve(request.played(), **request.game())
    words = _measured(found.words, request)
    return {
        "board": list(found.board),
        "count": found.count,
        "points": found.points,
        "words": words,
    }


def word(request: WordRequest) -> Record:
    """The word as `solve` lists it, or the `reason` why it does not count."""
    verdict = boggle.check(request.played(), request.word, **request.game())
    if verdict.path is None:
        return {"word": verdict.word, "reason": verdict.message}
    return _measured([boggle.Word(verdict.word, verdict.points, (verdict.path,))], request)[0]


def hint(request: requests.HintRequest) -> Record:
    found = boggle.hint(request.played(), request.found, **request.game("level"))
    return found.to_json() | {"lines": list(hint_lines(found))}


def build(request: requests.BuildRequest) -> Record:
    built = boggle.build(request.hide, **request.game("disjoint", "avoid"))
    if built.board is None:
        return {"message": built.message}
    if built.message:
        request.note(built.message)
    words = _measured(built.words, request)
    return {"text": str(built.board), "hidden": built.board.hidden, "words": words}


def _measured(words: Iterable[boggle.Word], request: requests.GameRequest) -> list[Record]:
    """A length is in letters as they are played: Füße has six."""
    letters = request.dictionary().letters
    return [
        {"word": word, "points": points, "paths": paths, "length": len(letters(word))}
        for word, points, paths in words
    ]


OPERATIONS = {
    "choices": Operation(choices, Request),
    "options": Operation(options, requests.GameRequest),
    "open": Operation(open_, Upload),
    "scan": Operation(scan, PictureRequest, slow=True),
    "list": Operation(list_, ListRequest),
    "roll": Operation(roll, requests.RollRequest),
    "solve": Operation(solve, requests.BoardRequest),
    "word": Operation(word, WordRequest),
    "hint": Operation(hint, requests.HintRequest),
    "build": Operation(build, requests.BuildRequest, slow=True),
}
