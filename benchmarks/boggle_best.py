"""How soon `boggle best` reaches the known records from random starts, and how soon `build` ends.

Each run is a whole command on two cores, and stops as soon as it has the record's points.
"""

import json
import math
import statistics
import subprocess
import time
from collections.abc import Iterator
from typing import Any

from benchmarks.harness import COMMAND, Row, main, public_data

SEEDS = range(1, 11)
PLANETS = "mercury venus earth mars jupiter saturn uranus neptune"


def _timed_json(*arguments: object) -> tuple[dict[str, Any], float]:
    command = [str(COMMAND), "boggle", *map(str, arguments), "--format", "json"]
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True, check=False)
    return json.loads(done.stdout), time.perf_counter() - start


def _row(work: str, times: list[float], seconds: float, needed: int) -> Row:
    in_time = [taken for taken in times if taken <= seconds]
    measured = f"{len(in_time)} of {len(times)} seeds"
    if in_time:
        measured += f"; of those, median {statistics.median(in_time):.2f} s"
        measured += f", slowest {max(in_time):.2f} s"
    return Row(work, measured, f"{needed} within {seconds} s", len(in_time) >= needed)


def _record(size: str, points: int, seconds: float, needed: int) -> Row:
    words = public_data("boggle/word-lists/enable2k.txt")
    search = ["best", "--words", words, "--size", size, "--jobs", 2, "--timeout", seconds]
    times = []
    for seed in SEEDS:
        best, taken = _timed_json(*search, "--target", points, "--seed", seed)
        times.append(taken if best["points"] >= points else math.inf)
    return _row(f"best {size}: {points} points", times, seconds, needed)


def small_records() -> Iterator[Row]:
    yield _record("3x3", 545, 2, 9)
    yield _record("3x4", 1651, 5, 9)
    yield _record("4x4", 3625, 10, 9)


def large_record() -> Iterator[Row]:
    yield _record("5x5", 10406, 120, 5)


def planets() -> Iterator[Row]:
    times = []
    for seed in SEEDS:
        built, taken = _timed_json("build", PLANETS, "--size", "5x5", "--seed", seed)
        times.append(taken if built["status"] == "found" else math.inf)
    yield _row("build the eight planets on 5x5", times, 5, len(SEEDS))


BENCHMARKS = [small_records, large_record, planets]

if __name__ == "__main__":
    main(*BENCHMARKS)
