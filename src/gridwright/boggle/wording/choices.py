"""The values that the options take, for a front end to offer."""

from gridwright.boggle.model.dice import DICE_NAMES
from gridwright.boggle.model.languages import LANGUAGES, language_named
from gridwright.boggle.model.rules import Q_MODES, RULES

__all__ = ["DICE_NAMES", "LANGUAGES", "Q_MODES", "RULES", "language_named"]
