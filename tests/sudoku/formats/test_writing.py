import csv
import json
import random
import re
from dataclasses import replace
from itertools import islice
from xml.etree import ElementTree

import pytest

from gridwright import InputError, sudoku
from gridwright.errors import printable
from gridwright.sudoku.formats import FORMATS, csv_row, render_grid
from gridwright.sudoku.model.geometry import default_box
from tests.sudoku.formats.samples import (
    CLUES,
    LINE,
    SOLUTION,
    ZEROS,
    boxed,
    grid_of,
    records,
    table,
)
from tests.support.sudoku import random_solution
from tests.support.variants import MAKERS, random_rules

SIZES = [4, 5, 6, 8, 9, 9, 9, 10, 12, 16, 18, 25]
SYMBOLS = ["0123456789ABCDEFGHIJKLMNO", "123456789abcdefghijklmnop", "ABCDEFGHIJKLMNOPQRSTUVWXY"]
SYMBOLS += ["WORDPLAYSXBCEFGHIJKMNQTUV", "αβγδεζηθικλμνξοπρστυφχψω0"]


LABELS = [None, None, "7", "=1+1", 'a,"b"', "\x1b[2J", "two\nlines", "#1", "é", "[1]", "<a>"]


def random_puzzle(chance, size=None):
    size = size or chance.choice(SIZES)
    height, width = box = default_box(size)[:: chance.choice([1, 1, -1])]
    digits = chance.sample(range(1, size + 1), size)
    share = chance.choice([0, 0.05, 0.4, 0.4, 1])
    full = [
        [digits[(row % height * width + row // height + at) % size] for at in range(size)]
        for row in range(size)
    ]
    clues = [[digit * (chance.random() < share) for digit in row] for row in full]
    fields = {"box": box, "id": chance.choice(LABELS), "title": chance.choice(LABELS)}
    if chance.random() < 0.3 and (size > 9 or chance.random() < 0.5):
        fields["alphabet"] = chance.choice(SYMBOLS[2:] if size <= 9 else SYMBOLS)[:size]
    if chance.random() < 0.15:
        fields["entries"] = [[0 if clue else 1 for clue in row] for row in clues]
    if chance.random() < 0.1:
        fields["candidates"] = [[chance.sample(digits, 2) for _ in row] for row in clues]
    for name in "author", "prose":
        fields[name] = chance.choice(LABELS)
    fields["stated_solution"] = chance.choice([None, full])
    return sudoku.Puzzle(clues, **fields)


def random_variant(chance):
    size = chance.choice([4, 6, 9])
    puzzle = random_puzzle(chance, size)
    rules = islice(random_rules(chance.choice(list(MAKERS)), chance, size), 1)
    return replace(puzzle, box=default_box(size), rules=tuple(rules))


def is_accepted(puzzle, name):
    try:
        return bool(sudoku.write(puzzle, format=name))
    except InputError:
        return False


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_reads_back_the_same_or_says_what_it_left_out(name):
    chance = random.Random(name)
    for _ in range(25):
        check_round_trip(name, [random_puzzle(chance) for _ in range(chance.randint(1, 4))])


def check_round_trip(name, many):
    many = [puzzle for puzzle in many if is_accepted(puzzle, name)]
    many = many or [sudoku.parse("0" * 81 if name == "killer" else LINE)]
    notes = []
    text = sudoku.write(many, format=name, on_note=notes.append)
    found = records(text)
    assert [(p.clues, p.box) for p in found] == [(p.clues, p.box) for p in many]
    assert found == many or notes
    assert text.replace("\n", "").isprintable()


@pytest.mark.parametrize("name", [name for name in FORMATS if name != "killer"])
def test_a_puzzle_and_its_solution_stay_two_puzzles(name):
    found = records(sudoku.write([LINE, SOLUTION], format=name))
    assert [puzzle.clues for puzzle in found] == [CLUES, grid_of(SOLUTION)]


def test_the_formats_are_what_other_programs_expect():
    def written(name):
        return sudoku.write(LINE, format=name)

    assert written("line") == LINE + "\n"
    assert written("grid") == boxed() + "\n"
    assert written("digits") == table(separator=" ", blank="0") + "\n"
    assert written("sdk") == table()
    assert next(csv.DictReader(written("csv").splitlines()))["puzzle"] == LINE
    assert ElementTree.fromstring(written("opensudoku")).find("game").get("data") == ZEROS
    assert json.loads(written("json")) == {"puzzle": [list(row) for row in CLUES]}
    assert json.loads(written("ipuz"))["kind"] == ["http://ipuz.org/sudoku#1"]


@pytest.mark.parametrize("name", ["line", "digits", "csv", "sdk", "opensudoku", "ipuz"])
def test_a_format_that_would_drop_the_box_shape_is_refused(name):
    with pytest.raises(InputError, match="box shape"):
        sudoku.write(sudoku.parse("." * 36, box=(3, 2)), format=name)


def test_rules_are_carried_or_the_format_is_refused():
    killer = {
        "size": 4,
        "grid": [[{}] * 4] * 4,
        "killercage": [{"cells": ["R1C1", "R1C2"], "value": "3"}],
    }
    puzzle = sudoku.parse(json.dumps(killer))
    assert puzzle.rules
    for name in FORMATS:
        if name in ("json", "fpuzzles", "link", "iss"):
            assert sudoku.parse(sudoku.write(puzzle, format=name)) == puzzle
        else:
            with pytest.raises(InputError, match="size" if name == "killer" else "variant rules"):
                sudoku.write(puzzle, format=name)


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", 'a",=1', "a;=1"])
def test_text_in_csv_cannot_become_a_formula(text):
    (field,) = next(csv.reader([csv_row([text])]))
    assert not field.lstrip().startswith(("=", "+", "-", "@"))


def test_marked_cells_read_back():
    puzzle = sudoku.parse(LINE)
    text = render_grid(puzzle, marked={(0, 0): "!", (0, 2): "?", (8, 8): "?"})
    assert "| 5!3 .?|" in text
    assert sudoku.parse(text) == puzzle


def test_in_colour_clues_and_solved_digits_differ():
    text = render_grid(sudoku.parse(LINE), grid_of(SOLUTION), colour=True)
    assert "\x1b[1m3\x1b[0m \x1b[36m4\x1b[0m" in text


ANNOUNCED_AS = {
    "alphabet": "alphabet",
    "entries": "entries",
    "candidates": "candidates",
    "id": "the id|were changed",
    "title": "title",
    "author": "author|were changed",
    "prose": "in words|were changed",
    "stated_solution": "solution",
}


@pytest.mark.parametrize("name", FORMATS)
def test_whatever_differs_after_a_round_trip_was_announced_by_name(name):
    chance = random.Random(name)
    killer = sudoku.parse("F<<" * 27, from_format="short-killer")
    puzzles = [random_variant(chance) for _ in range(30)]
    puzzles += [random_puzzle(chance, size) for size in (6, 9, 9) * 5]
    puzzles += [replace(killer, title=p.title, author=p.author, prose=p.prose) for p in puzzles[:3]]
    accepted = [puzzle for puzzle in puzzles if is_accepted(puzzle, name)]
    assert len(accepted) >= 3
    for puzzle in accepted:
        notes = []
        found = sudoku.parse(sudoku.write(puzzle, format=name, on_note=notes.append))
        assert (found.clues, found.geometry.units) == (puzzle.clues, puzzle.geometry.units)
        assert has_same_rules(found, puzzle, chance), puzzle.rules
        for field, words in ANNOUNCED_AS.items():
            before, after = getattr(puzzle, field), getattr(found, field)
            if before and after != before and (field, after) != ("id", printable(str(before))):
                assert re.search(words, " ".join(notes)), (field, before, after)


def has_same_rules(one, other, chance):
    """A format may spell a rule as others, or as candidates. Each must then judge grids alike."""
    if set(one.rules) == set(other.rules):
        return True
    grids = [random_solution(chance, default_box(one.size)) for _ in range(20)]
    return all(obeys(one, grid) == obeys(other, grid) for grid in grids)


def obeys(puzzle, grid):
    cells = puzzle.geometry.cells if puzzle.candidates else ()
    is_allowed = all(grid[r][c] in puzzle.candidates[r][c] for r, c in cells)
    return is_allowed and all(rule.check(grid, puzzle.geometry) for rule in puzzle.rules)


@pytest.mark.parametrize("name", ["json", "ipuz", "csv", "fpuzzles", "link"])
def test_the_setters_words_and_solution_survive(name):
    fields = {"title": "Dawn", "author": "Jo", "prose": "Be kind."}
    fields["stated_solution"] = grid_of(SOLUTION)
    notes = []
    text = sudoku.write([sudoku.Puzzle(CLUES, **fields)] * 2, format=name, on_note=notes.append)
    assert [{key: getattr(p, key) for key in fields} for p in records(text)] == [fields] * 2
    assert notes == []


def test_the_command_says_what_it_leaves_out_of_a_long_list(run):
    done = run("sudoku", "convert", stdin="id,puzzle,solution\n" + f"7,{LINE},{SOLUTION}\n" * 3)
    assert done.stdout.split() == [LINE] * 3
    assert all(f"leaves out the {what}" in done.stderr for what in ("id", "stated solution"))
