"""The puzzles of a Sudoku chapter: read or generated, proved unique, and graded."""

import math
import os
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import Any, ClassVar

from gridwright import sudoku
from gridwright._drawing import INK
from gridwright._text import Source
from gridwright.books.entries import Entry, Instructions, Workshop, turns_and_flips
from gridwright.books.tables import COUNT, SECONDS, SWITCH, TEXT, Kind, one_of
from gridwright.errors import PuzzleError, located
from gridwright.sudoku import variants, wording
from gridwright.sudoku.equivalence.forms import obstacle_to_a_form
from gridwright.sudoku.pages.appraisal import Appraisal, appraisals
from gridwright.sudoku.pages.booklet import code_of
from gridwright.sudoku.pages.grid import digit_shapes, draw_grid

_RANGE = Kind('a number or a range, such as "3-4"', (str, int, float, list))
_GENERATOR_KEYS = {
    "size": COUNT,
    "difficulty": one_of(wording.DIFFICULTIES),
    "rating": _RANGE,
    "symmetry": one_of(wording.SYMMETRIES),
    "minimal": SWITCH,
    "variant": one_of(wording.VARIANTS),
    "clues": _RANGE,
    "pattern": TEXT,
    "technique": TEXT,
}
_VARIANT_OF_RULE = {
    "Cage": "killer",
    "Diagonal": "diagonal",
    "Regions": "jigsaw",
    "Thermometer": "thermo",
    "Difference": "kropki",
    "Ratio": "kropki",
    "AntiKnight": "antiknight",
    "Arrow": "arrow",
    "Sandwich": "sandwich",
    "XV": "xv",
}
"""The label that names a puzzle from a file. Other rules make it just a variant."""


