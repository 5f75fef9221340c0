"""The plain checks against examples worked from the rules' definitions, and bad rules."""

import pickle
from itertools import islice
from math import isqrt
from random import Random
from xml.etree import ElementTree

import pytest

from gridwright import InputError, sudoku
from gridwright.sudoku import variants as v
from gridwright.sudoku.engines.sat.encoding import Encoding
from gridwright.sudoku.pages.grid import grid_svg
from tests.support.sudoku import rows_of
from tests.support.variants import blank, random_rules

GRID = rows_of(
    "534678912"
    "672195348"
    "198342567"
    "859761423"
    "426853791"
    "713924856"
    "961537284"
    "287419635"
    "345286179"
)  # fmt: skip
ROW_1 = [f"r1c{column}" for column in range(1, 10)]

OBEYED_AND_BROKEN = [
    (v.Cage("r1c1 r1c2", 8), v.Cage("r1c1 r1c2", 9)),
    (v.Cage("r1c1 r1c2 r2c1"), v.Cage("r1c4 r2c1", 12)),
    (v.ExtraRegion("r1c4 r2c4"), v.ExtraRegion("r1c4 r2c1")),
    (v.Odd("r1c1"), v.Odd("r1c3")),
    (v.Even("r1c3"), v.Even("r1c1")),
    (v.Maximum("r1c6 r1c7 r2c5"), v.Maximum("r1c6")),
    (v.Minimum("r2c4 r2c3"), v.Minimum("r2c3")),
    (v.Difference("r1c2 r1c3"), v.Difference("r1c1 r1c2")),
    (v.Difference("r1c7 r1c8", 8), v.Difference("r1c2 r1c3", 2)),
    (v.Ratio("r1c3 r2c3"), v.Ratio("r1c2 r1c3")),
    (v.Ratio("r2c7 r1c7", 3), v.Ratio("r2c7 r1c7")),
    (v.XV("r1c7 r1c8", 10), v.XV("r1c7 r1c8", 5)),
    (v.PairSum("r1c1 r1c2", 8), v.PairSum("r1c1 r1c2", 2)),
    (v.Quadruple("r1c3 r1c4 r2c3 r2c4", [1, 6]), v.Quadruple("r1c3 r1c4 r2c3 r2c4", [1, 1])),
    (v.Clone("r1c1 r1c2", "r2c6 r2c7"), v.Clone("r1c1 r1c2", "r2c7 r2c6")),
    (v.Arrow("r1c7", "r2c6 r3c5"), v.Arrow("r1c7", "r2c6 r3c6")),
    (v.Arrow("r1c8 r1c9", "r2c9 r2c8"), v.Arrow("r1c9 r1c8", "r2c9 r2c8")),
    (v.RowIndexer("r2c3"), v.RowIndexer("r1c1")),
    (v.ColumnIndexer("r3c1"), v.ColumnIndexer("r1c1")),
    (v.BoxIndexer("r3c8"), v.BoxIndexer("r1c1")),
    (v.LittleKiller("r0c4", 12, "DL"), v.LittleKiller("r0c4", 12, "DR")),
    (v.Sandwich("r1c0", 0), v.Sandwich("r1c0", 10)),
    (v.Sandwich("r0c1", 19), v.Sandwich("r0c1", 29)),
    (v.XSum("r1c0", 25), v.XSum("r1c10", 25)),
    (v.Skyscraper("r1c0", 5), v.Skyscraper("r1c10", 5)),
    (v.Thermometer(ROW_1[1:7]), v.Thermometer("r1c3 r1c4 r2c1")),
    (v.SlowThermometer("r1c3 r1c4 r2c1"), v.SlowThermometer(ROW_1[:2])),
    (v.Palindrome("r1c4 r2c3 r2c1"), v.Palindrome("r1c4 r2c1 r2c3")),
    (v.BetweenLine("r1c7 r1c6 r1c5 r1c4"), v.BetweenLine("r1c4 r2c1 r1c7")),
    (v.Lockout("r1c3 r1c2 r1c7 r1c6"), v.Lockout("r1c3 r1c2 r1c5")),
    (v.Lockout("r1c1 r1c2 r1c7"), v.Lockout("r1c1 r2c6 r1c7")),
    (v.Renban([*ROW_1[:4], "r1c1"]), v.Renban(ROW_1[1:4])),
    (v.Renban(ROW_1[:3]), v.Renban("r1c3 r1c4 r2c1")),
    (v.Nabner("r1c1 r1c2 r1c5 r1c1"), v.Nabner("r1c1 r1c2 r1c4")),
    (v.Whisper("r2c2 r2c3"), v.Whisper("r2c5 r2c6")),
    (v.Whisper("r2c5 r2c6", 4), v.Whisper("r1c1 r1c2", 4)),
    (v.RegionSumLine("r3c3 r3c4 r2c4 r3c5"), v.RegionSumLine("r3c3 r3c4 r3c5")),
    (v.RegionSumLine("r1c3 r2c4 r3c4 r1c3"), v.RegionSumLine("r1c2 r1c5 r1c3")),
    (v.RegionSumLine("r1c2 r1c5 r1c3 r1c2"), v.RegionSumLine("r1c2 r1c4 r1c3 r1c2")),
    (v.EntropicLine("r2c1 r2c2 r2c3 r1c3"), v.EntropicLine("r1c3 r1c4")),
    (v.ModularLine(ROW_1[:3]), v.ModularLine(ROW_1[1:4])),
    (v.DoubleArrow("r1c1 r1c6 r1c2"), v.DoubleArrow(ROW_1[:3])),
    (v.DoubleArrow("r1c3 r1c1 r1c2 r1c3"), v.DoubleArrow("r1c1 r1c2 r1c9 r1c1")),
    (v.ZipperLine("r1c1 r1c6 r1c2"), v.ZipperLine(ROW_1[:3])),
    (v.ZipperLine("r1c1 r1c2 r1c4 r1c3"), v.ZipperLine(ROW_1[:4])),
    (v.SumCage("r1c4 r2c1", 12), v.SumCage("r1c4 r2c1", 6)),
    (v.SumCage("r1c1 r1c2", 7, [2, -1]), v.SumCage("r1c1 r1c2", 7, [-1, 2])),
    (v.RellikCage(ROW_1[:3], 10), v.RellikCage(ROW_1[:3], 9)),
    (v.RellikCage(ROW_1[:3], 6), v.RellikCage("r1c4 r2c1", 5)),
    (v.EqualityCage("r1c2 r1c4"), v.EqualityCage("r1c2 r1c3")),
    (v.EqualityCage(ROW_1[1:5]), v.EqualityCage("r1c1 r1c3")),
    (v.Contains("r1c4 r2c1 r1c1", [6, 6]), v.Contains(ROW_1, [6, 6])),
    (v.LookAndSay("r1c4 r2c1", [(2, 6), (0, 5)]), v.LookAndSay("r1c4 r2c1", [(1, 6)])),
    (v.CountingCircles("r1c8 r1c9 r2c3"), v.CountingCircles("r1c8 r1c9")),
    (v.CountDistinct("r1c9", "r1c1 r1c4 r2c1"), v.CountDistinct("r1c2", "r1c1 r1c4 r2c1")),
    (v.EqualSums(["r1c1 r1c2", "r1c6", "r1c5 r1c8"]), v.EqualSums(["r1c1 r1c2", "r1c6", "r1c5"])),
    (v.SameDigits(["r1c1 r1c2", "r2c7 r2c6"]), v.SameDigits(["r1c1 r1c2", "r2c1 r2c3"])),
    (v.HiddenSkyscraper("r1c0", 3), v.HiddenSkyscraper("r1c0", 4)),
    (v.HiddenSkyscraper("r2c0", 2), v.HiddenSkyscraper("r2c0", 1)),
    (v.NumberedRoom("r1c0", 7), v.NumberedRoom("r1c10", 7)),
    (v.NumberedRoom("r0c10", 4, direction="DL"), v.NumberedRoom("r0c4", 7, direction="DL")),
    (v.XSum("r0c10", 6, direction="DL"), v.XSum("r0c3", 9, direction="DL")),
    (v.Skyscraper("r0c0", 4, direction="DR"), v.Skyscraper("r0c0", 5, direction="DR")),
    (v.Lockout("r1c3 r1c2 r1c5", gap=3), v.Lockout("r1c3 r1c2 r1c6", gap=5)),
    (v.ModularLine(ROW_1[1:3], modulus=2), v.ModularLine(ROW_1[1:4], modulus=2)),
    (v.CycleLine("r1c1 r1c3 r1c2", [[3, 5], [4]]), v.CycleLine("r1c1 r1c3 r1c2", [[5], [4]])),
    (v.SequenceLine("r1c2 r1c1 r1c5 r1c7"), v.SequenceLine(ROW_1[1:5])),
    (v.SequenceLine("r1c4 r2c1 r3c8"), v.SequenceLine("r1c2 r1c1 r2c7")),
    (v.SegmentSumLine("r1c2 r1c5 r1c3 r1c4", 10), v.SegmentSumLine("r1c5 r1c3 r1c4 r1c2", 10)),
    (
        v.SegmentSumLine("r1c5 r1c3 r1c4 r1c2 r1c5", 10),
        v.SegmentSumLine("r1c5 r1c3 r1c2 r1c4 r1c5", 10),
    ),
    (v.Lunchbox(ROW_1[:5], 10), v.Lunchbox(ROW_1[:5], 20)),
    (v.Lunchbox(ROW_1[:3], 0), v.Lunchbox("r1c4 r1c3 r2c1", 0)),
    (v.ValueIndexer("r1c4 r1c9 r1c1 r2c1"), v.ValueIndexer("r1c4 r1c9 r2c1 r1c1")),
    (v.PairLine(ROW_1[:3], [(5, 3), (3, 4)]), v.PairLine(ROW_1[:3], [(3, 5), (3, 4)])),
    (v.PairGroup(ROW_1[:3], [(5, 3), (3, 4), (5, 4)]), v.PairGroup(ROW_1[:3], [(5, 3), (3, 4)])),
]


