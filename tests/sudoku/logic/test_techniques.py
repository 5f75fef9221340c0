"""Choosing techniques, listing every step, and the modern techniques."""

import json
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from gridwright import InputError, sudoku
from tests.support import sudoku as reference
from tests.support.logic import CLASSIC, EXAMPLES, SEVERAL, assert_true_to, bank, example, explained
from tests.support.step_checker import Grid, UnjustifiedError, check

MODERN = """finned-fish empty-rectangle colouring w-wing remote-pair x-chain xy-chain aic als-xz
als-xy-wing als-chain death-blossom sue-de-coq hidden-rectangle avoidable-rectangle""".split()  # noqa: SIM905
BY_NAME = {technique.name: technique for technique in sudoku.techniques()}

# The first digits of a code of the HoDoKu library, and our techniques for it.
CODES = {
    "0000": "last-empty-cell",
    "0002": "hidden-single",
    "0003": "naked-single",
    "010": "pointing,claiming",
    "011": "naked-pair,naked-triple",
    "020": "naked-pair,naked-triple,naked-quad",
    "021": "hidden-pair,hidden-triple,hidden-quad",
    "030": "x-wing,swordfish,jellyfish",
    "031": "finned-fish",
    "032": "finned-fish",
    "0402": "empty-rectangle",
    "0405": "empty-rectangle",
    "040": "skyscraper,two-string-kite,turbot-fish",
    "050": "colouring",
    "0606": "hidden-rectangle",
    "0607": "avoidable-rectangle",
    "0608": "avoidable-rectangle",
    "060": "unique-rectangle",
    "0610": "bug-type-1",
    "0701": "x-chain",
    "0702": "xy-chain",
    "0703": "remote-pair",
    "07": "aic",
    "0803": "w-wing",
    "080": "xy-wing,xyz-wing",
    "0901": "als-xz",
    "0902": "als-xy-wing",
    "0903": "als-chain",
    "0904": "death-blossom",
    "1101": "sue-de-coq",
}


def stuck_at(puzzle, step):
    return replace(sudoku.parse(puzzle), entries=step.grid, candidates=step.marks)


def changes(steps):
    return {each for step in steps for each in (*step.placements, *step.eliminations)}


@cache
def listings():
    """Each example's position before its own technique, with all the modern steps there."""
    found = []
    for puzzle, technique in EXAMPLES[12:52:2]:
        step = next(step for step in explained(puzzle).steps if step.technique == technique)
        found.append(
            (puzzle, sudoku.hint(stuck_at(puzzle, step), all=True, techniques=MODERN).steps)
        )
    return found


def test_the_modern_names_are_listed_and_are_not_the_default():
    assert all(BY_NAME[name].sets == ("modern", "all") for name in MODERN)
    assert {technique for _, technique in EXAMPLES} <= {
        technique.title for technique in BY_NAME.values() if "explainer" in technique.sets
    }


def test_the_docs_have_a_picture_of_every_technique():
    docs = Path(__file__).parents[3] / "docs"
    shown = re.findall(r"\]\((images/techniques/(.*)\.svg)\)", (docs / "techniques.md").read_text())
    assert [name for _, name in shown] == list(BY_NAME)
    assert all((docs / path).exists() for path, _ in shown)


@pytest.mark.unsanitized
def test_listed_steps_are_true_and_come_easiest_first():
    for puzzle, steps in listings():
        assert_true_to([next(reference.solutions(puzzle))], steps)
        assert [step.rating for step in steps] == sorted(step.rating for step in steps)
    seen = {step.technique.lower().replace(" ", "-") for _, steps in listings() for step in steps}
    assert len(seen) >= len(MODERN) - 2
    assert seen <= set(MODERN)


def checker_grid(step):
    grid = Grid(step.grid, (3, 3))
    return grid.without((r, c, d) for r, c, d in grid.open if d not in step.marks[r][c])


