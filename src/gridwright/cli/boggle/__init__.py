"""`gridwright boggle`."""

from gridwright.cli.lazy_group import LazyGroup

command = LazyGroup(
    "boggle",
    __name__,
    {
        "Find words": "solve score",
        "Play": "scan hint judge",
        "Make boards": "roll build best print",
    },
    "Find the words on Boggle boards, judge rounds and make boards.",
    "boggle solve arm/bes/nim",
    "boggle roll --format grid",
)
