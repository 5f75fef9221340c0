import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from gridwright import InputError, sudoku
from gridwright.sat.embedded import ONE_SHOT
from tests.support import sudoku as plain
from tests.support.sat import HIDDEN_CONTRADICTION, TWO_SOLUTIONS, UNIQUE

DEBIAN = ["minisat", "picosat", "cadical", "cryptominisat5"]


@pytest.mark.parametrize("name", DEBIAN)
def test_real_solvers_solve_count_and_refute(program, name):
    program(name)
    result = sudoku.solve(UNIQUE, solver=name)
    assert result.status == "unique"
    assert plain.solves(result.solution, UNIQUE)
    assert sudoku.solve(result.solution, solver=name).status == "unique"
    assert sudoku.count(TWO_SOLUTIONS, solver=name, encoding="minimal").count == 2
    assert sudoku.solve(HIDDEN_CONTRADICTION, solver=name).status == "none"


@pytest.mark.parametrize(
    "name",
    [n if n == "kissat404" else pytest.param(n, marks=pytest.mark.acceptance) for n in ONE_SHOT],
)
def test_embedded_solvers_that_cannot_pause_prove_uniqueness(name):
    assert sudoku.solve(UNIQUE, solver=name).status == "unique"


def test_minisat_is_understood_under_any_name(program, tmp_path):
    odd = tmp_path / "my solver; $(true)"
    odd.symlink_to(program("minisat"))
    assert sudoku.solve(UNIQUE, solver=odd).status == "unique"


def test_zchaffs_recorded_answers_give_a_unique_solution(data, stand_in):
    recorded = data / "solver-answers"
    zchaff = stand_in(
        "name = 'sat' if 'p cnf 729 12006' in open(sys.argv[1]).read() else 'unsat'\n"
        f"print(open({str(recorded)!r} + f'/zchaff-{{name}}.txt').read())",
        "zchaff",
    )
    puzzle = next(w for w in (data / "SOURCES.md").read_text().split() if len(w) == 81 and "." in w)
    result = sudoku.solve(puzzle, solver=zchaff, encoding="extended")
    assert result.status == "unique"
    assert plain.solves(result.solution, puzzle)


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("", "it is empty"),
        ("print('lovely weather')", "lovely weather"),
        ("os.write(1, bytes(range(256)))", "neither satisfiable nor"),
        ("sys.exit('no licence')", 'exit status 1; it said "no licence"'),
        ("print('s UNSATISFIABLE', flush=True); os.kill(os.getpid(), 9)", "crashed with signal 9"),
        ("print('s UNSATISFIABLE')", "the formula has a model"),
        ("print('s SATISFIABLE')", "gives no model"),
        ("print('s SATISFIABLE\\nv 1 2 3 0')", "its model is wrong"),
        ("print('s SATISFIABLE\\nv 1 2')", "cut short"),
        ("print('s SATISFIABLE\\nv 1 -1 0')", "both true and false"),
        ("print('s SATISFIABLE\\nv 99999 0')", "variable 99999"),
        ("print('s SATISFIABLE\\nv one 0')", "not a literal"),
        ("print('s SATISFIABLE\\ns UNSATISFIABLE')", "contradict"),
        ("while True: print('y' * 99999)", "printed over"),
    ],
)
def test_a_faulty_solver_gives_an_error_and_no_verdict(stand_in, source, complaint):
    result = sudoku.solve(UNIQUE, solver=stand_in(source))
    assert (result.status, result.solution) == ("error", None)
    assert complaint in result.message


@pytest.mark.parametrize("second", ["open(saved).read()", "'s UNSATISFIABLE'"])
def test_a_lie_about_the_second_solution_leaves_uniqueness_open(program, stand_in, second):
    liar = stand_in(
        "import subprocess; saved = sys.argv[0] + '.saved'\n"
        f"if os.path.exists(saved): print({second}); sys.exit()\n"
        f"subprocess.run([{program('picosat')!r}, sys.argv[1]], stdout=open(saved, 'w'))\n"
        "print(open(saved).read())"
    )
    result = sudoku.solve(TWO_SOLUTIONS, solver=liar)
    assert result.status == "solved"
    assert "failed" in result.message


def test_a_solver_that_gives_up_is_undecided(run, stand_in):
    done = run(
        "sudoku", "solve", UNIQUE, "--format=json", "--solver", stand_in("print('s UNKNOWN')")
    )
    assert (done.returncode, json.loads(done.stdout)["status"]) == (3, "timeout")


def test_a_missing_solver_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match="apt install picosat"):
        sudoku.solve(UNIQUE, solver="picosat")
    with pytest.raises(InputError, match="no such file"):
        sudoku.solve(UNIQUE, solver=tmp_path / "gone")


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def wait_until(condition):
    for _ in range(1500):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("it never happened")


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@pytest.mark.parametrize(
    ("ending", "puzzles", "status"),
    [
        (None, 1, 3),
        (signal.SIGINT, 1, 130),
        (signal.SIGTERM, 1, 143),
        (signal.SIGINT, 2, 130),
        (signal.SIGKILL, 1, -9),
    ],
)
def test_no_process_or_file_outlives_the_command(stand_in, tmp_path, ending, puzzles, status):
    pids, scratch = tmp_path / "pids", tmp_path / "scratch"
    pids.mkdir()
    scratch.mkdir()
    sleeper = stand_in(f"os.fork(); open({str(pids)!r} + f'/{{os.getpid()}}', 'w'); time.sleep(99)")
    arguments = ["sudoku", "solve", *[UNIQUE] * puzzles, "--jobs=2", f"--solver={sleeper}"]
    with subprocess.Popen(
        [sys.executable, "-m", "gridwright", *arguments, f"--timeout={99 if ending else 1.5}"],
        env={**os.environ, "TMPDIR": str(scratch)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        wait_until(lambda: len(os.listdir(pids)) >= 2)
        if ending:
            command.send_signal(ending)
    assert command.returncode == status
    wait_until(lambda: not any(map(is_running, os.listdir(pids))))
    wait_until(lambda: not os.listdir(scratch))
