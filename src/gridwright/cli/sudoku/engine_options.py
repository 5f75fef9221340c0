"""The options that choose an engine. Their values go to the library under the same names."""

import click

from gridwright import sudoku
from gridwright.sudoku.wording import ENCODINGS, ENGINES


def _find_solver(context: click.Context, _: click.Parameter, name: str | None) -> str | None:
    """Refuse a missing solver once, before any puzzle is read."""
    if name is not None and not context.resilient_parsing:
        sudoku.solve_many((), solver=name)
    return name


engine = click.option(
    "--engine",
    type=click.Choice(ENGINES),
    default="auto",
    help="The native engine takes sides up to 25, and SAT any puzzle.  [default: auto]",
)
solver = click.option(
    "--solver",
    metavar="NAME|PATH",
    callback=_find_solver,
    help="A SAT solver: embedded (cadical195, glucose4, minisat22...), installed (zchaff, "
    "minisat, picosat, cadical, cryptominisat5, kissat) or the path of a program.",
)
encoding = click.option(
    "--encoding",
    type=click.Choice(ENCODINGS),
    help="The formula that the SAT engine solves.  [default: reduced]",
)
written_encoding = click.option(
    "--encoding",
    type=click.Choice(ENCODINGS),
    default="extended",
    help="Which clauses the formula has; reduced is far the smallest.  [default: extended]",
)
proof = click.option(
    "--proof",
    type=click.Path(readable=False),
    metavar="FILE",
    help="Write a DRAT proof that there is no solution, or no second one, and beside it the "
    "formula that it refutes, as FILE.cnf.",
)
