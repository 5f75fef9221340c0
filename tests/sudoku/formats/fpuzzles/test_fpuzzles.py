"""Reading and writing f-puzzles JSON, and the project's own JSON for rules."""

import json
from itertools import islice, product
from random import Random

import pytest
from hypothesis import given, settings, strategies as st

from gridwright import InputError, sudoku
from gridwright.sudoku import variants as v
from gridwright.sudoku.formats.fpuzzles import from_fpuzzles, to_fpuzzles
from gridwright.sudoku.formats.fpuzzles.entries import KEYS
from gridwright.sudoku.formats.rule_records import rules_from_json
from tests.support.variants import blank, fpuzzle, random_rules

PAIR = ["R1C1", "R1C2"]
LONG_PATHS = [
    PAIR * 15 + list(end) for end in product([f"R{r}C{c}" for r in "34" for c in "1234"], repeat=2)
]


def read(data):
    notes = []
    return sudoku.parse(json.dumps(data), on_note=notes.append), " | ".join(notes)


def givens(**digits):
    return {(int(n[1]) - 1, int(n[3]) - 1): {"value": d, "given": True} for n, d in digits.items()}


@pytest.mark.parametrize(
    ("keys", "rules"),
    [
        ({"diagonal+": True, "diagonal-": False, "thermometer": []}, [v.Diagonal("up")]),
        ({"killercage": [{"cells": PAIR, "value": "0"}]}, [v.Cage(PAIR)]),
        ({"killercage": [{"cells": PAIR, "value": 7}] * 2}, [v.Cage(PAIR, 7)]),
        ({"sandwichsum": [{"cell": "R0C1", "value": "0"}]}, [v.Sandwich((-1, 0), 0)]),
        ({"xsum": [{"cell": "R0C1", "value": " "}, {"cell": "R0C2"}]}, []),
        ({"xv": [{"cells": PAIR, "value": "v"}, {"cells": PAIR, "value": ""}]}, [v.XV(PAIR, 5)]),
        ({"whispers": [{"lines": [PAIR], "value": "4"}]}, [v.Whisper(PAIR, 4)]),
        ({"arrow": [{"cells": ["R1C1"], "lines": []}]}, []),
        (
            {"arrow": [{"cells": ["R1C1"], "lines": [PAIR, ["R1C1", "R2C1"]]}]},
            [v.Arrow("r1c1", "r1c2"), v.Arrow("r1c1", "r2c1")],
        ),
        (
            {"maximum": [{"cell": cell} for cell in [*PAIR, "R5C5"]]},
            [v.Maximum(PAIR), v.Maximum("r5c5")],
        ),
        (
            {"littlekillersum": [{"cell": "R0C3", "cells": ["R1C2", "R2C1"], "value": "9"}]},
            [v.LittleKiller("r0c3", 9, "DL")],
        ),
        (
            {"negative": ["ratio", "foglight"], "ratio": [{"cells": PAIR, "value": "3"}]},
            [v.Ratio(PAIR, 3), v.AntiRatio(2, exempt=[PAIR]), v.AntiRatio(3, exempt=[PAIR])],
        ),
        (
            {"negative": ["sum"], "sum": [{"cells": PAIR, "value": "7"}]},
            [v.PairSum(PAIR, 7), v.AntiSum(7, exempt=[PAIR])],
        ),
        ({"killercage": [{"cells": PAIR, "value": "0" * 30 + "7.0"}]}, [v.Cage(PAIR, 7)]),
        ({"killercage": [{"cells": []}], "extraregion": [{"cells": []}]}, []),
        ({"fogofwar": ["R1C1"], "disabledlogic": ["wings"], "solution": ["."] * 81}, []),
    ],
)
def test_keys_become_rules(keys, rules):
    assert list(read(fpuzzle(**keys))[0].rules) == rules


