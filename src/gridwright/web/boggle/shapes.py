"""The shapes of the replies about Boggle, which are the command's JSON records."""

from typing import Literal

from gridwright.web.shapes import Noted, Shape

Tiles = list[list[str]]
Path = list[tuple[int, int]]


class BoggleBoard(Noted):
    """A board is rows of lower-case tiles. A path is rows and columns, which count from 0."""

    board: Tiles


class Word(Shape):
    word: str
    points: int
    paths: list[Path]


class PlayedBoard(BoggleBoard):
    hidden: list[str] | None = None


class BoggleFound(PlayedBoard):
    count: int
    points: int
    words: list[Word]


class Verdict(Shape):
    word: str
    points: int
    status: Literal[
        "scored", "shared", "repeat", "not-letters", "too-short", "not-in-list", "not-on-board"
    ]
    message: str | None
    path: Path | None
    typed: str


class Clue(Shape):
    start: str
    length: int


class BoggleHint(BoggleBoard):
    """`starts` and `used_up` come from level 2 on, and `clues` at level 3."""

    level: int
    remaining: int
    by_length: dict[str, int]
    rejected: list[str]
    reasons: list[str]
    text: str
    starts: list[list[int]] | None = None
    used_up: list[tuple[int, int]] | None = None
    clues: list[Clue] | None = None


class Player(Shape):
    name: str
    points: int
    words: list[Verdict]


class BoggleRound(PlayedBoard):
    players: list[Player]
    winners: list[str]
    missed: list[Word]


class BoggleBest(BoggleBoard):
    count: int
    points: int
    steps: int


class BoggleBuilt(Noted):
    status: Literal["found", "none", "timeout"]
    board: Tiles | None
    words: list[Word]
    message: str | None
    hidden: list[str]


class BoggleScan(BoggleBoard):
    doubtful: list[tuple[int, int]]


REPLIES: dict[str, type[Shape]] = {
    "solve": BoggleFound,
    "roll": BoggleBoard,
    "hint": BoggleHint,
    "judge": BoggleRound,
    "best": BoggleBest,
    "build": BoggleBuilt,
    "scan": BoggleScan,
}