@pytest.mark.unsanitized
def test_alternating_chains_hold_link_by_link_and_a_broken_one_does_not():
    chains = [step for _, steps in listings() for step in steps[::5] if step.path]
    assert len(chains) > 50
    for step in chains:
        check(checker_grid(step), step)
    broken = next(step for step in chains if step.technique == "XY-chain")
    with pytest.raises(UnjustifiedError):
        check(checker_grid(broken), replace(broken, path=broken.path[:-1]))


def test_a_chain_is_also_written_in_eureka_notation():
    step = next(step for _, steps in listings() for step in steps if step.technique == "W-wing")
    notation = (
        r"Eureka: \((\d)=(\d)\)r\dc\d-\(\2\)r\dc\d=\(\2\)r\dc\d-\(\2=\1\)r\dc\d => r\dc\d<>\1"
    )
    assert re.match(notation, step.text.splitlines()[-1])
    forcing = explained(example("forcing X-chain")).text
    assert re.search(r"Eureka: (\(\d\)r\dc\d)[-=].*[-=]\1 => ", forcing)


def test_the_list_has_every_single_and_starts_with_the_hint():
    grid = Grid(reference.rows_of(CLASSIC), (3, 3))
    lone = {each for each in grid.open if len(grid.in_cell(each[:2])) == 1}
    assert changes(sudoku.hint(CLASSIC, all=True, techniques="naked-single").steps) == lone
    listed = sudoku.hint(CLASSIC, all=True).steps
    assert listed[0] == sudoku.hint(CLASSIC).steps[0]
    assert_true_to([next(reference.solutions(CLASSIC))], listed)


def test_a_learner_is_told_where_the_chosen_techniques_run_out():
    puzzle = example("X-wing")
    found = sudoku.explain(puzzle, techniques="Hidden Single, naked_single")
    assert {step.technique for step in found.steps} <= {"hidden single", "naked single"}
    assert f"run out here, with {puzzle.count('.') - len(found.steps)} cells" in found.message
    rated = sudoku.rate(puzzle, techniques=["hidden-single"])
    assert (rated.status, rated.rating) == ("unique", None)
    steps = sudoku.explain(puzzle, techniques=["hidden-single"]).steps
    row, column, _ = steps[-1].placements[0]
    left = puzzle.count(".") - len(steps)
    assert f"run out after r{row + 1}c{column + 1} is filled, with {left} cells" in rated.text
    assert "at the first step" in sudoku.rate(puzzle, techniques="last-empty-cell").text


def test_a_technique_can_be_left_out_of_the_default_or_of_a_set():
    for choice in "-x-wing", "all,-x-wing":
        found = sudoku.explain(example("X-wing"), techniques=choice)
        assert "X-wing" not in {step.technique for step in found.steps}
        assert found.message is None
    assert sudoku.rate(example("X-wing"), techniques="all").scale == "Gridwright"
    assert sudoku.rate(example("X-wing"), techniques="explainer") == sudoku.rate(example("X-wing"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("wwnig", "w-wing"), ("all,-sue-de-cock", "sue-de-coq"), ("modren", "modern")],
)
def test_a_bad_name_gets_the_nearest_right_one(typed, meant):
    with pytest.raises(InputError, match=f"the nearest is {meant},"):
        sudoku.hint(CLASSIC, techniques=typed)


@pytest.mark.parametrize("options", [{"techniques": " ,"}, {"techniques": [3]}, {"marks": "some"}])
def test_other_bad_options_are_refused_before_any_puzzle_is_read(options):
    with pytest.raises(InputError):
        sudoku.explain_many([], **options)


