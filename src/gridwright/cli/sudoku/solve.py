"""`gridwright sudoku solve`."""

from __future__ import annotations

import os
from typing import Any

import click

from gridwright import sudoku
from gridwright.cli import values
from gridwright.cli.help_sections import Command
from gridwright.cli.sudoku import answers, engine_options
from gridwright.cli.sudoku.batch_run import BatchRun, keep_columns, pass_batch_run
from gridwright.errors import InputError
from gridwright.sudoku import Status, wording


@click.command("solve", cls=Command)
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
@keep_columns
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
    limit = limit or (wording.DEFAULT_COUNT_LIMIT if every else None)
    listing = {"--all" if every else "--limit": limit}
    _refuse_together({"--first": solving["first"], **listing, "--proof": proof is not None})
    _refuse_together({"--scheduler": run.scheduler, **listing, "--proof": proof is not None})
    if proof is not None and run.output_path:
        _refuse_output_over_proof(run.output_path, proof)
    singly = bool(limit) or proof is not None
    with run.open("solutions" if limit else "puzzles", singly=singly) as output:
        layout = answers.result_layout(format_name, output).keeping(run.kept)
        if proof is not None:
            printouts = _proved(run, layout, proof, solving)
        elif limit:
            printouts = _listed(run, layout, limit, solving)
        else:
            results = sudoku.solve_many(run.puzzles, **solving, **run.cores)
            printouts = wording.printouts_of(results, layout)
        several = f"more than {limit:,} solutions" if limit else "more than one solution"
        answers.Printer(layout, output, run.report, several).print(run.until_closed(printouts))


def _refuse_together(given: dict[str, object]) -> None:
    names = [name for name, value in given.items() if value]
    if len(names) > 1:
        raise click.UsageError(f"{names[0]} and {names[1]} do not go together")


def _refuse_output_over_proof(output_path: str, proof: str) -> None:
    if os.path.realpath(output_path) in map(os.path.realpath, (proof, f"{proof}.cnf")):
        raise click.UsageError("-o names a file that --proof writes; choose another")


def _proved(
    run: BatchRun, layout: wording.Layout, proof: str, solving: dict[str, Any]
) -> wording.Printouts:
    result = sudoku.solve(wording.Puzzles(run.puzzles).only(), proof=proof, **solving)
    yield wording.printout(layout, result)
    if result.status is Status.UNIQUE and result.message:
        run.report.note(result.message)


def _listed(
    run: BatchRun, layout: wording.Layout, limit: int, solving: dict[str, Any]
) -> wording.Printouts:
    del solving["first"]
    for puzzle in run.puzzles:
        if isinstance(puzzle, InputError):
            yield puzzle
            continue
        try:
            solutions = sudoku.solutions(puzzle, **solving)  # now, so that one time limit holds
            result = sudoku.solve(puzzle, **solving)
            if result.status is Status.MULTIPLE:
                yield from wording.listing(layout, puzzle, solutions, limit)
            else:
                yield wording.printout(layout, result)
        except InputError as error:
            yield error.at(puzzle.source, puzzle.line)
