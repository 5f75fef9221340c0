"""`gridwright boggle judge`."""

import os
from collections.abc import Sequence

import click

from gridwright import boggle
from gridwright._text import Source
from gridwright.boggle.wording.verdicts import round_text
from gridwright.cli import options
from gridwright.cli.boggle import flags, inputs
from gridwright.cli.boggle.outputs import width_of
from gridwright.cli.help_sections import Command
from gridwright.cli.output import open_output
from gridwright.cli.report import Report, pass_report

_MISSED_IN_A_TABLE = 10


@click.command("judge", cls=Command)
@click.argument("board_name", metavar="BOARD")
@click.argument("lists", metavar="LIST...", nargs=-1, required=True)
@flags.formats(["table", "json"], "A table of verdicts, or JSON.  [default: table]")
@flags.number(
    "--top", 0, f"Name the N best missed words.  [default: {_MISSED_IN_A_TABLE}, and all in JSON]"
)
@flags.game
@options.timeout
@options.output
@pass_report
def command(
    report: Report,
    board_name: str,
    lists: tuple[str, ...],
    format_name: str | None,
    top: int | None,
    game: boggle.Settings,
    timeout: float | None,
    output_path: str | None,
) -> None:
    """Score each player's words, and show what everyone missed.

    Each LIST is one player's: a file, whose name names the player, - for standard input, or the
    words themselves with commas between them.

    \b
    Example:
      gridwright boggle judge arm/bes/nim ann.txt ben.txt
    """
    board, sources = inputs.board_and_lists(board_name, lists, game, report)
    typed = dict(zip(_names(sources), map(inputs.read_typed, sources), strict=True))
    judged = boggle.judge(board, typed, **game._asdict(), timeout=timeout, on_note=report.note)
    with open_output(output_path, report) as output:
        if format_name == "json":
            output.json(judged._replace(missed=judged.missed[:top]).to_json())
        else:
            top = _MISSED_IN_A_TABLE if top is None else top
            output.write(round_text(judged, top, width_of(output), output.wants_colour))
        report.advance()


def _names(sources: Sequence[Source]) -> list[str]:
    """The files' names, with as much of the path, or a number, as tells them apart."""
    paths = [source.path or f"Player {number}" for number, source in enumerate(sources, start=1)]
    stems = [os.path.splitext(os.path.basename(path))[0] for path in paths]
    names = [
        stem if stems.count(stem) == 1 else path for stem, path in zip(stems, paths, strict=True)
    ]
    return [
        name if names.count(name) == 1 else f"{name} ({number})"
        for number, name in enumerate(names, start=1)
    ]
