"""Encode, run a solver by hand, decode; and proofs."""

import subprocess

import dratify
import pytest

from gridwright import InputError, sudoku
from gridwright.cli.sudoku.engine_options import ENCODINGS
from gridwright.sudoku.engines.sat.schemes import SCHEMES
from gridwright.sudoku.variants import Sandwich
from tests.support import sudoku as plain
from tests.support.sat import (
    CLASHING,
    DROPPED_CLUE,
    HIDDEN_CONTRADICTION,
    TWO_SOLUTIONS,
    UNIQUE,
    parse_dimacs,
)
from tests.support.variants import blank

RECORDED = ["cadical", "cryptominisat", "minisat", "picosat", "zchaff"]


@pytest.fixture
def answer_of(program, tmp_path):
    def answer(puzzle, encoding="extended", name="cadical"):
        formula, result = tmp_path / "formula.cnf", tmp_path / "result"
        formula.write_text(sudoku.encode(puzzle, encoding=encoding))
        files = [formula, result] if name == "minisat" else [formula]
        printed = subprocess.run([program(name), *files], capture_output=True, text=True).stdout
        return result.read_text() if name == "minisat" else printed

    return answer


@pytest.fixture
def recorded_puzzle(data):
    return next(w for w in (data / "SOURCES.md").read_text().split() if len(w) == 81 and "." in w)


@pytest.mark.parametrize(
    ("encoding", "published"), [("minimal", 8829), ("efficient", 11745), ("extended", 11988)]
)
def test_clause_counts_are_the_published_ones_and_one_for_each_clue(encoding, published):
    variables, clauses = parse_dimacs(sudoku.encode(UNIQUE, encoding=encoding))
    clues = [[9 * place + int(char)] for place, char in enumerate(UNIQUE) if char != "."]
    assert (variables, clauses[published:]) == (729, clues)


def test_the_command_offers_every_encoding():
    assert tuple(SCHEMES) == ENCODINGS


@pytest.mark.parametrize("encoding", SCHEMES)
@pytest.mark.parametrize("name", ["minisat", "cadical", "picosat", "cryptominisat5"])
def test_a_real_solvers_answer_decodes(answer_of, name, encoding):
    result = sudoku.decode(UNIQUE, answer_of(UNIQUE, encoding, name), encoding=encoding)
    assert result.status == "unique"
    assert plain.solves(result.solution, UNIQUE)
    refuted = answer_of("11" + "." * 14, encoding, name)
    assert sudoku.decode("11" + "." * 14, refuted, encoding=encoding).status == "none"


@pytest.mark.parametrize("name", RECORDED)
def test_recorded_answers_decode(data, recorded_puzzle, name):
    files = {p.stem.split("-")[1]: p for p in (data / "solver-answers").glob(f"{name}-*")}
    assert plain.solves(sudoku.decode(recorded_puzzle, files["sat"]).solution, recorded_puzzle)
    if "unsat" in files:
        assert sudoku.decode(recorded_puzzle[:-1] + "1", files["unsat"]).status == "none"
    if "timeout" in files:
        assert sudoku.decode(recorded_puzzle, files["timeout"]).status == "timeout"


def test_zchaffs_unassigned_variables_are_read(answer_of):
    model = answer_of(TWO_SOLUTIONS, name="minisat").split()[1:-1]
    values = " ".join(f"({word[1:]})" if word == "-1" else word for word in model)
    answer = f"Instance Satisfiable\n{values} Random Seed Used\t\t0\nMax Level\t1\nRESULT:\tSAT\n"
    assert sudoku.decode(TWO_SOLUTIONS, answer).status == "multiple"


def test_an_answer_saved_on_windows_decodes(answer_of, tmp_path):
    saved = tmp_path / "answer.txt"
    saved.write_text(answer_of(UNIQUE), encoding="utf-16", newline="\r\n")
    assert sudoku.decode(UNIQUE, saved).status == "unique"


def test_an_answer_to_another_question_is_noticed(answer_of):
    for puzzle, encoding, answer, complaint in [
        (DROPPED_CLUE, "extended", answer_of(UNIQUE), "where the clue is"),
        (TWO_SOLUTIONS, "extended", answer_of(UNIQUE), "has only 64"),
        (UNIQUE, "extended", answer_of(UNIQUE, "reduced"), "add --encoding reduced"),
        (UNIQUE, "reduced", answer_of(UNIQUE), "add --encoding extended"),
        (UNIQUE, "extended", "UNSAT", "this puzzle has a solution"),
        (UNIQUE, "extended", "SATISFIABLE", "second file"),
        (UNIQUE, "extended", sudoku.encode(UNIQUE), "this is a formula"),
    ]:
        with pytest.raises(InputError, match=complaint):
            sudoku.decode(puzzle, answer, encoding=encoding)


