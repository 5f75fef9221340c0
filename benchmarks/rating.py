"""Ratings against the Sudoku Exchange puzzle bank, and their speed against pencilmark."""

import multiprocessing
import statistics
from collections.abc import Iterator
from importlib.util import find_spec

from benchmarks import harness
from benchmarks.harness import Row
from gridwright import sudoku

# The ratings of the bank, how far off a rating may be, and the share that must be that close.
TARGETS = {
    "up to 3.8": (0.0, 3.8, 0.0, 0.99),
    "4.0 to 6.1": (4.0, 6.1, 0.0, 0.90),
    "above 6.1": (6.2, 20.0, 0.3, 0.90),
}
# Seconds. pencilmark needs minutes for some puzzles, and a lower bound settles the target.
PATIENCE = 15


def bank() -> list[tuple[str, float]]:
    lines = harness.public_data("sudoku-rated/bank.tsv").read_text().splitlines()[1:]
    return [(puzzle, float(rating)) for puzzle, rating in map(str.split, lines)]


def agreement() -> Iterator[Row]:
    """The searches were fitted to every second puzzle, so the others are the real test."""
    for half, puzzles in {"fitted": bank()[0::2], "unseen": bank()[1::2]}.items():
        for band, (low, high, slack, share) in TARGETS.items():
            gaps = [
                round(abs(sudoku.rate(puzzle).rating - rating), 1)
                for puzzle, rating in puzzles
                if low <= rating <= high
            ]
            close = sum(gap <= slack for gap in gaps)
            yield Row(
                f"rate, {half} half of the bank, {band}",
                f"{gaps.count(0)} of {len(gaps)} exact, largest gap {max(gaps)}",
                f">= {share:.0%} {f'within {slack}' if slack else 'exact'}",
                close >= share * len(gaps),
            )


def speed_easy() -> Iterator[Row]:
    yield against_pencilmark("up to 3.8", 20)


def speed_middle() -> Iterator[Row]:
    yield against_pencilmark("4.0 to 6.1", 8)


def speed_hard() -> Iterator[Row]:
    yield against_pencilmark("above 6.1", 4)


def against_pencilmark(band: str, count: int) -> Row:
    """On evenly spaced puzzles, and in one round, since pencilmark takes seconds for each."""
    if not find_spec("pencilmark"):
        raise harness.UnavailableError("pencilmark is not installed")
    low, high, *_ = TARGETS[band]
    puzzles = [puzzle for puzzle, rating in bank() if low <= rating <= high]
    gap = len(puzzles) // count
    sample, warm_up = puzzles[gap // 2 :: gap][:count], bank()[0][0]
    sudoku.rate(warm_up)
    ours = harness.timed(lambda: list(map(sudoku.rate, sample)))() / count
    with multiprocessing.Pool(1) as apart:
        apart.apply(pencilmark_seconds, [[warm_up]])
        try:
            peer, over = apart.apply_async(pencilmark_seconds, [sample]).get(PATIENCE), ""
        except multiprocessing.TimeoutError:
            peer, over = PATIENCE, "over "
    detail = f"({ours * 1000:.2f} ms against {over}{peer / count * 1000:.0f} ms a puzzle)"
    work = f"rate {count} bank puzzles, {band}, against pencilmark"
    return harness.at_least(work, peer / count / ours, 10, detail)


def pencilmark_seconds(puzzles: list[str]) -> float:
    import pencilmark

    return harness.timed(lambda: [pencilmark.rate(text, fields=["se"]) for text in puzzles])()


def hardest() -> Iterator[Row]:
    puzzles = list(sudoku.read(harness.public_data("sudoku-9x9/hardest.txt")))[::5000]
    ratings = []
    seconds = [harness.timed(lambda p=p: ratings.append(sudoku.rate(p).rating))() for p in puzzles]
    yield Row(
        f"rate {len(puzzles)} puzzles known to rate 11 or more",
        f"median {statistics.median(seconds):.2f} s, ratings {min(ratings)} to {max(ratings)}",
    )


if __name__ == "__main__":
    harness.main(agreement, speed_easy, speed_middle, speed_hard, hardest)
