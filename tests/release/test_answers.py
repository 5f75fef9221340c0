"""Commands and routes answer as the release did. Messages are not pinned, and keys may be added."""

import csv
import json
import signal
import sys
from subprocess import PIPE, Popen

import pytest

from tests.support.release import RELEASE, pinned, without_additions
from tests.support.web import CLASSIC, SOLUTION

RECORD_READERS = {"json": lambda lines: map(json.loads, lines), "csv": csv.DictReader}


@pytest.mark.parametrize("case", pinned("commands.jsonl"), ids=lambda case: case["command"][:12])
def test_a_command_gives_the_same_status_and_output(run, case):
    arguments = case["command"].split()
    done = run(*arguments, stdin=case.get("stdin", ""), cwd=RELEASE)
    assert done.returncode == case["status"]
    if "records" in case:
        records = list(RECORD_READERS[arguments[-1]](done.stdout.splitlines()))
        assert without_additions(records, case["records"]) == case["records"]
    if "output" in case:
        assert done.stdout == case["output"]


@pytest.fixture
def waiting_command():
    """`sudoku solve` on pipes, once it has answered a first puzzle."""
    command = [sys.executable, "-m", "gridwright", "sudoku", "solve"]
    with Popen(command, stdin=PIPE, stdout=PIPE, text=True) as process:
        print(CLASSIC, file=process.stdin, flush=True)
        assert process.stdout.readline() == f"{SOLUTION}\n"
        yield process


def test_an_interrupt_gives_status_130(waiting_command):
    waiting_command.send_signal(signal.SIGINT)
    assert waiting_command.wait(60) == 130


def test_a_closed_pipe_gives_status_141(waiting_command):
    waiting_command.stdout.close()
    print(CLASSIC, file=waiting_command.stdin)
    waiting_command.stdin.close()
    assert waiting_command.wait(60) == 141


@pytest.mark.parametrize("case", pinned("requests.jsonl"), ids=lambda case: case["route"])
def test_a_route_gives_the_same_code_and_reply(server, case):
    response = server.post(case["route"], **case["body"])
    reply = response.text if isinstance(case["reply"], str) else response.json()
    assert response.status_code == case["code"]
    assert without_additions(reply, case["reply"]) == case["reply"]


def test_only_added_keys_are_overlooked():
    released = {"steps": [{"rating": 1}], "count": 2}
    assert without_additions({"steps": [{"rating": 3, "new": 0}], "new": 0}, released) == {
        "steps": [{"rating": 3}]
    }
