"""Answers for a screen that shows the grid: a `title`, and `lines` that draw no grid again."""

from dataclasses import replace

from gridwright.sudoku.diagnosis.analysis import Analysis
from gridwright.sudoku.diagnosis.phrases import cell_list, listed
from gridwright.sudoku.diagnosis.report import Diagnosis
from gridwright.sudoku.model.geometry import Cell, cell_name
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Status
from gridwright.sudoku.verdicts import Result, verdict

Report = dict[str, object]


def text_report(status: Status, text: str) -> Report:
    title, *lines = text.splitlines()
    return {"status": status, "title": title, "lines": lines}


def solve_report(result: Result) -> Report:
    """The solution is to take the place of the player's answers."""
    puzzle, solution = result.puzzle, result.solution
    answers = _answers(puzzle)
    ignored = ", not from your answers" if answers else ""
    lines = [f"Worked from {listed(_givens(puzzle), 'and')}{ignored}."]
    if solution and answers:
        changed = sum(solution[row][column] != digit for (row, column), digit in answers.items())
        effect = f"replaces {changed} of" if changed else "agrees with all of"
        lines.append(f"It {effect} your answers. Undo brings your grid back.")
    return text_report(result.status, verdict(result)) | {"lines": lines, "solution": solution}


def check_report(found: Diagnosis) -> Report:
    """`fix_lines` list the fixes, for a screen that has no room to offer each."""
    puzzle = found.puzzle
    answers, givens = _answers(puzzle), _givens(puzzle)
    if found.status is Status.UNIQUE and answers:
        looked_at = listed([*givens, f"your {_counted(len(answers), 'answer')}"], "and")
        lines = [f"Checked {looked_at}, but not pencil marks. The puzzle has exactly one solution."]
        return found.to_json() | {"title": _progress(found), "lines": lines, "fix_lines": []}
    title, *rest = replace(found, possible=None, solutions=()).text.splitlines()
    fixed = tuple(f"  {cell_name(fix.cell)}: " for fix in found.fixes)
    fix_lines = [line for line in rest if line.startswith(fixed)]
    scope = f"Checked {listed(givens, 'and')}."
    if answers:
        scope += " Your answers can be judged only against a single solution."
    lines = [scope, *(line for line in rest if line not in fix_lines)]
    return found.to_json() | {"title": title, "lines": lines, "fix_lines": fix_lines}


def analysis_report(found: Analysis) -> Report:
    """`rules` (indexes) and `cells` (of clues) are those of the `kind`: spare or clashing."""
    report = text_report(found.status, replace(found, possible=None).text)
    report["possible"] = None if "possible" in found.incomplete else found.possible
    if found.contradiction is None:
        return report | {"kind": "spare", "rules": found.spare_rules, "cells": found.spare_clues}
    culprits, cells = found.contradiction
    rules = [index for index, rule in enumerate(found.puzzle.rules) if rule in culprits]
    return report | {"kind": "clashing", "rules": rules, "cells": cells}


def _progress(found: Diagnosis) -> str:
    if found.mistakes:
        count = len(found.mistakes)
        verb = "is" if count == 1 else "are"
        return f"{_counted(count, 'answer')} {verb} wrong: {cell_list(found.mistakes)}."
    blanks = sum(row.count(0) for row in found.puzzle.clues) - len(_answers(found.puzzle))
    return f"All right so far, with {_counted(blanks, 'cell')} to go." if blanks else "All right."


def _givens(puzzle: Puzzle) -> list[str]:
    clues = sum(puzzle.size - row.count(0) for row in puzzle.clues)
    counts = {"clue": clues, "rule": len(puzzle.rules)}
    givens = [f"the {_counted(count, noun)}" for noun, count in counts.items() if count]
    if puzzle.candidates:
        givens.append("the candidates that came with the puzzle")
    return givens or ["an empty grid"]


def _answers(puzzle: Puzzle) -> dict[Cell, int]:
    return {
        (row, column): digit
        for row, digits in enumerate(puzzle.entries or ())
        for column, digit in enumerate(digits)
        if digit and not puzzle.clues[row][column]
    }


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
