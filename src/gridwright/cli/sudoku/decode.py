"""`gridwright sudoku decode`."""

import click

from gridwright import sudoku
from gridwright.cli import options, values
from gridwright.cli.help_sections import Command
from gridwright.cli.inputs import open_file
from gridwright.cli.output import open_output
from gridwright.cli.report import Report, pass_report
from gridwright.cli.sudoku import answers, engine_options, inputs
from gridwright.sudoku import wording


@click.command("decode", cls=Command)
@click.argument("argument", metavar="INPUT", type=values.FILE_OR_TEXT)
@click.argument("answer", type=values.FILE_OR_TEXT)
@engine_options.written_encoding
@click.option(
    "--format",
    "format_name",
    type=click.Choice(("grid", "line", "digits", "csv", "json")),
    help="How to print the answer; digits is plain rows of numbers.  "
    "[default: grid on a terminal, else line; json where a line cannot carry a puzzle]",
)
@inputs.options
@options.timeout
@options.output
@pass_report
def command(
    report: Report,
    argument: str,
    answer: str,
    encoding: str,
    format_name: str | None,
    reading: inputs.Reading,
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
    puzzle = inputs.one_puzzle(argument, report, reading)
    source = open_file(answer, report)
    with open_output(output_path, report) as output:
        result = sudoku.decode(puzzle, source, encoding=encoding, timeout=timeout)
        layout = answers.result_layout(format_name, output)
        answers.Printer(layout, output, report).print([wording.printout(layout, result)])
