"""What the calls give back."""

from typing import Any, Literal, NamedTuple, Self

from gridwright.boggle.model.board import Board, Path
from gridwright.errors import printable


class Word(NamedTuple):
    """A word in its true spelling. A path is its cells in order, each (row, column) from 0."""

    word: str
    points: int
    paths: tuple[Path, ...]


class Score(NamedTuple):
    count: int  # type: ignore[assignment]
    points: int


class _Ruling(NamedTuple):
    word: str
    points: int
    status: Literal[
        "scored", "shared", "repeat", "not-letters", "too-short", "not-in-list", "not-on-board"
    ]
    message: str | None = None
    path: Path | None = None


class Verdict(_Ruling):
    """`word` is the list's spelling, where it has one. `path` is given for a valid word."""

    typed: str = ""
    """The word as the player typed it. It is no field, so that a verdict unpacks into five."""

    @property
    def text(self) -> str:
        return printable(f"{self.word}: {self.message or counted(self.points, 'point')}")

    def to_json(self) -> dict[str, object]:
        return {**self._asdict(), "typed": self.typed}

    def _but(self, **changes: Any) -> Self:
        changed = self._replace(**changes)
        changed.typed = self.typed
        return changed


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

    @property
    def text(self) -> str:
        *others, last = map(printable, self.winners)
        points = counted(max(player.points for player in self.players), "point")
        if others:
            return f"{', '.join(others)} and {last} tie with {points}."
        return f"{last} wins with {points}."

    def to_json(self) -> dict[str, object]:
        return {
            **self.board._to_json(),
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

    @property
    def text(self) -> str:
        return (
            f"{totals(self.count, self.points)}: the best found in {counted(self.steps, 'step')}. "
            "There may be a better board."
        )

    def to_json(self) -> dict[str, object]:
        return {**self._asdict(), "board": list(self.board)}


class Built(NamedTuple):
    """`words` has each given word with a path. `message` says why there is no board, or doubt."""

    status: Literal["found", "none", "timeout"]
    board: Board | None = None
    words: tuple[Word, ...] = ()
    message: str | None = None

    @property
    def hidden(self) -> tuple[str, ...]:
        return tuple(word.word for word in self.words)

    @property
    def text(self) -> str:
        return "\n".join(str(part) for part in (self.board, self.message) if part)

    def to_json(self) -> dict[str, object]:
        return {
            **self._asdict(),
            "board": self.board and list(self.board),
            "words": [word._asdict() for word in self.words],
            "hidden": list(self.hidden),
        }


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def totals(count: int, points: int) -> str:
    return f"{counted(count, 'word')}, {counted(points, 'point')}"
