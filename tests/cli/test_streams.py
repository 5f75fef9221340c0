"""Standard streams that are closed or full, and signals."""

import json
import os
import signal
import subprocess
import sys

import pytest

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLVE = [sys.executable, "-m", "gridwright", "sudoku", "solve"]

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full and signals")


def redirected(redirection, *arguments):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", *SOLVE, *arguments]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_the_answers_and_the_status_do_not_need_standard_error(redirection):
    done = redirected(redirection, "." * 81, PUZZLE, "--format=json", "--engine=sat", "--jobs=2")
    statuses = [json.loads(line)["status"] for line in done.stdout.splitlines()]
    assert (statuses, done.returncode) == (["multiple", "unique"], 0)


@pytest.mark.parametrize(
    ("redirection", "arguments", "complaint"),
    [(">&-", [PUZZLE], "standard output: this cannot be"), ("<&-", [], "this cannot be read")],
)
def test_a_closed_input_or_output_is_named(redirection, arguments, complaint):
    done = redirected(redirection, *arguments)
    assert done.returncode == 2
    assert complaint in done.stderr


def test_sigterm_tidies_up_as_ctrl_c_does(tmp_path):
    old = tmp_path / "old.txt"
    old.write_text("precious")
    pipes = dict.fromkeys(("stdin", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*SOLVE, "-o", old, "--jobs=2"], text=True, **pipes) as process:
        process.stdin.write(f"{'.' * 81}\n" * 20)
        process.stdin.flush()
        process.stderr.readline()
        process.send_signal(signal.SIGTERM)
        messages = process.stderr.read()
    assert (process.returncode, old.read_text()) == (143, "precious")
    assert "was left as it was" in messages
    assert all(name in messages for name in os.listdir(tmp_path))