@pytest.mark.parametrize("dot", ["difference", "ratio"])
def test_a_dot_of_either_colour_lets_1_stand_beside_2(dot):
    kropki = fpuzzle(9, givens(r1c1=1, r1c2=2), nonconsecutive=True, negative=["ratio"])
    grid = sudoku.solve(from_fpuzzles(fpuzzle(9, givens(r1c1=1, r1c2=2))), first=True).solution
    for r, c in blank(9).geometry.cells:
        for r2, c2 in {(r, min(c + 1, 8)), (min(r + 1, 8), c)}:
            low, high = sorted((grid[r][c], grid[r2][c2]))
            if high in (low + 1, low * 2):
                key = dot if high == 2 else "ratio" if high == low * 2 else "difference"
                cells = [f"R{r + 1}C{c + 1}", f"R{r2 + 1}C{c2 + 1}"]
                kropki.setdefault(key, []).append({"cells": cells})
    assert grid in list(sudoku.solutions(from_fpuzzles(kropki)))
    kropki[dot].remove({"cells": PAIR})
    assert sudoku.solve(from_fpuzzles(kropki)).status == "none"


def test_neither_the_embedded_solution_nor_a_players_entry_binds():
    puzzle, _ = read(fpuzzle(4, {(0, 0): {"value": 3}}, solution=[1] * 16))
    assert puzzle.entries[0][0] == 3
    assert sudoku.count(puzzle).count == 288


def test_given_pencil_marks_bind_unless_null_or_empty():
    marks = {(0, c): {"givenPencilMarks": m} for c, m in enumerate([[1, 2], None, []])}
    assert sudoku.count(read(fpuzzle(4, marks))[0]).count == 144


def test_pencil_marks_that_allow_every_digit_leave_a_plain_puzzle():
    assert read(fpuzzle(4, {(0, 0): {"givenPencilMarks": [4, 3, 2, 1]}}))[0] == blank(4)


def test_a_grid_of_one_cell_takes_the_negative_constraints():
    one, _ = read(fpuzzle(1, nonconsecutive=True, negative=["ratio", "xv"]))
    assert sudoku.solve(one).solution == ((1,),)


def test_region_0_null_and_absent_all_differ():
    traded, _ = read(fpuzzle(4, {(0, 2): {"region": 0}, (1, 1): {"region": 1}}))
    assert traded.geometry.boxes[0].cells == ((0, 0), (0, 1), (0, 2), (1, 0))
    boxless, _ = read(fpuzzle(4, {cell: {"region": None} for cell in blank(4).geometry.cells}))
    assert sudoku.count(boxless).count == 576


def test_regions_that_are_upright_boxes_make_a_plain_puzzle():
    upright = blank(6, box=(3, 2))
    assert from_fpuzzles(to_fpuzzles(upright)) == upright


def test_cells_past_9x9_have_two_digits():
    puzzle, _ = read(fpuzzle(12, odd=[{"cell": "R11C12"}]))
    assert (puzzle.box, puzzle.rules) == ((3, 4), (v.Odd((10, 11)),))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (fpuzzle(quantumline=[{}]), 'unknown rule "quantumline"'),
        (fpuzzle(negative=["knight"]), '"knight" is unknown'),
        (fpuzzle(renban=[{"lines": [PAIR], "gap": 2}]), '"renban", entry 1 at R1C1.*"gap"'),
        (fpuzzle(marks={(1, 2): {"fog": 1}}), 'r2c3: the field "fog" is unknown'),
        (fpuzzle(thermometer=[{"lines": [["R1C1", "R0C1"]]}]), "thermometer.*r0c1 is off"),
        (fpuzzle(ratio=[{"cells": PAIR, "value": "two"}]), '"ratio".*R1C1.*"two"'),
        (fpuzzle(xsum=[{"cell": "R0C1", "value": "9" * 9999}]), '"xsum".*R0C1.*too large'),
        (fpuzzle(killercage=[{"cells": PAIR, "value": "-3"}]), "from 1 to 18"),
        (fpuzzle(killercage=[{"cells": PAIR, "value": "7.5"}]), "not a whole number"),
        (fpuzzle(xv=[{"cells": PAIR, "value": "L"}]), "X or V"),
        (fpuzzle(thermometer=[{"lines": PAIR}]), "a list of paths"),
        (fpuzzle(arrow=[{"cells": PAIR[:1], "lines": PAIR}]), "a list of paths"),
        (fpuzzle(marks={(0, 0): {"value": 1, "given": "false"}}), "r1c1.*true or false"),
        (fpuzzle(arrow=[{"cells": ["R2C1"], "lines": [["R0C1", "R1C1"]]}]), "arrow.*r0c1 is off"),
        (fpuzzle(antiking="false"), "true or false"),
        (fpuzzle(marks={(0, 0): {"region": 1}}), "needs 9 cells, but this one has 8"),
        (fpuzzle(marks=givens(r2c2=10)), "r2c2"),
        (fpuzzle() | {"size": 10**6}, "past the limit"),
        (fpuzzle() | {"size": 8}, "9 rows"),
        (fpuzzle(4, renban=[{"lines": LONG_PATHS}]), "past the limit"),
        (
            fpuzzle(
                littlekillersum=[{"cell": "R0C3", "direction": "DR", "cells": PAIR, "value": 9}]
            ),
            "not the diagonal",
        ),
    ],
)
def test_what_is_not_understood_is_refused_by_name(data, words):
    with pytest.raises(InputError, match=words):
        read(data)