class SudokuSupply:
    keys: ClassVar[Mapping[str, Kind]] = _GENERATOR_KEYS | {"timeout": SECONDS, "charset": TEXT}
    generator_keys: ClassVar[Sequence[str]] = tuple(_GENERATOR_KEYS)

    def __init__(self, options: dict[str, Any], workshop: Workshop) -> None:
        self._workshop = workshop
        self._charset = options.pop("charset", None)
        self._options = options
        if "pattern" in options:
            path = os.path.join(workshop.folder, options["pattern"])
            if path.endswith(".txt") or os.path.isfile(path):
                options["pattern"] = Source.from_path(path).read().decode()
        sudoku.generate_many(0, **options)

    def read(self, path: str, count: int) -> list[Entry]:
        workshop = self._workshop
        entries: list[Entry] = []
        puzzles = iter(sudoku.read(path, charset=self._charset, on_note=workshop.on_note))
        while batch := list(islice(puzzles, count - len(entries))):
            for appraisal in self._proved(batch):
                puzzle = appraisal.puzzle
                if workshop.admits(_form(puzzle, appraisal.solution or ()), path, puzzle.line):
                    entries.append(self._entry(appraisal, is_generated=False))
        return entries

    def generate(self, count: int, seed: int) -> list[Entry]:
        def make(how_many: int, seed: int) -> Iterator[sudoku.Generated]:
            return sudoku.generate_many(how_many, **self._options, seed=seed, jobs=workshop.jobs)

        workshop = self._workshop
        made = workshop.distinct(count, seed, make, lambda new: _form(new.puzzle, new.solution))
        proved = self._proved([new.puzzle for new in made])
        return [self._entry(appraisal, is_generated=True) for appraisal in proved]

    def _proved(self, puzzles: Sequence[sudoku.Puzzle]) -> Iterator[Appraisal]:
        timeout = self._options.get("timeout")
        for appraisal in appraisals(puzzles, timeout, self._workshop.jobs, in_full=True):
            place = appraisal.puzzle.source, appraisal.puzzle.line
            if appraisal.status in (sudoku.Status.NONE, sudoku.Status.MULTIPLE):
                reason = f"this has {str(appraisal.warning).lower()}, and a book takes only "
                raise PuzzleError(reason + "puzzles with exactly one").at(*place)
            if appraisal.warning or appraisal.cause:
                reason = f"a puzzle could not be proved unique and graded: {appraisal.cause}"
                raise TimeoutError(located(reason, *place))
            yield appraisal

    def _entry(self, appraisal: Appraisal, is_generated: bool) -> Entry:
        labels, puzzle = self._workshop.labels, appraisal.puzzle
        figure = draw_grid(puzzle, digit_shapes(puzzle))
        # Captions can be all that shows a rule, but those of generated puzzles only remind.
        captions = [
            labels.translated(text, puzzle.size) for text in figure.captions if not is_generated
        ]
        # A press makes grey of dots, which blurs small digits.
        digits = digit_shapes(puzzle, appraisal.solution, colour=INK)
        solution = draw_grid(puzzle, digits, rules=False)
        kind = (
            labels(self._options["variant"]) if "variant" in self._options else self._kind(puzzle)
        )
        difficulty = appraisal.difficulty and labels(appraisal.difficulty)
        rating = None if appraisal.rating == math.inf else appraisal.rating
        record = wording.puzzle_to_json(puzzle) | {
            "solution": list(map(list, appraisal.solution or ())),
            "rating": rating,
            "difficulty": appraisal.difficulty,
        }
        return Entry(
            replace(figure, captions=captions),
            solution,
            " · ".join(filter(None, [kind, difficulty])),
            list(self._instructions(puzzle, kind, is_generated)),
            math.inf if appraisal.rating is None else appraisal.rating,
            record,
            puzzle.title,
            code=code_of(puzzle, self._workshop.site, "a puzzle", self._workshop.on_note),
        )

    def _kind(self, puzzle: sudoku.Puzzle) -> str:
        names = (_VARIANT_OF_RULE.get(type(rule).__name__, "variant") for rule in puzzle.rules)
        kinds = list(dict.fromkeys(names))
        if len(kinds) > 2 or "variant" in kinds:
            kinds = ["variant"]
        return " + ".join(map(self._workshop.labels, kinds))

    def _instructions(
        self, puzzle: sudoku.Puzzle, kind: str, is_generated: bool
    ) -> Iterator[Instructions]:
        labels, size = self._workshop.labels, puzzle.size
        symbols = " ".join(puzzle.alphabet) if puzzle.alphabet else f"1–{size}"
        heading = labels("sudoku") if size == 9 else f"{labels('sudoku')} {size}×{size}"
        basics = labels("sudoku_rules", symbols=symbols), labels("sudoku_advice")
        yield Instructions(heading, basics, symbols)
        if puzzle.rules:
            said = [labels.translated(sentence, size) for sentence in variants.sentences(puzzle)]
            sentences = labels("variant_rules"), *said, *filter(None, [puzzle.prose])
            # Two setters' puzzles may share a name and not their rules.
            yield Instructions(kind, sentences, size if is_generated else frozenset(sentences))


def _form(puzzle: sudoku.Puzzle, solution: Sequence[Sequence[int]]) -> Hashable:
    """What equivalent puzzles share. Past a plain 9x9, it sees turns, flips and renamed digits."""
    if not obstacle_to_a_form(puzzle):
        return sudoku.canonical(puzzle).text
    size = puzzle.size
    cells = [[(row, column) for column in range(size)] for row in range(size)]
    forms = []
    for turned in turns_and_flips(cells):
        places = {cell: place for place, cell in enumerate(chain(*turned))}
        names: dict[int, int] = {}
        digits = [names.setdefault(solution[row][column], len(names)) for row, column in places]
        clues = [bool(puzzle.clues[row][column]) for row, column in places]
        rules = sorted(
            (
                type(rule).__name__,
                sorted(places.get(cell, -1) for cell in getattr(rule, "place", ())),
            )
            for rule in puzzle.rules
        )
        forms.append((digits, clues, rules))
    return repr(min(forms))
