"""Prints puzzles in the format that was asked for, or else in the plainest that carries each."""

from collections.abc import Mapping

from gridwright.cli.output import Output
from gridwright.cli.report import Report
from gridwright.errors import InputError
from gridwright.sudoku import Puzzle
from gridwright.sudoku.wording import LineRun, Marks, Writer


class PuzzleWriter:
    def __init__(self, format_name: str | None, output: Output, report: Report) -> None:
        self._writer = Writer(
            format_name or ("grid" if output.is_terminal else "line"),
            or_json=format_name is None,
            colour=output.wants_colour,
            on_note=report.note,
        )
        self._output = output
        self._report = report

    def add(
        self,
        puzzle: Puzzle,
        solution: tuple[tuple[int, ...], ...] | None = None,
        extra: Mapping[str, object] | None = None,
        marked: Marks = (),
    ) -> None:
        """A puzzle that the format refuses becomes a bad record."""
        try:
            text = self._writer.add(puzzle, solution, extra, marked)
        except InputError as error:
            self.invalid(error.at(puzzle.source, puzzle.line))
        else:
            self._output.write(text)
            self._report.advance()

    def add_run(self, run: LineRun) -> None:
        self._output.write(self._writer.add_run(run))
        self._report.advance(len(run))

    def invalid(self, error: InputError) -> None:
        self._report.problem(error)
        self._output.write(self._writer.add_invalid(error))

    def finish(self) -> None:
        self._output.write(self._writer.finish())
