"""The dice of each edition, and which of them a game is played with."""

from collections.abc import Iterable
from typing import NamedTuple

from gridwright.boggle.game import Game
from gridwright.boggle.generator.frequencies import Die, derived_dice
from gridwright.boggle.model.board import Size
from gridwright.boggle.word_lists.dictionary import Dictionary
from gridwright.errors import OnNote, OptionError, quote


class DiceSet(NamedTuple):
    name: str
    size: Size
    dice: tuple[Die, ...]


def _boxed(name: str, side: int, *groups: str) -> DiceSet:
    """A face starts at each capital, so `Qu` is one. `#` is a blocked face."""

    def faces(die: str) -> Iterable[str]:
        return "".join(c if c.islower() else f" {c.lower()}" for c in die).split()

    return DiceSet(name, (side, side), tuple(tuple(faces(die)) for die in " ".join(groups).split()))


_IN_EVERY_BIG = (
    "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY CEIPST "
    "DHHLOR DHLNOR EIIITT EMOTTT ENSSSU GORRVW NOOTUW OOOTTU"
)
_IN_THE_FIRST_BIG = "DDHNOT BJKQuXZ CCENST CEIILT CEILPT FIPRSY IPRRRY"

BOXED = {
    dice.name: dice
    for dice in (
        _boxed(
            "new",
            4,
            "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY",
            "DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNUQu HLNNRZ",
        ),
        _boxed(
            "classic",
            4,
            "AACIOT ABILTY ABJMOQu ACDEMP ACELRS ADENVZ AHMORS BFIORX",
            "DENOSW DKNOTU EEFHIY EGINTV EGKLUY EHINPS ELPSTU GILRUW",
        ),
        _boxed("big", 5, _IN_EVERY_BIG, _IN_THE_FIRST_BIG, "DHHLOR"),
        _boxed("big-challenge", 5, _IN_EVERY_BIG, _IN_THE_FIRST_BIG, "IKLMQuU"),
        _boxed(
            "big-deluxe",
            5,
            _IN_EVERY_BIG,
            "DHHNOT BJKQuXZ CCNSTW CEIILT CEILPT DDLNOR FIPRSY HIPRRY",
        ),
        _boxed(
            "big-2012",
            5,
            _IN_EVERY_BIG,
            "DDHNOT BBJKXZ CCENST EIILST EILPST DHHNOW IPRSYY AnErHeInQuTh",
        ),
        _boxed(
            "super-big",
            6,
            "AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN",
            "AEILMN AEINOU AFIRSY AnErHeInQuTh BBJKXZ CCENST CDDLNN CEIITT CEIPST",
            "CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS EIILST EILPST EIO###",
            "EMOTTT ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQuWXZ NOOTUW OOOTTU",
        ),
        _boxed(
            "french",
            4,
            "AAEIOT ABILRT ABJMOQ ACDEMP ACELRS ADENVZ AFIORX AIMORS",
            "DENOST EEFHIS EGINTV EGLNUY EHINRS EILRUW EKNOTU ELPSTU",
        ),
        _boxed(
            "spanish",
            5,
            "AAAFRS AADIRS AAEEEH ACEILT ADENNN AEEEEM AEEMOU AEGMNN AEIITT",
            "AFIRSU BJLQXZ CCNÑST CEILPT CEIPST CGORRV DDLNOR DEHLOR DHHNOT",
            "DHLNOR EMOTTT ENSSSU FIPRSY HIPRRY NÑOOTU OOOTTU",
        ),
    )
}
DICE_NAMES = (*BOXED, "frequency", "word-list")
"""The last two are derived: from the language's bundled list, and from the list in play."""

# For each language, the dice for a number of cells, and then for any other.
_USUAL: dict[str, tuple[dict[int, str], str]] = {
    "en": ({25: "big", 36: "super-big"}, "new"),
    "fr": ({}, "french"),
    "es": ({25: "spanish"}, "frequency"),
}


def usual_size(game: Game) -> Size:
    return game.size or (game.rules.side, game.rules.side)


def dice_for(game: Game, name: str | None, on_note: OnNote | None = None) -> DiceSet:
    """The named dice or the language's own, with the size of the board to roll."""
    rows, columns = size = usual_size(game)
    if name is None:
        by_cells, otherwise = _USUAL.get(game.language.code, ({}, "frequency"))
        name = by_cells.get(rows * columns, otherwise)
        if name in BOXED:
            return BOXED[name]._replace(size=size)
        if on_note:
            on_note(
                f"no {game.language.name} dice are known for {rows}x{columns}, "
                "so these are unofficial ones, derived from letter frequencies"
            )
    if name not in DICE_NAMES:
        raise OptionError(
            f"there are no dice named {quote(name)}; choose from {', '.join(DICE_NAMES)}"
        )
    if name in BOXED:
        return BOXED[name]._replace(size=game.size or BOXED[name].size)
    source = game.dictionary if name == "word-list" else Dictionary.bundled(game.language.code)
    return DiceSet(name, size, derived_dice(source, rows * columns))
