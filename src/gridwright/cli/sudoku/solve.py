"""`gridwright sudoku solve`."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import closing
from typing import Any

import click

from gridwright.cli import values
from gridwright.cli.report import Report
from gridwright.cli.sudoku import answers, engine_options
from gridwright.cli.sudoku.batch_run import BatchRun, pass_batch_run
from gridwright.errors import InputError
from gridwright.sudoku.formats.runs import Record
from gridwright.sudoku.solver import DEFAULT_COUNT_LIMIT
from gridwright.sudoku.wording.layouts import Layout
from gridwright.sudoku.wording.pages import Answerer, Pages, is_remarkable, page_of
from gridwright.sudoku.wording.questions import Solving


@click.command("solve")
@answers.format_option
@click.option("--first", is_flag=True, help="Stop at one solution, and do not look for a second.")
@click.option("--all", "every", is_flag=True, help="Print every solution, up to the limit.")
@click.option(
    "--limit",
    type=values.whole_number(1),
    metavar="N",
    help="Print up to N solutions of each puzzle.  [default with --all: a million]",
)
@engine_options.engine
@engine_options.solver
@engine_options.encoding
@engine_options.proof
@pass_batch_run
def command(
    run: BatchRun,
    format_name: str | None,
    every: bool,
    limit: int | None,
    proof: str | None,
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
    _refuse_together({"--scheduler": run.scheduler, **listing, "--proof": proof is not None})
    if proof is not None and run.output_path:
        _refuse_output_over_proof(run.output_path, proof)
    question = Solving(**solving, proof=proof)
    with run.open("solutions" if limit else "puzzles") as (output, workers):
        answerer = Answerer(question, answers.layout_name(format_name, output))
        if proof is not None:
            pages = _proved(run.records(), answerer, run.report)
        elif limit:
            pages = _listed(run.records(), question, answerer.layout, limit)
        else:
            pages = answerer.pages(run.runs(), workers)
        several = f"more than {limit:,} solutions" if limit else "more than one solution"
        with closing(pages):
            answers.Printer(answerer.layout, output, run.report, several).print(pages)


def _refuse_together(given: dict[str, object]) -> None:
    names = [name for name, value in given.items() if value]
    if len(names) > 1:
        raise click.UsageError(f"{names[0]} and {names[1]} do not go together")


def _refuse_output_over_proof(output_path: str, proof: str) -> None:
    from gridwright.sat.proofs import proof_paths

    if os.path.realpath(output_path) in map(os.path.realpath, proof_paths(proof)):
        raise click.UsageError("-o names a file that --proof writes; choose another")


def _proved(records: Iterable[Record], answerer: Answerer, report: Report) -> Pages:
    from gridwright.sudoku.formats.loading import only_puzzle

    answer = answerer.question.ask(only_puzzle(records))
    yield page_of(answer, answerer.layout)
    if answer.message and not is_remarkable(answer):
        report.note(answer.message)


def _listed(records: Iterable[Record], question: Solving, layout: Layout, limit: int) -> Pages:
    from gridwright.sudoku.wording.listing import solution_pages

    for record in records:
        if isinstance(record, InputError):
            yield record
            continue
        try:
            yield from solution_pages(record, question, layout, limit)
        except InputError as error:
            yield error.at(record.source, record.line)
