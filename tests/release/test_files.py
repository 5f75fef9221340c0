"""Files that the release wrote are read as the puzzles and boards that it read in them."""

import json

import pytest

from gridwright import sudoku
from gridwright.sudoku import variants
from tests.support.release import RELEASE, pinned

PUZZLES = pinned("puzzles.jsonl")


def rule_of(rule, **arguments):
    return getattr(variants, rule)(**arguments)


def as_lists(value):
    return json.loads(json.dumps(value, default=sorted))


@pytest.mark.parametrize("name", sorted({record["file"] for record in PUZZLES}))
def test_a_sudoku_file_holds_the_same_puzzles(name):
    records = [record for record in PUZZLES if record["file"] == name]
    for puzzle, record in zip(sudoku.read(RELEASE / "sudoku" / name), records, strict=True):
        for key in ("clues", "box", "alphabet", "entries", "candidates"):
            assert as_lists(getattr(puzzle, key) or None) == record.get(key), key
        # A title or an id that the release left out may be read today.
        for key in record.keys() & {"title", "id"}:
            assert getattr(puzzle, key) == record[key]
        assert set(puzzle.rules) == {rule_of(**rule) for rule in record.get("rules", ())}


@pytest.mark.parametrize(
    "record",
    [record for record in PUZZLES if "count" in record],
    ids=lambda record: record["rules"][-1]["rule"],
)
def test_a_rule_admits_as_many_grids(record):
    puzzle = sudoku.Puzzle(record["clues"], rules=[rule_of(**rule) for rule in record["rules"]])
    assert sudoku.count(puzzle).count == record["count"]


@pytest.mark.parametrize("encoding", ["minimal", "efficient", "extended", "reduced"])
def test_a_solvers_answer_to_a_released_formula_is_decoded(encoding):
    (record,) = pinned("answers/puzzle.json")
    answer = RELEASE / "answers" / f"{encoding}.txt"
    result = sudoku.decode(record["puzzle"], answer, encoding=encoding)
    assert as_lists(result.solution) == record["solution"]


@pytest.mark.parametrize("record", pinned("boards.jsonl"), ids=lambda record: record["file"])
def test_a_boggle_file_holds_the_same_boards(run, record):
    options = "--words", "words.txt", "--format", "json", *record["options"]
    done = run("boggle", "solve", f"boggle/{record['file']}", *options, cwd=RELEASE)
    assert [json.loads(line)["board"] for line in done.stdout.splitlines()] == record["boards"]
