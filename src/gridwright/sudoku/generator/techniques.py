"""What it means for a puzzle to need a technique, and nothing harder."""

from functools import lru_cache

from gridwright._deadline import Deadline
from gridwright.errors import OptionError, quote
from gridwright.sudoku.logic.catalogue import FORCED_DIGIT, SETS
from gridwright.sudoku.logic.repertoire import named
from gridwright.sudoku.logic.scale import Grade, grade
from gridwright.sudoku.model.puzzle import Puzzle

# A step is rated above its technique where it is large: a long chain, say, or a single in a line.
_SPREAD = 0.3
_SPREAD_OF_CHAINS = 1.0
_CHAINS_FROM = 4.5


def ratings_of(name: str, has_rules: bool) -> tuple[float, float]:
    """The lowest and highest rating to look for. Raises OptionError for what cannot be asked."""
    if not isinstance(name, str) or name.lower() in SETS or FORCED_DIGIT in named(name):
        raise OptionError(f"a puzzle is made for one technique, such as x-wing, not {quote(name)}")
    if not has_rules and all(technique.needs_rules for technique in named(name)):
        raise OptionError(f"only a variant can need {name}")
    ratings = [technique.rating for technique in named(name)]
    spread = _SPREAD_OF_CHAINS if max(ratings) >= _CHAINS_FROM else _SPREAD
    return min(ratings), round(max(ratings) + spread, 1)


@lru_cache(maxsize=16)
def sets_for(name: str, has_rules: bool) -> tuple[str, ...]:
    """The usual set of techniques if it has this one, and otherwise every set that does."""
    usual = "modern" if has_rules else "explainer"
    having = tuple(each for each in SETS if named(each) & named(name))
    return (usual,) if usual in having else having


def grade_if_needed(name: str, puzzle: Puzzle, cap: float, deadline: Deadline) -> Grade | None:
    """The puzzle's grade, if its hardest step is of this technique."""
    titles, found = {technique.title for technique in named(name)}, None
    for choice in reversed(sets_for(name, bool(puzzle.rules))):
        found = grade(puzzle, cap=cap, techniques=choice, deadline=deadline)
        if not (found.is_solved and found.technique in titles):
            return None
    return found
