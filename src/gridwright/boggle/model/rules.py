"""The editions: which words count, and what they pay."""

from collections.abc import Mapping
from typing import NamedTuple

from gridwright.errors import OptionError, quote


class Rules(NamedTuple):
    """One edition. A word that a lowered minimum lets in pays as the shortest word does."""

    name: str
    min_length: int
    pay: tuple[int, ...]
    """Points for a word of the minimum length, of one letter more, and so on."""
    pay_for_each_further_letter: int = 0
    letter_values: Mapping[str, Mapping[int, str]] | None = None
    """For each language, the letters that pay each value. Only then do bonus cells count."""
    cancels_shared_words: bool = True
    factor_for_unshared_words: int = 1
    side: int = 4
    """Of the board that is rolled, unless another size is asked for."""

    def points_for_length(self, length: int) -> int:
        extra = max(0, length - self.min_length)
        listed = min(extra, len(self.pay) - 1)
        return self.pay[listed] + (extra - listed) * self.pay_for_each_further_letter

    def letter_value(self, letter: str, language: str) -> int:
        """A language with no table of its own takes the English; a letter in no table pays 1."""
        if self.letter_values is None:
            return 0
        table = self.letter_values.get(language, self.letter_values["en"])
        return next((value for value, letters in table.items() if letter in letters), 1)


_RUZZLE_LETTERS = {
    "en": {1: "aeilnorst", 2: "du", 3: "gm", 4: "bcfhpvwy", 5: "k", 8: "xz", 10: "jq"},
    "fr": {1: "aeilnorstu", 2: "dgm", 3: "bcp", 4: "fhv", 8: "jq", 10: "kwxyz"},
}

RULES = {
    rules.name: rules
    for rules in (
        Rules("classic", 3, (1, 1, 2, 3, 5, 11)),
        Rules("big", 4, (1, 2, 3, 5, 11), side=5),
        Rules("super-big", 4, (1, 2, 3, 5, 11, 18), 2, side=6),
        Rules("word-hunt", 3, (100, 400, 800, 1400), 400, cancels_shared_words=False),
        Rules("squaredle", 4, (4,), 1, cancels_shared_words=False),
        Rules("netflix", 3, (1,), 1, cancels_shared_words=False, factor_for_unshared_words=2),
        Rules("ruzzle", 2, (0, 0, 0), 5, _RUZZLE_LETTERS, cancels_shared_words=False),
    )
}

BONUSES = {"dl": (2, 1), "tl": (3, 1), "dw": (1, 2), "tw": (1, 3)}
"""A tile such as `e:dl` carries one of these: a factor for its letters, and one for the word."""

Q_MODES = ("qu", "plain", "either")


def rules_named(name: str) -> Rules:
    if not isinstance(name, str) or name not in RULES:
        raise OptionError(f"there are no rules named {quote(name)}; choose from {', '.join(RULES)}")
    return RULES[name]
