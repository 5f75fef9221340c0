"""The JSON of SudokuPad and Sudoku Maker: what is a rule, what is noted, and what is refused."""

import pytest

from gridwright import InputError, sudoku
from gridwright.sudoku import variants as v
from tests.support.links import ABBREVIATED, drawing, maker, read, scl
from tests.support.sudoku import rows_of
from tests.support.variants import blank

PAIR, TOP = "r1c1 r1c2", [[0, 0], [0, 1]]
SOLVED = "1234341221434321"


def test_abbreviations_apply_outside_strings_only():
    puzzle, _ = read(scl(ABBREVIATED))
    assert (puzzle.title, puzzle.author) == ("Ann's [,,] {a:t}", "Bo")
    assert read(scl(ABBREVIATED.replace("\\'", "").replace("'", '"')))[0] == puzzle


@pytest.mark.parametrize(
    ("parts", "rules", "note"),
    [
        ({"cages": [{"cells": TOP, "unique": True}]}, [v.Cage(PAIR)], ""),
        ({"cages": [{"cells": TOP, "sum": 5}]}, [v.SumCage(PAIR, 5)], ""),
        ({"cages": [{"cells": TOP, "type": "rowcol"}]}, [v.ExtraRegion(PAIR)], ""),
        ({"cages": [{"cells": TOP, "value": "5"}]}, [], "cages: 1"),
        ({"cages": [{"cells": TOP, "value": "5", "unique": True}]}, [v.Cage(PAIR)], "labels: 1"),
        ({"cages": [{"value": "rules: Knights."}]}, [], "rules in words"),
        ({"regions": []}, [v.Regions([])], ""),
        ({"metaData": {"antiknight": True}}, [v.AntiKnight()], ""),
        ({"global": ["antiking", "nonconsecutive"]}, [v.AntiKing(), v.NonConsecutive()], ""),
        (
            {"global": ["antixv"], "overlays": [{"center": [0.5, 1], "text": "V"}]},
            [v.AntiXV(exempt=[PAIR])],
            "not applied where a drawing",
        ),
        ({"lines": [{"color": "#CFCFCF", "thickness": 21}]}, [], "lines: 1"),
        ({"thermos": [TOP]}, [], '"thermos" is unknown'),
        ({"metadata": {"solution": "1" * 16}}, [], "own solution does not fit"),
        ({"metadata": {"solution": 1.2343412214343e15}}, [], "is left out"),
        ({"foglight": [[0, 0]], "id": "x", "cellSize": 50}, [], ""),
    ],
)
def test_a_sudokupad_drawing_gives_only_its_explicit_rules(parts, rules, note):
    puzzle, notes = read(drawing(**parts))
    assert puzzle == blank(4, *rules)
    assert note in notes if note else not notes


def test_sudokupads_metadata_overrides_its_cages():
    cages = [{"value": text} for text in ("title: A", "rules: One.", "rules: Two.")]
    puzzle, _ = read(drawing(cages=cages, metadata={"title": "B", "solution": SOLVED}))
    assert (puzzle.title, puzzle.prose) == ("B", "One.\nTwo.")
    assert list(map(list, puzzle.stated_solution)) == list(map(list, rows_of(SOLVED)))


def test_a_rim_for_outside_clues_is_cut_off_and_named():
    cells = [[{} for _ in range(5)] for _ in range(5)]
    cells[0][1], cells[1][1] = {"value": 10}, {"value": 3}
    corners = [(top, left) for top in (1, 3) for left in (1, 3)]
    regions = [[[top + r, left + c] for r in (0, 1) for c in (0, 1)] for top, left in corners]
    puzzle, notes = read(drawing(cells=cells, regions=regions))
    assert puzzle == sudoku.Puzzle(rows_of("3" + "0" * 15))
    assert "clues in the rim: 1" in notes


def clues(kind, *entries, **fields):
    return {"type": kind, "clues": entries, **fields}


def line(kind, **fields):
    return {"type": kind, "lines": [[0, 1, 2]], **fields}


LINE, BELOW = "r1c1 r1c2 r1c3", "r1c1 r2c1"
WHITE, BLACK = {"edge": 1, "value": 1}, {"edge": 4, "value": 2}


