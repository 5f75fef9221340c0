"""Sudoku to and from text, in the formats that people save and paste."""

from typing import TYPE_CHECKING

from gridwright._lazy import lazy_exports

if TYPE_CHECKING:
    from gridwright.sudoku.formats.grid_text import Marks, fits_a_line, render_grid, render_line
    from gridwright.sudoku.formats.puzzles import (
        PuzzleLike,
        Puzzles,
        as_puzzle,
        one_or_many,
        parse,
        read,
    )
    from gridwright.sudoku.formats.records import csv_row, invalid_record, origin, puzzle_to_json
    from gridwright.sudoku.formats.runs import LINE_BYTES, LineRun, Record, plain_puzzle
    from gridwright.sudoku.formats.table import FORMATS, INPUT_FORMATS, is_link
    from gridwright.sudoku.formats.writer import Writer, write
else:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        {
            "grid_text": ["Marks", "fits_a_line", "render_grid", "render_line"],
            "puzzles": ["PuzzleLike", "Puzzles", "as_puzzle", "one_or_many", "parse", "read"],
            "records": ["csv_row", "invalid_record", "origin", "puzzle_to_json"],
            "runs": ["LINE_BYTES", "LineRun", "Record", "plain_puzzle"],
            "table": ["is_link", "FORMATS", "INPUT_FORMATS"],
            "writer": ["Writer", "write"],
        },
    )

__all__ = [
    "FORMATS",
    "INPUT_FORMATS",
    "LINE_BYTES",
    "LineRun",
    "Marks",
    "PuzzleLike",
    "Puzzles",
    "Record",
    "Writer",
    "as_puzzle",
    "csv_row",
    "fits_a_line",
    "invalid_record",
    "is_link",
    "one_or_many",
    "origin",
    "parse",
    "plain_puzzle",
    "puzzle_to_json",
    "read",
    "render_grid",
    "render_line",
    "write",
]
