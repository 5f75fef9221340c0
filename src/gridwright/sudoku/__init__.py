"""Sudoku: read, solve, count, encode, explain, rate, generate and print."""

from typing import TYPE_CHECKING

from gridwright._lazy import lazy_exports

if TYPE_CHECKING:
    from gridwright.sudoku.array_batch import Batch
    from gridwright.sudoku.batch import solve_many
    from gridwright.sudoku.diagnosis import Diagnosis, check
    from gridwright.sudoku.dimacs import decode
    from gridwright.sudoku.engines.sat.encoding import encode
    from gridwright.sudoku.formats import parse, read, write
    from gridwright.sudoku.generator import generate, generate_many
    from gridwright.sudoku.generator.puzzles import Generated
    from gridwright.sudoku.logic.hints import Explanation, explain, hint
    from gridwright.sudoku.logic.ratings import Rating, rate, rate_many
    from gridwright.sudoku.logic.steps import Step
    from gridwright.sudoku.model.puzzle import Puzzle
    from gridwright.sudoku.model.results import Count, Result, Status
    from gridwright.sudoku.model.rule import Rule
    from gridwright.sudoku.pages import to_pdf, to_svg
    from gridwright.sudoku.photo import Scan, scan
    from gridwright.sudoku.solver import count, solutions, solve
else:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        {
            "array_batch": ["Batch"],
            "batch": ["solve_many"],
            "dimacs": ["decode"],
            "diagnosis": ["Diagnosis", "check"],
            "pages": ["to_pdf", "to_svg"],
            "engines.sat.encoding": ["encode"],
            "formats": ["parse", "read", "write"],
            "generator": ["generate", "generate_many"],
            "generator.puzzles": ["Generated"],
            "logic.hints": ["Explanation", "explain", "hint"],
            "logic.steps": ["Step"],
            "photo": ["Scan", "scan"],
            "model.puzzle": ["Puzzle"],
            "logic.ratings": ["Rating", "rate", "rate_many"],
            "model.results": ["Count", "Result", "Status"],
            "model.rule": ["Rule"],
            "solver": ["count", "solutions", "solve"],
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
