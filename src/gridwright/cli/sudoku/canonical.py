"""`gridwright sudoku canonical`."""

from itertools import islice

import click

from gridwright import sudoku
from gridwright.cli.help_sections import Command
from gridwright.cli.sudoku.batch_run import BatchRun, keep_columns, pass_batch_run_without_timeout
from gridwright.errors import InputError
from gridwright.sudoku import wording

_RECORDS_A_WRITE = 64


@click.command("canonical", cls=Command)
@click.option(
    "--distinct",
    is_flag=True,
    help="Print the first puzzle of each class, as it was written, and leave out its disguises.",
)
@click.option(
    "--format",
    "format_name",
    type=click.Choice([*wording.FORM_LAYOUTS, "parquet"]),
    default="line",
    help="81 digits, or the puzzle and its form as CSV or JSON.  [default: line]",
)
@keep_columns
@pass_batch_run_without_timeout
def command(run: BatchRun, distinct: bool, format_name: str) -> None:
    """Give each 9x9 its canonical form, which all its disguises share.

    The form is the least string, with 0 for a blank, that renaming digits, transposing, and
    permuting bands, stacks and the lines within them can give.

    \b
    Example:
      gridwright sudoku canonical collection.txt --distinct -o different.txt
    """
    with run.open() as output:
        layout = wording.FORM_LAYOUTS[format_name].keeping(run.kept)
        output.write(layout.header)
        forms = sudoku.canonical_many(run.puzzles, distinct=distinct, **run.cores)
        records = run.until_closed(forms.records())
        # A form takes less time than a write, so several go out together unless a pipe is waiting.
        while some := list(islice(records, 1 if run.cores["live"] else _RECORDS_A_WRITE)):
            errors = [found for found in some if isinstance(found, InputError)]
            for error in errors:
                run.report.problem(error)
            output.write(
                "".join([wording.form_record(each, format_name, layout, distinct) for each in some])
            )
            run.report.advance(len(some) - len(errors))
