"""What can be asked about a Sudoku. The keys are named as the command's flags."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, Literal

from gridwright import sudoku
from gridwright.errors import OptionError, quote
from gridwright.sat.embedded import INCREMENTAL, ONE_SHOT
from gridwright.sudoku.wording import (
    DEFAULT_COUNT_LIMIT,
    DIFFICULTIES,
    ENCODINGS,
    ENGINES,
    FORMATS,
    INPUT_FORMATS,
    SIZES,
    SYMMETRIES,
    VARIANTS,
)
from gridwright.web.printing import PageRequest
from gridwright.web.request import SEED, OneOf, Request, key

EMBEDDED_SOLVERS = *INCREMENTAL, *ONE_SHOT
Rows = list[list[int]]
Encoding = Literal["extended", "efficient", "minimal", "reduced"]


class PuzzleRequest(Request):
    puzzle: str | Rows = key(description="Text in any format, or rows with 0 for a blank.")
    box: tuple[int, int] | None = key(None, description="The height and width of a box.")
    alphabet: str | None = key(None, description="One symbol for each digit.")
    entries: Rows | None = key(None, description="The player's digits, 0 elsewhere.")
    candidates: list[Rows] | None = key(None, description="The digits that each cell may hold.")
    rules: list[dict[str, Any]] | None = key(None, description="Variant rules.")
    from_format: Annotated[str, OneOf(INPUT_FORMATS)] | None = key(
        None, description="The format of the text, if it is not to be told from the content."
    )

    def value(self) -> sudoku.Puzzle:
        given = self.values("entries", "candidates", "rules")
        record = {name: value for name, value in given.items() if value is not None}
        if not isinstance(self.puzzle, str):
            grid = {"puzzle": self.puzzle, "box": self.box, "alphabet": self.alphabet}
            return sudoku.parse(record | grid)
        options = self.values("box", "alphabet", "from_format")
        puzzle = sudoku.parse(self.puzzle, **options, on_note=self.note)
        return sudoku.parse(record | {"puzzle": puzzle}) if record else puzzle


class CheckRequest(PuzzleRequest):
    engine: Annotated[str, OneOf(ENGINES)] = "auto"


class EngineRequest(CheckRequest):
    encoding: Encoding | None = key(None, description="Chooses the SAT engine.")


class SolveRequest(EngineRequest):
    first: bool = key(False, description="Stop at the first solution.")

    def is_instant(self) -> bool:
        """The kernel settles any plain 9x9 in a moment."""
        if self.rules or self.box or self.candidates or self.encoding or self.engine == "sat":
            return False
        if isinstance(self.puzzle, str):
            return bool(re.fullmatch(r"[.0-9]{81}", "".join(self.puzzle.split())))
        return len(self.puzzle) == 9


class CountRequest(EngineRequest):
    limit: int = key(DEFAULT_COUNT_LIMIT, ge=1, le=2**53)


class AnalyseRequest(PuzzleRequest):
    limit: int = key(DEFAULT_COUNT_LIMIT, ge=1, le=2**53)


class TechniquesRequest(PuzzleRequest):
    techniques: str | list[str] | None = key(
        None, description="The techniques and sets that may be used. -NAME leaves one out."
    )


class RateRequest(TechniquesRequest):
    pearl: bool = key(False, description="Add the pearl and diamond ratings.")


class ExplainRequest(TechniquesRequest):
    level: int = key(3, ge=1, le=3, description="1: where to look. 2: the technique. 3: all.")
    marks: Literal["complete", "partial"] = key(
        "complete", description="With partial, a digit that the candidates lack is not ruled out."
    )


class HintRequest(ExplainRequest):
    all: bool = key(False, description="List every step that the position allows.")


class EncodeRequest(PuzzleRequest):
    encoding: Encoding = "extended"


class DecodeRequest(EncodeRequest):
    answer: str = key(description="What a SAT solver printed for the puzzle's formula.")


class CompareRequest(PuzzleRequest):
    encoding: Encoding | list[Encoding] | None = key(None, description="The default is all.")
    solver: str | list[str] | None = key(
        None, description=f"Of {', '.join(EMBEDDED_SOLVERS)}. The default is the first."
    )

    def solvers(self) -> list[str]:
        """The library would also take a program, which no request may name."""
        names = _listed(self.solver) or [EMBEDDED_SOLVERS[0]]
        if unknown := [name for name in names if name not in EMBEDDED_SOLVERS]:
            choices = ", ".join(EMBEDDED_SOLVERS)
            raise OptionError(f'"solver": choose from {choices}, not {quote(unknown[0])}')
        return names

    def trials(self) -> int:
        return len(set(_listed(self.encoding) or ENCODINGS)) * len(set(self.solvers()))


def _listed(names: str | Sequence[str] | None) -> list[str]:
    return [names] if isinstance(names, str) else list(names or ())


class ConvertRequest(PuzzleRequest):
    format: Annotated[str, OneOf(FORMATS)] = "json"


class DisguiseRequest(PuzzleRequest):
    seed: int | None = SEED


class PrintRequest(PageRequest, PuzzleRequest):
    pass


class GenerateRequest(Request):
    size: Annotated[int, OneOf(SIZES)] = 9
    difficulty: Annotated[str, OneOf(DIFFICULTIES)] | None = None
    rating: str | float | None = key(None, description='One rating, or a range: "3.0-4.2".')
    symmetry: Annotated[str, OneOf(SYMMETRIES)] = "none"
    minimal: bool = False
    variant: Annotated[str, OneOf(VARIANTS)] | None = None
    clues: str | int | None = key(None, description='How many clues, or a range: "26-30".')
    pattern: str | Rows | None = key(None, description="A drawing in x and dots, or a puzzle.")
    technique: str | None = key(None, description="The hardest technique that it needs.")
    seed: int | None = SEED