@pytest.mark.parametrize(("obeyed", "broken"), OBEYED_AND_BROKEN, ids=str)
def test_a_check_follows_the_definition(obeyed, broken):
    assert sudoku.solve(sudoku.Puzzle(GRID, rules=[obeyed])).status == "unique"
    assert sudoku.solve(sudoku.Puzzle(GRID, rules=[broken])).status == "none"
    assert not broken.check(GRID, blank(9).geometry)


@pytest.mark.parametrize(
    ("rule", "clash"),
    [
        (v.Diagonal("down"), {(0, 0): 1, (8, 8): 1}),
        (v.Diagonal("up"), {(8, 0): 1, (0, 8): 1}),
        (v.AntiKnight(), {(2, 3): 1, (3, 1): 1}),
        (v.AntiKing(), {(2, 3): 1, (3, 2): 1}),
        (v.DisjointGroups(), {(0, 1): 1, (3, 7): 1}),
        (v.NonConsecutive(), {(0, 0): 5, (1, 0): 4}),
        (v.AntiDifference(3), {(0, 0): 5, (0, 1): 8}),
        (v.AntiRatio(), {(0, 0): 6, (0, 1): 3}),
        (v.AntiXV(), {(0, 0): 1, (0, 1): 4}),
        (v.AntiXV(), {(0, 0): 3, (1, 0): 7}),
        (v.AntiSum(7), {(0, 0): 3, (0, 1): 4}),
        (v.AntiTaxicab(), {(2, 2): 3, (3, 4): 3}),
        (v.DutchFlatmates(), {(0, 0): 5, (1, 0): 1}),
        (
            v.GlobalEntropy([[1, 2, 3, 4, 5, 6], [3, 4, 5, 6, 7, 8, 9]]),
            {(2, 2): 1, (2, 3): 2, (3, 2): 2, (3, 3): 1},
        ),
    ],
    ids=str,
)
def test_a_rule_on_the_whole_grid_forbids_two_clues_and_allows_one(rule, clash):
    def status(digits):
        clues = [[digits.get((row, column), 0) for column in range(9)] for row in range(9)]
        return sudoku.solve(sudoku.Puzzle(clues, rules=[rule]), first=True).status

    assert status(clash) == "none"
    assert status(dict([*clash.items()][:1])) == "solved"


