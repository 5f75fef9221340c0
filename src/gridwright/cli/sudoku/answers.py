"""Prints the answers of `solve`, `count` and `decode`, with remarks that cannot flood a run."""

from __future__ import annotations

from collections.abc import Iterable

import click

from gridwright.cli.output import Output
from gridwright.cli.report import Exit, Report
from gridwright.errors import InputError
from gridwright.sudoku.model.results import Result, Status
from gridwright.sudoku.wording.layouts import RESULT_LAYOUTS, Layout
from gridwright.sudoku.wording.pages import MOST_REMARKS, Page, page_of
from gridwright.sudoku.wording.verdicts import Answer, is_undecided, placed_verdict

format_option = click.option(
    "--format",
    "format_name",
    type=click.Choice(("grid", "line", "csv", "json")),
    help="How to print answers.  "
    "[default: grid on a terminal, else line; json where a line cannot carry a puzzle]",
)


def layout_name(format_name: str | None, output: Output) -> str:
    name = format_name or ("grid" if output.is_terminal else "line or json")
    return "coloured grid" if name == "grid" and output.wants_colour else name


def print_result(result: Result, format_name: str | None, output: Output, report: Report) -> None:
    layout = RESULT_LAYOUTS[layout_name(format_name, output)]
    Printer(layout, output, report).print([page_of(result, layout)])


class Printer:
    """`several` says, after a number, what is remarkable about puzzles with several solutions."""

    def __init__(
        self,
        layout: Layout,
        output: Output,
        report: Report,
        several: str = "more than one solution",
    ) -> None:
        self._layout = layout
        self._output = output
        self._report = report
        self._descriptions = {Status.NONE: "no solution", Status.MULTIPLE: several}
        self._named = dict.fromkeys(self._descriptions, 0)
        self._seen = dict.fromkeys(self._descriptions, 0)
        self._needs_check = False

    def print(self, pages: Iterable[Page | InputError]) -> None:
        head = self._layout.head
        for page in pages:
            if head:
                self._output.write(head)
                head = ""
            if isinstance(page, InputError):
                self._report.problem(page)
                self._output.write(self._layout.invalid(page))
                continue
            self._output.write(page.text)
            self._report.advance(page.records)
            for answer in page.remarkable:
                self._remark(answer)
            for status in self._seen:
                self._seen[status] += page.tally.get(status, 0)
        self._sum_up()

    def _remark(self, answer: Answer) -> None:
        if is_undecided(answer):
            self._report.problem(placed_verdict(answer), Exit.UNDECIDED)
            return
        if answer.status is Status.NONE:
            self._report.outcome(Exit.NO)
        is_result = isinstance(answer, Result)
        self._needs_check |= is_result or answer.status is Status.NONE
        if is_result and self._layout.has_verdict and self._output.is_terminal:
            self._named[answer.status] += 1
        elif self._named[answer.status] < MOST_REMARKS:
            self._named[answer.status] += 1
            self._report.say(placed_verdict(answer))

    def _sum_up(self) -> None:
        for status, description in self._descriptions.items():
            if self._seen[status] > self._named[status]:
                self._report.note(f"in all, {self._seen[status]:,} puzzles have {description}")
        if self._needs_check:
            self._report.note("`gridwright sudoku check` shows what is wrong, and how to mend it")
