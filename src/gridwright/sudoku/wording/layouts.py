"""The layouts in which `solve` and `count` print an answer.

A layout that has templates lets native code write a whole block of answers at once.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from gridwright._json_lines import json_line
from gridwright.errors import InputError, PuzzleError, located
from gridwright.sudoku.formats import (
    csv_row,
    fits_a_line,
    invalid_record,
    origin,
    puzzle_to_json,
    render_grid,
    render_line,
)
from gridwright.sudoku.model.geometry import default_box
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Status
from gridwright.sudoku.verdicts import Answer, Count, Result, findings, placed, verdict

if TYPE_CHECKING:
    from gridwright.sudoku.wording.kept_columns import KeptColumns

Columns = Mapping[str, Sequence[Any]]


class Slot(StrEnum):
    """What native code fills into a template: see Field in the kernel's records.h."""

    PUZZLE_LINE = "\1"
    SOLUTION_LINE = "\2"
    PUZZLE_ROWS = "\3"
    SOLUTION_ROWS = "\4"
    LINE_NUMBER = "\5"
    ID = "\6"


class Layout:
    """A record is a lead, which names the puzzle, and then the answer."""

    header = ""
    shows_verdict = False
    lead_template: str | None = ""
    """The lead of any plain 9x9, with slots. None where the layout has no templates."""

    def record(self, answer: Answer) -> str:
        solution = answer.solution if isinstance(answer, Result) else None
        text = render_line(answer.puzzle, solution) if solution else ""
        return self.ended(self.lead(answer.puzzle) + self._answer(answer, text), answer.puzzle)

    def answer_template(self, answer: Answer) -> str:
        """What follows the lead, with a slot for the solution."""
        is_solved = isinstance(answer, Result) and answer.solution
        return self._answer(answer, Slot.SOLUTION_LINE if is_solved else "")

    def lead(self, puzzle: Puzzle) -> str:
        return ""

    def id_text(self, id: str) -> str:
        """What goes in the slot for an id."""
        return id

    def invalid(self, error: InputError) -> str:
        return "invalid\n"

    def keeping(self, kept: KeptColumns | None) -> Layout:
        """This layout, with a table's other columns after its own."""
        return self

    def ended(self, record: str, origin: Puzzle | InputError) -> str:
        """The record with its kept columns."""
        return record

    def all_ended(self, records: bytes, columns: Columns | None) -> bytes | str:
        """The same for the records that templates gave, which take a line each."""
        return records

    def _answer(self, answer: Answer, solution: str) -> str:
        raise NotImplementedError


class Line(Layout):
    def _answer(self, answer: Answer, solution: str) -> str:
        status = answer.status
        if isinstance(answer, Count):
            failure = f" {status}" if status in (Status.TIMEOUT, Status.ERROR) else ""
            return f"{answer.count}{'' if answer.exact else '+'}{failure}\n"
        if not solution:
            return f"{status}\n"
        return f"{solution}\n" if status is Status.UNIQUE else f"{solution} {status}\n"


class LineOrJson(Line):
    def record(self, answer: Answer) -> str:
        return super().record(answer) if fits_a_line(answer.puzzle) else Json().record(answer)


