"""What the benchmarks share: fair timing, the public data, the prototypes and the table."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[1]
SCRATCH = ROOT / "build" / "benchmarks"
COMMAND = Path(sys.executable).with_name("gridwright")
# An installed program starts from compiled bytecode, whatever this shell asks for.
BYTECODE = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(SCRATCH / "bytecode")}

_ARCHITECTURES = {"baseline": [], "avx2": ["-march=x86-64-v3"], "avx512": ["-march=native"]}


class UnavailableError(Exception):
    """A benchmark lacks its data or its baseline, and is skipped with this reason."""


@dataclass(frozen=True)
class Row:
    """One line of the table. `met` is None where there is no target."""

    work: str
    measured: str
    target: str = ""
    met: bool | None = None


def at_least(work: str, ratio: float, target: float, detail: str = "") -> Row:
    return Row(work, f"{ratio:.2f}x the speed {detail}".strip(), f">= {target}x", ratio >= target)


def at_most(work: str, ratio: float, target: float, detail: str = "") -> Row:
    return Row(work, f"{ratio:.2f}x the time {detail}".strip(), f"<= {target}x", ratio <= target)


def best_of(contenders: Mapping[str, Callable[[], float]], rounds: int = 5) -> dict[str, float]:
    """The least seconds of each contender. They take turns, so that noise falls on all alike."""
    best = dict.fromkeys(contenders, float("inf"))
    for _ in range(rounds):
        for name, measure in contenders.items():
            best[name] = min(best[name], measure())
    return best


def timed(work: Callable[[], object]) -> Callable[[], float]:
    """A contender that reports the wall time of `work`."""

    def measure() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return measure


def timed_command(
    *arguments: object, env: Mapping[str, str] | None = None, stdin: Path | None = None
) -> Callable[[], float]:
    """A contender that runs a whole program and discards its output."""

    def run() -> None:
        with open(stdin or os.devnull, "rb") as given:
            subprocess.run(
                list(map(str, arguments)),
                stdin=given,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env={**os.environ, **(env or {})},
                check=True,
            )

    return timed(run)


def peak_memory(
    *arguments: object, env: Mapping[str, str] | None = None, stdin: Path | None = None
) -> float:
    """The megabytes that a whole program needs."""
    # Through a small process, because a child's peak counts the parent that it was forked from.
    probe = (
        "import resource, subprocess, sys; "
        "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True); "
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    with open(stdin or os.devnull, "rb") as given:
        kilobytes = subprocess.check_output(
            [sys.executable, "-c", probe, *map(str, arguments)],
            stdin=given,
            env={**os.environ, **(env or {})},
        )
    return int(kilobytes) / 1024


def two_against_one(work: str, *arguments: object, rounds: int) -> Row:
    """A whole command with two jobs and with one.

    Two commands side by side share nothing, so they show how much the second core can give at all.
    """
    one, two = (timed_command(COMMAND, *arguments, "--jobs", jobs, env=BYTECODE) for jobs in (1, 2))
    with ThreadPoolExecutor(2) as pool:
        pair = timed(lambda: [run.result() for run in (pool.submit(one), pool.submit(one))])
        best = best_of({"one": one, "two": two, "pair": pair}, rounds)
    ceiling = 2 * best["one"] / best["pair"]
    detail = f"({best['one']:.2f} s to {best['two']:.2f} s; two separate commands: {ceiling:.2f}x)"
    return at_least(f"`--jobs 2`, whole command, {work}", best["one"] / best["two"], 1.7, detail)


def public_data(relative: str) -> Path:
    path = _data_folder() / relative
    if not path.exists():
        raise UnavailableError(f"{relative} is absent; GRIDWRIGHT_DATA names the data's folder")
    return path


def prototype(name: str, simd: str) -> Path:
    """A prototype from beside the public data, compiled for an instruction set."""
    source = _data_folder().parent / "prototypes" / f"{name}.cc"
    if not source.exists():
        raise UnavailableError(f"the prototype {source.name} is absent")
    program = scratch(f"{name}-{simd}")
    if not program.exists():
        flags = ["-std=c++20", "-O3", *_ARCHITECTURES[simd]]
        subprocess.run(["c++", *flags, str(source), "-o", str(program)], check=True)
    return program


def scratch(name: str) -> Path:
    """A place for generated input, kept between runs."""
    SCRATCH.mkdir(parents=True, exist_ok=True)
    return SCRATCH / name


def main(*benchmarks: Callable[[], Iterable[Row]]) -> None:
    """Print a Markdown table. Words on the command line pick benchmarks by name."""
    print("| work | measured | target | |\n|---|---|---|---|")
    for benchmark in benchmarks:
        if sys.argv[1:] and not any(word in benchmark.__name__ for word in sys.argv[1:]):
            continue
        try:
            for row in benchmark():
                verdict = {True: "met", False: "MISSED", None: ""}[row.met]
                print(f"| {row.work} | {row.measured} | {row.target} | {verdict} |", flush=True)
        except UnavailableError as reason:
            print(f"| {benchmark.__name__} | skipped: {reason} | | |", flush=True)


def _data_folder() -> Path:
    return Path(os.getenv("GRIDWRIGHT_DATA") or ROOT.parent / "shared" / "data")
