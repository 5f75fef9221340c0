"""The shapes of the replies about a Sudoku, which are the command's JSON records."""

from typing import Any, Literal

from gridwright.sudoku import Status
from gridwright.web.shapes import Noted, Shape

Cell = tuple[int, int]
Candidate = tuple[int, int, int]
Grid = list[list[int]]


class SudokuPuzzle(Noted):
    """Rows and columns count from 0. A key that has its default may be left out."""

    line: int | None = None
    id: str | None = None
    puzzle: Grid
    box: tuple[int, int] | None = None
    alphabet: str | None = None
    entries: Grid | None = None
    candidates: list[Grid] | None = None
    rules: list[dict[str, Any]] | None = None


class _Verdict(SudokuPuzzle):
    status: Status
    message: str | None = None


class SudokuResult(_Verdict):
    solution: Grid | None


class SudokuCount(_Verdict):
    count: int
    exact: bool


class _Effort(Shape):
    encoding: str
    solver: str
    variables: int | None
    clauses: int | None
    decisions: int | None
    conflicts: int | None
    seconds: float | None


class Trial(_Effort, Noted):
    line: int | None
    id: str | None = None
    status: Status
    message: str | None = None


class Total(_Effort):
    trials: int
    decided: int


class SudokuComparison(Noted):
    trials: list[Trial]
    totals: list[Total]


class Clash(Shape):
    value: int
    unit: str
    cells: list[Cell]


class Fix(Shape):
    """Put this digit in the cell. The value 0 erases its clue."""

    cell: Cell
    value: int


class Contradiction(Shape):
    rules: list[str]
    cells: list[Cell]


class SudokuDiagnosis(_Verdict):
    clashes: list[Clash]
    fixes: list[Fix]
    solutions: list[Grid] | None = None
    differences: list[Cell] | None = None
    erase: list[Cell] | None = None
    contradiction: Contradiction | None = None
    possible: list[Grid] | None = None
    mistakes: list[Cell] | None = None
    stated_solution: Grid | None = None
    stated_differences: list[Cell] | None = None


class Suggestion(Fix):
    """With this clue added, `count` solutions are left. Unless `exact`, that is an estimate."""

    count: int
    exact: bool


class SudokuAnalysis(SudokuCount):
    estimate: float | None
    possible: list[Grid] | None
    spare_rules: list[int]
    spare_clues: list[Cell]
    suggestions: list[Suggestion]
    contradiction: Contradiction | None
    incomplete: list[str]


class Mistake(Shape):
    cell: Cell
    kind: Literal["entry", "marks"]
    text: str


class Step(Shape):
    technique: str | None
    rating: float | None
    placements: list[Candidate]
    eliminations: list[Candidate]
    text: str
    cells: list[Cell]
    units: list[str]


class SudokuExplanation(_Verdict):
    mistakes: list[Mistake]
    steps: list[Step]


class SudokuRating(_Verdict):
    rating: float | None
    difficulty: str | None
    technique: str | None
    scale: str
    pearl: float | None = None
    diamond: float | None = None


class Technique(Shape):
    name: str
    rating: float
    sets: list[str]
    text: str


class SudokuTechniques(Shape):
    techniques: list[Technique]


class SudokuGenerated(SudokuPuzzle):
    solution: Grid
    rating: float | None = None
    difficulty: str | None = None


class SudokuCanonical(SudokuPuzzle):
    canonical: Grid


class SudokuScan(_Verdict):
    doubtful: list[Cell]
    corrected: list[Cell]


class PlacedScan(SudokuScan):
    page: int


class SudokuScans(Noted):
    scans: list[PlacedScan]


REPLIES: dict[str, type[Shape]] = {
    "solve": SudokuResult,
    "count": SudokuCount,
    "check": SudokuDiagnosis,
    "analyse": SudokuAnalysis,
    "decode": SudokuResult,
    "compare": SudokuComparison,
    "hint": SudokuExplanation,
    "explain": SudokuExplanation,
    "rate": SudokuRating,
    "techniques": SudokuTechniques,
    "generate": SudokuGenerated,
    "canonical": SudokuCanonical,
    "disguise": SudokuPuzzle,
    "scan": SudokuScan,
    "scan_all": SudokuScans,
}