@pytest.mark.parametrize(("size", "widths"), [(4, [1, 2, 1]), (8, [3, 2, 3]), (9, [3, 3, 3])])
def test_the_middle_entropic_band_is_the_odd_one(size, widths):
    assert list(map(len, v.EntropicLine("r1c1").bands(size))) == widths


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: v.Cage("r1c1 r10c1", 5), r"cage of 5 \(r1c1 r10c1\): r10c1 is off the 9x9 grid"),
        (lambda: v.Cage("r1c1 r1c1"), "r1c1 is named twice"),
        (lambda: v.Cage("r1c1 r1c2", 19), "from 1 to 18, not 19"),
        (lambda: v.Cage("r1c1 r1c2", 10**5000), "cage, total: .* too large"),
        (lambda: v.Cage("r1c1", 2.5), "not a whole number"),
        (lambda: v.Cage([]), "no cells"),
        (lambda: v.Odd("a1"), "not a cell"),
        (lambda: v.Odd((-1, 0)), "off the"),
        (lambda: v.Sandwich("r1c1", 5), "outside the grid"),
        (lambda: v.Sandwich("r0c0", 5), "not beside a row or a column"),
        (lambda: v.Sandwich("r1c12", 5), "not beside a row or a column"),
        (lambda: v.LittleKiller("r0c1", 5, "UL"), "does not point into"),
        (lambda: v.Skyscraper("r0c1", 10), "from 1 to 9"),
        (lambda: v.Diagonal("left"), '"down" or "up"'),
        (lambda: v.XV("r1c1 r1c2", 7), "5 or 10"),
        (lambda: v.Clone("r1c1", "r2c4 r2c5"), "differ in size"),
        (lambda: v.Thermometer(["r1c1", "r1c2"] * 10_000), "its length"),
        (lambda: v.ZipperLine("r1c1 r1c2 r2c2 r1c1"), "no middle"),
        (lambda: v.RegionSumLine("r1c1 r1c2 r2c2 r1c2"), "r1c2 is named twice"),
        (lambda: v.Regions(["r1c1 r1c2"]), "needs 9 cells"),
        (lambda: v.SumCage("r1c1 r1c2", 5, [1]), "a weight for each cell"),
        (lambda: v.LookAndSay("r1c1", [(1, 2), (0, 2)]), "counts a digit twice"),
        (lambda: v.LookAndSay("r1c1", [(1, 2, 3)]), "counts: each must be a pair of numbers"),
        (lambda: v.Contains("r1c1", [10]), "a digit must be from 1 to 9"),
        (lambda: v.SameDigits(["r1c1", "r2c4 r2c5"]), "differ in size"),
        (lambda: v.EqualSums(["r1c1", ""]), "each with some cells"),
        (lambda: v.CycleLine("r1c1 r1c2", [[1, 2], [2, 3]]), "in two of its sets"),
        (lambda: v.GlobalEntropy([[1], []]), "empty"),
        (lambda: v.PairLine("r1c1 r1c2", [(0, 1)]), "a digit must be from 1 to 9"),
        (lambda: v.ValueIndexer("r1c1 r1c2"), "its length"),
        (lambda: v.ModularLine("r1c1 r1c2", modulus=0), "the modulus"),
        (lambda: v.XSum("r0c1", 5, direction="up"), "UL, UR, DL or DR"),
    ],
)
def test_a_bad_rule_is_refused_with_its_name_and_cell(make, words):
    with pytest.raises(InputError, match=words):
        blank(9, make())


