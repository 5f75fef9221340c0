"""Ratings against the Sudoku Exchange puzzle bank, and their speed against pencilmark."""

import statistics
from collections.abc import Iterator

from benchmarks import harness
from benchmarks.harness import Row
from gridwright import sudoku

# The ratings of the bank, how far off a rating may be, and the share that must be that close.
TARGETS = {
    "up to 3.8": (0.0, 3.8, 0.0, 0.99),
    "4.0 to 6.1": (4.0, 6.1, 0.0, 0.90),
    "above 6.1": (6.2, 20.0, 0.3, 0.90),
}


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
    try:
        import pencilmark
    except ImportError:
        raise harness.UnavailableError("pencilmark is not installed") from None
    low, high, *_ = TARGETS[band]
    puzzles = [puzzle for puzzle, rating in bank() if low <= rating <= high]
    gap = len(puzzles) // count
    sample = puzzles[gap // 2 :: gap][:count]
    raters = {"ours": sudoku.rate, "peer": lambda text: pencilmark.rate(text, fields=["se"])}
    seconds = {}
    for name, rate in raters.items():
        rate(bank()[0][0])
        seconds[name] = harness.timed(lambda rate=rate: list(map(rate, sample)))() / count
    detail = f"({seconds['ours'] * 1000:.2f} ms against {seconds['peer'] * 1000:.0f} ms a puzzle)"
    work = f"rate {count} bank puzzles, {band}, against pencilmark"
    return harness.at_least(work, seconds["peer"] / seconds["ours"], 10, detail)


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
