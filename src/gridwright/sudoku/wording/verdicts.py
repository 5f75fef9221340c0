"""A result or a count as a sentence and as a JSON record."""

from gridwright.errors import located
from gridwright.sudoku.formats.records import origin, puzzle_to_json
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
    cause = answer.message
    if cause is None and answer.status is Status.NONE:  # answers in bulk come without one
        from gridwright.sudoku.model.checker import first_clash

        cause = first_clash(answer.puzzle)
    return f"{words}: {cause}." if cause else f"{words}."


def placed_verdict(answer: Answer) -> str:
    """The verdict after the puzzle's file and line, if it came from a file."""
    puzzle = answer.puzzle
    return located(verdict(answer), puzzle.source, puzzle.line if puzzle.source else None)


def _count_in_words(count: Count) -> str:
    number = f"{count.count:,} solution{'' if count.count == 1 else 's'}"
    if not count.count:
        return _VERDICTS[count.status]
    if is_undecided(count):
        return f"At least {number}"
    return f"Exactly {number}" if count.exact else f"More than {number}"


def result_to_json(result: Result) -> dict[str, object]:
    solution = result.solution and list(map(list, result.solution))
    return _record(result, status=result.status.value, solution=solution)


def count_to_json(count: Count) -> dict[str, object]:
    return _record(count, status=count.status.value, count=count.count, exact=count.exact)


def _record(answer: Answer, **fields: object) -> dict[str, object]:
    record = origin(answer.puzzle) | puzzle_to_json(answer.puzzle) | fields
    return (record | {"message": answer.message}) if is_undecided(answer) else record
