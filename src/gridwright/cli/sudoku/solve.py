"""`gridwright sudoku solve`."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import closing
from typing import Any

import click

from gridwright.cli import options
from gridwright.cli.output import open_output
from gridwright.cli.progress import progress, share_read
from gridwright.cli.report import Report, pass_report
from gridwright.cli.sudoku import answering, engine_options, reading
from gridwright.errors import InputError
from gridwright.sudoku.answers.layouts import Layout
from gridwright.sudoku.answers.pages import Answerer, Pages, is_remarkable, page_of
from gridwright.sudoku.answers.questions import Solving
from gridwright.sudoku.formats.runs import Record
from gridwright.sudoku.geometry import Box
from gridwright.sudoku.solving import DEFAULT_COUNT_LIMIT


@click.command("solve")
@options.inputs
@answering.format_option
@click.option("--first", is_flag=True, help="Stop at one solution, and do not look for a second.")
@click.option("--all", "every", is_flag=True, help="Print every solution, up to the limit.")
@click.option(
    "--limit",
    type=click.IntRange(1),
    metavar="N",
    help="Print up to N solutions of each puzzle.  [default with --all: a million]",
)
@engine_options.engine
@engine_options.solver
@engine_options.encoding
@engine_options.proof
@reading.options
@options.timeout
@options.jobs
@options.scheduler
@options.output
@pass_report
def command(
    report: Report,
    /,
    inputs: tuple[str, ...],
    format_name: str | None,
    every: bool,
    limit: int | None,
    proof: str | None,
    box: Box | None,
    alphabet: str | None,
    jobs: int | None,
    scheduler: str | None,
    output_path: str | None,
    **solving: Any,
) -> None:
    """Solve puzzles, and say whether each solution is the only one.

    INPUT is a file of one puzzle or many, - for standard input, or the puzzle itself.
    The exit status is 1 if a puzzle has no solution.

    \b
    Examples:
      gridwright sudoku solve puzzle.txt
      gridwright sudoku solve book.txt --format csv -o solutions.csv
      gridwright sudoku solve .....1..1.43.31. --all
    """
    limit = limit or (DEFAULT_COUNT_LIMIT if every else None)
    listing = {"--all" if every else "--limit": limit}
    _refuse_together({"--first": solving["first"], **listing, "--proof": proof is not None})
    _refuse_together({"--scheduler": scheduler, **listing, "--proof": proof is not None})
    question = Solving(**solving, proof=proof)
    sources = reading.open_sources(inputs, report)
    with (
        open_output(output_path, report) as output,
        options.open_workers(jobs, scheduler, sources) as workers,
        progress(report, "solutions" if limit else "puzzles", share_read(() if limit else sources)),
    ):
        answerer = Answerer(question, answering.layout_name(format_name, output))
        if proof is not None:
            pages = _proved(reading.records(sources, report, box, alphabet), answerer, report)
        elif limit:
            records = reading.records(sources, report, box, alphabet)
            pages = _listed(records, question, answerer.layout, limit)
        else:
            pages = answerer.pages(reading.runs(sources, report, box, alphabet), workers)
        several = f"more than {limit:,} solutions" if limit else "more than one solution"
        with closing(pages):
            answering.Printer(answerer.layout, output, report, several).print(pages)


def _refuse_together(given: dict[str, object]) -> None:
    names = [name for name, value in given.items() if value]
    if len(names) > 1:
        raise click.UsageError(f"{names[0]} and {names[1]} do not go together")


def _proved(records: Iterable[Record], answerer: Answerer, report: Report) -> Pages:
    from gridwright.sudoku.formats.loading import only_puzzle

    answer = answerer.question.ask(only_puzzle(records))
    yield page_of(answer, answerer.layout)
    if answer.message and not is_remarkable(answer):
        report.note(answer.message)


def _listed(records: Iterable[Record], question: Solving, layout: Layout, limit: int) -> Pages:
    from gridwright.sudoku.answers.listing import solution_pages

    for record in records:
        if isinstance(record, InputError):
            yield record
            continue
        try:
            yield from solution_pages(record, question, layout, limit)
        except InputError as error:
            yield error.at(record.source, record.line)
