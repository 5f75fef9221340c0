"""The speed of 9x9 Sudoku: `python -m benchmarks.sudoku_speed [WORD...]`."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from pathlib import Path

from benchmarks.chart import bar_chart
from benchmarks.harness import (
    BYTECODE,
    COMMAND,
    Row,
    UnavailableError,
    at_least,
    at_most,
    best_of,
    main,
    prototype,
    public_data,
    scratch,
    timed,
    timed_command,
    two_against_one,
)
from gridwright import _native, sudoku
from tests.support import sudoku as plain

SETS = {"17-clue": 49_158, "top1465": 1_465, "hardest": 4_000}
MILLION = 1_000_000
OPEN_PUZZLE = ".................1.....2.3.........4..3.5.....26....7.14...8...5........7....6.2."
OPEN_SOLUTIONS = 490_655
VECTOR_SETS = [simd for simd in _native.AVAILABLE_SIMD if simd != "baseline"] or ["baseline"]
# For each of our builds, the variable that names tdoku's `run_benchmark` for like instructions.
TDOKU_VARIABLES = {"baseline": "GRIDWRIGHT_TDOKU_SSE4", _native.SIMD: "GRIDWRIGHT_TDOKU"}

# As in the prototype: the least CPU time of three rounds, with the puzzles already in memory.
_KERNEL_TIMER = """
import math, sys, time
from gridwright._native import sudoku
lines, best = open(sys.argv[1], "rb").read(), math.inf
for _ in range(3):
    start = time.process_time()
    counts, _ = sudoku.search_each(lines, 82, 2, math.inf)
    best = min(best, time.process_time() - start)
