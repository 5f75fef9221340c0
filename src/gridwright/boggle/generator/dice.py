"""Which dice a game is played with."""

from gridwright.boggle.game import Game
from gridwright.boggle.generator.frequencies import derived_dice
from gridwright.boggle.model.dice import BOXED, DICE_NAMES, DiceSet
from gridwright.boggle.word_lists.dictionary import bundled_list
from gridwright.errors import OnNote, OptionError, quote

# For each language, the dice for a number of cells, and then for any other.
_USUAL: dict[str, tuple[dict[int, str], str]] = {
    "en": ({25: "big", 36: "super-big"}, "new"),
    "fr": ({}, "french"),
    "es": ({25: "spanish"}, "frequency"),
}


def dice_for(game: Game, name: str | None, on_note: OnNote | None = None) -> DiceSet:
    """The named dice, or else the rules' or the language's, with the size of the board to roll."""
    rows, columns = size = game.size or game.rules.size
    if name is None:
        if isinstance(game.rules.dice, tuple):
            return DiceSet(game.rules.name, size, game.rules.dice)
        by_cells, otherwise = _USUAL.get(game.language.code, ({}, "frequency"))
        name = game.rules.dice or by_cells.get(rows * columns, otherwise)
        if name in BOXED:
            usual = BOXED[name]._replace(size=size)
            return _with_plain_q(usual) if game.q == "plain" and not game.rules.dice else usual
        if on_note and not game.rules.dice:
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
    from_bundled = name == "frequency" and game.language.is_bundled
    source = bundled_list(game.language, "") if from_bundled else game.dictionary
    return DiceSet(name, size, derived_dice(source, rows * columns))


def _with_plain_q(dice_set: DiceSet) -> DiceSet:
    dice = (tuple("q" if face == "qu" else face for face in die) for die in dice_set.dice)
    return dice_set._replace(dice=tuple(dice))
