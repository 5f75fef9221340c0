"""Boggle: find and score words, roll dice, judge rounds and make boards."""

from typing import TYPE_CHECKING

from gridwright._lazy import lazy_exports

if TYPE_CHECKING:
    from gridwright.boggle.array_batch import Scores
    from gridwright.boggle.batch import score_many
    from gridwright.boggle.formats.board_files import parse, read
    from gridwright.boggle.found import Found
    from gridwright.boggle.game import Settings, settings
    from gridwright.boggle.generator.builder import build
    from gridwright.boggle.generator.search import Search, best
    from gridwright.boggle.generator.shaker import roll, roll_many
    from gridwright.boggle.hints import Hint
    from gridwright.boggle.model.board import Board
    from gridwright.boggle.model.results import Best, Built, Round, Score, Verdict, Word
    from gridwright.boggle.pages.documents import to_pdf, to_png, to_svg
    from gridwright.boggle.photo import Scan, scan
    from gridwright.boggle.rounds import check, hint, judge
    from gridwright.boggle.solver import solve
    from gridwright.boggle.word_lists.dictionary import Dictionary
else:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        {
            "array_batch": ["Scores"],
            "batch": ["score_many"],
            "formats.board_files": ["parse", "read"],
            "found": ["Found"],
            "game": ["Settings", "settings"],
            "generator.builder": ["build"],
            "generator.search": ["Search", "best"],
            "generator.shaker": ["roll", "roll_many"],
            "model.board": ["Board"],
            "model.results": ["Best", "Built", "Round", "Score", "Verdict", "Word"],
            "pages.documents": ["to_pdf", "to_png", "to_svg"],
            "photo": ["Scan", "scan"],
            "hints": ["Hint"],
            "rounds": ["check", "hint", "judge"],
            "solver": ["solve"],
            "word_lists.dictionary": ["Dictionary"],
        },
    )

__all__ = [
    "Best",
    "Board",
    "Built",
    "Dictionary",
    "Found",
    "Hint",
    "Round",
    "Scan",
    "Score",
    "Scores",
    "Search",
    "Settings",
    "Verdict",
    "Word",
    "best",
    "build",
    "check",
    "hint",
    "judge",
    "parse",
    "read",
    "roll",
    "roll_many",
    "scan",
    "score_many",
    "settings",
    "solve",
    "to_pdf",
    "to_png",
    "to_svg",
]
