"""Sudoku: read, solve, count, encode, explain, rate, generate and print."""

from typing import TYPE_CHECKING

from gridwright._lazy import lazy_exports

if TYPE_CHECKING:
    from gridwright.sudoku.array_batch import Batch
    from gridwright.sudoku.batch import solve_many
    from gridwright.sudoku.decoding import decode
    from gridwright.sudoku.diagnosis import Diagnosis, check
    from gridwright.sudoku.drawing import to_pdf, to_svg
    from gridwright.sudoku.encoding import encode
    from gridwright.sudoku.formats import parse, read, write
    from gridwright.sudoku.generation import generate, generate_many
    from gridwright.sudoku.generation.making import Generated
    from gridwright.sudoku.hints import Explanation, explain, hint
    from gridwright.sudoku.logic.steps import Step
    from gridwright.sudoku.photo import Scan, scan
    from gridwright.sudoku.puzzle import Puzzle
    from gridwright.sudoku.rating import Rating, rate, rate_many
    from gridwright.sudoku.results import Count, Result, Status
    from gridwright.sudoku.rule import Rule
    from gridwright.sudoku.solving import count, solutions, solve
else:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        {
            "array_batch": ["Batch"],
            "batch": ["solve_many"],
            "decoding": ["decode"],
            "diagnosis": ["Diagnosis", "check"],
            "drawing": ["to_pdf", "to_svg"],
            "encoding": ["encode"],
            "formats": ["parse", "read", "write"],
            "generation": ["generate", "generate_many"],
            "generation.making": ["Generated"],
            "hints": ["Explanation", "explain", "hint"],
            "logic.steps": ["Step"],
            "photo": ["Scan", "scan"],
            "puzzle": ["Puzzle"],
            "rating": ["Rating", "rate", "rate_many"],
            "results": ["Count", "Result", "Status"],
            "rule": ["Rule"],
            "solving": ["count", "solutions", "solve"],
        },
    )

__all__ = [
    "Batch",
    "Count",
    "Diagnosis",
    "Explanation",
    "Generated",
    "Puzzle",
    "Rating",
    "Result",
    "Rule",
    "Scan",
    "Status",
    "Step",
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
    "rate_many",
    "read",
    "scan",
    "solutions",
    "solve",
    "solve_many",
    "to_pdf",
    "to_svg",
    "write",
]
