"""`gridwright sudoku`."""

from gridwright.cli.lazy_group import LazyGroup

_COMMANDS = """
    solve count check analyse
    hint explain rate techniques
    generate print
    convert canonical disguise scan
    encode decode compare
"""

command = LazyGroup(
    "sudoku", __name__, _COMMANDS.split(), "Solve, explain, rate, make and print Sudoku."
)
