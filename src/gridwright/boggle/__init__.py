"""Boggle: find and score words, roll dice, judge rounds and make boards."""

from typing import TYPE_CHECKING

from gridwright._lazy import lazy_exports

if TYPE_CHECKING:
    from gridwright.boggle.array_batch import Scores
    from gridwright.boggle.batch import Score, score_many
    from gridwright.boggle.board import Board
    from gridwright.boggle.drawing.printing import to_pdf, to_svg
    from gridwright.boggle.found import Found, Word
    from gridwright.boggle.judging.rounds import Round, judge
    from gridwright.boggle.making.construction import Built, build
    from gridwright.boggle.making.optimising import Best, best
    from gridwright.boggle.making.rolling import roll, roll_many
    from gridwright.boggle.solving import solve
    from gridwright.boggle.vocabulary.dictionary import Dictionary
else:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        {
            "array_batch": ["Scores"],
            "batch": ["Score", "score_many"],
            "board": ["Board"],
            "making.construction": ["Built", "build"],
            "vocabulary.dictionary": ["Dictionary"],
            "drawing.printing": ["to_pdf", "to_svg"],
            "found": ["Found", "Word"],
            "making.optimising": ["Best", "best"],
            "making.rolling": ["roll", "roll_many"],
            "judging.rounds": ["Round", "judge"],
            "solving": ["solve"],
        },
    )

__all__ = [
    "Best",
    "Board",
    "Built",
    "Dictionary",
    "Found",
    "Round",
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
