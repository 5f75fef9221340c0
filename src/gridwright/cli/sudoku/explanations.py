"""What `hint` and `explain` share, and with `rate` the choice of techniques."""

from collections.abc import Iterable
from itertools import chain, islice

import click

from gridwright import sudoku
from gridwright.cli import values
from gridwright.cli.output import Output
from gridwright.cli.report import Report
from gridwright.cli.sudoku import answers
from gridwright.cli.sudoku.batch_run import BatchRun
from gridwright.errors import InputError, OptionError, located, printable
from gridwright.sudoku import Status, wording

Found = sudoku.Explanation | InputError

level = click.option(
    "--level",
    type=values.whole_number(1, 3),
    default=3,
    metavar="1|2|3",
    help="1 says where to look, 2 adds the technique, 3 is the whole step.  [default: 3]",
)
techniques = click.option(
    "--techniques",
    metavar="LIST",
    help="Use only these: names and sets, parted by commas. -NAME leaves one out.  "
    "[default: explainer; modern for a variant]",
)
marks = click.option(
    "--marks",
    type=click.Choice(("complete", "partial")),
    default="complete",
    help="With partial, a digit that a cell's pencil marks lack is not ruled out.  "
    "[default: complete]",
)


def show(records: Iterable[Found], format_name: str, run: BatchRun, output: Output) -> None:
    """Where there are several puzzles, words stand under a heading that names each."""
    records = iter(records)
    # A program that feeds puzzles one by one waits for each answer before it sends the next.
    first = list(islice(records, 1 if run.cores["live"] and format_name != "svg" else 2))
    if format_name == "svg" and len(first) > 1:
        raise OptionError("a picture shows one puzzle, and the input has more; use text or json")
    statuses = set()
    for number, found in enumerate(chain(first, records), start=1):
        if format_name != "json" and (number > 1 or len(first) > 1):
            output.line("\n" * (number > 1) + f"# {_heading(number, found)}")
        if isinstance(found, InputError):
            run.report.problem(found)
            output.write(wording.Json().invalid(found) if format_name == "json" else "")
            continue
        run.report.outcome(answers.exit_status(found.status))
        run.report.advance()
        statuses.add(found.status)
        if format_name == "svg":
            _draw(found, output, run.report)
        else:
            output.write(wording.explanation_record(found, format_name, output.wants_colour))
    if statuses & {Status.NONE, Status.MULTIPLE}:
        run.report.note(answers.CHECK_ADVICE)


def _heading(number: int, found: Found) -> str:
    if isinstance(found, InputError):
        return located(f"Puzzle {number} is invalid", found.source, found.line)
    name = found.puzzle.title or found.puzzle.id
    return wording.placed(f"Puzzle {number}{f', {printable(name)}' if name else ''}", found.puzzle)


def _draw(found: sudoku.Explanation, output: Output, report: Report) -> None:
    remarks = [mistake.text for mistake in found.mistakes]
    for remark in filter(None, [*remarks, found.message]):
        report.say(located(remark, found.puzzle.source, None))
    step = found.steps[0] if found.steps else sudoku.Step("", None)
    output.write(sudoku.to_svg(found.puzzle, step=step))
