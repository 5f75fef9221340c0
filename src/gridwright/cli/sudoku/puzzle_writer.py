"""Prints puzzles in the format that was asked for, or else in the plainest that carries each."""

from collections.abc import Mapping

from gridwright.cli.output import Output
from gridwright.cli.report import Report
from gridwright.errors import InputError
from gridwright.sudoku.formats import LineRun, Writer, fits_a_line
from gridwright.sudoku.formats.rendering import Marks
from gridwright.sudoku.model.geometry import Grid
from gridwright.sudoku.model.puzzle import Puzzle


class PuzzleWriter:
    def __init__(self, format_name: str | None, output: Output, report: Report) -> None:
        self._is_chosen = format_name is not None
        self._name = format_name or ("grid" if output.is_terminal else "line")
        self._writer = Writer(self._name, colour=output.wants_colour, on_note=report.note)
        self._output = output
        self._report = report

    def add(
        self,
        puzzle: Puzzle,
        solution: Grid | None = None,
        extra: Mapping[str, object] | None = None,
        marked: Marks = (),
    ) -> None:
        """A puzzle that the format refuses becomes a bad record."""
        writer = self._writer if self._is_chosen or self._carries(puzzle) else Writer("json")
        try:
            text = writer.add(puzzle, solution, extra, marked)
        except InputError as error:
            self.invalid(error.at(puzzle.source, puzzle.line))
        else:
            self._output.write(text)
            self._report.advance()

    def add_run(self, run: LineRun) -> None:
        if self._name == "line":
            self._output.write(run.data.replace(b"0", b"."))
        else:
            self._output.write("".join(map(self._writer.add, run.puzzles())))
        self._report.advance(len(run))

    def invalid(self, error: InputError) -> None:
        self._report.problem(error)
        self._output.write(self._writer.add_invalid(error))

    def finish(self) -> None:
        self._output.write(self._writer.finish())

    def _carries(self, puzzle: Puzzle) -> bool:
        extras = puzzle.rules or puzzle.candidates or puzzle.entries
        return fits_a_line(puzzle) or (self._name == "grid" and not extras and 1 not in puzzle.box)
