"""`-o FILE` is replaced by a finished run, and by nothing else."""

import os
import resource
import signal
import subprocess
import sys

import pytest

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
SOLVE = [sys.executable, "-m", "gridwright", "sudoku", "solve"]


@pytest.fixture
def old(tmp_path):
    file = tmp_path / "old.txt"
    file.write_text("precious\n")
    return file


def test_a_finished_run_replaces_the_file_and_keeps_its_mode(run, old):
    old.chmod(0o600)
    assert run("sudoku", "solve", PUZZLE, "-o", old).returncode == 0
    assert old.read_text() == SOLUTION + "\n"
    assert old.stat().st_mode & 0o777 == 0o600
    assert os.listdir(old.parent) == ["old.txt"]


def test_a_link_is_followed(run, old):
    link = old.with_name("link.txt")
    link.symlink_to(old)
    run("sudoku", "solve", PUZZLE, "-o", link)
    assert link.is_symlink()
    assert old.read_text() == SOLUTION + "\n"


def test_the_input_may_be_the_output(run, old):
    old.write_text(f"{PUZZLE}\n" * 9999)
    run("sudoku", "solve", old, "-o", old)
    assert old.read_text() == f"{SOLUTION}\n" * 9999


def test_an_input_with_a_bad_record_is_not_overwritten(run, old):
    old.write_text(before := f"{PUZZLE}\n{PUZZLE[1:]}\n")
    done = run("sudoku", "solve", old, "-o", old)
    assert (done.returncode, old.read_text()) == (2, before)
    (partial,) = old.parent.glob("*.partial")
    assert partial.name in done.stderr
    assert partial.read_text().startswith(SOLUTION)


@pytest.mark.parametrize("given", ["missing.txt", PUZZLE[1:]])
def test_a_run_that_answers_nothing_leaves_the_file(run, old, given):
    assert run("sudoku", "solve", given, "-o", old).returncode == 2
    assert old.read_text() == "precious\n"
    assert os.listdir(old.parent) == ["old.txt"]


def test_a_full_disk_leaves_the_file(old):
    done = subprocess.run(
        [*SOLVE, "-o", old],
        input=f"{PUZZLE}\n" * 999,
        text=True,
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)),
    )
    assert (done.returncode, old.read_text()) == (2, "precious\n")
    assert "old.txt: this cannot be written" in done.stderr


def test_an_interrupted_run_leaves_the_file_and_says_where_the_finished_part_is(old):
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*SOLVE, "-o", old], **pipes) as process:
        # The message about the bad line shows that the good one before it is done.
        process.stdin.write(f"{PUZZLE}\n{PUZZLE[1:]}\n")
        process.stdin.flush()
        assert "line 2" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130
        (partial,) = old.parent.glob("*.partial")
        assert partial.name in process.stderr.read()
    assert old.read_text() == "precious\n"
    assert partial.read_text().startswith(SOLUTION)


def test_a_folder_that_is_not_there_is_named(run, tmp_path):
    done = run("sudoku", "solve", PUZZLE, "-o", tmp_path / "nowhere" / "out.txt")
    assert done.returncode == 2
    assert "out.txt: this cannot be written" in done.stderr


def test_a_closed_pipe_ends_the_run_quietly(old):
    old.write_text(f"{PUZZLE}\n" * 99_999)
    with subprocess.Popen([*SOLVE, old], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(30), process.stderr.read()) == (141, b"")