class Csv(Layout):
    lead_template = f"{Slot.LINE_NUMBER},{Slot.ID},{Slot.PUZZLE_LINE},"

    def __init__(self, *columns: str, kept: KeptColumns | None = None) -> None:
        """The first column says `invalid` for a bad record."""
        ours = "line", "id", "puzzle", *columns
        self.header = ",".join([*ours, *(kept.headings(ours) if kept else ())]) + "\n"
        self._columns = columns
        self._kept = kept

    def keeping(self, kept: KeptColumns | None) -> Layout:
        return Csv(*self._columns, kept=kept)

    def ended(self, record: str, origin: Puzzle | InputError) -> str:
        if self._kept is None:
            return record
        return f"{record[:-1]}{self._kept.tail(getattr(origin, 'columns', None))}\n"

    def all_ended(self, records: bytes, columns: Columns | None) -> bytes | str:
        if not (self._kept and self._kept.names):
            return records
        lines = records.decode().split("\n")[:-1]
        return (
            "\n".join(map(str.__add__, lines, self._kept.tails(columns or {}, len(lines)))) + "\n"
        )

    def lead(self, puzzle: Puzzle) -> str:
        if puzzle.rules or puzzle.candidates or puzzle.box != default_box(puzzle.size):
            raise PuzzleError(
                "the format csv would drop this puzzle's rules, candidates or box shape; use json"
            )
        id = self.id_text(puzzle.id or "")
        return f"{puzzle.line or ''},{id},{csv_row([render_line(puzzle)])},"

    def id_text(self, id: str) -> str:
        if id.isalnum() or not id:
            return id
        return self._kept.field(id) if self._kept else csv_row([id])

    def invalid(self, error: InputError) -> str:
        fields = error.line, None, None, "invalid", *[None] * len(self._columns[1:])
        return self.ended(csv_row(fields) + "\n", error)

    def _answer(self, answer: Answer, solution: str) -> str:
        if isinstance(answer, Count):
            return f"{answer.status},{answer.count},{str(answer.exact).lower()}\n"
        field = solution if solution in ("", Slot.SOLUTION_LINE) else csv_row([solution])
        return f"{answer.status},{field}\n"


class Json(Layout):
    lead_template = f'{{"line": {Slot.LINE_NUMBER}{Slot.ID}, "puzzle": {Slot.PUZZLE_ROWS}, '

    def record(self, answer: Answer) -> str:
        return json_line(answer.to_json())

    def answer_template(self, answer: Answer) -> str:
        if isinstance(answer, Result) and answer.solution:
            return f'"status": "{answer.status}", "solution": {Slot.SOLUTION_ROWS}}}\n'
        return _members(findings(answer)) + "}\n"

    def lead(self, puzzle: Puzzle) -> str:
        return "{" + _members(origin(puzzle) | puzzle_to_json(puzzle)) + ", "

    def id_text(self, id: str) -> str:
        return f', "id": "{id}"' if id.isalnum() else id and ", " + _members({"id": id})

    def invalid(self, error: InputError) -> str:
        return json_line(invalid_record(error))

    def all_ended(self, records: bytes, columns: Columns | None) -> bytes | str:
        if columns is None:
            return records
        lines = enumerate(records.decode().split("\n")[:-1])
        rows = (
            (line, {name: values[at] for name, values in columns.items()}) for at, line in lines
        )
        return "".join(f"{line[:-1]}, {json_line({'columns': row})[1:]}" for line, row in rows)


class Boxed(Layout):
    """The solution in its boxes. The verdict is a comment, so that the grid reads back."""

    shows_verdict = True
    lead_template = None

    def __init__(self, colour: bool) -> None:
        self._colour = colour

    def record(self, answer: Answer) -> str:
        puzzle, solution = answer.puzzle, isinstance(answer, Result) and answer.solution
        drawn = f"{render_grid(puzzle, solution, colour=self._colour)}\n" if solution else ""
        return f"{drawn}# {placed(verdict(answer), puzzle)}\n"

    def invalid(self, error: InputError) -> str:
        return f"# {located('Invalid.', error.source, error.line)}\n"


class Digits(Layout):
    """The solution alone, as rows of numbers."""

    lead_template = None

    def record(self, answer: Answer) -> str:
        from gridwright.sudoku.formats import write

        if not (isinstance(answer, Result) and answer.solution):
            return f"{answer.status}\n"
        return write(Puzzle(answer.solution), format="digits").rstrip("\n") + "\n"


def _members(record: dict[str, object]) -> str:
    return json_line(record)[1:-2]


RESULT_LAYOUTS = {
    "line": Line(),
    "line or json": LineOrJson(),
    "grid": Boxed(colour=False),
    "coloured grid": Boxed(colour=True),
    "digits": Digits(),
    "csv": Csv("status", "solution"),
    "json": Json(),
}
COUNT_LAYOUTS = {"line": Line(), "csv": Csv("status", "count", "exact"), "json": Json()}
