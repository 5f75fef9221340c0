"""`gridwright sudoku`."""

from gridwright.cli.lazy_group import LazyGroup

command = LazyGroup(
    "sudoku",
    __name__,
    "solve count check hint explain rate generate print convert scan encode decode".split(),  # noqa: SIM905
    "Solve, explain, rate, make and print Sudoku.",
)
