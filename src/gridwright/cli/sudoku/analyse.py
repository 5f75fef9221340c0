"""`gridwright sudoku analyse`."""

import click

from gridwright import sudoku
from gridwright.cli import values
from gridwright.cli.report import Exit
from gridwright.cli.sudoku import answers
from gridwright.cli.sudoku.batch_run import BatchRun, keep_columns, pass_batch_run
from gridwright.errors import InputError
from gridwright.sudoku import wording


@click.command("analyse")
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["text", "json", "parquet"]),
    default="text",
    help="A report in words, or one JSON object a line.  [default: text]",
)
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
    report = run.report
    layout = wording.RESULT_LAYOUTS["json" if format_name == "json" else "line"]
    with run.open() as output:
        analyses = sudoku.analyse_many(run.puzzles, limit=limit, timeout=timeout, **run.cores)
        for found in run.until_closed(analyses.records()):
            if isinstance(found, InputError):
                report.problem(found)
                output.write(layout.invalid(found))
                continue
            if format_name == "json":
                output.json(found.to_json())
            else:
                output.line(wording.placed("", found.puzzle) + found.text)
            report.advance()
            report.outcome(
                Exit.UNDECIDED if found.incomplete else answers.exit_status(found.status)
            )
