"""`gridwright boggle solve`."""

import click

from gridwright._parallel import usable_cores
from gridwright._stopping import Deadline
from gridwright.boggle import answers
from gridwright.boggle.board_files import read_boards
from gridwright.boggle.found import Found
from gridwright.boggle.game import Game
from gridwright.cli import options
from gridwright.cli.boggle import options as boggle_options
from gridwright.cli.output import open_output
from gridwright.cli.report import Report, pass_report
from gridwright.errors import InputError


@click.command("solve")
@click.argument("input_name", metavar="[INPUT]", required=False)
@click.option(
    "--format",
    "format_name",
    type=click.Choice(list(answers.FORMATS)),
    default="table",
    show_default=True,
    help="Words with points and paths, only words, or JSON.",
)
@click.option(
    "--paths",
    type=click.Choice(["one", "all"]),
    default="one",
    show_default=True,
    help="Give one path for each word, or every path.",
)
@boggle_options.game
@options.jobs
@options.timeout
@options.output
@pass_report
def command(
    report: Report,
    input_name: str | None,
    format_name: str,
    paths: str,
    game: Game,
    jobs: int | None,
    timeout: float | None,
    output_path: str | None,
) -> None:
    """Find every word on a board, longest first.

    INPUT is a file, - for standard input, or the board itself, with / after each row.

    \b
    Example: gridwright boggle solve arm/bes/nim
    """
    (source,) = boggle_options.open_boards([] if input_name is None else [input_name], report)
    with open_output(output_path, report) as output:
        for index, (line, board) in enumerate(read_boards(source, game.size, report.note)):
            if isinstance(board, InputError):
                report.problem(board)
                if format_name == "json":
                    output.json(answers.invalid_to_json(board, line))
                continue
            deadline = Deadline(timeout)
            found = Found(
                game, game.board(board, report.note), False, jobs or usable_cores(), deadline
            )
            if format_name == "json":
                pieces = answers.as_json(found, paths == "all", deadline, line)
            else:
                output.write("\n" * (index > 0))
                pieces = answers.FORMATS[format_name](found, paths == "all", deadline)
            for piece in pieces:
                output.write(piece)
            report.advance()
