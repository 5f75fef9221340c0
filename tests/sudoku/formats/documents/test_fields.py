"""Records with other people's names for their fields. Each field is accounted for."""

import csv
import io
import json

import pytest

from gridwright import InputError, sudoku
from tests.sudoku.formats.samples import (
    CLUES,
    JIGSAW,
    LINE,
    OTHER,
    OTHER_CLUES,
    REGIONS,
    SOLUTION,
    ZEROS,
    grid_of,
    notes_on,
    outcomes,
    records,
)

KNIGHT = "Normal rules apply.\nCells a knight's move apart, as in chess, differ."


def as_json(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def as_csv(*rows):
    writer = csv.DictWriter(file := io.StringIO(), list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    return file.getvalue()


@pytest.mark.parametrize("write", [as_json, as_csv])
class TestJsonAndCsvAlike:
    @pytest.mark.parametrize(
        "name", ["question", "initial_board", "mission", "value", "startingGrid", "Rätsel"]
    )
    def test_the_puzzle_is_found_under_any_name(self, write, name):
        record = {"answer": SOLUTION, "clues": 30, name: ZEROS, "Date": "2024-01-15"}
        notes = []
        found = records(write(record, record), notes)
        assert [(p.clues, p.stated_solution) for p in found] == [(CLUES, grid_of(SOLUTION))] * 2
        assert notes == []

    @pytest.mark.parametrize("names", [("question", "mission"), ("left", "right")])
    def test_two_fields_that_could_be_the_puzzle_are_both_named(self, write, names):
        with pytest.raises(InputError, match='"{}" and "{}" could each be'.format(*names)):
            sudoku.parse(write(dict(zip(names, (LINE, OTHER), strict=True))))
        assert outcomes(write(dict(zip(names, (LINE, ZEROS), strict=True)))) == [CLUES]

    def test_each_record_with_rules_in_words_gets_a_note(self, write):
        said = KNIGHT, "Normal sudoku rules apply.", "", KNIGHT
        notes = []
        found = records(write(*({"rules": words, "initial_board": LINE} for words in said)), notes)
        assert [bool(puzzle.notes) for puzzle in found] == [True, False, False, True]
        assert [note.split(":")[0] for note in notes] == [f"line {found[at].line}" for at in (0, 3)]
        assert found[0].prose == KNIGHT
        assert "not read" in sudoku.check(found[0]).to_json()["notes"][0]

    @pytest.mark.parametrize("name", ["cages", "cage_sums", "isDiagonal", "regions", "variant"])
    def test_a_field_that_states_a_rule_is_refused_unless_it_is_empty(self, write, name):
        rows = ({"puzzle": LINE, name: value} for value in ("", "", "3:r1c1+r1c2", "false"))
        *plain, error, last = records(write(*rows))
        assert [*plain, last] == [sudoku.Puzzle(CLUES)] * 3
        assert f'"{name}" makes this a variant' in str(error)

    @pytest.mark.parametrize("name", ["regions", "jigmap", "extra"])
    def test_a_map_of_regions_is_read(self, write, name):
        found = records(write(*[{"puzzle": JIGSAW, name: REGIONS}] * 3))
        assert [(7, 8) in puzzle.geometry.peers((5, 7)) for puzzle in found] == [True] * 3

    def test_an_unknown_field_is_named_once(self, write):
        notes = []
        records(write(*({"puzzle": LINE, "odd": value} for value in ("", "r1c1", "r2c2"))), notes)
        assert len(notes) == 1
        assert "did not read the" in notes[0]
        assert '"odd"' in notes[0]

    def test_a_remark_that_names_a_rule_is_told_wherever_it_stands(self, write):
        rows = ({"puzzle": LINE, "comment": words} for words in ("easy", "nice", "thermo"))
        assert [len(puzzle.notes) for puzzle in records(write(*rows))] == [0, 0, 1]

    def test_the_setters_words_are_kept(self, write):
        record = {"Name": "Dawn", "puzzle": LINE, "author": "Jo", "Game No.": 7}
        found = records(write(record, record))
        assert [(p.title, p.author, p.id) for p in found] == [("Dawn", "Jo", "7")] * 2

    def test_a_solution_that_is_no_grid_is_told(self, write):
        assert "no full grid" in notes_on(write({"puzzle": LINE, "solution": SOLUTION[1:]}))

    def test_what_is_said_of_a_link_in_a_field_is_passed_on(self, write):
        link = sudoku.write(sudoku.Puzzle(CLUES, prose=KNIGHT), format="link").strip()
        assert "not read" in notes_on(write({"id": 1, "puzzle": link}))

    def test_check_says_where_the_given_solution_differs(self, write):
        rows = ({"puzzle": LINE, "solution": grid} for grid in (SOLUTION, "543" + SOLUTION[3:]))
        right, wrong = map(sudoku.check, records(write(*rows)))
        assert right.text == "Unique: there is exactly one solution."
        assert "given with the puzzle differs from it at r1c2 and r1c3" in wrong.text
        assert wrong.to_json()["stated_differences"] == ((0, 1), (0, 2))


def test_check_says_that_a_given_solution_is_wrong_where_there_are_several():
    found = sudoku.check(f"{'5' + '.' * 80},{'543' + SOLUTION[3:]}")
    assert "given with the puzzle is wrong" in found.text


def test_a_column_without_a_name_is_told_from_one_named_as_its_number():
    assert outcomes(f"column 3,puzzle,\na,{LINE},b\nc,{OTHER},d\n") == [CLUES, OTHER_CLUES]


def test_puzzles_are_found_inside_other_objects():
    grids = [{"value": CLUES, "solution": grid_of(SOLUTION)}, {"value": OTHER_CLUES}]
    text = json.dumps({"newboard": {"grids": grids, "results": 2}})
    assert outcomes(text) == [CLUES, OTHER_CLUES]
    assert outcomes(json.dumps({"data": [LINE, OTHER]})) == [CLUES, OTHER_CLUES]


def test_the_keys_around_a_list_of_puzzles_speak_of_each():
    assert outcomes(json.dumps({"variant": "killer", "puzzles": [LINE, OTHER]})) == [1, 1]
    found = records(json.dumps({"rules": KNIGHT, "puzzles": [LINE, OTHER]}))
    assert [len(puzzle.notes) for puzzle in found] == [1, 1]


def test_the_command_and_the_api_pass_the_note_on(run):
    from fastapi.testclient import TestClient

    from gridwright.web.app import create_app

    text = as_csv({"rules": KNIGHT, "initial_board": LINE})
    done = run("sudoku", "solve", stdin=text)
    assert (done.stdout.strip(), "line 2: the rules in words" in done.stderr) == (SOLUTION, True)
    with TestClient(create_app(jobs=1, seconds=30), base_url="http://localhost") as client:
        reply = client.post("/api/sudoku/solve", json={"puzzle": text}).json()
    assert any("the rules in words" in note for note in reply["notes"])


@pytest.mark.parametrize(
    "layout", ['id,link\n1,"{}"\n', "name;url\nMonday;{}\n", "1,{}\n", '{{"url": "{}"}}']
)
def test_a_link_in_a_field_of_any_name_keeps_its_rules(layout):
    link = f"https://www.sudokuwiki.org/sudokux.aspx?bd={ZEROS}"
    puzzle = sudoku.parse(layout.format(link))
    assert (puzzle.clues, len(puzzle.rules)) == (CLUES, 2)


def test_a_rule_among_tags_is_told():
    assert '"killer"' in notes_on(json.dumps({"puzzle": LINE, "tags": ["daily", "killer"]}))


def test_a_variant_called_classic_sudoku_is_none():
    assert outcomes(f"puzzle,variant\n{LINE},Classic Sudoku\n") == [CLUES]


def test_a_map_in_a_list_is_refused_by_name():
    assert "map of jigsaw regions" in str(records(json.dumps([JIGSAW, REGIONS]))[1])
