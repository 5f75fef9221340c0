"""What can be asked about Boggle. The keys are named as the command's flags."""

from functools import lru_cache
from typing import Annotated, Any, Literal

from gridwright import boggle
from gridwright.boggle.wording.choices import DICE_NAMES, LANGUAGES, Q_MODES, RULES
from gridwright.errors import OptionError, quote
from gridwright.web.forms import MismatchError
from gridwright.web.printing import PageRequest
from gridwright.web.request import SEED, OneOf, Request, key

Words = str | list[str]
Dice = Annotated[str, OneOf(DICE_NAMES)]
Avoid = Literal["rude"] | list[str] | None
_AVOID = key(None, description="Words that no path may spell.")


def _names_no_file(rules: object) -> None:
    """The library would take any other name for the path of a file."""
    if isinstance(rules, str) and rules not in RULES:
        cause = f"there are no rules named {quote(rules)}; choose from {', '.join(RULES)}"
        raise MismatchError(f"Value error, {cause}")


class GameRequest(Request):
    language: Annotated[str, OneOf(LANGUAGES)] = "en"
    words: Words | None = key(None, description="A word list itself: a list, or one a line.")
    common: bool = key(False, description="Keep to words that most readers know.")
    add: Words = key([], description="Words to add to the list.")
    remove: Words = key([], description="Words to take out of the list.")
    keep_letters: str | None = key(None, description='Letters that keep their accents, or "all".')
    rules: Annotated[str, OneOf(RULES)] | dict[str, Any] = key(
        "classic",
        description="An edition, or an object with the keys of a rules file.",
        check=_names_no_file,
    )
    min_length: int | None = None
    q: Annotated[str, OneOf(Q_MODES)] | None = None
    size: str | int | None = key(None, description='Rows and columns, as "4x5", or a side.')

    def dictionary(self) -> boggle.Dictionary:
        if self.common and self.words is not None:
            raise OptionError('"common" needs the bundled list, so it cannot go with "words"')
        words = None if self.words is None else _text(self.words)
        changes = _text(self.add), _text(self.remove)
        dictionary, notes = _dictionary(
            self.language, self.keep_letters, self.common, words, *changes
        )
        for note in notes:
            self.note(note)
        return dictionary

    def game(self, *names: str) -> dict[str, Any]:
        """The keywords that every Boggle call takes, and these fields."""
        options = self.options("rules", "min_length", "q", "size", *names)
        return options | {"dictionary": self.dictionary(), "on_note": self.note}


def _text(words: Words) -> str:
    return words if isinstance(words, str) else "\n".join(words)


@lru_cache(maxsize=1)
def _dictionary(
    language: str, keep_letters: str | None, common: bool, words: str | None, add: str, remove: str
) -> tuple[boggle.Dictionary, list[str]]:
    """The same list comes with every word of a round."""
    notes: list[str] = []
    options: dict[str, Any] = {
        "language": language,
        "keep_letters": keep_letters,
        "add": [add],
        "remove": [remove],
        "on_note": notes.append,
    }
    if words is None:
        return boggle.Dictionary.bundled(common=common, **options), notes
    return boggle.Dictionary([words], **options), notes


class BoardRequest(GameRequest):
    board: str | list[str] | list[list[str]] | dict[str, Any] = key(
        description='Text such as "arm/bes/nim", rows as strings or as lists of tiles, '
        'or a record with a "board", such as the reply of build.'
    )
    hidden: list[str] | None = key(None, description="A built board's words, which count on it.")

    def played(self) -> object:
        """The board, with its hidden words."""
        if not self.hidden:
            return self.board
        board = boggle.settings(self.dictionary(), q="plain", size=self.size).board(
            self.board, self.note
        )
        return boggle.Board(board, hidden=self.hidden)


class SolveRequest(BoardRequest):
    paths: Literal["one", "all"] = "one"


class HintRequest(BoardRequest):
    found: Words = key([], description="The words found so far, as typed.")
    level: Literal[1, 2, 3] = 1


class JudgeRequest(BoardRequest):
    players: dict[str, Words] = key(description="Each player's words as typed, by name.")


class PrintRequest(PageRequest, BoardRequest):
    pass


class RollRequest(GameRequest):
    dice: Dice | None = None
    min_words: int | None = None
    max_words: int | None = None
    avoid: Avoid = _AVOID
    seed: int | None = SEED


class BestRequest(GameRequest):
    dice: Dice | None = None
    objective: Literal["points", "words"] = "points"
    steps: int | None = key(None, description="A budget with which a seed repeats exactly.")
    target: int | None = key(None, description="Stop early at so many points, or words.")
    avoid: Avoid = _AVOID
    seed: int | None = SEED


class BuildRequest(GameRequest):
    hide: Words = key(description="The words that the board must hold.")
    disjoint: bool = key(False, description="Cover the board, each tile in exactly one word.")
    avoid: Avoid = _AVOID
    seed: int | None = SEED
