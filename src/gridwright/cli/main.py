"""The entry point: runs a command, and turns whatever ends it into a message and a status."""

import gc
import io
import os
import sys
from typing import NoReturn

import click

import gridwright
from gridwright._workers.processes import exit_on_termination
from gridwright.cli.lazy_group import LazyGroup
from gridwright.cli.report import Exit, Report
from gridwright.cli.streams import prepare_streams
from gridwright.errors import InputError, MissingExtraError, SolverError, located


def _show_version(context: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted and not context.resilient_parsing:
        from gridwright import _native

        click.echo(f"gridwright {gridwright.__version__} ({_native.SIMD})")
        context.exit()


command = LazyGroup(
    "gridwright",
    "gridwright.cli",
    {"Games": "sudoku boggle", "For both games": "book serve"},
    "Solve Sudoku and Boggle, fast.",
    "sudoku solve puzzle.txt",
    "boggle solve arm/bes/nim",
    "sudoku --help",
)
command.context_settings = {"help_option_names": ["-h", "--help"], "max_content_width": 100}
click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help="Show the version and the instruction set in use.",
)(command)


def main() -> NoReturn:
    prepare_streams()
    exit_on_termination()
    report = Report()
    try:
        _run(report)
    except BrokenPipeError:
        # Python flushes standard output as it exits, and would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        report.outcome(Exit.CLOSED_PIPE)
    except KeyboardInterrupt:
        report.outcome(Exit.INTERRUPTED)
    except (InputError, MissingExtraError) as error:
        report.problem(error)
    except (SolverError, TimeoutError) as error:
        report.problem(error, Exit.UNDECIDED)
    except OSError as error:
        report.problem(located(error.strerror or str(error), error.filename, None))
    except MemoryError:
        report.problem("there is not enough memory for this", Exit.UNDECIDED)
    # Python's last collections would walk every module: a tenth of the time of a short run.
    gc.freeze()
    sys.exit(int(report.status))


def _run(report: Report) -> None:
    try:
        import gridwright._native  # noqa: F401
    except ImportError as error:
        # A refused GRIDWRIGHT_SIMD arrives as the cause of the failed import.
        report.problem(error.__cause__ or error)
        return
    try:
        if "_GRIDWRIGHT_COMPLETE" in os.environ:
            command.main(prog_name="gridwright")
        # Not command.main, which would give Ctrl-C and a closed pipe the status 1.
        with command.make_context("gridwright", sys.argv[1:], obj=report) as context:
            command.invoke(context)
    except click.exceptions.Exit as early:
        report.outcome(Exit(early.exit_code))
    except click.ClickException as error:
        shown = io.StringIO()
        error.show(shown)
        for line in shown.getvalue().splitlines():
            report.problem(line)