def marked(name):
    return {"lines": [PAIR], "fromConstraint": name}


RENBAN, NAMELESS = marked("Renban"), {"lines": [PAIR], "isNewConstraint": True}


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        ({"line": [{"lines": [PAIR]}]}, "drawings are not read"),
        ({"line": [RENBAN]}, "drawings are not read"),
        ({"line": [RENBAN], "palindrome": [{"lines": [PAIR]}]}, "drawings are not read"),
        ({"line": [RENBAN], "renban": [{"lines": [PAIR]}]}, None),
        ({"line": [RENBAN], "renban": [{"lines": [PAIR[::-1]]}]}, None),
        ({"line": [RENBAN], "renban": [{"lines": [[c, "R2C1"] for c in PAIR]}]}, "drawings"),
        ({"line": [marked("Dutch Whispers")], "whispers": [{"lines": [PAIR]}]}, None),
        ({"line": [marked("Anti-Renban")], "renban": [{"lines": [PAIR]}]}, "drawings"),
        ({"line": [marked("Slow Thermometer")], "thermometer": [{"lines": [PAIR]}]}, "drawings"),
        ({"line": [marked("Region Sum Line")], "sum": [{"cells": PAIR, "value": 3}]}, "drawings"),
        ({"line": [NAMELESS], "killercage": [{"cells": PAIR}]}, "drawings"),
        ({"line": [NAMELESS], "renban": [{"lines": [PAIR]}]}, None),
        ({"arrow": [{"cells": ["R2C1"], "lines": [PAIR]}]}, "starts off its bulb, at r1c1"),
        ({"ruleset": " " * 100_000 + "No 5 on the edge."}, "rules in words"),
        ({"marks": {(0, 0): {"c": "#FFFFFF"}}}, None),
        ({"cage": [{"cells": PAIR, "value": "DR5"}]}, "cage: 1; the first at r1c1"),
        ({"cage": [{"value": "rules: no 5 on the edge"}]}, "cage: 1"),
        ({"cage": [{"cells": PAIR, "value": "FOW"}, {"value": "msgcorrect: Yes"}]}, None),
        ({"ruleset": "Normal Sudoku rules apply. No 5 on the edge."}, "rules in words"),
        ({"ruleset": "Normal sudoku rules apply."}, None),
        ({"killercage": [{"cells": PAIR, "value": "<9"}]}, "only bans repeats"),
        ({"marks": {(0, 0): {"c": "#ff0000"}}}, "the colour of r1c1"),
    ],
)
def test_what_may_hide_a_rule_brings_a_warning(keys, warning):
    notes = read(fpuzzle(**keys))[1]
    assert warning in notes if warning else not notes


def has_a_key(rule):
    if isinstance(rule, v.Sandwich | v.XSum | v.Skyscraper):
        return rule.direction is None
    if isinstance(rule, v.Lockout | v.ModularLine):
        return rule == type(rule)(rule.cells)
    whole_grid = v.AntiKing, v.AntiKnight, v.Diagonal, v.DisjointGroups, v.Regions
    return type(rule) in (*whole_grid, *(key.rule for key in KEYS.values()))


