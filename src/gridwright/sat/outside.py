"""Asking a solver that is a program of its own. Its models are checked against the formula."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, Popen

from gridwright import _limits
from gridwright._deadline import Deadline
from gridwright._workers.processes import (
    POLL_SECONDS,
    manner_of_exit,
    running,
    scratch_folder,
    wait_for_exit,
)
from gridwright.errors import InputError, SolverError, printable, quote
from gridwright.sat.answers import Answer, Verdict, read_answer
from gridwright.sat.catalogue import Program
from gridwright.sat.dimacs import dimacs_blocks
from gridwright.sat.formula import Formula
from gridwright.sat.measurements import Measurement, printed_counts

# A program that prints without end must not fill the disk.
_CHATTER_BYTES = 16 * _limits.MEGABYTE
_BYTES_PER_VARIABLE = 12
_USUAL_EXITS = (0, 10, 20)


def ask(program: Program, formula: Formula, assumptions: Sequence[int]) -> Measurement:
    """A model that does satisfy the formula, or the program's claim that there is none."""
    name, model = printable(program.name), None
    try:
        with scratch_folder() as folder:
            question = Path(folder, "formula.cnf")
            with question.open("w", newline="\n") as file:
                file.writelines(dimacs_blocks(formula, assumptions=assumptions))
            answer, seconds = _answer(program, question, formula)
            counts = printed_counts(question.with_name("out").read_text("utf-8", "replace"))
        if answer.verdict is Verdict.UNKNOWN:
            raise TimeoutError(f"{name} gave up before it had an answer")
        if answer.verdict is Verdict.SATISFIABLE:
            model = _checked_model(answer, formula, assumptions)
    except InputError as error:
        raise SolverError(f"the solver {name} failed: {error.reason}") from None
    except TimeoutError:
        raise
    except OSError as error:
        raise SolverError(f"the solver {name} could not be run: {error.strerror}") from None
    return Measurement(model, seconds, *counts)


def _checked_model(answer: Answer, formula: Formula, assumptions: Sequence[int]) -> list[int]:
    if answer.literals is None:
        raise InputError("it says satisfiable, and gives no model")
    model = answer.model(formula.variable_count)
    if not (formula.is_satisfied_by(model) and set(assumptions).issubset(model)):
        raise InputError("its model is wrong: it does not satisfy the formula")
    return model


def _answer(program: Program, question: Path, formula: Formula) -> tuple[Answer, float]:
    answer, seconds = _run(program, question, formula)
    if answer == Answer(Verdict.SATISFIABLE) and not program.answers_in_file:
        # So does a MiniSat under another name, which gives its model only to a second file.
        with suppress(InputError):
            return _run(program._replace(answers_in_file=True), question, formula)
    return answer, seconds


def _run(program: Program, question: Path, formula: Formula) -> tuple[Answer, float]:
    screen, errors, result = (question.with_name(name) for name in ("out", "errors", "result"))
    files = [question, result] if program.answers_in_file else [question]
    most_bytes = _CHATTER_BYTES + _BYTES_PER_VARIABLE * formula.variable_count
    command = [program.path, *map(str, files), *program.flags]
    start = time.perf_counter()
    with (
        screen.open("wb") as out,
        errors.open("wb") as err,
        running(command, stdin=DEVNULL, stdout=out, stderr=err) as process,
    ):
        status = _wait(process, formula.deadline, (screen, errors, result), most_bytes)
        seconds = time.perf_counter() - start
    if status < 0:
        raise InputError(f"it crashed with {manner_of_exit(status)}{_complaint(errors)}")
    try:
        return read_answer(_lines(result if _size(result) else screen, formula.deadline)), seconds
    except InputError as error:
        exit_note = "" if status in _USUAL_EXITS else f"; it ended with {manner_of_exit(status)}"
        raise InputError(error.reason + exit_note + _complaint(errors)) from None


def _wait(
    process: Popen[bytes], deadline: Deadline, outputs: Sequence[Path], most_bytes: int
) -> int:
    while True:
        wait_for_exit(process, POLL_SECONDS)
        if sum(map(_size, outputs)) > most_bytes:
            raise InputError(f"it printed over {most_bytes // _limits.MEGABYTE} MB")
        if process.returncode is not None:
            return process.returncode
        deadline.check()


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _lines(path: Path, deadline: Deadline) -> Iterator[tuple[int, str]]:
    with path.open(encoding="utf-8", errors="replace") as file:
        for numbered in enumerate(file, start=1):
            deadline.check()
            yield numbered


def _complaint(errors: Path) -> str:
    last_line = errors.read_text("utf-8", "replace").strip().rpartition("\n")[2]
    return f"; it said {quote(last_line)}" if last_line else ""
