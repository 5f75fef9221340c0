"""What can be asked about Boggle. The keys are named as the command's flags."""

from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import Field

from gridwright import boggle
from gridwright.errors import OptionError
from gridwright.web.operation import Request, Seed, one_of

Words = str | list[str]
Dice = Annotated[str, one_of(boggle.DICE_NAMES)]


class GameRequest(Request):
    language: Annotated[str, one_of(boggle.LANGUAGES)] = "en"
    words: Words | None = Field(None, description="A word list itself: a list, or one a line.")
    common: bool = Field(False, description="Keep to everyday English words.")
    rules: Annotated[str, one_of(boggle.RULES)] = "classic"
    min_length: int | None = None
    q: Annotated[str, one_of(["qu", "plain", "either"])] | None = None
    size: str | int | None = Field(None, description='Rows and columns, as "4x5", or a side.')

    def dictionary(self) -> boggle.Dictionary:
        if self.words is None:
            return boggle.Dictionary.bundled(self.language, common=self.common)
        if self.common:
            raise OptionError('"common" needs the bundled list, so it cannot go with "words"')
        text = self.words if isinstance(self.words, str) else "\n".join(self.words)
        dictionary, notes = _uploaded(text, self.language)
        for note in notes:
            self.note(note)
        return dictionary

    def game(self, *names: str) -> dict[str, Any]:
        """The keywords that every Boggle call takes, and these fields."""
        options = self.options("rules", "min_length", "q", "size", *names)
        return options | {"dictionary": self.dictionary(), "on_note": self.note}


@lru_cache(maxsize=1)
def _uploaded(text: str, language: str) -> tuple[boggle.Dictionary, list[str]]:
    """The same list comes with every word of a round."""
    notes: list[str] = []
    return boggle.Dictionary([text], language=language, on_note=notes.append), notes


class BoardRequest(GameRequest):
    board: str | list[str] | list[list[str]] = Field(
        description='Text such as "arm/bes/nim", or rows as strings or as lists of tiles.'
    )


class SolveRequest(BoardRequest):
    paths: Literal["one", "all"] = "one"


class JudgeRequest(BoardRequest):
    players: dict[str, Words] = Field(description="Each player's words as typed, by name.")


class RollRequest(GameRequest):
    dice: Dice | None = None
    min_words: int | None = None
    max_words: int | None = None
    seed: Seed = None


class BestRequest(GameRequest):
    dice: Dice | None = None
    objective: Literal["points", "words"] = "points"
    steps: int | None = Field(None, description="A budget with which a seed repeats exactly.")
    seed: Seed = None


class BuildRequest(GameRequest):
    hide: Words = Field(description="The words that the board must hold.")
    seed: Seed = None