@pytest.mark.parametrize("name", v.__all__)
@pytest.mark.parametrize("format_name", ["json", "fpuzzles", "link"])
def test_a_written_rule_reads_back_with_the_same_meaning_or_is_refused(name, format_name):
    for rule in islice(random_rules(name, Random(3), 6), 4):
        puzzle, notes = blank(6, rule), []
        if format_name != "json" and hasattr(rule, "exempt"):
            with pytest.raises(InputError, match="would change the meaning"):
                sudoku.write([puzzle], format=format_name)
            continue
        if format_name != "json" and not has_a_key(rule):
            with pytest.raises(InputError, match="f-puzzles does not have the rule"):
                sudoku.write([puzzle], format=format_name)
            continue
        back = sudoku.parse(sudoku.write([puzzle], format=format_name), on_note=notes.append)
        if name in ("Maximum", "Minimum"):
            assert {cell for part in back.rules for cell in part.cells} == set(rule.cells)
        else:
            assert back == puzzle
        assert not notes


def test_a_setters_words_drawings_and_solution_survive_a_link(run):
    shown = {
        "author": "Zoë 🐢",
        "ruleset": "The circled digit is a prime.",
        "circle": [{"cells": ["R2C2"], "baseC": "#FFFFFF", "width": 0.5}],
    }
    message, label = {"value": "msgcorrect: Yes"}, {"cells": PAIR, "value": "<9"}
    draft = fpuzzle(4, {(3, 0): {"c": "#ff0000"}}, solution=[1] * 16, **shown)
    draft |= {"cage": [message, {"value": "solution: 1234"}], "killercage": [label]}
    draft |= {"renban": [{"lines": [PAIR]}], "line": [RENBAN]}
    link = run("sudoku", "convert", "--format", "link", stdin=json.dumps(draft)).stdout.strip()
    back = json.loads(run("sudoku", "convert", link, "--format", "fpuzzles").stdout)
    back["ruleset"], added = back["ruleset"].split("\n\n")
    assert {key: back[key] for key in shown} == shown
    assert "pink line" in added
    assert back["grid"] == draft["grid"]
    assert back["cage"] == [message, label]
    assert len(back["line"]) == 1
    assert back["solution"] == draft["solution"]
    assert sudoku.parse(link).prose == shown["ruleset"]


@pytest.mark.parametrize(
    ("variant", "words"),
    [("antiknight", ["knight's move"]), ("kropki", ["white dot", "black dot", "consecutive"])],
)
def test_an_exported_puzzle_states_its_rules_for_the_player(variant, words):
    data = to_fpuzzles(sudoku.generate(variant=variant, size=6, seed=1).puzzle)
    assert all(word in data["ruleset"].lower() for word in ["1 to 6", *words])
    back, notes = read(data)
    assert (back.prose, notes) == (None, "")


def test_exported_candidates_are_shown_and_explained():
    data = to_fpuzzles(blank(4, candidates=[[(1, 2), *[range(1, 5)] * 3]] * 4))
    assert data["grid"][0][0] == {"givenPencilMarks": [1, 2], "centerPencilMarks": [1, 2]}
    assert "small digits" in data["ruleset"]


def test_sudokupads_metadata_is_read():
    about = {"title": "T", "author": "A", "rules": "Hm.", "solution": "1234341221434321"}
    puzzle, _ = read(fpuzzle(4, metadata=about | {"antiking": True, "msgcorrect": "Yes"}))
    assert (puzzle.title, puzzle.author, puzzle.prose) == ("T", "A", "Hm.")
    assert (puzzle.stated_solution[3], puzzle.rules) == ((4, 3, 2, 1), (v.AntiKing(),))


def test_fog_is_written_only_beside_the_solution_that_lifts_it():
    fog = {"foglight": ["R1C1"], "cage": [{"cells": PAIR, "value": "FOW"}]}
    assert fog.items() <= to_fpuzzles(from_fpuzzles(fpuzzle(4, solution=[1] * 16, **fog))).items()
    assert not fog.keys() & to_fpuzzles(from_fpuzzles(fpuzzle(4, **fog)))


