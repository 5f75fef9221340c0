"""`gridwright boggle solve`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

from gridwright._deadline import Deadline
from gridwright._workers import usable_cores
from gridwright.boggle.board import Board
from gridwright.boggle.found import Found
from gridwright.boggle.game import Game
from gridwright.boggle.reading.board_files import read_board, read_boards
from gridwright.boggle.showing import answers
from gridwright.cli import options, values
from gridwright.cli.boggle import options as boggle_options
from gridwright.cli.boggle.showing import format_of_file, width_of
from gridwright.cli.output import Output, open_output
from gridwright.cli.report import Exit, Report, pass_report
from gridwright.errors import InputError, located

if TYPE_CHECKING:
    from gridwright.boggle.judging.verdicts import Verdict


@click.command("solve")
@click.argument("input_name", metavar="[INPUT]", required=False)
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["table", "words", "json", "svg"]),
    help="The board with words and points, only words, JSON, or a picture of one --word.  "
    "[default: table]",
)
@click.option(
    "--paths",
    type=click.Choice(["one", "all"]),
    help="Give one path for each word, as JSON does anyway, or every path.",
)
@click.option(
    "--sort",
    type=click.Choice(["length", "points"]),
    help="What puts a word first.  [default: length, and points with --top]",
)
@click.option(
    "--top", type=values.whole_number(1), metavar="N", help="Show only the first N words."
)
@click.option("--word", metavar="WORD", help="Draw this word's path, or say why it does not count.")
@boggle_options.game
@options.jobs
@options.timeout
@options.output
@pass_report
def command(
    report: Report,
    input_name: str | None,
    format_name: str | None,
    paths: str | None,
    sort: str | None,
    top: int | None,
    word: str | None,
    game: Game,
    jobs: int | None,
    timeout: float | None,
    output_path: str | None,
) -> None:
    """Find every word on a board, longest first.

    INPUT is a file, - for standard input, or the board itself, with / after each row.

    \b
    Examples:
      gridwright boggle solve arm/bes/nim
      gridwright boggle solve arm/bes/nim --word brains
    """
    format_name = format_name or format_of_file(output_path, ("svg", "pdf")) or "table"
    if format_name == "pdf" or (format_name == "svg" and word is None):
        raise click.UsageError("solve draws one --word as SVG; for pages, use `boggle print`")
    if word is not None and (sort or top or paths == "all"):
        raise click.UsageError("--word shows one path, so --sort, --top and --paths do not apply")
    by_points = sort == "points" or (sort is None and top is not None)
    (source,) = boggle_options.open_boards([] if input_name is None else [input_name], report)
    with open_output(output_path, report) as output:
        records: Iterable[tuple[int, Board | InputError]] = (
            [(1, read_board(source, game.size, report.note))]
            if format_name == "svg"
            else read_boards(source, game.size, report.note)
        )
        held = ""
        for index, (line, read) in enumerate(records):
            output.write(held + "\n" * (index > 0 and format_name != "json"))
            held, deadline = "", Deadline(timeout)
            try:
                if isinstance(read, InputError):
                    raise read
                board = game.board(read, report.note)
                answer = _answer(game, board, word, jobs, deadline)
            except (InputError, TimeoutError) as error:
                status = _report_failure(error, source.name, line, report)
                if format_name == "json":
                    output.json(answers.failure_to_json(status, error, line))
                elif index > 0:
                    output.line(status)
                else:
                    held = f"{status}\n"  # for a lone board, the message is enough
                continue
            if isinstance(answer, Found):
                listing = answers.Listing(answer, paths, by_points, top, deadline)
                _write_listing(listing, line, format_name, output)
            else:
                _write_verdict(answer, board, line, format_name, output)
                report.outcome(Exit.DONE if answer.status == "scored" else Exit.NO)
            report.advance()


def _answer(
    game: Game, board: Board, word: str | None, jobs: int | None, deadline: Deadline
) -> "Found | Verdict":
    if word is None:
        return Found(game, board, False, jobs or usable_cores(), deadline)
    from gridwright.boggle.judging.verdicts import Referee

    return Referee(game, board, deadline).rule_on(word)


def _report_failure(
    error: InputError | TimeoutError, name: str | None, line: int, report: Report
) -> str:
    """Returns the status for the board's record."""
    if isinstance(error, InputError):
        report.problem(error)
        return "invalid"
    report.problem(located(str(error), name, line if name else None), Exit.UNDECIDED)
    return "timeout"


def _write_listing(listing: answers.Listing, line: int, format_name: str, output: Output) -> None:
    if format_name == "json":
        pieces = answers.as_json(listing, line)
    elif format_name == "words":
        pieces = answers.as_words(listing)
    else:
        pieces = answers.as_table(listing, width_of(output), output.wants_colour)
    for piece in pieces:
        output.write(piece)


def _write_verdict(
    verdict: "Verdict", board: Board, line: int, format_name: str, output: Output
) -> None:
    from gridwright.boggle.showing.wording import verdict_text

    if format_name == "json":
        output.json({"line": line, "board": list(board), **verdict.to_json()})
    elif format_name == "svg":
        from gridwright.boggle.drawing.booklet import word_svg

        output.write(word_svg(board, verdict, None))
    elif format_name == "words":
        output.write(f"{verdict.word}\n" if verdict.path else "")
    else:
        output.write(verdict_text(board, verdict, output.wants_colour))
