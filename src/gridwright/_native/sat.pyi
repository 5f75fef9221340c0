"""The formula of a grid without variant rules: see native/sudoku/engines/sat/simplifier.h."""

from collections.abc import Sequence

class Simplified:
    @property
    def variables(self) -> int: ...
    @property
    def groups(self) -> list[list[int]]:
        """Exactly one literal of each holds."""
    def read(self, model: Sequence[int]) -> tuple[list[int], list[int]]:
        """A model's digits in reading order, and the clause that rules out only that grid."""

def simplify(
    box: tuple[int, int],
    clues: Sequence[Sequence[int]],
    candidates: Sequence[Sequence[Sequence[int]]] | None,
    most_choices: int,
    seconds: float,
) -> Simplified | None:
    """None if the time ran out, or if the blanks have more than `most_choices` digits in all.

    The candidates of a cell with a clue are not looked at.
    """
