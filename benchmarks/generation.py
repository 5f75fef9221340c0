"""How fast new puzzles come: whole commands, on one thread."""

import shutil
from collections.abc import Iterator

from benchmarks.harness import (
    COMMAND,
    Row,
    UnavailableError,
    at_least,
    best_of,
    main,
    timed_command,
)
from gridwright.sudoku.generator.request import DIFFICULTIES

GENERATE = COMMAND, "sudoku", "generate", "--jobs", 1
OURS, THEIRS = 10_000, 100


def minimal_puzzles() -> Iterator[Row]:
    if not shutil.which("qqwing"):
        raise UnavailableError("qqwing is not installed")
    seconds = best_of(
        {
            "ours": timed_command(*GENERATE, "--minimal", "--count", OURS),
            "theirs": timed_command("qqwing", "--generate", THEIRS, "--one-line"),
        },
        rounds=3,
    )
    ours, theirs = OURS / seconds["ours"], THEIRS / seconds["theirs"]
    detail = f"({ours:,.0f} a second against {theirs:,.0f})"
    yield at_least("minimal 9x9 puzzles, against qqwing --generate", ours / theirs, 30, detail)


def named_difficulties() -> Iterator[Row]:
    for name in DIFFICULTIES:
        yield _slowest(f"one {name} 9x9", 2, 10, "--difficulty", name)


def large_grids() -> Iterator[Row]:
    yield _slowest("one 16x16", 5, 31, "--size", 16)
    yield _slowest("one minimal 16x16", 5, 5, "--size", 16, "--minimal")
    for name in DIFFICULTIES:
        yield _slowest(f"one {name} 16x16", 5, 5, "--size", 16, "--difficulty", name)
    yield _slowest("one 25x25", None, 5, "--size", 25)


def _slowest(work: str, target: float | None, seeds: int, *options: object) -> Row:
    worst = max(timed_command(*GENERATE, *options, "--seed", seed)() for seed in range(seeds))
    measured = f"{worst:.2f} s, the slowest of {seeds} seeds"
    return Row(work, measured, f"< {target} s", worst < target) if target else Row(work, measured)


if __name__ == "__main__":
    main(minimal_puzzles, named_difficulties, large_grids)
