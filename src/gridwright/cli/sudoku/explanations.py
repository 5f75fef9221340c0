"""What `hint` and `explain` share."""

from collections.abc import Collection

import click

from gridwright.cli import values
from gridwright.cli.output import Output, suffix_of
from gridwright.cli.report import Exit, Report
from gridwright.errors import located, printable
from gridwright.sudoku.logic.hints import Explanation
from gridwright.sudoku.logic.steps import Step
from gridwright.sudoku.model.results import Status

level = click.option(
    "--level",
    type=values.whole_number(1, 3),
    default=3,
    metavar="1|2|3",
    help="1 says where to look, 2 adds the technique, 3 is the whole step.  [default: 3]",
)

_PICTURES = "svg", "pdf", "png", "jpg"
_EXITS = {Status.UNIQUE: Exit.DONE, Status.MULTIPLE: Exit.DONE, Status.NONE: Exit.NO}


def exit_status(status: Status) -> Exit:
    return Exit.BAD_INPUT if status is Status.INVALID else _EXITS.get(status, Exit.UNDECIDED)


def format_for(output_path: str | None, formats: Collection[str]) -> str:
    """The format that the file's name asks for. Words never go into a file named as a picture."""
    suffix = suffix_of(output_path)
    if suffix in _PICTURES and suffix not in formats:
        raise click.UsageError(
            f"this command writes no .{suffix}; `hint -o FILE.svg` draws a step, "
            "and `print` makes pages"
        )
    return suffix if suffix in formats else "text"


def show(found: Explanation, format_name: str, output: Output, report: Report) -> None:
    report.outcome(exit_status(found.status))
    report.advance()
    if format_name == "json":
        output.json(found.to_json())
    elif format_name == "text":
        output.line("\n".join(map(printable, found.text.splitlines())))
    else:
        _draw(found, output, report)
    if found.status in (Status.NONE, Status.MULTIPLE):
        report.note("`gridwright sudoku check` shows what is wrong, and how to mend it")


def _draw(found: Explanation, output: Output, report: Report) -> None:
    from gridwright.sudoku.pages import to_svg

    remarks = [mistake.text for mistake in found.mistakes]
    for remark in filter(None, [*remarks, found.message]):
        report.say(located(remark, found.puzzle.source, None))
    output.write(to_svg(found.puzzle, step=found.steps[0] if found.steps else Step("", None)))
