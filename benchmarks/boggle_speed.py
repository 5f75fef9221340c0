"""The Boggle speed targets: python -m benchmarks.boggle_speed [NAME...]

GRIDWRIGHT_SIMD chooses the instruction set, for the prototypes too. GRIDWRIGHT_HYBRID_BOGGLE names
a checkout of https://github.com/danvk/hybrid-boggle that is built for this Python.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

from benchmarks import harness
from benchmarks.harness import (
    BYTECODE,
    COMMAND,
    Row,
    at_least,
    at_most,
    best_of,
    timed,
    timed_command,
    two_against_one,
)
from gridwright import _native, boggle
from gridwright.boggle.game import Game, game_for
from tests.support import boggle as plain

# Q stands for Qu.
DICE = {
    4: "aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy distty eeghnw eeinsu ehrtvw "
    "eiosst elrtty himnuq hlnnrz",
    5: "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy ceipst dhhlor dhlnor eiiitt "
    "emottt ensssu gorrvw nootuw ooottu ddhnot bjkqxz ccenst ceiilt ceilpt dhhlor fiprsy iprrry",
}
NO_CACHE = {"XDG_CACHE_HOME": os.devnull}


def enable() -> Path:
    return harness.public_data("boggle/word-lists/enable2k.txt")


def rolled(side: int, count: int) -> Path:
    path = harness.scratch(f"boggle-{side}x{side}-{count}.txt")
    if not path.exists():
        random, dice = Random(side), DICE[side].split()
        boards = ("".join(map(random.choice, random.sample(dice, len(dice)))) for _ in range(count))
        path.write_text("\n".join(boards) + "\n")
    return path


def large(side: int) -> Path:
    path = harness.scratch(f"boggle-{side}x{side}.txt")
    if not path.exists():
        random, faces = Random(side), DICE[4].replace(" ", "")
        path.write_text("".join("".join(random.choices(faces, k=side)) + "\n" for _ in range(side)))
    return path


def large_on_one_line(side: int) -> Path:
    """As `boggle score` reads it."""
    path = harness.scratch(f"boggle-{side}x{side}-line.txt")
    if not path.exists():
        path.write_text("/".join(large(side).read_text().split()) + "\n")
    return path


def run_hybrid_boggle(side: int, boards: Path) -> tuple[int, float]:
    """The points that it finds, and the seconds for a board by its own test, which omits input."""
    if not (folder := os.getenv("GRIDWRIGHT_HYBRID_BOGGLE")):
        raise harness.UnavailableError("GRIDWRIGHT_HYBRID_BOGGLE names no built hybrid-boggle")
    options = f"--size={side}{side}", f"--dictionary={enable().resolve()}", f"--input_file={boards}"
    command = [sys.executable, "-m", "boggle.perf", *options]
    report = subprocess.check_output(command, cwd=folder, text=True)
    return int(re.findall(r"total_score=(\d+)", report)[0]), 1 / float(report.split()[-2])


def run_prototype(name: str, *arguments: object) -> tuple[int, float]:
    """The points that a prototype finds, and the time that it reports."""
    program = harness.prototype(name, _native.SIMD)
    report = subprocess.check_output([program, enable(), *map(str, arguments)], text=True)
    return int(re.findall(r"(\d+) points", report)[0]), float(report.split()[-1])


def frontier_prototype(boards: Path, count: int) -> Callable[[], float]:
    return lambda: run_prototype("boggle_frontier", boards, 1)[1] * count / 1e6


def scorer(boards: Path) -> Callable[[], float]:
    game, text = game_for(boggle.Dictionary.from_file(enable())), boards.read_bytes()
    return timed(lambda: game.native.score_lines(text))


def small_boards() -> Iterator[Row]:
    count = 100_000
    best = best_of({"4x4": scorer(rolled(4, count)), "5x5": scorer(rolled(5, count))})
    each = {name: f"{seconds / count * 1e6:.2f} µs" for name, seconds in best.items()}
    detail = f"({each['5x5']} and {each['4x4']} a board)"
    yield at_most("rolled 5x5 boards, against 4x4", best["5x5"] / best["4x4"], 3.5, detail)


def small_kernel() -> Iterator[Row]:
    count = 100_000
    boards = rolled(4, count)
    scores = boggle.score_many(boards.read_text().split(), boggle.Dictionary.from_file(enable()))
    assert sum(score.points for score in scores) == run_prototype("boggle_frontier", boards, 1)[0]
    best = best_of({"ours": scorer(boards), "prototype": frontier_prototype(boards, count)})
    yield at_least("4x4 kernel, against its prototype", best["prototype"] / best["ours"], 0.9)


def score_command() -> Iterator[Row]:
    count = 1_000_000
    boards = rolled(4, count)
    ours = timed_command(
        COMMAND, "boggle", "score", boards, "--words", enable(), "--jobs", 1, env=BYTECODE
    )
    best = best_of({"ours": ours, "prototype": frontier_prototype(boards, count)}, rounds=3)
    work = "`boggle score`, a million 4x4 boards, against the prototype's kernel alone"
    yield at_least(work, best["prototype"] / best["ours"], 1, f"({best['ours']:.2f} s)")


def hybrid_boggle() -> Iterator[Row]:
    """Our whole command, against the peer's search alone on the first twentieth of the boards."""
    dictionary = boggle.Dictionary.from_file(enable())
    for side, count, target in (4, 1_000_000, 15), (5, 400_000, None):
        sample = rolled(side, count // 20)
        points, _ = run_hybrid_boggle(side, sample)
        scores = boggle.score_many(sample.read_text().split(), dictionary)
        assert sum(score.points for score in scores) == points
        score = COMMAND, "boggle", "score", rolled(side, count), "--words", enable(), "--jobs", 1
        contenders = {
            "ours": timed_command(*score, env=BYTECODE),
            "peer": lambda side=side, sample=sample: run_hybrid_boggle(side, sample)[1],
        }
        best = best_of(contenders, rounds=3)
        ours, theirs = best["ours"] / count, best["peer"]
        work = f"`boggle score`, rolled {side}x{side} boards, against hybrid-boggle"
        detail = f"({ours * 1e6:.2f} and {theirs * 1e6:.1f} µs a board)"
        row = Row(work, f"{theirs / ours:.2f}x the speed {detail}")
        yield at_least(work, theirs / ours, target, detail) if target else row


def large_boards() -> Iterator[Row]:
    """As for the prototype: from a loaded list and board to the count and the points."""
    dictionary = boggle.Dictionary.from_file(enable())
    for side in (50, 250, 1000):
        path = large(side)
        board = boggle.Board(path.read_text().split())
        assert boggle.solve(board, dictionary).points == run_prototype("boggle_pruned", path)[0]

        def ours(board: boggle.Board = board) -> float:
            game = Game(boggle.settings(dictionary))  # no memory from an earlier round
            return timed(lambda: game.native.score(game.native_board(board), 1, float("inf")))()

        contenders = {
            "ours": ours,
            "prototype": lambda p=path: run_prototype("boggle_pruned", p)[1],
        }
        best = best_of(contenders, rounds=5 if side == 1000 else 25)
        work, detail = (
            f"{side}x{side} board, against the prototype",
            f"({best['ours'] * 1e3:.1f} ms)",
        )
        yield at_least(work, best["prototype"] / best["ours"], 2, detail)


def memory() -> Iterator[Row]:
    command = [COMMAND, "boggle", "solve", large(1000), "--words", enable(), "--format", "json"]
    peak = harness.peak_memory(*command)
    yield Row("`boggle solve`, 1000x1000, peak memory", f"{peak:.0f} MB", "<= 500 MB", peak <= 500)


def start_up() -> Iterator[Row]:
    command = (COMMAND, "boggle", "solve", "pers/latg/sine/ters")

    def first_run() -> float:
        with tempfile.TemporaryDirectory() as empty:
            return timed_command(*command, env={**BYTECODE, "XDG_CACHE_HOME": empty})()

    click = timed_command(sys.executable, "-c", "import click", env=BYTECODE)
    best = best_of(
        {"later": timed_command(*command, env=BYTECODE), "first": first_run, "click": click}, 15
    )
    for run, target in (("later", 2.5), ("first", 5)):
        work = f"`boggle solve`, one 4x4 board, a {run} run, against `import click`"
        yield at_most(work, best[run] / best["click"], target, f"({best[run] * 1e3:.0f} ms)")


def loading() -> Iterator[Row]:
    path = harness.public_data("boggle/word-lists/dwyl-words.txt")
    contenders = {
        "ours": timed(lambda: boggle.Dictionary.from_file(path)),
        "plain": timed(lambda: plain.prefixes_of(path.read_text().lower().split())),
    }
    with patch.dict(os.environ, NO_CACHE):
        best = best_of(contenders, rounds=3)
    work = "loading a 4.9 MB list with no cache, against plain Python's set of prefixes"
    yield at_most(work, best["ours"] / best["plain"], 0.25, f"({best['ours'] * 1e3:.0f} ms)")


def two_jobs() -> Iterator[Row]:
    many, huge = ("score", rolled(4, 1_000_000)), ("solve", large(2000), "--format", "words")
    yield two_against_one("a million 4x4 boards", "boggle", *many, "--words", enable(), rounds=12)
    yield two_against_one("one 2000x2000 board", "boggle", *huge, "--words", enable(), rounds=40)


def two_threads() -> Iterator[Row]:
    """Without starting Python and reading the board, which a second core cannot share."""
    dictionary = boggle.Dictionary.from_file(enable())
    board = boggle.Board(large(2000).read_text().split())
    runs = {str(n): timed(partial(boggle.solve, board, dictionary, jobs=n)) for n in (1, 2)}
    best = best_of(runs, rounds=20)
    work, detail = (
        "`boggle.solve(jobs=2)`, one 2000x2000 board",
        f"({best['1']:.2f} s to {best['2']:.2f} s)",
    )
    yield at_least(work, best["1"] / best["2"], 1.7, detail)


def plain_python() -> Iterator[Row]:
    """A baseline that needs no outside data: recursion over a set of prefixes."""
    dictionary = boggle.Dictionary.bundled()
    words = {word for word in dictionary if word.isascii()}
    prefixes = plain.prefixes_of(words)
    lines = rolled(4, 100_000).read_text().split()
    sample = [[line[start : start + 4] for start in range(0, 16, 4)] for line in lines[:200]]
    contenders = {
        "ours": timed(lambda: list(boggle.score_many(lines, dictionary))),
        "plain": timed(
            lambda: [plain.find_words(rows, words, prefixes=prefixes) for rows in sample]
        ),
    }
    best = best_of(contenders, rounds=3)
    ours, theirs = best["ours"] / len(lines), best["plain"] / len(sample)
    measured = f"{theirs / ours:,.0f}x the speed ({ours * 1e6:.1f} µs and {theirs * 1e3:.1f} ms)"
    yield Row("`score_many` on a list of 4x4 boards, against plain Python", measured)


BENCHMARKS = (
    small_kernel,
    score_command,
    hybrid_boggle,
    small_boards,
    large_boards,
    memory,
    start_up,
    loading,
    two_jobs,
    two_threads,
    plain_python,
)

if __name__ == "__main__":
    harness.main(*BENCHMARKS)
