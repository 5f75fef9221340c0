"""Sudoku: read, solve, count, encode, explain, rate, generate and print."""

from typing import TYPE_CHECKING

from gridwright._lazy import lazy_exports

if TYPE_CHECKING:
    from gridwright.sudoku.batch import solve_many
    from gridwright.sudoku.decoding import decode
    from gridwright.sudoku.diagnosis import check
    from gridwright.sudoku.drawing import to_pdf, to_svg
    from gridwright.sudoku.encoding import encode
    from gridwright.sudoku.formats import parse, read, write
    from gridwright.sudoku.generation import generate, generate_many
    from gridwright.sudoku.hints import explain, hint
    from gridwright.sudoku.photo import scan
    from gridwright.sudoku.puzzle import Puzzle
    from gridwright.sudoku.rating import rate
    from gridwright.sudoku.results import Result, Status
    from gridwright.sudoku.rule import Rule
    from gridwright.sudoku.solving import count, solutions, solve
else:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        {
            "batch": ["solve_many"],
            "decoding": ["decode"],
            "diagnosis": ["check"],
            "drawing": ["to_pdf", "to_svg"],
            "encoding": ["encode"],
            "formats": ["parse", "read", "write"],
            "generation": ["generate", "generate_many"],
            "hints": ["explain", "hint"],
            "photo": ["scan"],
            "puzzle": ["Puzzle"],
            "rating": ["rate"],
            "results": ["Result", "Status"],
            "rule": ["Rule"],
            "solving": ["count", "solutions", "solve"],
        },
    )

__all__ = [
    "Puzzle",
    "Result",
    "Rule",
    "Status",
    "check",
    "count",
    "decode",
    "encode",
    "explain",
    "generate",
    "generate_many",
    "hint",
    "parse",
    "rate",
    "read",
    "scan",
    "solutions",
    "solve",
    "solve_many",
    "to_pdf",
    "to_svg",
    "write",
]
