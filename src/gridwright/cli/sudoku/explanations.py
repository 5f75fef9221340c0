"""What `hint` and `explain` share."""

import click

from gridwright import sudoku
from gridwright.cli import values
from gridwright.cli.output import Output
from gridwright.cli.report import Report
from gridwright.cli.sudoku import answers
from gridwright.errors import located, printable
from gridwright.sudoku import Status

level = click.option(
    "--level",
    type=values.whole_number(1, 3),
    default=3,
    metavar="1|2|3",
    help="1 says where to look, 2 adds the technique, 3 is the whole step.  [default: 3]",
)


def show(found: sudoku.Explanation, format_name: str, output: Output, report: Report) -> None:
    report.outcome(answers.exit_status(found.status))
    report.advance()
    if format_name == "json":
        output.json(found.to_json())
    elif format_name == "text":
        output.line("\n".join(map(printable, found.text.splitlines())))
    else:
        _draw(found, output, report)
    if found.status in (Status.NONE, Status.MULTIPLE):
        report.note(answers.CHECK_ADVICE)


def _draw(found: sudoku.Explanation, output: Output, report: Report) -> None:
    remarks = [mistake.text for mistake in found.mistakes]
    for remark in filter(None, [*remarks, found.message]):
        report.say(located(remark, found.puzzle.source, None))
    step = found.steps[0] if found.steps else sudoku.Step("", None)
    output.write(sudoku.to_svg(found.puzzle, step=step))
