"""`gridwright sudoku rate`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import click

from gridwright.cli.output import Output
from gridwright.cli.report import Report
from gridwright.cli.sudoku import inputs
from gridwright.cli.sudoku.batch_run import BatchRun, pass_batch_run
from gridwright.cli.sudoku.explanations import exit_status
from gridwright.errors import InputError, located
from gridwright.sudoku.formats import Record, csv_row, fits_a_line, render_line
from gridwright.sudoku.logic.ratings import Rating, needs_process, rate
from gridwright.sudoku.model.results import Status

_COLUMNS = ("status", "rating", "difficulty", "technique", "scale")


def _text(found: Rating) -> str:
    source = found.puzzle.source
    return located(found.text, source, found.puzzle.line if source else None)


def _line(found: Rating) -> str:
    grade = f"{found.rating} {found.difficulty} {found.technique or 'nothing'} ({found.scale})"
    return f"{render_line(found.puzzle)} {found.status if found.rating is None else grade}"


def _csv(found: Rating) -> str:
    fields = (getattr(found, column) for column in _COLUMNS)
    return csv_row([found.puzzle.line, found.puzzle.id, render_line(found.puzzle), *fields])


_LAYOUTS: dict[str, Callable[[Rating], str]] = {"text": _text, "line": _line, "csv": _csv}


@click.command("rate")
@click.option(
    "--format",
    "format_name",
    type=click.Choice([*_LAYOUTS, "json"]),
    help="How to print ratings.  "
    "[default: text on a terminal, else line; json where a line cannot carry a puzzle]",
)
@pass_batch_run
def command(run: BatchRun, format_name: str | None, timeout: float | None) -> None:
    """Rate puzzles on the scale of Sukaku Explainer 1.15.10.

    The rating is that of the hardest step: easy up to 1.5, medium to 2.5, hard to 4.4, expert to
    7.0, and extreme above. Only a plain puzzle with exactly one solution gets one.

    \b
    Example:
      gridwright sudoku rate book.txt --format csv -o ratings.csv
    """
    with run.open() as (output, workers):
        if format_name == "csv":
            output.line(csv_row(["line", "id", "puzzle", *_COLUMNS]))
        ratings = workers.map(partial(_rate, timeout), run.records(), needs_process=needs_process)
        for found in ratings:
            if isinstance(found, InputError):
                _show_invalid(found, format_name, output, run.report)
            else:
                _show(found, format_name, output, run.report)


def _rate(timeout: float | None, record: Record) -> Rating | InputError:
    if isinstance(record, InputError):
        return record
    try:
        return rate(record, timeout=timeout)
    except InputError as error:
        return error.at(record.source, record.line)


def _show(found: Rating, format_name: str | None, output: Output, report: Report) -> None:
    puzzle = found.puzzle
    fits = fits_a_line(replace(puzzle, entries=None) if puzzle.entries else puzzle)
    name = format_name or ("text" if output.is_terminal else "line" if fits else "json")
    if name in ("line", "csv") and not fits:
        reason = found.message or f"the format {name} cannot carry this puzzle: use json or text"
        error = InputError(reason, source=puzzle.source, line=puzzle.line)
        _show_invalid(error, name, output, report)
        return
    if name == "json":
        output.json(found.to_json())
    else:
        output.line(_LAYOUTS[name](found))
    report.outcome(exit_status(found.status))
    if found.status in (Status.UNIQUE, Status.MULTIPLE, Status.NONE):
        report.advance()
    else:
        report.failed = True
    if found.message and not (name == "text" and output.is_terminal):
        report.say(_text(found))


def _show_invalid(error: InputError, name: str | None, output: Output, report: Report) -> None:
    if name == "csv":
        report.problem(error)
        output.line(csv_row([error.line, None, None, Status.INVALID, *[None] * len(_COLUMNS[1:])]))
    else:
        inputs.write_invalid(error, output, report, name == "json")
