"""`gridwright sudoku generate`."""

import click

from gridwright.cli import options, values
from gridwright.cli.output import open_output
from gridwright.cli.progress import progress
from gridwright.cli.report import Report, pass_report
from gridwright.cli.sudoku import inputs
from gridwright.sudoku.formats import write
from gridwright.sudoku.generator.request import DIFFICULTIES, SIZES, VARIANTS, make_request
from gridwright.sudoku.generator.series import series
from gridwright.sudoku.generator.symmetry import SYMMETRIES


@click.command("generate")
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
    help=f"Cells along a side: {', '.join(map(str, SIZES))}.  [default: 9]",
)
@click.option(
    "--difficulty",
    type=click.Choice(DIFFICULTIES, case_sensitive=False),
    help="The band of the hardest technique that is needed, as `rate` gives it.",
)
@click.option("--rating", metavar="LOW-HIGH", help="A range of ratings, such as 3.0-4.2, or one.")
@click.option(
    "--symmetry",
    type=click.Choice(list(SYMMETRIES), case_sensitive=False),
    default="none",
    show_default=True,
    help="The pattern of the clues. Newspapers mostly use rotational.",
)
@click.option("--minimal", is_flag=True, help="Leave no clue that could be taken away.")
@click.option(
    "--variant", type=click.Choice(VARIANTS, case_sensitive=False), help="Add this kind of rule."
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
    count: int,
    size: int,
    difficulty: str | None,
    rating: str | None,
    symmetry: str,
    minimal: bool,
    variant: str | None,
    format_name: str | None,
    seed: int | None,
    timeout: float | None,
    jobs: int | None,
    scheduler: str | None,
    output_path: str | None,
) -> None:
    """Make new puzzles, each with exactly one solution.

    \b
    Example:
      gridwright sudoku generate --count 10 --difficulty hard --symmetry rotational
    """
    request = make_request(size, difficulty, rating, symmetry, minimal, variant, seed, timeout)
    with (
        open_output(output_path, report) as output,
        options.open_workers(jobs, scheduler) as workers,
        inputs.open_writer(format_name, output, report) as writer,
        progress(report, "puzzles", lambda: report.answered / count),
    ):
        for made in series(request, count, workers, report.note):
            if format_name and not report.answered:
                write(made.puzzle, format=format_name)  # If it refuses one, it would refuse all.
            grade = made.difficulty and {"rating": made.rating, "difficulty": made.difficulty}
            writer.add(made.puzzle, made.solution, grade or None)
