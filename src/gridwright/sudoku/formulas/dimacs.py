"""A puzzle as a DIMACS formula, and a solver's saved answer as a grid."""

import os
from typing import Protocol

from gridwright._deadline import Deadline
from gridwright._text import Source
from gridwright.errors import InputError, quote
from gridwright.sat.answers import Answer, Verdict, read_answer
from gridwright.sudoku.engines.sat.encoding import Encoding
from gridwright.sudoku.engines.sat.schemes import scheme_named
from gridwright.sudoku.formats import PuzzleLike, as_puzzle
from gridwright.sudoku.model.checker import fault
from gridwright.sudoku.model.geometry import Grid
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Status
from gridwright.sudoku.solver import solve_within
from gridwright.sudoku.verdicts import Result


class _Writable(Protocol):
    def write(self, text: str, /) -> object: ...


def encode(
    puzzle: PuzzleLike,
    *,
    encoding: str = "extended",
    timeout: float | None = None,
    file: _Writable | None = None,
) -> str:
    """The puzzle's formula as DIMACS, with comments that say how its variables are numbered.

    `encoding` is extended, efficient, minimal or reduced. Clues that clash give a formula too.
    With a `file`, the text goes there piece by piece, and an empty string comes back.
    """
    pieces = Encoding(as_puzzle(puzzle), encoding, Deadline(timeout)).dimacs()
    if file is None:
        return "".join(pieces)
    for piece in pieces:
        file.write(piece)
    return ""


def decode(
    puzzle: PuzzleLike,
    answer: str | os.PathLike[str] | Source,
    *,
    encoding: str = "extended",
    timeout: float | None = None,
) -> Result:
    """What a solver's answer to the formula of `encode` says about the puzzle.

    `answer` is the solver's output as a string, or the `Path` of a file that holds it. It is not
    trusted: a model is checked, and "unsatisfiable" is confirmed. Whether the solution is the
    only one is decided here too. An answer that does not fit the puzzle raises InputError.
    """
    if not isinstance(answer, str | os.PathLike | Source):
        raise InputError(f"an answer is a solver's output or the Path of it, not {quote(answer)}")
    if isinstance(answer, os.PathLike):
        answer = Source.from_path(answer)
    source = Source.from_text(answer) if isinstance(answer, str) else answer
    return _decoded(as_puzzle(puzzle), source, encoding, timeout)


def _decoded(puzzle: Puzzle, source: Source, encoding: str, timeout: float | None) -> Result:
    scheme_named(encoding)
    deadline = Deadline(timeout)
    try:
        answer = read_answer(source.lines())
        if answer.verdict is Verdict.UNKNOWN:
            return Result(
                puzzle, Status.TIMEOUT, None, "the solver gave up before it had an answer"
            )
        if answer.verdict is Verdict.UNSATISFIABLE:
            return _confirmed_none(puzzle, deadline)
        return _with_uniqueness(puzzle, _solution(puzzle, answer, encoding, deadline), deadline)
    except TimeoutError as error:
        return Result(puzzle, Status.TIMEOUT, None, str(error))
    except InputError as error:
        raise error.at(source.name) from None


def _confirmed_none(puzzle: Puzzle, deadline: Deadline) -> Result:
    result = solve_within(puzzle, deadline, first=True)
    if result.solution is not None:
        raise InputError(
            "the answer says unsatisfiable, but this puzzle has a solution: "
            "it belongs to another formula"
        )
    return result


def _with_uniqueness(puzzle: Puzzle, grid: Grid, deadline: Deadline) -> Result:
    ours = solve_within(puzzle, deadline)
    if ours.status in (Status.UNIQUE, Status.MULTIPLE):
        return Result(puzzle, ours.status, grid)
    return Result(puzzle, Status.SOLVED, grid, ours.message)


def _solution(puzzle: Puzzle, answer: Answer, name: str, deadline: Deadline) -> Grid:
    if answer.literals is None:
        raise InputError(
            "the answer says satisfiable, and gives no model; "
            "MiniSat writes that to a second file: minisat FORMULA ANSWER"
        )
    encoding = Encoding(puzzle, name, deadline)
    try:
        return _read_model(encoding, answer)
    except InputError as error:
        # The three full encodings number their variables alike, so one stands for all.
        other = "extended" if name == "reduced" else "reduced"
        if _fits(puzzle, answer, other, deadline):
            raise InputError(
                f"this answers the {other} encoding, not the {name} one: add --encoding {other}"
            ) from None
        raise InputError(
            f"this does not answer the {name} formula of this puzzle: {error.reason}"
        ) from None


def _fits(puzzle: Puzzle, answer: Answer, name: str, deadline: Deadline) -> bool:
    try:
        _read_model(Encoding(puzzle, name, deadline), answer)
    except InputError:
        return False
    return True


def _read_model(encoding: Encoding, answer: Answer) -> Grid:
    if is_variant := bool(encoding.puzzle.rules):
        # The helper variables of rules differ between versions, and the grid is proof enough.
        last = sum(map(len, encoding.variables.values()))
        answer = answer._replace(literals=[it for it in answer.literals or () if abs(it) <= last])
    model = answer.model(encoding.formula.variable_count)
    grid = encoding.grid(model)
    if reason := fault(encoding.puzzle, grid):
        raise InputError(f"in its grid, {reason}")
    if not (is_variant or encoding.formula.is_satisfied_by(model)):
        raise InputError("its model breaks a clause")
    return grid
