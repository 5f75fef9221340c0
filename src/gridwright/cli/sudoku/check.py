"""`gridwright sudoku check`."""

import click

from gridwright import sudoku
from gridwright.cli.report import Exit
from gridwright.cli.sudoku import engine_options
from gridwright.cli.sudoku.batch_run import BatchRun, keep_columns, pass_batch_run
from gridwright.errors import InputError
from gridwright.sudoku import Status, wording


@click.command("check")
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["text", "json", "parquet"]),
    default="text",
    help="A report in words, or one JSON object a line.  [default: text]",
)
@engine_options.engine
@keep_columns
@pass_batch_run
def command(run: BatchRun, format_name: str, engine: str, timeout: float | None) -> None:
    """Say whether a puzzle has exactly one solution, and how to mend it if not.

    It names clues that clash, shows where two solutions differ, and lists the changes to a single
    clue that leave exactly one solution. The exit status is 1 unless the solution is unique.

    \b
    Example:
      gridwright sudoku check copied-from-the-paper.txt
    """
    report = run.report
    layout = wording.RESULT_LAYOUTS["json" if format_name == "json" else "line"]
    with run.open() as output:
        diagnoses = sudoku.check_many(run.puzzles, timeout=timeout, engine=engine, **run.cores)
        for found in run.until_closed(diagnoses.records()):
            if isinstance(found, InputError):
                report.problem(found)
                output.write(layout.invalid(found))
                continue
            if format_name == "json":
                output.json(found.to_json())
            else:
                text = wording.diagnosis_text(found, colour=output.wants_colour)
                output.line(wording.placed("", found.puzzle) + text)
            report.advance()
            report.outcome(_exit_status(found))


def _exit_status(found: sudoku.Diagnosis) -> Exit:
    if found.message:
        return Exit.UNDECIDED
    return Exit.DONE if found.status is Status.UNIQUE else Exit.NO
