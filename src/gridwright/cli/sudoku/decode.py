"""`gridwright sudoku decode`."""

import click

from gridwright._text import Source
from gridwright.cli import options, values
from gridwright.cli.output import open_output
from gridwright.cli.report import Report, pass_report
from gridwright.cli.sudoku import answering, engine_options, reading
from gridwright.sudoku.decoding import decode_source
from gridwright.sudoku.geometry import Box


@click.command("decode")
@click.argument("argument", metavar="INPUT", type=values.FILE_OR_TEXT)
@click.argument("answer", type=values.FILE_OR_TEXT)
@engine_options.written_encoding
@answering.format_option
@reading.options
@options.timeout
@options.output
@pass_report
def command(
    report: Report,
    argument: str,
    answer: str,
    encoding: str,
    format_name: str | None,
    box: Box | None,
    alphabet: str | None,
    timeout: float | None,
    output_path: str | None,
) -> None:
    """Turn a SAT solver's answer to the formula of `encode` back into a grid.

    ANSWER is a file, or - for standard input, with the output of zChaff, MiniSat, PicoSAT,
    CaDiCaL, CryptoMiniSat or Kissat. Its model is checked, and "unsatisfiable" is confirmed.

    \b
    Example:
      gridwright sudoku encode puzzle.txt -o puzzle.cnf
      minisat puzzle.cnf answer.txt
      gridwright sudoku decode puzzle.txt answer.txt
    """
    if argument == answer == "-":
        raise click.UsageError("only one of INPUT and ANSWER can be standard input")
    puzzle = reading.one_puzzle(argument, report, box, alphabet)
    source = Source.from_stdin() if answer == "-" else Source.from_path(answer)
    with open_output(output_path, report) as output:
        result = decode_source(puzzle, source, encoding, timeout)
        answering.print_result(result, format_name, output, report)
