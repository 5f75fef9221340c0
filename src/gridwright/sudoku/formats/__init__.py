"""Sudoku to and from text, in the formats that people save and paste."""

from typing import TYPE_CHECKING

from gridwright._lazy import lazy_exports

if TYPE_CHECKING:
    from gridwright.sudoku.formats.loading import PuzzleLike, Puzzles, as_puzzle, parse, read
    from gridwright.sudoku.formats.records import csv_row, invalid_record, origin, puzzle_to_json
    from gridwright.sudoku.formats.rendering import fits_a_line, render_grid, render_line
    from gridwright.sudoku.formats.runs import LINE_BYTES, LineRun, Record, plain_puzzle
    from gridwright.sudoku.formats.stream import read_records, read_runs
    from gridwright.sudoku.formats.writing import FORMATS, Writer, write
else:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        {
            "loading": ["PuzzleLike", "Puzzles", "as_puzzle", "parse", "read"],
            "records": ["csv_row", "invalid_record", "origin", "puzzle_to_json"],
            "rendering": ["fits_a_line", "render_grid", "render_line"],
            "runs": ["LINE_BYTES", "LineRun", "Record", "plain_puzzle"],
            "stream": ["read_records", "read_runs"],
            "writing": ["FORMATS", "Writer", "write"],
        },
    )

__all__ = [
    "FORMATS",
    "LINE_BYTES",
    "LineRun",
    "PuzzleLike",
    "Puzzles",
    "Record",
    "Writer",
    "as_puzzle",
    "csv_row",
    "fits_a_line",
    "invalid_record",
    "origin",
    "parse",
    "plain_puzzle",
    "puzzle_to_json",
    "read",
    "read_records",
    "read_runs",
    "render_grid",
    "render_line",
    "write",
]
