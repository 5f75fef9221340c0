"""The dice that come in each box."""

from typing import NamedTuple

from gridwright.boggle.model.board import Size
from gridwright.boggle.model.rules import Die


class DiceSet(NamedTuple):
    name: str
    size: Size
    dice: tuple[Die, ...]


def die_from(text: str) -> Die:
    """A face starts at each capital, so `Qu` is one. `#` is a blocked face."""
    return tuple("".join(c if c.islower() else f" {c}" for c in text).split())


def _boxed(name: str, side: int, *groups: str) -> DiceSet:
    dice = (tuple(map(str.lower, die_from(text))) for text in " ".join(groups).split())
    return DiceSet(name, (side, side), tuple(dice))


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
