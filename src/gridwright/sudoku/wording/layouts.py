"""The formats that `solve` and `count` print: the text of one answer, with its line end."""

from collections.abc import Callable
from typing import Any, NamedTuple

from gridwright._json_lines import json_line
from gridwright.errors import InputError, PuzzleError, located
from gridwright.sudoku.formats.records import csv_row, invalid_record
from gridwright.sudoku.formats.rendering import fits_a_line, render_grid, render_line
from gridwright.sudoku.model.geometry import default_box
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Count, Result, Status
from gridwright.sudoku.wording.verdicts import count_to_json, placed_verdict, result_to_json


class Layout(NamedTuple):
    write: Callable[[Any], str]
    invalid: Callable[[InputError], str]
    write_id: Callable[[str], str] | None
    """The text that an id adds to a record. None marks a layout that the kernel cannot fill in."""
    head: str = ""
    has_verdict: bool = False


def _line(result: Result) -> str:
    if result.solution is None:
        return f"{result.status}\n"
    status = "" if result.status is Status.UNIQUE else f" {result.status}"
    return f"{render_line(result.puzzle, result.solution)}{status}\n"


def _line_or_json(result: Result) -> str:
    return _line(result) if fits_a_line(result.puzzle) else _json(result)


def _grid(result: Result, colour: bool = False) -> str:
    """The verdict is a comment, so that the grid reads back."""
    puzzle = result.puzzle
    drawn = f"{render_grid(puzzle, result.solution, colour=colour)}\n" if result.solution else ""
    return f"{drawn}# {placed_verdict(result)}\n"


def _coloured_grid(result: Result) -> str:
    return _grid(result, colour=True)


def _csv(result: Result) -> str:
    solution = result.solution and render_line(result.puzzle, result.solution)
    return _csv_row(result.puzzle, result.status.value, solution)


def _json(result: Result) -> str:
    return json_line(result_to_json(result))


def _count_line(count: Count) -> str:
    failure = f" {count.status}" if count.status in (Status.TIMEOUT, Status.ERROR) else ""
    return f"{count.count}{'' if count.exact else '+'}{failure}\n"


def _count_csv(count: Count) -> str:
    return _csv_row(count.puzzle, count.status.value, count.count, str(count.exact).lower())


def _count_json(count: Count) -> str:
    return json_line(count_to_json(count))


def _csv_row(puzzle: Puzzle, *fields: object) -> str:
    if puzzle.rules or puzzle.candidates or puzzle.box != default_box(puzzle.size):
        raise PuzzleError(
            "the format csv would drop this puzzle's rules, candidates or box shape; use json"
        )
    return csv_row([puzzle.line, puzzle.id, render_line(puzzle), *fields]) + "\n"


def _csv_layout(write: Callable[[Any], str], *columns: str) -> Layout:
    return Layout(
        write,
        lambda error: csv_row([error.line, None, None, "invalid", *[None] * len(columns)]) + "\n",
        lambda id: id if id.isalnum() else csv_row([id]),
        csv_row(["line", "id", "puzzle", "status", *columns]) + "\n",
    )


def _json_layout(write: Callable[[Any], str]) -> Layout:
    return Layout(write, lambda error: json_line(invalid_record(error)), _json_id)


def _json_id(id: str) -> str:
    if id.isalnum():
        return f', "id": "{id}"'
    return id and ", " + json_line({"id": id})[1:-2]


def _invalid_line(_: InputError) -> str:
    return "invalid\n"


def _invalid_grid(error: InputError) -> str:
    return f"# {located('Invalid.', error.source, error.line)}\n"


RESULT_LAYOUTS = {
    "line": Layout(_line, _invalid_line, str),
    "line or json": Layout(_line_or_json, _invalid_line, str),
    "grid": Layout(_grid, _invalid_grid, None, has_verdict=True),
    "coloured grid": Layout(_coloured_grid, _invalid_grid, None, has_verdict=True),
    "csv": _csv_layout(_csv, "solution"),
    "json": _json_layout(_json),
}
COUNT_LAYOUTS = {
    "line": Layout(_count_line, _invalid_line, str),
    "csv": _csv_layout(_count_csv, "count", "exact"),
    "json": _json_layout(_count_json),
}