assert set(counts) == {1}
print(best)
"""


def puzzles(name: str, count: int) -> list[str]:
    """The first puzzles of a set, which is repeated if it is too short."""
    return list(islice(cycle(plain.puzzle_lines(public_data(f"sudoku-9x9/{name}.txt"))), count))


def puzzle_file(name: str, count: int) -> Path:
    path = scratch(f"{name}-{count}.txt")
    if not path.exists():
        path.write_text("".join(f"{line}\n" for line in puzzles(name, count)))
    return path


def last_number(*arguments: object, simd: str = "") -> float:
    environment = {**os.environ, "GRIDWRIGHT_SIMD": simd}
    words = subprocess.check_output(list(map(str, arguments)), env=environment).split()
    return float(words[-1])


def prototype_kernel(path: Path, count: int, simd: str, rounds: int) -> Callable[[], float]:
    program = prototype("sudoku_lanes", simd)
    return lambda: last_number(program, path, 2, rounds) * count / 1e6


def our_kernel(path: Path, simd: str) -> Callable[[], float]:
    return lambda: last_number(sys.executable, "-c", _KERNEL_TIMER, path, simd=simd)


def tdoku(program: str, path: Path, count: int) -> Callable[[], float]:
    """Its own timer, on the puzzles as they stand: a second to warm up and one to measure."""
    arguments = program, "-s", "tdoku", "-n", str(count), "-r0", "-w", "1", "-t", "1", "-c1", path

    def measure() -> float:
        *_, puzzles_a_second, _, _, _ = subprocess.check_output(arguments).split(b",")
        return count / float(puzzles_a_second)

    return measure


def command(*arguments: object, simd: str = "") -> Callable[[], float]:
    return timed_command(COMMAND, "sudoku", *arguments, env={**BYTECODE, "GRIDWRIGHT_SIMD": simd})


def qqwing(*arguments: object, stdin: Path | None = None) -> Callable[[], float]:
    if not shutil.which("qqwing"):
        raise UnavailableError("qqwing is not installed")
    return timed_command("qqwing", "--one-line", *arguments, stdin=stdin)


def microseconds(seconds: float, count: int = 1) -> str:
    each = seconds / count * 1e6
    return f"{each:,.0f} µs" if each >= 100 else f"{each:.3g} µs"


def kernel_against_prototype() -> Iterator[Row]:
    for simd in VECTOR_SETS:
        for name, count in SETS.items():
            path = puzzle_file(name, count)
            best = best_of(
                {"ours": our_kernel(path, simd), "theirs": prototype_kernel(path, count, simd, 3)},
                rounds=3,
            )
            ours, theirs = (microseconds(best[who], count) for who in ("ours", "theirs"))
            work = f"9x9 kernel against the prototype, {name}, {simd}"
            yield at_least(work, best["theirs"] / best["ours"], 1.3, f"({ours}, {theirs})")


def kernel_against_tdoku() -> Iterator[Row]:
    for simd, variable in TDOKU_VARIABLES.items():
        if not (program := os.getenv(variable)):
            yield Row(f"9x9 kernel against tdoku, {simd}", f"skipped: {variable} is not set")
            continue
        for name, count in SETS.items():
            path = puzzle_file(name, count)
            best = best_of(
                {"ours": our_kernel(path, simd), "theirs": tdoku(program, path, count)}, rounds=3
            )
            ours, theirs = (microseconds(best[who], count) for who in ("ours", "theirs"))
            measured = f"{best['theirs'] / best['ours']:.2f}x the speed ({ours}, {theirs})"
            yield Row(f"9x9 kernel against tdoku, {name}, {simd}", measured)


def million_lines() -> Iterator[Row]:
    path = puzzle_file("17-clue", MILLION)
    for simd in VECTOR_SETS:
        ours = command("solve", path, "--jobs", 1, simd=simd)
        best = best_of({"ours": ours, "theirs": prototype_kernel(path, MILLION, simd, 1)}, rounds=3)
        work = f"`sudoku solve`, a million 17-clue, against the prototype's kernel, {simd}"
        detail = f"({best['ours']:.2f} s, {best['theirs']:.2f} s)"
        yield at_most(work, best["ours"] / best["theirs"], 1.3, detail)


def output_formats() -> Iterator[Row]:
    path = puzzle_file("17-clue", MILLION)
    names = ("line", "csv", "json")
    best = best_of({n: command("solve", path, "--jobs", 1, "--format", n) for n in names}, rounds=3)
    for name, seconds in best.items():
        yield Row(f"`sudoku solve --format {name}`, a million 17-clue", f"{seconds:.2f} s")


def one_at_a_time() -> Iterator[Row]:
    import numpy

    lines = puzzles("hardest", 2_000)
    array = numpy.array([plain.rows_of(line) for line in lines], dtype=numpy.uint8)
    best = best_of(
        {
            "alone": timed(lambda: [sudoku.solve(line) for line in lines]),
            "a list": timed(lambda: list(sudoku.solve_many(lines))),
            "an array": timed(lambda: sudoku.solve_many(array)),
        },
        rounds=100,
    )
    alone = best.pop("alone")
    for batch, seconds in best.items():
        work = f"one hard puzzle through `solve`, against its share of {batch}, {_native.SIMD}"
        detail = f"({microseconds(alone, len(lines))}, {microseconds(seconds, len(lines))})"
        yield at_most(work, alone / seconds, 3, detail)


def counting() -> Iterator[Row]:
    path = scratch("open-puzzle.txt")
    path.write_text(f"{OPEN_PUZZLE}\n")
    assert sudoku.count(OPEN_PUZZLE).count == OPEN_SOLUTIONS
    best = best_of(
        {
            "qqwing": qqwing("--solve", "--count-solutions", stdin=path),
            "`sudoku.count`": timed(lambda: sudoku.count(OPEN_PUZZLE)),
            "the whole command": command("count", path, "--jobs", 1),
        },
        rounds=3,
    )
    theirs = best.pop("qqwing")
    for name, seconds in best.items():
        work = f"counting {OPEN_SOLUTIONS:,} solutions with {name}, against qqwing"
        yield at_least(work, theirs / seconds, 50, f"({seconds:.3f} s, {theirs:.2f} s)")


def start_up() -> Iterator[Row]:
    examples = Path(__file__).parents[1] / "examples"
    best = best_of(
        {
            "click": timed_command(sys.executable, "-c", "import click", env=BYTECODE),
            "a line": command("solve", puzzles("hardest", 1)[0]),
            "a file of nine rows": command("solve", examples / "classic.txt"),
        },
        rounds=25,
    )
    click = best.pop("click")
    for name, seconds in best.items():
        work = f"`sudoku solve` for one 9x9 as {name}, against importing click"
        yield at_most(work, seconds / click, 1.5, f"({seconds * 1e3:.1f} ms, {click * 1e3:.1f} ms)")


def two_jobs() -> Iterator[Row]:
    hard, by_sat = puzzle_file("hardest", 200_000), puzzle_file("hardest", 2_000)
    yield two_against_one("200,000 hard puzzles", "sudoku", "solve", hard, rounds=12)
    yield two_against_one(
        "2,000 puzzles by SAT", "sudoku", "solve", by_sat, "--engine", "sat", rounds=12
    )


def piped_memory() -> Iterator[Row]:
    lines = puzzle_file("17-clue", 10_000).read_bytes()
    start = time.perf_counter()
    with subprocess.Popen(
        [COMMAND, "sudoku", "solve"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL
    ) as process:
        assert process.stdin
        for _ in range(1_000):
            process.stdin.write(lines)
        # The peak in getrusage would include this process's own, from before the exec.
        status = Path(f"/proc/{process.pid}/status")
        words = status.read_text().split() if status.exists() else []
    seconds = time.perf_counter() - start
    assert process.returncode == 0
    if "VmHWM:" not in words:
        raise UnavailableError("this system does not tell a process's peak memory")
    megabytes = int(words[words.index("VmHWM:") + 1]) / 1024
    measured = f"{megabytes:.0f} MB ({seconds:.1f} s)"
    yield Row("ten million puzzles through a pipe", measured, "< 200 MB", megabytes < 200)


def seconds_a_puzzle(name: str) -> dict[str, float]:
    """To solve and prove unique. Slower solvers get only the first few puzzles of the set."""
    few = puzzles(name, 20)
    path, some = puzzle_file(name, SETS[name]), puzzle_file(name, 100)
    counts = {"Gridwright": SETS[name], "tdoku": SETS[name], "qqwing": 100, "our SAT route": 100}
    contenders = {"Gridwright": our_kernel(path, _native.SIMD)}
    if program := os.getenv(TDOKU_VARIABLES[_native.SIMD]):
        contenders["tdoku"] = tdoku(program, path, SETS[name])
    contenders |= {
        "our SAT route": timed(lambda: list(sudoku.solve_many(sudoku.read(some), engine="sat"))),
        "qqwing": qqwing("--solve", "--count-solutions", stdin=some),
        "plain Python": timed(lambda: [plain.count(line, 2) for line in few]),
    }
    best = best_of(contenders, rounds=2)
    return {who: seconds / counts.get(who, len(few)) for who, seconds in best.items()}


def baselines() -> Iterator[Row]:
    groups = {name: seconds_a_puzzle(name) for name in SETS}
    for name, times in groups.items():
        measured = (f"{who} {microseconds(seconds)}" for who, seconds in times.items())
        yield Row(f"one puzzle of {name}", "; ".join(measured))
    caption = "Time to solve a 9x9 and prove it unique"
    scratch("speed.svg").write_text(bar_chart(caption, groups), encoding="utf-8")


BENCHMARKS = (
    kernel_against_prototype,
    kernel_against_tdoku,
    million_lines,
    output_formats,
    one_at_a_time,
    counting,
    start_up,
    two_jobs,
    piped_memory,
    baselines,
)

if __name__ == "__main__":
    main(*BENCHMARKS)
