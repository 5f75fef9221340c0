"""A real Dask scheduler and workers, on the loopback address."""

import json
import os
import random
import signal
import socket
import string
import subprocess
import sys
import time
from functools import partial

import pytest

from gridwright import SolverError
from gridwright._workers import Workers, cluster

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


class LocalCluster:
    def __init__(self, folder):
        self.folder = folder
        self.processes = []
        described = folder / "scheduler.json"
        self.scheduler = self.start("scheduler", "--port", "0", "--scheduler-file", described)
        for _ in range(600):
            if described.exists() and described.read_text().endswith("}"):
                break
            time.sleep(0.1)
        self.address = json.loads(described.read_text())["address"]

    def start(self, role, *arguments):
        local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        process = subprocess.Popen(
            [sys.executable, "-m", f"distributed.cli.dask_{role}", *local, *arguments],
            cwd=self.folder,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self.processes.append(process)
        return process

    def add_worker(self):
        return self.start("worker", self.address, "--nthreads", "1", "--no-nanny")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.kill()
            process.wait()


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with LocalCluster(tmp_path_factory.mktemp("cluster")) as local:
        local.add_worker()
        yield local


def test_a_worker_killed_mid_run_loses_and_repeats_nothing(running):
    def look_up(table, number):
        time.sleep(0.002)
        return table[number], os.getpid()

    table = random.Random(1).randbytes(100_000)
    victim = running.add_worker()
    seen, killed_at = bytearray(), None
    with cluster.connect(running.address) as executor:
        for value, worker in Workers(2, executor).map(partial(look_up, table), range(len(table))):
            seen.append(value)
            if worker == victim.pid and killed_at is None:
                victim.send_signal(signal.SIGKILL)
                killed_at = len(seen)
            if killed_at and len(seen) > killed_at + 600:
                break
    assert killed_at
    assert seen == table[: len(seen)]


@pytest.mark.parametrize(
    "command",
    [
        "solve",
        *(
            pytest.param(command, marks=pytest.mark.acceptance)
            for command in ("solve --engine=sat", "count", "rate", "check")
        ),
    ],
)
def test_a_cluster_prints_what_a_local_run_prints_for_sudoku(running, run, command):
    puzzles = f"{PUZZLE}\n{'11':.<81}\n{PUZZLE[1:]}\n{PUZZLE[::-1]}\n" * 3
    local = run("sudoku", *command.split(), "--format", "json", stdin=puzzles)
    remote = run(
        "sudoku", *command.split(), "--format=json", "--scheduler", running.address, stdin=puzzles
    )
    assert local.stdout.count("\n") == 12
    assert (remote.stdout, remote.returncode) == (local.stdout, local.returncode)


@pytest.mark.acceptance
def test_a_cluster_prints_what_a_local_run_prints_for_boggle(running, run):
    pick = random.Random(2).choices
    boards = "".join("".join(pick(string.ascii_lowercase, k=16)) + "\n" for _ in range(40_000))
    local = run("boggle", "score", stdin=boards)
    assert local.stdout.count("\n") == 40_000
    assert (
        run("boggle", "score", "--scheduler", running.address, stdin=boards).stdout == local.stdout
    )


def test_a_scheduler_that_does_not_answer_is_an_error(run):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        done = run("sudoku", "solve", PUZZLE, "--scheduler", address)
    assert done.returncode == 3
    assert "no Dask scheduler answered" in done.stderr


@pytest.mark.acceptance
def test_a_scheduler_without_workers_or_that_dies_is_an_error(tmp_path):
    with LocalCluster(tmp_path) as local:
        with pytest.raises(SolverError, match="no workers"), cluster.connect(local.address, 0.5):
            pass
        local.add_worker()
        with cluster.connect(local.address) as executor:
            outcomes = Workers(2, executor).map(time.sleep, [0.01] * 10_000)
            next(outcomes)
            local.scheduler.kill()
            with pytest.raises(SolverError):
                list(outcomes)