@pytest.mark.parametrize(
    ("keys", "note"),
    [
        ({"doublearrow": [{"lines": [PAIR]}]}, "is damaged, and was left out"),
        ({"littlekillersum": [{"cell": "R0C3", "direction": "DL", "value": "?"}]}, "R0C3"),
        ({"sandwichsum": [{"cell": "R0C3", "value": "??"}]}, 'only "?"'),
        ({"arrow": [{"cells": ["R1C1"], "lines": []}]}, "r1c1 has no arrow"),
        ({"solution": [1, 2, 3]}, "not a full grid"),
        ({"metadata": {"bgimage": "rules.png"}}, '"bgimage" is not read'),
    ],
)
def test_a_damaged_or_blank_part_is_left_out_with_a_note(keys, note):
    puzzle, notes = read(fpuzzle(**keys))
    assert puzzle == blank(9)
    assert note in notes


def test_fortresses_that_would_merge_and_rules_of_ones_own_are_not_written():
    class Mine(v.Odd):
        pass

    with pytest.raises(InputError, match="would change the meaning"):
        to_fpuzzles(blank(4, v.Maximum("r1c1"), v.Maximum("r1c2")))
    with pytest.raises(InputError, match="not built in"):
        sudoku.write([blank(4, Mine("r1c1"))], format="json")


@pytest.mark.parametrize("ask", [sudoku.solve, sudoku.count, sudoku.check, sudoku.analyse])
def test_a_result_names_a_rule_of_ones_own_and_is_not_read_back_without_it(ask):
    class Mine(v.Odd):
        def __str__(self):
            return "my rule"

    record = ask(blank(4, Mine("r1c1"))).to_json()
    assert record["rules"] == [{"rule": "custom", "text": "my rule"}]
    with pytest.raises(InputError, match='"my rule" is not built in'):
        sudoku.parse(json.dumps(record))


def test_stored_rules_keep_their_form():
    stored = [{"rule": "Cage", "cells": [[0, 0], [0, 1]], "total": 3}, {"rule": "AntiKing"}]
    assert rules_from_json(stored) == (v.Cage(PAIR, 3), v.AntiKing())
    for bad in {"rule": "Fog"}, {"rule": "Cage"}, {"rule": "AntiKing", "cells": []}, 7:
        with pytest.raises(InputError):
            rules_from_json([bad])


cells = st.sampled_from(["R1C1", "R1C2", "R2C1", "R2C2", "R0C1", "R5C5"])
leaves = (
    st.none() | st.booleans() | st.integers(-2, 12) | st.floats() | st.text("1X.-DR", max_size=2)
)
junk = st.recursive(leaves | cells, lambda inner: st.lists(inner, max_size=4), max_leaves=5)
FIELDS = {
    "cell": cells | junk,
    "cells": st.lists(cells, max_size=4) | junk,
    "lines": st.lists(st.lists(cells, max_size=4), max_size=2) | junk,
    "value": junk,
}
entries = st.one_of(
    st.fixed_dictionaries({field: FIELDS[field] for field in fields}, optional={"value": junk})
    for fields in (["cell"], ["cells"], ["lines"], ["cells", "lines"])
) | st.dictionaries(st.sampled_from([*FIELDS, "values", "direction", "cloneCells"]), junk)


@settings(max_examples=300)
@given(
    st.sampled_from([*KEYS, "negative", "antiking", "line", "cage", "size", "title", "ruleset"]),
    st.lists(entries, min_size=1, max_size=1) | junk,
    st.dictionaries(st.sampled_from(["value", "region", "givenPencilMarks"]), junk, max_size=1),
)
def test_any_file_is_refused_or_solved_drawn_and_written(key, value, cell):
    try:
        puzzle = from_fpuzzles(fpuzzle(4, {(0, 0): cell}) | {key: value})
    except InputError:
        return
    assert sudoku.solve(puzzle).status in ("unique", "multiple", "none")
    assert "<svg" in sudoku.to_svg(puzzle)
    assert from_fpuzzles(to_fpuzzles(puzzle)).rules == puzzle.rules
