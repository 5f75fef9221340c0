"""`gridwright boggle hint`."""

import click

from gridwright import boggle
from gridwright.cli import options, values
from gridwright.cli.boggle import flags, inputs
from gridwright.cli.help_sections import Command
from gridwright.cli.output import open_output
from gridwright.cli.report import Report, pass_report


@click.command("hint", cls=Command)
@click.argument("board_name", metavar="BOARD", type=values.FILE_OR_TEXT)
@click.option(
    "--found",
    "lists",
    multiple=True,
    type=values.FILE_OR_TEXT,
    metavar="FILE",
    help="The words found so far: a file, - for standard input, or words with commas between them.",
)
@click.option(
    "--level",
    type=click.IntRange(1, 3),
    default=1,
    help="1 counts the words by length, 2 adds the tiles that they start on, "
    "and 3 the first letters of a few.  [default: 1]",
)
@flags.formats(["text", "json"], "For people, or for programs.  [default: text]")
@flags.game
@options.timeout
@options.output
@pass_report
def command(
    report: Report,
    board_name: str,
    lists: tuple[str, ...],
    level: int,
    format_name: str | None,
    game: boggle.Settings,
    timeout: float | None,
    output_path: str | None,
) -> None:
    """Say what is left to find on a board, without naming a word.

    BOARD is a file, a screenshot or photo, - for standard input, or the board itself.

    \b
    Example:
      gridwright boggle hint arm/bes/nim --found bear,arm --level 2
    """
    board, sources = inputs.board_and_lists(board_name, lists, game, report)
    found = list(map(inputs.read_typed, sources))
    asked = {**game._asdict(), "timeout": timeout, "on_note": report.note}
    with open_output(output_path, report) as output:
        hint = boggle.hint(board, found, level=level, **asked)
        if format_name == "json":
            output.json(hint.to_json())
        else:
            output.line(hint.text)
        report.advance()
