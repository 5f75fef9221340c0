"""The results of solving and counting, each with its sentence and its JSON record."""

from dataclasses import dataclass
from typing import NamedTuple

from gridwright.errors import located
from gridwright.sudoku.formats import origin, puzzle_to_json, render_grid
from gridwright.sudoku.model.checker import first_clash
from gridwright.sudoku.model.geometry import Grid
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Outcome, Status, status_of, undecided_status

_VERDICTS = {
    Status.UNIQUE: "This is the only solution",
    Status.MULTIPLE: "There is more than one solution",
    Status.SOLVED: "This is a solution, and there may be others",
    Status.NONE: "No solution",
    Status.TIMEOUT: "Undecided",
    Status.ERROR: "Undecided",
    Status.INVALID: "Unreadable",
}


@dataclass(frozen=True)
class Result:
    """A verdict, and a solution where there is one. `message` gives a cause, where one is known."""

    puzzle: Puzzle
    status: Status
    solution: Grid | None = None
    message: str | None = None

    @property
    def text(self) -> str:
        """The solution in its boxes, if there is one, and the verdict."""
        drawn = f"{render_grid(self.puzzle, self.solution)}\n" if self.solution else ""
        return drawn + verdict(self)

    def to_json(self) -> dict[str, object]:
        return _record(self)


class Count(NamedTuple):
    """How many solutions there are, or, unless `exact`, how many there are at least.

    A count that is not exact passed its limit, or has the status `timeout` or `error`.
    """

    puzzle: Puzzle
    count: int  # type: ignore[assignment]
    exact: bool
    status: Status
    message: str | None = None

    @property
    def text(self) -> str:
        return verdict(self)

    def to_json(self) -> dict[str, object]:
        return _record(self)


Answer = Result | Count


def result_of(puzzle: Puzzle, outcome: Outcome, first: bool) -> Result:
    """`first` says that the search did not go on to a second solution."""
    found, grid, error, remark = outcome
    if error:
        status = Status.SOLVED if grid else undecided_status(error)
    else:
        status = Status.SOLVED if found and first else status_of(found)
    cause = _cause(puzzle, outcome)
    return Result(
        puzzle, status, grid, f"{cause}; {remark}" if cause and remark else cause or remark
    )


def count_of(puzzle: Puzzle, outcome: Outcome, limit: int) -> Count:
    found, _, error, _ = outcome
    status = undecided_status(error) if error else status_of(found)
    is_exact = found <= limit and not error
    return Count(puzzle, min(found, limit), is_exact, status, _cause(puzzle, outcome))


def _cause(puzzle: Puzzle, outcome: Outcome) -> str | None:
    if outcome.error:
        return str(outcome.error)
    return None if outcome.found else first_clash(puzzle)


def is_undecided(answer: Answer) -> bool:
    """Whether the time ran out or a solver failed, even if a solution had been found."""
    if answer.status is Status.SOLVED:
        return answer.message is not None
    return answer.status in (Status.TIMEOUT, Status.ERROR)


def verdict(answer: Answer) -> str:
    """One sentence, with the cause where it is known."""
    words = _count_in_words(answer) if isinstance(answer, Count) else _VERDICTS[answer.status]
    return f"{words}: {answer.message}." if answer.message else f"{words}."


def placed(text: str, puzzle: Puzzle) -> str:
    """The text after the puzzle's file and line, if it came from a file."""
    return located(text, puzzle.source, puzzle.line if puzzle.source else None)


def _count_in_words(count: Count) -> str:
    number = f"{count.count:,} solution{'' if count.count == 1 else 's'}"
    if not count.count:
        return _VERDICTS[count.status]
    if is_undecided(count):
        return f"At least {number}"
    return f"Exactly {number}" if count.exact else f"More than {number}"


def findings(answer: Answer) -> dict[str, object]:
    """The fields that follow the puzzle in a record."""
    if isinstance(answer, Count):
        return {"status": answer.status.value, "count": answer.count, "exact": answer.exact}
    solution = answer.solution and list(map(list, answer.solution))
    return {"status": answer.status.value, "solution": solution}


def _record(answer: Answer) -> dict[str, object]:
    record = origin(answer.puzzle) | puzzle_to_json(answer.puzzle) | findings(answer)
    return (record | {"message": answer.message}) if is_undecided(answer) else record
