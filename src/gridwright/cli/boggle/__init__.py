"""`gridwright boggle`."""

from gridwright.cli.lazy_group import LazyGroup

command = LazyGroup(
    "boggle",
    __name__,
    ("solve", "score", "roll", "hint", "judge", "best", "build", "print"),
    "Find the words on Boggle boards, judge rounds and make boards.",
)