@pytest.mark.parametrize(
    ("constraints", "rules"),
    [
        ([{"type": 10}, {"type": 11, "disabled": True}], [v.Diagonal("down")]),
        (
            [{"type": n} for n in (12, 14, 15)],
            [v.AntiKing(), v.DisjointGroups(), v.NonConsecutive()],
        ),
        ([{"type": 16, "groups": [6, 24]}], [v.GlobalEntropy([[1, 2], [3, 4]])]),
        (
            [{"type": 100, "cells": [6]}, {"type": 101, "cells": [0]}],
            [v.Even("r2c3"), v.Odd("r1c1")],
        ),
        ([{"type": 102, "cells": [0, 1, 15]}], [v.Maximum(PAIR), v.Maximum("r4c4")]),
        ([{"type": 103, "cells": [0]}], [v.Minimum("r1c1")]),
        (
            [clues(200, WHITE, negative=[1]), clues(201, BLACK, negative=[])],
            [v.Difference(PAIR), v.Ratio(BELOW), v.NonConsecutive(exempt=[PAIR, BELOW])],
        ),
        (
            [clues(200, WHITE, overrideNegativeRatios=False), clues(201, negative=[2])],
            [v.Difference(PAIR), v.AntiRatio(2)],
        ),
        (
            [clues(202, {"edge": 1, "value": 5}, negative=[5])],
            [v.XV(PAIR, 5), v.AntiSum(5, exempt=[PAIR])],
        ),
        ([{"type": 300, "thermometers": [[0, 1]], "slow": True}], [v.SlowThermometer(PAIR)]),
        ([{"type": 301, "cages": [{"cells": [0, 1], "value": 0}]}], [v.Cage(PAIR)]),
        ([{"type": 302, "groups": [[0, 6]]}], [v.Clone("r1c1", "r2c3")]),
        ([clues(303, {"corner": 6, "digits": [1]})], [v.Quadruple(f"{PAIR} r2c1 r2c2", [1])]),
        (
            [{"type": 304, "cages": [{"cells": [0, 1], "value": "1203"}]}],
            [v.LookAndSay(PAIR, [(1, 2), (0, 3)])],
        ),
        ([{"type": 305, "cells": [0, 1]}], [v.ExtraRegion(PAIR)]),
        ([line(400), line(401, minDifference=2)], [v.Renban(LINE), v.Whisper(LINE, 2)]),
        ([line(402), line(403)], [v.Palindrome(LINE), v.BetweenLine(LINE)]),
        ([line(404), line(405)], [v.RegionSumLine(LINE), v.SequenceLine(LINE)]),
        (
            [line(404, lines=[[1, 2, 5]], singleRegionTotals=True)],
            [v.EqualSums(["r1c2 r2c2", "r1c3"])],
        ),
        ([line(406, groups=[10, 20])], [v.CycleLine(LINE, [[1, 3], [2, 4]])]),
        ([line(409)], [v.DoubleArrow(LINE)]),
        (
            [{"type": 408, "bulbsWithArrows": [{"bulbCells": [0], "arrows": [[0, 1, 2]]}]}],
            [v.Arrow("r1c1", "r1c2 r1c3")],
        ),
        (
            [clues(500, {"outerCell": 3, "value": 4, "diagonal": 1})],
            [v.LittleKiller((-1, 2), 4, "DL")],
        ),
        ([clues(501, {"outerCell": 1, "value": 0})], [v.Sandwich((-1, 0), 0)]),
        ([clues(502, {"outerCell": 11, "value": 5})], [v.XSum((0, 4), 5)]),
        (
            [clues(503, {"outerCell": 35, "value": 2, "diagonal": -1})],
            [v.Skyscraper((4, 4), 2, direction="UL")],
        ),
        ([clues(504, {"outerCell": 6, "value": 2})], [v.NumberedRoom((0, -1), 2)]),
        ([{"type": 600, "cells": [0]}], [v.RowIndexer("r1c1")]),
        ([{"type": 601, "cells": [0]}, {"type": 4000, "cells": [3]}], [v.ColumnIndexer("r1c1")]),
    ],
)
def test_sudoku_makers_constraints_become_rules(constraints, rules):
    assert read(maker(*constraints)) == (blank(4, *rules), "")


def test_sudoku_makers_lockout_and_bands_at_9x9():
    link = maker(
        line(407), line(406, groups=[14, 112, 896]), line(406, groups=[584, 146, 292]), side=9
    )
    assert read(link)[0].rules == (
        v.Regions([]),
        v.Lockout(LINE),
        v.EntropicLine(LINE),
        v.ModularLine(LINE),
    )


@pytest.mark.parametrize(
    ("link", "note"),
    [
        (maker({"type": 13, "solverIgnored": True}), "anti-knight.*left out"),
        (maker({"type": 2000, "lines": [[{"x": 0, "y": 0}]]}), "lines: 1"),
        (maker(clues(502, {"outerCell": 1})), "no value"),
        (maker(line(409, lines=[[0, 1]])), "damaged"),
        (maker(comment="No 4 in a corner."), "rules in words"),
    ],
    ids=lambda text: text[-20:],
)
def test_what_sudoku_maker_only_shows_is_noted(link, note):
    puzzle, notes = read(link)
    assert puzzle == blank(4)
    assert all(words in notes for words in note.split(".*"))


def test_sudoku_makers_entries_bind_nothing_and_a_full_grid_is_the_solution():
    cells = [{"value": int(digit)} for digit in SOLVED]
    cells[0]["given"] = True
    puzzle, _ = read(maker(cells=cells, name="T", author="A"))
    assert puzzle == sudoku.Puzzle(rows_of("1" + "0" * 15))
    assert (puzzle.title, puzzle.author, puzzle.stated_solution[1]) == ("T", "A", (3, 4, 1, 2))
    assert read(maker(cells=[*cells[:-1], None]))[0].entries[0] == (0, 2, 3, 4)


@pytest.mark.parametrize(
    ("link", "words"),
    [
        (maker({"type": 1000, "definition": {"name": "Knapp"}}), '"Knapp".*script'),
        (maker({"type": 777}), "unknown constraint of type 777"),
        (maker(line(400, wraps=True)), 'renban.*"wraps" is unknown'),
        (maker(line(400, lines=[[0, 16]])), "r5c1 is off"),
        (maker(minDigit=0), "digits are 0 to 3"),
        (maker(type="custom", maxDigit=4), "may repeat"),
        (maker({"type": 2003}, type="custom"), "digits are 1 to 9"),
        (maker(width=8), "not square"),
        (drawing(cells=[[{}] * 4] * 3), "not square"),
        (drawing(cells=[[{"value": "A"}] * 4] * 4), 'r1c1 holds "A"'),
        (drawing(metadata={"norowcol": True}), "norowcol"),
        (drawing(**{"global": ["antiqueen"]}), '"antiqueen"'),
    ],
    ids=lambda text: text[-20:],
)
def test_a_rule_that_is_lacking_is_refused_by_name(link, words):
    with pytest.raises(InputError, match=words):
        read(link)
