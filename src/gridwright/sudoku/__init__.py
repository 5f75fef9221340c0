"""Sudoku: read, solve, count, encode, explain, rate, generate and print."""

from typing import TYPE_CHECKING

from gridwright._lazy import lazy_exports

if TYPE_CHECKING:
    from gridwright.sudoku.batch import count_many, solve_many
    from gridwright.sudoku.bulk.columns import Batch
    from gridwright.sudoku.diagnosis.analyser import analyse, analyse_many
    from gridwright.sudoku.diagnosis.analysis import Analysis
    from gridwright.sudoku.diagnosis.findings import check, check_many
    from gridwright.sudoku.diagnosis.report import Diagnosis
    from gridwright.sudoku.equivalence.disguises import Disguise, disguise
    from gridwright.sudoku.equivalence.forms import Canonical, canonical, canonical_many
    from gridwright.sudoku.formats import parse, read, write
    from gridwright.sudoku.formulas.comparison import Comparison, Trial
    from gridwright.sudoku.formulas.dimacs import decode, encode
    from gridwright.sudoku.formulas.trials import compare, compare_many
    from gridwright.sudoku.generator.calls import generate, generate_many
    from gridwright.sudoku.generator.puzzles import Generated
    from gridwright.sudoku.logic.catalogue import Technique, techniques
    from gridwright.sudoku.logic.hints import Explanation, explain, explain_many, hint, hint_many
    from gridwright.sudoku.logic.ratings import Rating, rate, rate_many
    from gridwright.sudoku.logic.steps import Step
    from gridwright.sudoku.model.puzzle import Puzzle
    from gridwright.sudoku.model.results import Status
    from gridwright.sudoku.model.rule import Rule
    from gridwright.sudoku.pages.documents import to_pdf, to_png, to_svg
    from gridwright.sudoku.photo import Scan, scan, scan_all
    from gridwright.sudoku.solver import count, solutions, solve
    from gridwright.sudoku.verdicts import Count, Result
else:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        {
            "bulk.columns": ["Batch"],
            "batch": ["count_many", "solve_many"],
            "formulas.comparison": ["Comparison", "Trial"],
            "formulas.dimacs": ["decode", "encode"],
            "formulas.trials": ["compare", "compare_many"],
            "diagnosis.analyser": ["analyse", "analyse_many"],
            "diagnosis.analysis": ["Analysis"],
            "diagnosis.findings": ["check", "check_many"],
            "diagnosis.report": ["Diagnosis"],
            "pages.documents": ["to_pdf", "to_png", "to_svg"],
            "equivalence.disguises": ["Disguise", "disguise"],
            "equivalence.forms": ["Canonical", "canonical", "canonical_many"],
            "formats": ["parse", "read", "write"],
            "generator.calls": ["generate", "generate_many"],
            "generator.puzzles": ["Generated"],
            "logic.hints": ["Explanation", "explain", "explain_many", "hint", "hint_many"],
            "logic.catalogue": ["Technique", "techniques"],
            "logic.steps": ["Step"],
            "photo": ["Scan", "scan", "scan_all"],
            "model.puzzle": ["Puzzle"],
            "logic.ratings": ["Rating", "rate", "rate_many"],
            "model.results": ["Status"],
            "verdicts": ["Count", "Result"],
            "model.rule": ["Rule"],
            "solver": ["count", "solutions", "solve"],
        },
    )

__all__ = [
    "Analysis",
    "Batch",
    "Canonical",
    "Comparison",
    "Count",
    "Diagnosis",
    "Disguise",
    "Explanation",
    "Generated",
    "Puzzle",
    "Rating",
    "Result",
    "Rule",
    "Scan",
    "Status",
    "Step",
    "Technique",
    "Trial",
    "analyse",
    "analyse_many",
    "canonical",
    "canonical_many",
    "check",
    "check_many",
    "compare",
    "compare_many",
    "count",
    "count_many",
    "decode",
    "disguise",
    "encode",
    "explain",
    "explain_many",
    "generate",
    "generate_many",
    "hint",
    "hint_many",
    "parse",
    "rate",
    "rate_many",
    "read",
    "scan",
    "scan_all",
    "solutions",
    "solve",
    "solve_many",
    "techniques",
    "to_pdf",
    "to_png",
    "to_svg",
    "write",
]