def test_vast_sums_make_formulas_of_modest_size():
    every = blank(25).geometry.cells
    rules = v.Arrow(every, every), v.DoubleArrow(every), v.Arrow(every[:4], every[4:])
    assert Encoding(blank(25, *rules)).formula.clause_count < 1_500_000


@pytest.mark.parametrize("size", [25, 64])
def test_rules_that_read_along_a_line_work_on_a_large_grid(size):
    side = isqrt(size)
    grid = [[(r * side + r // side + c) % size + 1 for c in range(size)] for r in range(size)]
    rules = [
        v.Sandwich("r1c0", sum(range(2, size))),
        v.XSum("r2c0", sum(range(side + 1, 2 * side + 2))),
        v.Skyscraper("r2c0", size - side),
        v.BetweenLine("r1c1 r1c2 r1c3 r2c3"),
    ]
    puzzle = sudoku.Puzzle([[0] * size] * 2 + grid[2:], rules=rules)
    assert sudoku.solve(puzzle, first=True).solution[0][0] == 1


@pytest.mark.parametrize("name", v.__all__)
def test_every_rule_leaves_a_mark_on_the_page_and_pickles(name):
    rules = list(islice(random_rules(name, Random(1), 6), 5))
    for rule in rules:
        picture = sudoku.to_svg(blank(6, rule))
        assert ElementTree.fromstring(picture).tag.endswith("svg")
        assert picture != sudoku.to_svg(blank(6))
    assert pickle.loads(pickle.dumps(rules)) == rules


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ([v.Cage("r1c1 r3c3", 4)], "Cage of 4: r1c1 r3c3"),
        ([v.Cage("r1c1 r1c2", 7), v.Cage("r1c1 r2c1", 5)], "Cage of 5: r1c1 r2c1"),
        ([v.ExtraRegion("r1c1 r4c4")], "Extra region: r1c1 r4c4"),
        ([v.Quadruple("r1c1 r1c4 r4c1 r4c4", [2])], "Quadruple 2: r1c1 r1c4 r4c1 r4c4"),
        ([v.Clone("r1c1 r1c2", "r3c4 r3c3")], "Clone: r1c1 r1c2 = r3c4 r3c3"),
        ([v.Difference("r1c1 r1c2"), v.Ratio("r1c2 r1c1")], "Black dot: r1c2 r1c1"),
        ([v.Sandwich("r0c3", 5), v.LittleKiller("r0c3", 4, "DL")], "Little killer of 4: r1c2 r2c1"),
        ([v.Whisper("r1c2 r1c3"), v.RegionSumLine("r1c3 r1c2")], "Whisper: r1c2 r1c3"),
        ([v.Arrow("r1c2 r1c1", "r2c1 r3c1 r4c2")], "Arrow: r1c2 r1c1 = r2c1 r3c1 r4c2"),
        ([v.SumCage("r1c1 r1c2", 1, [2, -1])], "2 × r1c1 - r1c2 = 1"),
        ([v.EqualSums(["r1c1 r3c3", "r4c4"])], "Equal sums: r1c1 r3c3 = r4c4"),
        ([v.Lunchbox("r1c1 r1c2", 0), v.Cage("r1c1 r2c1", 5)], "Cage of 5: r1c1 r2c1"),
        ([v.CountingCircles("r1c1"), v.CountingCircles("r2c3")], "Counting circles: r1c1"),
        ([v.Regions(["r1c1 r1c2 r4c3 r4c4"])], "Areas with the same letter make one region"),
        ([v.Regions(["r1c1 r1c2 r2c1 r2c2"])], "Cream cells are in no region"),
    ],
)
def test_what_a_picture_would_hide_is_said_in_words(rules, words):
    assert words in grid_svg(blank(4, *rules)).captions


def test_a_clear_picture_needs_no_words():
    branches = v.Thermometer("r1c1 r2c2 r3c3"), v.Thermometer("r1c1 r2c2 r2c3")
    marks = v.Cage("r1c1 r1c2", 3), v.Cage("r2c1 r2c2", 7), v.Ratio("r1c1 r1c2")
    assert not grid_svg(blank(4, *branches, *marks)).captions
