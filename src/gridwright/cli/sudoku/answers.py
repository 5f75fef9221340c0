"""Prints the answers of `solve`, `count` and `decode`, with remarks that cannot flood a run."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

import click

from gridwright import sudoku
from gridwright.cli.output import Output
from gridwright.cli.report import Exit, Report
from gridwright.errors import InputError
from gridwright.sudoku import Status, wording

CHECK_ADVICE = "`gridwright sudoku check` shows what is wrong, and how to mend it"
_EXITS = {Status.UNIQUE: Exit.DONE, Status.MULTIPLE: Exit.DONE, Status.NONE: Exit.NO}

format_option = click.option(
    "--format",
    "format_name",
    type=click.Choice(("grid", "line", "csv", "json", "parquet")),
    help="How to print answers.  "
    "[default: grid on a terminal, else line; json where a line cannot carry a puzzle]",
)


def exit_status(status: Status) -> Exit:
    return Exit.BAD_INPUT if status is Status.INVALID else _EXITS.get(status, Exit.UNDECIDED)


def result_layout(format_name: str | None, output: Output) -> wording.Layout:
    name = format_name or ("grid" if output.is_terminal else "line or json")
    return wording.RESULT_LAYOUTS[
        "coloured grid" if name == "grid" and output.wants_colour else name
    ]


class Printer:
    """`several` says, after a number, what is remarkable about puzzles with several solutions."""

    def __init__(
        self,
        layout: wording.Layout,
        output: Output,
        report: Report,
        several: str = "more than one solution",
    ) -> None:
        self._layout = layout
        self._output = output
        self._report = report
        self._descriptions = {Status.NONE: "no solution", Status.MULTIPLE: several}
        self._named: Counter[Status] = Counter()
        self._unnamed: Counter[Status] = Counter()
        self._needs_check = False

    def print(self, printouts: Iterable[wording.Printout | InputError]) -> None:
        header = self._layout.header
        for printout in printouts:
            if header:
                self._output.write(header)
                header = ""
            if isinstance(printout, InputError):
                self._report.problem(printout)
                self._output.write(self._layout.invalid(printout))
                continue
            self._output.write(printout.text)
            self._report.advance(printout.records)
            for answer in printout.remarkable:
                self._remark(answer)
            if printout.unnamed:
                self._unnamed.update(printout.unnamed)
        self._sum_up()

    def _remark(self, answer: sudoku.Result | sudoku.Count) -> None:
        status = answer.status
        if wording.is_undecided(answer):
            self._report.problem(_placed_verdict(answer), Exit.UNDECIDED)
            return
        if status is Status.NONE:
            self._report.outcome(Exit.NO)
        self._needs_check |= isinstance(answer, sudoku.Result) or status is Status.NONE
        is_shown = self._layout.shows_verdict and self._output.is_terminal
        if is_shown and isinstance(answer, sudoku.Result):
            self._named[status] += 1
        elif self._named[status] < wording.MOST_REMARKS:
            self._named[status] += 1
            self._report.say(_placed_verdict(answer))
        else:
            self._unnamed[status] += 1

    def _sum_up(self) -> None:
        for status, description in self._descriptions.items():
            if self._unnamed[status]:
                total = self._named[status] + self._unnamed[status]
                self._report.note(f"in all, {total:,} puzzles have {description}")
        if self._needs_check:
            self._report.note(CHECK_ADVICE)


def _placed_verdict(answer: sudoku.Result | sudoku.Count) -> str:
    return wording.placed(wording.verdict(answer), answer.puzzle)