def test_pearl_and_diamond_are_read_off_the_first_steps():
    for puzzle, technique in EXAMPLES[6:14]:
        step = next(step for step in explained(puzzle).steps if step.technique == technique)
        steps = sudoku.explain(step.grid).steps
        placing = next(at for at, each in enumerate(steps) if each.placements)
        rated = sudoku.rate(step.grid, pearl=True).to_json()
        assert rated["pearl"] == max(each.rating for each in steps[: placing + 1])
        assert rated["diamond"] == steps[0].rating
    assert "pearl" not in sudoku.rate(CLASSIC).to_json()


def test_partial_marks_are_no_mistake_and_rule_nothing_out():
    marks = [[()] * 9 for _ in range(9)]
    marks[0][2], marks[8][0] = (4,), (1, 2)
    puzzle = replace(sudoku.parse(CLASSIC), candidates=marks)
    assert sudoku.explain(puzzle).mistakes
    found = sudoku.explain(puzzle, marks="partial")
    assert (found.mistakes, found.steps) == ((), explained(CLASSIC).steps)


def test_the_commands_take_many_puzzles_and_go_on_after_a_bad_one(run):
    lines = "\n".join([CLASSIC, CLASSIC[:-1], SEVERAL, example("X-wing")])
    done = run(
        "sudoku", "hint", "--format", "json", "--all", "--techniques", "pointing", stdin=lines
    )
    records = list(map(json.loads, done.stdout.splitlines()))
    assert [each["status"] for each in records] == ["unique", "invalid", "multiple", "unique"]
    assert {step["technique"] for step in records[0]["steps"]} == {"pointing"}
    assert done.returncode == 2
    words = run("sudoku", "explain", CLASSIC, example("X-wing")).stdout
    assert re.findall(r"^# .*Puzzle (\d)", words, re.MULTILINE) == ["1", "2"]


def test_the_command_lists_the_techniques(run):
    lines = run("sudoku", "techniques", "--format", "json").stdout.splitlines()
    records = {each["name"]: each for each in map(json.loads, lines)}
    assert set(records) == set(BY_NAME)
    assert list(records["x-wing"].items())[:2] == [("name", "x-wing"), ("rating", 3.2)]


def library_cases(data, stride):
    lines = (data / "sudoku-techniques" / "cases.tsv").read_text().splitlines()[1:]
    for line in lines[::stride] + [line for line in lines if "-x:" in line]:
        _, code, _, grid, *lists = line.split("\t")[1].split(":")
        gone, removed, placed = (
            {(int(r) - 1, int(c) - 1, int(d)) for d, r, c in each.split()} for each in lists[:3]
        )
        names = next((names for start, names in CODES.items() if code.startswith(start)), None)
        if names:
            marks = [
                [{*range(1, 10)} - {d for *at, d in gone if at == [r, c]} for c in range(9)]
                for r in range(9)
            ]
            clues, entries = re.sub(r"\+\d", ".", grid), grid.replace("+", "")
            puzzle = sudoku.Puzzle(
                reference.rows_of(clues), entries=reference.rows_of(entries), candidates=marks
            )
            yield code, names, puzzle, removed | placed


@pytest.mark.parametrize("stride", [7, pytest.param(1, marks=pytest.mark.acceptance)])
def test_the_cases_of_a_published_library_are_found(data, stride):
    hits = []
    for code, names, puzzle, wanted in library_cases(data, stride):
        if code.endswith("-x"):
            assert not sudoku.hint(puzzle, all=True, techniques=names).steps
        else:
            steps = sudoku.hint(puzzle, all=True, techniques=names).steps
            assert_true_to([sudoku.solve(puzzle).solution], steps)
            hits.append(wanted <= changes(steps))
    assert sum(hits) >= 0.95 * len(hits) > 0


@pytest.mark.acceptance
@pytest.mark.parametrize("part", range(4))
def test_all_the_techniques_together_solve_the_bank(data, part):
    for puzzle, _ in bank(data)[part::4]:
        found = sudoku.explain(puzzle, techniques="all")
        assert_true_to([sudoku.solve(puzzle).solution], found.steps)
        assert found.message is None
