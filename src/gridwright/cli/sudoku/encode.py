"""`gridwright sudoku encode`."""

import click

from gridwright import sudoku
from gridwright.cli import options
from gridwright.cli.help_sections import Command
from gridwright.cli.output import open_output
from gridwright.cli.report import Report, pass_report
from gridwright.cli.sudoku import engine_options, inputs
from gridwright.errors import InputError


@click.command("encode", cls=Command)
@options.one_input
@engine_options.written_encoding
@inputs.options
@options.timeout
@options.output
@pass_report
def command(
    report: Report,
    argument: str | None,
    encoding: str,
    reading: inputs.Reading,
    timeout: float | None,
    output_path: str | None,
) -> None:
    """Write a puzzle as a Boolean formula, in the DIMACS form that SAT solvers read.

    Comments at the top say what the variables mean. `decode` reads the solver's answer.

    \b
    Example:
      gridwright sudoku encode puzzle.txt -o puzzle.cnf
    """
    puzzle = inputs.one_puzzle(argument, report, reading)
    with open_output(output_path, report) as output:
        try:
            sudoku.encode(puzzle, encoding=encoding, timeout=timeout, file=output)
        except InputError as error:
            raise error.at(puzzle.source) from None
        report.advance()
