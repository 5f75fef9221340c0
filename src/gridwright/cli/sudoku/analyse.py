"""`gridwright sudoku analyse`."""

from operator import attrgetter

import click

from gridwright import sudoku
from gridwright.cli import values
from gridwright.cli.help_sections import Command
from gridwright.cli.report import Exit
from gridwright.cli.sudoku import answers, findings
from gridwright.cli.sudoku.batch_run import BatchRun, keep_columns, pass_batch_run
from gridwright.sudoku import wording


@click.command("analyse", cls=Command)
@findings.format_option
@click.option(
    "--limit",
    type=values.whole_number(1),
    default=wording.DEFAULT_COUNT_LIMIT,
    metavar="N",
    help="Count up to N solutions, and estimate past that.  [default: a million]",
)
@keep_columns
@pass_batch_run
def command(run: BatchRun, format_name: str, limit: int, timeout: float | None) -> None:
    """Report on a draft, for its setter.

    It gives the number of solutions and each cell's possible digits. Then it names the rules and
    clues that could go, the clues that would help most, or what clashes.

    \b
    Example:
      gridwright sudoku analyse draft.json --timeout 5
    """
    with run.open() as output:
        analyses = sudoku.analyse_many(run.puzzles, limit=limit, timeout=timeout, **run.cores)
        text = attrgetter("text")
        findings.print_each(
            analyses.records(), run, output, format_name, text=text, exit_status=_exit_status
        )


def _exit_status(found: sudoku.Analysis) -> Exit:
    return Exit.UNDECIDED if found.incomplete else answers.exit_status(found.status)
