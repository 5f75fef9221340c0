"""`gridwright sudoku generate`."""

import os
from typing import Any

import click

from gridwright import sudoku
from gridwright.cli import options, values
from gridwright.cli.help_sections import Command
from gridwright.cli.output import open_output
from gridwright.cli.progress import progress
from gridwright.cli.report import Report, pass_report
from gridwright.cli.sudoku import inputs
from gridwright.sudoku import wording

_SMALLEST_PATTERN = 16
_SYMBOLS_OF_A_DRAWING = 4  # a mark, a blank, a space and a line end


@click.command("generate", cls=Command)
@click.option(
    "--count",
    type=values.whole_number(1),
    default=1,
    metavar="N",
    help="Make N puzzles.  [default: 1]",
)
@click.option(
    "--size",
    default=9,
    metavar="N",
    help=f"Cells along a side: {', '.join(map(str, wording.SIZES))}.  [default: 9]",
)
@click.option(
    "--difficulty",
    type=click.Choice(wording.DIFFICULTIES, case_sensitive=False),
    help="The band of the hardest technique that is needed, as `rate` gives it.",
)
@click.option("--rating", metavar="LOW-HIGH", help="A range of ratings, such as 3.0-4.2, or one.")
@click.option(
    "--symmetry",
    type=click.Choice(list(wording.SYMMETRIES), case_sensitive=False),
    default="none",
    show_default=True,
    help="The pattern of the clues. Newspapers mostly use rotational.",
)
@click.option("--minimal", is_flag=True, help="Leave no clue that could be taken away.")
@click.option(
    "--variant",
    type=click.Choice(wording.VARIANTS, case_sensitive=False),
    help="Add this kind of rule.",
)
@click.option("--clues", metavar="LOW-HIGH", help="How many clues, such as 26-30, or one number.")
@click.option(
    "--pattern",
    type=values.FILE_OR_TEXT,
    metavar="INPUT",
    help="Put the clues in this shape: a drawing in x and dots, or any puzzle.",
)
@click.option(
    "--technique", metavar="NAME", help="Make puzzles that need this technique, and nothing harder."
)
@inputs.format_option
@options.seed
@options.timeout
@options.jobs
@options.scheduler
@options.output
@pass_report
def command(
    report: Report,
    /,
    count: int,
    format_name: str | None,
    jobs: int | None,
    scheduler: str | None,
    output_path: str | None,
    **wanted: Any,
) -> None:
    """Make new puzzles, each with exactly one solution.

    \b
    Example:
      gridwright sudoku generate --count 10 --difficulty hard --symmetry rotational
    """
    if wanted["pattern"] is not None:
        wanted["pattern"] = _pattern(wanted["pattern"], report)
    with (
        open_output(output_path, report) as output,
        options.open_workers(jobs, scheduler) as workers,
        inputs.open_writer(format_name, output, report) as writer,
        progress(report, "puzzles", lambda: report.answered / count),
    ):
        wanted.update(jobs=workers.jobs, executor=workers.executor, on_note=report.note)
        for made in sudoku.generate_many(count, **wanted):
            if format_name and not report.answered:
                # If the format refuses one puzzle, it would refuse all.
                sudoku.write(made.puzzle, format=format_name)
            grade = made.difficulty and {"rating": made.rating, "difficulty": made.difficulty}
            writer.add(made.puzzle, made.solution, grade or None)


def _pattern(argument: str, report: Report) -> str:
    def is_a_drawing(text: str) -> bool:
        return len(text) >= _SMALLEST_PATTERN and len(set(text.lower())) <= _SYMBOLS_OF_A_DRAWING

    if is_a_drawing(argument) and not os.path.exists(argument):
        return argument
    (source,) = inputs.open_sources([argument], report)
    return source.read().decode()
