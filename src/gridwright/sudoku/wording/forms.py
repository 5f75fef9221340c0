"""The layouts in which `canonical` prints a form."""

from gridwright._json_lines import json_line
from gridwright.errors import InputError
from gridwright.sudoku.equivalence.forms import Canonical
from gridwright.sudoku.formats import render_line
from gridwright.sudoku.formats.runs import written_cells
from gridwright.sudoku.wording.layouts import Csv, Json, Layout, Line

FORM_LAYOUTS: dict[str, Layout] = {"line": Line(), "csv": Csv("canonical"), "json": Json()}


def form_record(found: Canonical | InputError, name: str, layout: Layout, as_written: bool) -> str:
    """A line holds the form, or else the puzzle itself, with its id."""
    if isinstance(found, InputError):
        return layout.invalid(found)
    puzzle = found.puzzle
    if name == "json":
        return json_line(found.to_json())
    if name == "csv":
        return layout.ended(f"{layout.lead(puzzle)}{found.text}\n", puzzle)
    if not as_written:
        return f"{found.text}\n"
    cells = written_cells(puzzle) or render_line(puzzle)
    return f"{puzzle.id} {cells}\n" if puzzle.id else f"{cells}\n"
