"""What the calls give back."""

from typing import Literal, NamedTuple

from gridwright.boggle.model.board import Board, Path


class Word(NamedTuple):
    """A word in its true spelling. A path is its cells in order, each (row, column) from 0."""

    word: str
    points: int
    paths: tuple[Path, ...]


class Score(NamedTuple):
    count: int  # type: ignore[assignment]
    points: int


class Verdict(NamedTuple):
    """`word` is the list's spelling, where it has one. `path` is given for a valid word."""

    word: str
    points: int
    status: Literal[
        "scored", "shared", "repeat", "not-letters", "too-short", "not-in-list", "not-on-board"
    ]
    message: str | None = None
    path: Path | None = None

    def to_json(self) -> dict[str, object]:
        return self._asdict()


class Player(NamedTuple):
    """`words` has a verdict for each word, in the order of the player's list."""

    name: str
    points: int
    words: tuple[Verdict, ...]

    def to_json(self) -> dict[str, object]:
        return {**self._asdict(), "words": [verdict.to_json() for verdict in self.words]}


class Round(NamedTuple):
    """`missed` has every word that nobody found, those that pay most first."""

    board: Board
    players: tuple[Player, ...]
    missed: tuple[Word, ...]

    @property
    def winners(self) -> tuple[str, ...]:
        """The names of those with the most points."""
        most = max(player.points for player in self.players)
        return tuple(player.name for player in self.players if player.points == most)

    def to_json(self) -> dict[str, object]:
        return {
            "board": list(self.board),
            "players": [player.to_json() for player in self.players],
            "winners": self.winners,
            "missed": [word._asdict() for word in self.missed],
        }


class Best(NamedTuple):
    """The best board that a search met in so many steps. There may be a better one."""

    board: Board
    count: int  # type: ignore[assignment]
    points: int
    steps: int

    def to_json(self) -> dict[str, object]:
        return {**self._asdict(), "board": list(self.board)}


class Built(NamedTuple):
    """`words` has each given word with a path. `message` says why there is no board, or doubt."""

    status: Literal["found", "none", "timeout"]
    board: Board | None = None
    words: tuple[Word, ...] = ()
    message: str | None = None

    def to_json(self) -> dict[str, object]:
        return {
            **self._asdict(),
            "board": self.board and list(self.board),
            "words": [word._asdict() for word in self.words],
        }
