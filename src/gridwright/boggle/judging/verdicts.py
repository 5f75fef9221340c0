"""Whether one word counts on a board, and if not, why."""

from typing import Literal, NamedTuple

from gridwright._deadline import Deadline
from gridwright._native import boggle as native
from gridwright._text import clean_text
from gridwright.boggle.board import WILDCARD, Board
from gridwright.boggle.game import Game, Path
from gridwright.boggle.vocabulary.languages import is_letter
from gridwright.errors import WordListError, quote

Status = Literal[
    "scored", "shared", "repeat", "not-letters", "too-short", "not-in-list", "not-on-board"
]


class Verdict(NamedTuple):
    """`word` is the list's spelling, where it has one. `path` is given for a valid word."""

    word: str
    points: int
    status: Status
    message: str | None = None
    path: Path | None = None

    def to_json(self) -> dict[str, object]:
        return self._asdict()


class Referee:
    """Rules on words by the same list, minimum and paths as the word finder."""

    def __init__(self, game: Game, board: Board, deadline: Deadline) -> None:
        self._game = game
        self._board = board
        self._deadline = deadline
        self._layout = native.Layout(game.native_board(board))

    def rule_on(self, typed: str) -> Verdict:
        if not isinstance(typed, str):
            raise WordListError(f"a word is a string, not {quote(typed)}")
        game, typed = self._game, clean_text(typed).strip()
        letters = game.language.fold(typed)
        if not letters:
            return Verdict(typed, 0, "not-letters", f"not a word: {why_not_letters(typed)}")
        listed = game.dictionary.spelling(typed)
        word = listed or typed.lower()
        if len(letters) < game.min_length:
            return Verdict(word, 0, "too-short", f"too short: under {game.min_length} letters")
        if listed is None:
            return Verdict(word, 0, "not-in-list", "not in the word list")
        if traced := self._trace(letters):
            return Verdict(word, traced[0], "scored", None, traced[1])
        return Verdict(word, 0, "not-on-board", f"not on the board: {self._obstacle(letters)}")

    def _trace(self, letters: str) -> tuple[int, Path] | None:
        spelled = self._game.letters(letters)
        return self._game.native.trace(self._layout, spelled, self._deadline.remaining)

    def _obstacle(self, letters: str) -> str:
        printed = (tile.partition(":")[0] for tile in self._board._kinds)
        faces = {self._game.language.fold(face) or face for face in printed}
        shown = "".join(faces) + "u" * ("q" in faces and self._game.q != "plain")
        absent = [letter for letter in letters if letter not in shown]
        if absent and WILDCARD not in faces:
            return f"there is no {absent[0].upper()}"
        lengths = range(len(letters) - 1, 0, -1)
        reached = next((length for length in lengths if self._trace(letters[:length])), 0)
        start, following = letters[:reached].upper(), letters[reached].upper()
        if faces.isdisjoint((letters[reached], WILDCARD)):
            return f"{following} is only on a tile with other letters"
        return f"no unused {following} touches the end of {start}"


def why_not_letters(word: str) -> str:
    stray = next((character for character in word if not is_letter(character)), None)
    if stray is None:
        return "it has no letters"
    return f"{quote(stray)} is {'a digit, ' if stray.isdigit() else ''}not a letter"
