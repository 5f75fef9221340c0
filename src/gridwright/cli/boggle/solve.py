"""`gridwright boggle solve`."""

from collections.abc import Iterable
from typing import Any

import click

from gridwright import boggle
from gridwright._deadline import Deadline
from gridwright._workers import usable_cores
from gridwright.boggle.wording.listing import Listing, as_json, as_table, as_words, failure_to_json
from gridwright.cli import options
from gridwright.cli.boggle import flags, inputs
from gridwright.cli.boggle.outputs import width_of
from gridwright.cli.help_sections import Command
from gridwright.cli.output import Output, open_output
from gridwright.cli.report import Exit, Report, pass_report
from gridwright.errors import InputError, located


@click.command("solve", cls=Command)
@click.argument("input_name", metavar="[INPUT]", required=False)
@flags.formats(
    ["table", "words", "json", "svg"],
    "The board with words and points, only words, JSON, or a picture of one --word.  "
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
@flags.number("--top", 1, "Show only the first N words.")
@click.option("--word", metavar="WORD", help="Draw this word's path, or say why it does not count.")
@flags.game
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
    game: boggle.Settings,
    jobs: int | None,
    timeout: float | None,
    output_path: str | None,
) -> None:
    """Find every word on a board, longest first.

    INPUT is a file, a screenshot or photo, - for standard input, or the board itself, with / after
    each row.

    \b
    Examples:
      gridwright boggle solve arm/bes/nim
      gridwright boggle solve arm/bes/nim --word brains
    """
    format_name = format_name or "table"
    if format_name == "svg" and word is None:
        raise click.UsageError("solve draws one --word as SVG; for pages, use `boggle print`")
    if word is not None and (sort or top or paths == "all"):
        raise click.UsageError("--word shows one path, so --sort, --top and --paths do not apply")
    by_points = sort == "points" or (sort is None and top is not None)
    source = inputs.open_board(input_name, game, report)
    with open_output(output_path, report) as output:
        records: Iterable[tuple[int, boggle.Board | InputError]] = (
            [(1, boggle.parse(source, size=game.size, on_note=report.note))]
            if format_name == "svg"
            else boggle.read(
                source, size=game.size, language=game.dictionary.language, on_note=report.note
            )
        )
        asked = {**game._asdict(), "timeout": timeout, "on_note": report.note}
        held = ""
        for index, (line, read) in enumerate(records):
            output.write(held + "\n" * (index > 0 and format_name != "json"))
            held, deadline = "", Deadline(timeout)
            try:
                if isinstance(read, InputError):
                    raise read
                answer = _answer(read, word, jobs, asked)
            except (InputError, TimeoutError) as error:
                status = _report_failure(error, source.name, line, report)
                if format_name == "json":
                    output.json(failure_to_json(status, error, line))
                elif index > 0:
                    output.line(status)
                else:
                    held = f"{status}\n"  # for a lone board, the message is enough
                continue
            if isinstance(answer, boggle.Found):
                listing = Listing(answer, paths, by_points, top, deadline)
                _write_listing(listing, line, format_name, output)
            else:
                if format_name == "svg":
                    output.write(boggle.to_svg(read, word=word, **asked))
                else:
                    _write_verdict(answer, game.board(read), line, format_name, output)
                report.outcome(Exit.DONE if answer.status == "scored" else Exit.NO)
            report.advance()


def _answer(
    board: boggle.Board, word: str | None, jobs: int | None, asked: dict[str, Any]
) -> boggle.Found | boggle.Verdict:
    if word is None:
        return boggle.solve(board, **asked, paths="lazy", jobs=jobs or usable_cores())
    return boggle.check(board, word, **asked)


def _report_failure(
    error: InputError | TimeoutError, name: str | None, line: int, report: Report
) -> str:
    """Returns the status for the board's record."""
    if isinstance(error, InputError):
        report.problem(error)
        return "invalid"
    report.problem(located(str(error), name, line if name else None), Exit.UNDECIDED)
    return "timeout"


def _write_listing(listing: Listing, line: int, format_name: str, output: Output) -> None:
    if format_name == "json":
        pieces = as_json(listing, line)
    elif format_name == "words":
        pieces = as_words(listing)
    else:
        pieces = as_table(listing, width_of(output), output.wants_colour)
    for piece in pieces:
        output.write(piece)


def _write_verdict(
    verdict: boggle.Verdict, board: boggle.Board, line: int, format_name: str, output: Output
) -> None:
    from gridwright.boggle.wording.verdicts import verdict_text

    if format_name == "json":
        output.json({"line": line, "board": list(board), **verdict.to_json()})
    elif format_name == "words":
        output.write(f"{verdict.word}\n" if verdict.path else "")
    else:
        output.write(verdict_text(board, verdict, output.wants_colour))
