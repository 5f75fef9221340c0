"""The rules of a game: which words count, and what they pay."""

from typing import NamedTuple

RULES = "classic", "big", "super-big", "word-hunt", "squaredle", "netflix", "ruzzle"
"""The bundled editions. Each is a file in `formats/editions`."""

BONUSES = {"dl": (2, 1), "tl": (3, 1), "dw": (1, 2), "tw": (1, 3)}
"""A tile such as `e:dl` carries one of these: a factor for its letters, and one for the word."""

Q_MODES = ("qu", "plain", "either")

Die = tuple[str, ...]


class Rules(NamedTuple):
    """The fields are the keys of a rules file. The defaults are the classic edition."""

    name: str = "classic"
    min_length: int = 3
    points_by_length: tuple[tuple[int, int], ...] = ((3, 1), (5, 2), (6, 3), (7, 5), (8, 11))
    """A length that is not listed pays as the next shorter one, or else as the shortest."""
    points_per_further_letter: int = 0
    points_by_letter: tuple[tuple[str, str, int], ...] = ()
    """A language, or an empty string for any; a letter; its points. Only then do bonuses count."""
    cancel_shared_words: bool = True
    unshared_word_factor: int = 1
    q: str | None = None
    """None leaves it to the language, as it does the dice."""
    dice: str | tuple[Die, ...] | None = None
    size: tuple[int, int] = (4, 4)
    """Of the board that is rolled, unless another size is asked for."""

    def points_for_length(self, length: int) -> int:
        listed = self.points_by_length
        points = next((points for at, points in reversed(listed) if at <= length), listed[0][1])
        return points + max(0, length - listed[-1][0]) * self.points_per_further_letter

    def letter_values(self, language: str) -> dict[str, int]:
        """The language's own table, or else the one for any language."""
        for wanted in (language, ""):
            table = {letter: n for code, letter, n in self.points_by_letter if code == wanted}
            if table:
                return table
        return {}
