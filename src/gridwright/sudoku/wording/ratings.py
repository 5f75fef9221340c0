"""The layouts in which `rate` prints a rating."""

from dataclasses import replace

from gridwright._json_lines import json_line
from gridwright.errors import InputError
from gridwright.sudoku.formats import csv_row, fits_a_line, render_line
from gridwright.sudoku.logic.ratings import Rating
from gridwright.sudoku.verdicts import placed
from gridwright.sudoku.wording.layouts import Csv, Json, Layout, Line

_COLUMNS = ("rating", "difficulty", "technique", "scale")
_PEARL = ("pearl", "diamond")

RATING_LAYOUTS: dict[str, Layout] = {
    "text": Line(),
    "line": Line(),
    "csv": Csv("status", *_COLUMNS),
    "json": Json(),
}
"""For the header and for bad records. `rating_record` writes the others."""


def rating_layout(name: str | None, pearl: bool) -> Layout:
    if pearl and name == "csv":
        return Csv("status", *_COLUMNS, *_PEARL)
    return RATING_LAYOUTS[name or "line"]


def rating_record(found: Rating, name: str | None, layout: Layout, pearl: bool) -> str | InputError:
    """With no layout named, a line if that can carry the puzzle, and else JSON."""
    puzzle = found.puzzle
    if name == "text":
        return placed(found.text, puzzle) + "\n"
    fits = fits_a_line(replace(puzzle, entries=None) if puzzle.entries else puzzle)
    if name == "json" or not (name or fits):
        return json_line(found.to_json())
    if not fits:
        reason = found.message or f"the format {name} cannot carry this puzzle: use json or text"
        return InputError(reason, source=puzzle.source, line=puzzle.line)
    if name == "csv":
        columns = ("status", *_COLUMNS, *(_PEARL if pearl else ()))
        fields = (getattr(found, column) for column in columns)
        return layout.ended(layout.lead(puzzle) + csv_row(fields) + "\n", puzzle)
    grade = f"{found.rating} {found.difficulty} {found.technique or 'nothing'} ({found.scale})"
    if pearl:
        grade += f" pearl {found.pearl} diamond {found.diamond}"
    return f"{render_line(puzzle)} {found.status if found.rating is None else grade}\n"
