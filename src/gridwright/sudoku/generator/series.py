"""The series of a seed: puzzles made in parallel, taken in order, with repeats left out."""

from collections.abc import Generator, Iterator
from functools import partial
from itertools import chain

from gridwright._workers import Workers
from gridwright.errors import OnNote
from gridwright.sudoku.generator.puzzles import Generated, block_size, make_block
from gridwright.sudoku.generator.request import Request

_MOST_FAILURES_IN_A_ROW = 4
_MOST_REPEATS_IN_A_ROW = 1000
_MOST_REMEMBERED = 500_000
_LARGEST_SIZE_THAT_REPEATS = 6
"""A larger grid has over 10^16 solutions alone, so its puzzles need not be remembered."""


def series(
    request: Request, count: int, workers: Workers, on_note: OnNote | None = None
) -> Generator[Generated, None, None]:
    is_welcome = _Repeats(request, on_note).admits
    given = failures = next_number = 0
    while given < count:
        # Each round asks only for what is missing, so no puzzle is made in vain.
        numbers = range(next_number, next_number + count - given)
        next_number = numbers.stop
        for made in _explaining(_make(request, numbers, workers), request, given):
            failures = 0 if made else failures + 1
            # Once one has been found, a failure is bad luck and not an impossible request.
            if failures >= (_MOST_FAILURES_IN_A_ROW if given else 1):
                raise TimeoutError(_gave_up(request, given))
            if made and is_welcome(made):
                given += 1
                yield made


def _make(request: Request, numbers: range, workers: Workers) -> Iterator[Generated | None]:
    step = block_size(request)
    starts = range(numbers.start, numbers.stop, step)
    return chain.from_iterable(
        workers.map(
            partial(make_block, request),
            (range(start, min(start + step, numbers.stop)) for start in starts),
            # A variant's rules are read in Python, which holds the GIL.
            needs_process=lambda block: request.variant is not None,
            most_per_task=max(1, 256 // step),
        )
    )


def _explaining(
    made: Iterator[Generated | None], request: Request, before: int
) -> Iterator[Generated | None]:
    """The same items, with a time limit that says what was being sought."""
    try:
        for item in made:
            before += 1
            yield item
    except TimeoutError as error:
        further = "another" if before else "a"
        raise TimeoutError(f"{error} in the search for {further} {request.describe()}") from None


def _gave_up(request: Request, given: int) -> str:
    return (
        f"a long search found no {'further ' if given else ''}{request.describe()}: "
        "such puzzles are very rare, or there are none; ask for less, or try another size"
    )


class _Repeats:
    """Turns away puzzles that were already given, until no new ones seem to be left."""

    def __init__(self, request: Request, on_note: OnNote | None) -> None:
        self._is_watching = request.size <= _LARGEST_SIZE_THAT_REPEATS
        self._on_note = on_note
        self._seen: set[bytes] = set()
        self._in_a_row = 0

    def admits(self, made: Generated) -> bool:
        if not self._is_watching:
            return True
        key = bytes(chain(*made.puzzle.clues)) + b"".join(
            repr(rule).encode() for rule in made.puzzle.rules
        )
        if key not in self._seen:
            self._in_a_row = 0
            if len(self._seen) < _MOST_REMEMBERED:
                self._seen.add(key)
            return True
        self._in_a_row += 1
        self._is_watching = self._in_a_row < _MOST_REPEATS_IN_A_ROW
        if not self._is_watching and self._on_note:
            self._on_note(f"only {len(self._seen)} different puzzles turned up, so the rest repeat")
        return not self._is_watching
