import operator
import os
import subprocess
import sys
import time
from contextlib import closing

import pytest

from gridwright import SolverError
from gridwright._deadline import Deadline
from gridwright._workers import processes
from gridwright._workers.worker import Worker


def test_a_worker_keeps_its_state_between_calls_and_after_an_error():
    with closing(Worker([1])) as worker:
        worker.send(list.append, 2)
        with pytest.raises(IndexError):
            worker.call(operator.getitem, 5)
        worker.call(print)
        assert worker.call(sum) == 3


@pytest.mark.parametrize("is_posix", [True, False])
def test_a_call_past_its_deadline_is_killed(monkeypatch, is_posix):
    monkeypatch.setattr(processes, "IS_POSIX", is_posix)
    with closing(Worker(None)) as worker:
        pid = worker.call(lambda _: os.getpid())
        with pytest.raises(TimeoutError):
            worker.call(lambda _: time.sleep(1000), deadline=Deadline(0.01))
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)


def test_a_worker_that_dies_is_an_error():
    with closing(Worker(1)) as worker, pytest.raises(SolverError, match="ended before"):
        worker.call(os._exit)


def test_a_busy_worker_dies_with_a_parent_that_is_killed():
    parent = (
        "import os, time; from gridwright._workers.worker import Worker;"
        "worker = Worker(1000); worker.call(int); worker.send(time.sleep); os.kill(os.getpid(), 9)"
    )
    # The worker holds the pipe of standard error open for as long as it lives.
    done = subprocess.run([sys.executable, "-c", parent], stderr=subprocess.PIPE, timeout=60)
    assert (done.returncode, done.stderr) == (-9, b"")
