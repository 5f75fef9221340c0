"""Hints: their levels, the player's entries and pencil marks, and puzzles that get none."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from gridwright import InputError, sudoku
from gridwright.sudoku.variants import Diagonal
from tests.support import sudoku as reference
from tests.support.logic import CLASHING, CLASSIC, EXAMPLES, SEVERAL, example, explained
from tests.support.step_checker import Grid, check_all

SOLUTION = next(reference.solutions(CLASSIC))
DIAGONALS = (Diagonal("down"), Diagonal("up"))


def played(entries=(), marks=(), unmarked=range(1, 10)):
    """The classic puzzle with a player's entries and pencil marks, both given by cell."""

    def rows(values, default):
        return [[values.get((row, column), default) for column in range(9)] for row in range(9)]

    return sudoku.Puzzle(
        reference.rows_of(CLASSIC),
        entries=rows(dict(entries), 0),
        candidates=rows(marks, unmarked) if marks else None,
    )


def test_a_hint_is_the_first_step_of_the_explanation():
    assert sudoku.hint(CLASSIC).steps == explained(CLASSIC).steps[:1]


def test_a_hint_reads_as_a_player_would_check_it():
    assert sudoku.hint(CLASSIC).text == (
        "Hidden single (1.2): r1c6 is 8: it is the only place for 8 in box 2, "
        "as every other empty cell sees the 8 in r3c3 or r5c4."
    )


def test_the_lower_levels_give_nothing_away():
    for puzzle, _ in EXAMPLES:
        for step in sudoku.explain(puzzle, level=2).steps:
            assert step.technique
            assert step.text.startswith("Look at ")
            assert step.placements + step.eliminations + step.candidates + step.cells == ()
    (where,) = sudoku.hint(CLASSIC, level=1).to_json()["steps"]
    assert (where["text"], where["technique"], where["rating"]) == ("Look at box 2.", None, None)


@pytest.mark.parametrize("level", [1, 2])
def test_the_picture_of_a_nudge_does_not_show_a_single_among_candidates(level):
    picture = sudoku.to_svg(CLASSIC, step=sudoku.hint(CLASSIC, level=level).steps[0])
    assert sorted(re.findall(r">(\d)</text>", picture)) == sorted(CLASSIC.replace(".", ""))


def test_level_two_says_how_large_a_pattern_is():
    steps = sudoku.explain(example("hidden triple"), level=2).steps
    assert "three digits" in next(step.text for step in steps if step.technique == "hidden triple")


def test_there_is_no_fourth_level():
    with pytest.raises(InputError, match="1, 2 and 3"):
        sudoku.hint(CLASSIC, level=4)


def test_a_hint_goes_on_from_the_entries():
    found = sudoku.hint(played({(0, 5): 8}))
    assert not found.mistakes
    assert found.steps == explained(CLASSIC).steps[1:2]


def test_a_hint_does_not_repeat_what_the_pencil_marks_know():
    steps = explained(example("X-wing")).steps
    after = steps[[step.technique for step in steps].index("X-wing") + 1]
    puzzle = replace(sudoku.parse(example("X-wing")), entries=after.grid, candidates=after.marks)
    assert sudoku.hint(puzzle).steps == (after,)


def test_mistakes_come_first_and_the_steps_start_without_them():
    found = sudoku.explain(played({(0, 2): 1}, {(8, 0): (1, 2)}))
    assert [mistake[:2] for mistake in found.mistakes] == [((0, 2), "entry"), ((8, 0), "marks")]
    assert found.text.startswith("The 1 in r1c3 is wrong.\nThe pencil marks of r9c1 lack")
    assert found.steps == explained(CLASSIC).steps


def test_a_cell_without_pencil_marks_may_hold_anything():
    found = sudoku.hint(played(marks={(0, 2): (1, 4)}, unmarked=()))
    assert not found.mistakes
    assert found.steps[0].marks[0][2:4] == ((1, 4), (2, 6))


def test_a_finished_grid_is_told_so():
    found = sudoku.hint(replace(played(), entries=SOLUTION))
    assert (found.steps, found.text) == ((), "The puzzle is solved.")


