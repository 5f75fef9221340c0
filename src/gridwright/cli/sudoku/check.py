"""`gridwright sudoku check`."""

from functools import partial

import click

from gridwright.cli.report import Exit
from gridwright.cli.sudoku import inputs
from gridwright.cli.sudoku.batch_run import BatchRun, pass_batch_run
from gridwright.errors import InputError, located
from gridwright.sudoku.diagnosis import Diagnosis, check
from gridwright.sudoku.diagnosis.report import diagnosis_to_json
from gridwright.sudoku.diagnosis.report import report as in_words
from gridwright.sudoku.engines import kernel
from gridwright.sudoku.formats import Record
from gridwright.sudoku.model.results import Status


@click.command("check")
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["text", "json"]),
    default="text",
    help="A report in words, or one JSON object a line.  [default: text]",
)
@pass_batch_run
def command(run: BatchRun, format_name: str, timeout: float | None) -> None:
    """Say whether a puzzle has exactly one solution, and how to mend it if not.

    It names clues that clash, shows where two solutions differ, and lists the changes to a single
    clue that leave exactly one solution. The exit status is 1 unless the solution is unique.

    \b
    Example:
      gridwright sudoku check copied-from-the-paper.txt
    """
    report = run.report
    with run.open() as (output, workers):
        for found in workers.map(partial(_check, timeout), run.records(), needs_process=_needs_sat):
            if isinstance(found, InputError):
                inputs.write_invalid(found, output, report, format_name == "json")
                continue
            if format_name == "json":
                output.json(diagnosis_to_json(found))
            else:
                output.line(_place(found) + in_words(found, colour=output.wants_colour))
            report.advance()
            report.outcome(_exit_status(found))


def _check(timeout: float | None, record: Record) -> Diagnosis | InputError:
    if isinstance(record, InputError):
        return record
    try:
        return check(record, timeout=timeout)
    except InputError as error:
        return error.at(record.source, record.line)


def _needs_sat(record: Record) -> bool:
    return not isinstance(record, InputError) and not kernel.takes(record)


def _place(found: Diagnosis) -> str:
    return located("", found.puzzle.source, found.puzzle.line) if found.puzzle.source else ""


def _exit_status(found: Diagnosis) -> Exit:
    if found.message:
        return Exit.UNDECIDED
    return Exit.DONE if found.status is Status.UNIQUE else Exit.NO