def test_the_commands_make_a_whole_lesson(run, program):
    formula = run("sudoku", "encode", CLASHING)
    answer = subprocess.run(program("picosat"), input=formula.stdout.encode(), capture_output=True)
    done = run("sudoku", "decode", CLASHING, "-", stdin=answer.stdout)
    assert (formula.returncode, done.returncode, done.stdout) == (0, 1, "none\n")


def verifies(formula, proof):
    return dratify.check_proof(dratify.parse_dimacs(formula), proof).ok


@pytest.mark.parametrize("encoding", [None, "minimal", "reduced"])
@pytest.mark.parametrize(
    ("puzzle", "status"), [(UNIQUE, "unique"), (HIDDEN_CONTRADICTION, "none"), (CLASHING, "none")]
)
def test_an_independent_checker_verifies_the_proof(tmp_path, puzzle, status, encoding):
    if (puzzle, encoding) == (UNIQUE, "minimal"):
        puzzle = "2....1..1.43.31."  # the 9x9's proof is too long for a checker in Python
    assert sudoku.solve(puzzle, proof=tmp_path / "p", encoding=encoding).status == status
    assert verifies((tmp_path / "p.cnf").read_text(), (tmp_path / "p").read_text())
    assert sorted(path.name for path in tmp_path.iterdir()) == ["p", "p.cnf"]


def test_the_refuted_formula_is_the_puzzles_with_its_solution_ruled_out(tmp_path):
    solution = plain.line_of(sudoku.solve(UNIQUE, proof=tmp_path / "p").solution)
    *clauses, last = parse_dimacs((tmp_path / "p.cnf").read_text())[1]
    assert clauses == parse_dimacs(sudoku.encode(UNIQUE))[1]
    assert last == [-9 * i - int(solution[i]) for i in range(81) if UNIQUE[i] == "."]


def test_a_damaged_proof_is_rejected(tmp_path):
    sudoku.solve(UNIQUE, proof=tmp_path / "p")
    formula, steps = (tmp_path / "p.cnf").read_text(), (tmp_path / "p").read_text().splitlines(True)
    assert not verifies(formula, "".join(steps[:3]) + "0\n")
    assert not verifies(sudoku.encode(UNIQUE), "".join(steps))


def test_nothing_is_written_when_there_is_nothing_to_prove(tmp_path):
    assert "no proof" in sudoku.solve(TWO_SOLUTIONS, proof=tmp_path / "p").message
    with pytest.raises(InputError, match="no such folder"):
        sudoku.solve(UNIQUE, proof=tmp_path / "gone" / "p")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("puzzle", "proof"), [("p", "./p"), ("p.cnf", "p")])
def test_a_proof_never_replaces_its_puzzle(tmp_path, monkeypatch, puzzle, proof):
    monkeypatch.chdir(tmp_path)
    (tmp_path / puzzle).write_text(UNIQUE)
    with pytest.raises(InputError, match="it is the input"):
        sudoku.solve(tmp_path / puzzle, proof=proof)
    assert (tmp_path / puzzle).read_text() == UNIQUE


def test_an_answer_for_a_variant_is_judged_by_its_grid_whatever_its_helper_variables():
    grid = plain.rows_of("1234341221434321")
    cells = [(row, column) for row in range(4) for column in range(4)]
    true = [(row * 4 + column) * 4 + grid[row][column] for row, column in cells]
    answer = f"s SATISFIABLE\nv {' '.join(map(str, true))} 9999 0\n"
    assert sudoku.decode(blank(4, Sandwich("r1c0", 5)), answer).solution[0] == (1, 2, 3, 4)
    with pytest.raises(InputError, match="breaks the rule sandwich of 3"):
        sudoku.decode(blank(4, Sandwich("r1c0", 3)), answer)


def test_decode_gives_back_rows_of_digits(run, answer_of):
    done = run("sudoku", "decode", UNIQUE, "-", "--format=digits", stdin=answer_of(UNIQUE))
    (solution,) = plain.solutions(UNIQUE)
    assert done.stdout == "".join(" ".join(map(str, row)) + "\n" for row in solution)
