"""What the name of a key or a column says about its values."""

import re
from enum import Enum
from functools import lru_cache

from gridwright.sudoku.formats.remarks import rule_mentioned


class Role(Enum):
    """Each value is a pattern for names in lower case, with only their letters and digits."""

    PUZZLE = "(sudoku)?(puzzles?|quiz(zes)?|questions?|problem|grid|board|sudoku|givens)"
    PERHAPS_PUZZLE = (
        "clues|mission|values?|task|input|cells"
        "|(initial|start|starting|unsolved|original)(board|grid|puzzle|state)?"
    )
    ID = "(puzzle|game|unique)?(id|no|number)|index|unnamed0"
    TITLE = "title|name"
    AUTHOR = "author|setter"
    PROSE = "prose|rules?|ruleset|rulestext|instructions|intro"
    STATED_SOLUTION = ".*(solution|(?<!un)solved|answer).*"
    REGIONS = "(regions?|jigsaw|jig|areas?|box|shapes?)(map|layout)?(?<!box)|layout|map"
    RULE = "zones|constraints|variants?"
    HARMLESS = (
        ".*(rating|difficulty|date|time|count)|level|grade|score|scale|technique|seed|symmetry"
        "|line|source|url|publisher|copyright|license|version|comments?|notes?|description|tags?"
        "|size|rows|cols|columns|width|height|status|message|exact|results|created(at)?"
        "|clashes|fixes|differences|erase|mistakes|contradiction|steps|doubtful|corrected|canonical|pearl|diamond"
        "|report"
    )
    UNKNOWN = "(?s:.*)"

    @property
    def field(self) -> str:
        """The attribute of Puzzle that the role fills, if it fills one."""
        return self.name.lower()


WORDS = Role.ID, Role.TITLE, Role.AUTHOR
NAMES_A_PUZZLE = Role.PUZZLE, Role.PERHAPS_PUZZLE


@lru_cache(maxsize=1024)
def role_of(name: str) -> Role:
    plain = re.sub(r"[\W_]+", "", name[:100].lower())
    role = next(role for role in Role if re.fullmatch(role.value, plain))
    return Role.RULE if role is Role.UNKNOWN and rule_mentioned(name) else role
