"""Boggle: find and score words, roll dice, judge rounds and make boards."""

from typing import TYPE_CHECKING

from gridwright._lazy import lazy_exports

if TYPE_CHECKING:
    from gridwright.boggle.array_batch import Scores
    from gridwright.boggle.batch import Score, score_many
    from gridwright.boggle.board import Board
    from gridwright.boggle.construction import build
    from gridwright.boggle.dictionary import Dictionary
    from gridwright.boggle.drawing.printing import to_pdf, to_svg
    from gridwright.boggle.found import Found, Word
    from gridwright.boggle.optimising import best
    from gridwright.boggle.rolling import roll, roll_many
    from gridwright.boggle.rounds import judge
    from gridwright.boggle.solving import solve
else:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        {
            "array_batch": ["Scores"],
            "batch": ["Score", "score_many"],
            "board": ["Board"],
            "construction": ["build"],
            "dictionary": ["Dictionary"],
            "drawing.printing": ["to_pdf", "to_svg"],
            "found": ["Found", "Word"],
            "optimising": ["best"],
            "rolling": ["roll", "roll_many"],
            "rounds": ["judge"],
            "solving": ["solve"],
        },
    )

__all__ = [
    "Board",
    "Dictionary",
    "Found",
    "Score",
    "Scores",
    "Word",
    "best",
    "build",
    "judge",
    "roll",
    "roll_many",
    "score_many",
    "solve",
    "to_pdf",
    "to_svg",
]
