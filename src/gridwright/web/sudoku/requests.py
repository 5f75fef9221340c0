"""What can be asked about a Sudoku. The keys are named as the command's flags."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from gridwright.sudoku.formats import FORMATS, parse
from gridwright.sudoku.formats.arrays import from_data
from gridwright.sudoku.formats.runs import PLAIN_CELLS, is_plain
from gridwright.sudoku.formats.symbols import checked_alphabet
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.wording import (
    DEFAULT_COUNT_LIMIT,
    DIFFICULTIES,
    ENGINES,
    SIZES,
    SYMMETRIES,
    VARIANTS,
)
from gridwright.web.operation import Request, Seed, one_of

Rows = list[list[int]]
Encoding = Literal["extended", "efficient", "minimal", "reduced"]


class PuzzleRequest(Request):
    puzzle: str | Rows = Field(description="Text in any format, or rows with 0 for a blank.")
    box: tuple[int, int] | None = Field(None, description="The height and width of a box.")
    alphabet: str | None = Field(None, description="One symbol for each digit.")
    entries: Rows | None = Field(None, description="The player's digits, 0 elsewhere.")
    candidates: list[Rows] | None = Field(None, description="The digits that each cell may hold.")
    rules: list[dict[str, Any]] | None = Field(None, description="Variant rules.")

    def value(self) -> Puzzle:
        alphabet = None if self.alphabet is None else checked_alphabet(self.alphabet)
        fields: dict[str, Any] = {"entries": self.entries, "candidates": self.candidates}
        if self.rules:
            from gridwright.sudoku.formats.rule_records import rules_from_json

            fields["rules"] = rules_from_json(self.rules)
        fields = {name: field for name, field in fields.items() if field is not None}
        if not isinstance(self.puzzle, str):
            return from_data(self.puzzle, box=self.box, alphabet=alphabet, **fields)
        puzzle = parse(self.puzzle, box=self.box, alphabet=alphabet, on_note=self.note)
        return replace(puzzle, **fields) if fields else puzzle


class EngineRequest(PuzzleRequest):
    engine: Annotated[str, one_of(ENGINES)] = "auto"
    encoding: Encoding | None = Field(None, description="Chooses the SAT engine.")


class SolveRequest(EngineRequest):
    first: bool = Field(False, description="Stop at the first solution.")

    def is_instant(self) -> bool:
        """The kernel settles any plain 9x9 in a moment."""
        if self.rules or self.box or self.candidates or self.encoding or self.engine == "sat":
            return False
        if isinstance(self.puzzle, str):
            cells = "".join(self.puzzle.split())
            return len(cells) == PLAIN_CELLS and is_plain(cells.encode())
        return len(self.puzzle) == 9


class CountRequest(EngineRequest):
    limit: int = Field(DEFAULT_COUNT_LIMIT, ge=1, le=2**53)


class HintRequest(PuzzleRequest):
    level: int = Field(3, ge=1, le=3, description="1: where to look. 2: the technique. 3: all.")


class EncodeRequest(PuzzleRequest):
    encoding: Encoding = "extended"


class DecodeRequest(EncodeRequest):
    answer: str = Field(description="What a SAT solver printed for the puzzle's formula.")


class ConvertRequest(PuzzleRequest):
    format: Annotated[str, one_of(FORMATS)] = "json"


class PrintRequest(PuzzleRequest):
    format: Literal["pdf", "svg"] = "pdf"
    paper: Literal["a4", "letter"] = "a4"
    solutions: bool = False
    title: str | None = Field(None, max_length=1000)


class GenerateRequest(Request):
    size: Annotated[int, one_of(SIZES)] = 9
    difficulty: Annotated[str, one_of(DIFFICULTIES)] | None = None
    rating: str | float | None = Field(None, description='One rating, or a range: "3.0-4.2".')
    symmetry: Annotated[str, one_of(SYMMETRIES)] = "none"
    minimal: bool = False
    variant: Annotated[str, one_of(VARIANTS)] | None = None
    seed: Seed = None
