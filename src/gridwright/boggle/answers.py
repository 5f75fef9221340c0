"""The words found on a board as text, in pieces: a board may have more paths than memory holds."""

from collections.abc import Iterable, Iterator
from itertools import islice

from gridwright._stopping import Deadline
from gridwright.boggle.found import Found
from gridwright.boggle.game import Path
from gridwright.errors import InputError

_PIECES_AT_A_TIME = 2048


def as_words(found: Found, all_paths: bool, deadline: Deadline) -> Iterator[str]:
    """One word a line, or one line for each of its paths."""
    if not all_paths:
        yield found._spellings().decode()
        return
    for word, _ in found._scored():
        for count in found._path_counts(word, deadline):
            yield f"{word}\n" * count


def as_table(found: Found, all_paths: bool, deadline: Deadline) -> Iterator[str]:
    """A line for each path with its word and points, and then the totals."""
    width = max((len(word) for word, _ in found._scored()), default=0)
    digits = len(str(max(found._answer.points(), default=0)))
    yield from _gathered(
        f"{word:<{width}}  {points:>{digits}}  {path_in_prose(path)}\n"
        for word, points, paths in _records(found, all_paths, deadline)
        for path in paths
    )
    yield totals(found.count, found.points) + "\n"


def as_json(found: Found, all_paths: bool, deadline: Deadline, line: int = 1) -> Iterator[str]:
    """One line of JSON."""
    import json

    def pieces() -> Iterator[str]:
        head = {
            "line": line,
            "board": list(found.board),
            "count": found.count,
            "points": found.points,
        }
        yield json.dumps(head, ensure_ascii=False)[:-1] + ', "words": ['
        for index, (word, points, paths) in enumerate(_records(found, all_paths, deadline)):
            # A word holds only letters, so it needs no escapes.
            yield f'{", " * (index > 0)}{{"word": "{word}", "points": {points}, "paths": ['
            for number, path in enumerate(paths):
                cells = ", ".join([f"[{row}, {column}]" for row, column in path])
                yield f"{', ' * (number > 0)}[{cells}]"
            yield "]}"
        yield "]}\n"

    return _gathered(pieces())


def found_to_json(found: Found) -> dict[str, object]:
    words = [word._asdict() for word in found.words]
    return {
        "board": list(found.board),
        "count": found.count,
        "points": found.points,
        "words": words,
    }


def invalid_to_json(error: InputError, line: int) -> dict[str, object]:
    return {"line": line, "status": "invalid", "message": error.reason}


def path_in_prose(path: Path) -> str:
    return " ".join([f"r{row + 1}c{column + 1}" for row, column in path])


def totals(count: int, points: int) -> str:
    return f"{count:,} word{'s' * (count != 1)}, {points:,} point{'s' * (points != 1)}"


def _records(
    found: Found, all_paths: bool, deadline: Deadline
) -> Iterator[tuple[str, int, Iterable[Path]]]:
    best = found._best_paths(deadline)
    for word, points in found._scored():
        yield word, points, found._paths(word, deadline) if all_paths else [next(best)]


def _gathered(pieces: Iterator[str]) -> Iterator[str]:
    while text := "".join(islice(pieces, _PIECES_AT_A_TIME)):
        yield text


FORMATS = {"table": as_table, "words": as_words, "json": as_json}
