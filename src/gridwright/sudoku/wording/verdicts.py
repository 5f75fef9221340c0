"""A result or a count as a sentence and as a JSON record."""

from gridwright.errors import located
from gridwright.sudoku.formats import origin, puzzle_to_json
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Count, Result, Status

Answer = Result | Count

_VERDICTS = {
    Status.UNIQUE: "This is the only solution",
    Status.MULTIPLE: "There is more than one solution",
    Status.SOLVED: "This is a solution, and there may be others",
    Status.NONE: "No solution",
    Status.TIMEOUT: "Undecided",
    Status.ERROR: "Undecided",
    Status.INVALID: "Unreadable",
}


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


def answer_to_json(answer: Answer) -> dict[str, object]:
    record = origin(answer.puzzle) | puzzle_to_json(answer.puzzle) | findings(answer)
    return (record | {"message": answer.message}) if is_undecided(answer) else record
