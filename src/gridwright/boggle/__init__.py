"""Boggle: find and score words, roll dice, judge rounds and make boards."""

from typing import TYPE_CHECKING

from gridwright._lazy import lazy_exports

if TYPE_CHECKING:
    from gridwright.boggle.array_batch import Scores
    from gridwright.boggle.batch import score_many
    from gridwright.boggle.file_batch import score_file
    from gridwright.boggle.formats.board_files import parse, read
    from gridwright.boggle.found import Found
    from gridwright.boggle.game import Settings, settings
    from gridwright.boggle.generator.builder import build
    from gridwright.boggle.generator.dice import DICE_NAMES
    from gridwright.boggle.generator.search import Search, best
    from gridwright.boggle.generator.shaker import roll, roll_many
    from gridwright.boggle.model.board import Board
    from gridwright.boggle.model.languages import LANGUAGES
    from gridwright.boggle.model.results import Best, Built, Round, Score, Verdict, Word
    from gridwright.boggle.model.rules import RULES
    from gridwright.boggle.pages.documents import to_pdf, to_svg
    from gridwright.boggle.rounds import check, judge
    from gridwright.boggle.solver import solve
    from gridwright.boggle.word_lists.dictionary import Dictionary
else:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        {
            "array_batch": ["Scores"],
            "batch": ["score_many"],
            "file_batch": ["score_file"],
            "formats.board_files": ["parse", "read"],
            "found": ["Found"],
            "game": ["Settings", "settings"],
            "generator.builder": ["build"],
            "generator.dice": ["DICE_NAMES"],
            "generator.search": ["Search", "best"],
            "generator.shaker": ["roll", "roll_many"],
            "model.board": ["Board"],
            "model.languages": ["LANGUAGES"],
            "model.results": ["Best", "Built", "Round", "Score", "Verdict", "Word"],
            "model.rules": ["RULES"],
            "pages.documents": ["to_pdf", "to_svg"],
            "rounds": ["check", "judge"],
            "solver": ["solve"],
            "word_lists.dictionary": ["Dictionary"],
        },
    )

__all__ = [
    "DICE_NAMES",
    "LANGUAGES",
    "RULES",
    "Best",
    "Board",
    "Built",
    "Dictionary",
    "Found",
    "Round",
    "Score",
    "Scores",
    "Search",
    "Settings",
    "Verdict",
    "Word",
    "best",
    "build",
    "check",
    "judge",
    "parse",
    "read",
    "roll",
    "roll_many",
    "score_file",
    "score_many",
    "settings",
    "solve",
    "to_pdf",
    "to_svg",
]
