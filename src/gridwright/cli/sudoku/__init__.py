"""`gridwright sudoku`."""

from gridwright.cli.lazy_group import LazyGroup

command = LazyGroup(
    "sudoku",
    __name__,
    {
        "Solve": "solve count check",
        "Play and learn": "hint explain rate techniques scan",
        "Set and publish": "generate analyse print",
        "Files and collections": "convert canonical disguise",
        "SAT": "encode decode compare",
    },
    "Solve, explain, rate, make and print Sudoku.",
    "sudoku solve puzzle.txt",
    "sudoku hint photo.jpg",
)