def test_any_true_pencil_marks_lead_to_the_solution():
    random = Random(1)
    for text, _ in EXAMPLES[20:45]:
        solution = next(reference.solutions(text))
        grid = Grid(reference.rows_of(text), (3, 3))
        false = [each for each in sorted(grid.open) if solution[each[0]][each[1]] != each[2]]
        grid = grid.without(random.sample(false, 8))
        marks = [[grid.marks((row, column)) for column in range(9)] for row in range(9)]
        check_all(grid, sudoku.explain(replace(sudoku.parse(text), candidates=marks)).steps)
        assert grid.filled == {(r, c): solution[r][c] for r, c in grid.units_of}


def test_candidates_alone_can_set_a_puzzle():
    clues = reference.rows_of(CLASSIC)
    marks = [[[clue] if clue else range(1, 10) for clue in row] for row in clues]
    puzzle = sudoku.Puzzle([[0] * 9] * 9, candidates=marks)
    placed = {each for step in sudoku.explain(puzzle).steps for each in step.placements}
    assert placed == {(r, c, SOLUTION[r][c]) for r in range(9) for c in range(9)}
    assert sudoku.rate(puzzle).rating == 2.3


@pytest.mark.parametrize(
    ("puzzle", "status", "words"),
    [(SEVERAL, "multiple", "more than one"), (CLASHING, "none", "1 is in row 1 twice")],
)
def test_a_puzzle_without_one_solution_gets_no_step(puzzle, status, words):
    found = sudoku.explain(puzzle)
    assert (found.status, found.steps) == (status, ())
    assert words in found.text


def test_steps_use_the_alphabet_of_the_puzzle():
    lettered = replace(sudoku.parse(CLASSIC), alphabet="ABCDEFGHI")
    assert "r1c6 is H" in sudoku.hint(lettered).text


def test_a_variant_gets_forced_digits_and_their_rules():
    puzzle = sudoku.Puzzle(reference.rows_of("123" + "." * 10 + "1.."), rules=DIAGONALS)
    (solution,) = (
        grid
        for grid in reference.solutions(puzzle.clues)
        if len({grid[i][i] for i in range(4)}) == len({grid[i][3 - i] for i in range(4)}) == 4
    )
    found = sudoku.explain(puzzle)
    assert [solution[r][c] == d for step in found.steps for r, c, d in step.placements] == [
        True
    ] * 12
    assert "diagonal" in found.text
    assert not sudoku.hint(puzzle, level=1).steps[0].placements


def test_a_draft_of_a_variant_still_gets_the_digits_that_it_forces():
    found = sudoku.hint(sudoku.Puzzle(reference.rows_of("123" + "." * 13), rules=DIAGONALS))
    assert found.status == "multiple"
    assert found.steps[0].placements == ((0, 3, 4),)


def test_a_grid_past_the_limit_is_refused():
    with pytest.raises(InputError, match="limit of 25"):
        sudoku.hint([[0] * 36] * 36)


def test_the_command_prints_steps_as_json(run):
    record = json.loads(run("sudoku", "explain", CLASSIC, "--format", "json").stdout)
    assert {"technique", "rating", "placements", "eliminations", "text"} <= set(record["steps"][0])
    assert len(record["steps"]) == CLASSIC.count(".")
    assert all(SOLUTION[r][c] == d for step in record["steps"] for r, c, d in step["placements"])


def test_the_command_draws_a_hint(run, tmp_path):
    assert run("sudoku", "hint", CLASSIC, "-o", tmp_path / "hint.svg").returncode == 0
    assert "Hidden single" in (tmp_path / "hint.svg").read_text()


def test_with_no_step_the_picture_is_the_grid_alone(run, tmp_path):
    assert run("sudoku", "hint", SEVERAL, "-o", tmp_path / "hint.svg").returncode == 0
    digits = re.findall(r">(\d)</text>", (tmp_path / "hint.svg").read_text())
    assert sorted(digits) == sorted(SEVERAL.replace(".", ""))


@pytest.mark.parametrize(("command", "name"), [("hint", "hint.pdf"), ("explain", "steps.svg")])
def test_words_never_go_into_a_file_named_as_a_picture(run, tmp_path, command, name):
    done = run("sudoku", command, CLASSIC, "-o", tmp_path / name)
    assert (done.returncode, (tmp_path / name).exists()) == (2, False)
    assert "hint -o FILE.svg" in done.stderr


def test_the_command_says_no_to_a_puzzle_with_no_solution(run):
    done = run("sudoku", "hint", CLASHING)
    assert done.returncode == 1
    assert "no solution" in done.stdout
