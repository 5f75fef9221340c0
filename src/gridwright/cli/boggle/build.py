"""`gridwright boggle build`."""

import os
from typing import Any

import click

from gridwright import boggle
from gridwright.boggle.wording.verdicts import paths_text
from gridwright.cli import options, values
from gridwright.cli.boggle import flags, inputs
from gridwright.cli.boggle.outputs import BOARD_FORMATS, write_board
from gridwright.cli.help_sections import Command
from gridwright.cli.inputs import looks_like_a_path
from gridwright.cli.output import open_output
from gridwright.cli.pages import FORMATS, Pages, page_options
from gridwright.cli.report import Exit, Report, pass_report
from gridwright.errors import quote

_EXITS = {"found": Exit.DONE, "none": Exit.NO, "timeout": Exit.UNDECIDED}


@click.command("build", cls=Command)
@click.argument("words_given", metavar="WORD...", nargs=-1)
@click.option(
    "--timeout",
    type=values.seconds,
    metavar="SECONDS",
    help="Search for this long at most.  [default: 60, of which 3 for a smaller square]",
)
@flags.formats(
    [*BOARD_FORMATS, *FORMATS],
    "The board on a line, as a grid, as JSON with the paths, or as a page.  "
    "[default: pdf or svg if FILE ends so, grid on a terminal, else line]",
)
@page_options
@click.option(
    "--disjoint",
    is_flag=True,
    help="Cover the board with the words: each tile in exactly one, and no paths crossing.",
)
@flags.avoid
@flags.game
@options.seed
@options.output
@pass_report
def command(
    report: Report,
    /,
    words_given: tuple[str, ...],
    format_name: str | None,
    pages: Pages,
    game: boggle.Settings,
    output_path: str | None,
    **asked: Any,
) -> None:
    """Make a board that holds all the given words, on the smallest square unless given --size.

    A WORD may also be a file of words, or - for standard input. Names and other words that the
    word list lacks are welcome.

    \b
    Examples:
      gridwright boggle build mercury venus earth mars jupiter saturn uranus neptune
      gridwright boggle build names.txt -o party.pdf --solutions
    """
    if not words_given and os.isatty(0):
        raise click.UsageError("give the words to put on the board, or a file of them")
    typed = [_typed(argument, game, report) for argument in words_given or ["-"]]
    with open_output(output_path, report) as output:
        pages.check(format_name, output)
        built = boggle.build(typed, **game._asdict(), **asked, on_note=report.note)
        report.outcome(_EXITS[built.status])
        if built.board and format_name in FORMATS:
            output.write(pages.document(boggle, [built], format_name, report, **game._asdict()))
        elif built.board:
            write_board(built.board, built.to_json(), format_name, output)
            unlisted = [word for word in built.hidden if word not in game.dictionary]
            if unlisted and format_name != "json":
                report.note(
                    f"the word list lacks {quote(', '.join(unlisted))}; to keep the words with "
                    "the board, so that they count when it is played, use --format json"
                )
        elif format_name == "json":
            output.json(built.to_json())
        if built.board and output.is_terminal and format_name is None:
            output.write(f"\n{paths_text(built.words)}")
        if built.message:
            report.say(built.message)
        report.advance()


def _typed(argument: str, game: boggle.Settings, report: Report) -> str:
    """A folder called `music` does not stop anyone from asking for that word."""
    is_a_file = os.path.exists(argument) and not os.path.isdir(argument)
    if not (is_a_file or argument == "-" or looks_like_a_path(argument)):
        return argument
    if argument.isalpha():
        report.note(f"read the words from the file {argument}; write {argument}, for the word")
    return inputs.read_typed(inputs.open_in_language([argument], game, report, lambda _: False)[0])
