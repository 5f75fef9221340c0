"""ISS strings, read and written."""

import csv
from itertools import islice
from random import Random

import pytest

from gridwright import InputError, sudoku
from gridwright.errors import LimitError
from gridwright.sudoku import variants as v
from tests.sudoku.formats.samples import records
from tests.support import links as s, sudoku as plain
from tests.support.links import classic, read
from tests.support.variants import blank, random_rules

PAIR, LINE, SQUARE = "r1c1 r1c2", "r1c1 r1c2 r1c3", "r1c1 r1c2 r2c1 r2c2"
TWO, THREE = "R1C1~R1C2", "R1C1~R1C2~R1C3"


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        (".NoBoxes", [v.Regions([])]),
        (f".Jigsaw~9x9~{s.MAP}.NoBoxes", [s.REGIONS]),
        (f".Jigsaw~{s.MAP}", list(map(v.ExtraRegion, s.REGIONS.regions))),
        (".Diagonal~1..Windoku.", [v.Diagonal("up"), *s.WINDOWS]),
        (".DisjointSets.AntiTaxicab", [v.DisjointGroups(), v.AntiTaxicab()]),
        (f".AntiConsecutive.WhiteDot~{TWO}", [v.NonConsecutive(), v.Difference(PAIR)]),
        (
            f".StrictKropki.BlackDot~{TWO}",
            [v.Ratio(PAIR), v.NonConsecutive(exempt=[PAIR]), v.AntiRatio(exempt=[PAIR])],
        ),
        (f".StrictXV.V~{TWO}", [v.XV(PAIR, 5), v.AntiXV(exempt=[PAIR])]),
        (f".X~{THREE}", [v.XV(PAIR, 10), v.XV("r1c2 r1c3", 10)]),
        (".GlobalMod", [v.GlobalEntropy([[1, 4, 7], [2, 5, 8], [3, 6, 9]])]),
        (f".Cage~0~{TWO}.Cage~7~r1c1~r1c2", [v.Cage(PAIR), v.Cage(PAIR, 7)]),
        (f".Sum~7_=_2_-1~{TWO}", [v.SumCage(PAIR, 7, (2, -1))]),
        (f".Sum~7~{TWO}~R1C1", [v.SumCage(PAIR, 7, (2, 1))]),
        (f".RellikCage~5~{TWO}.Lunchbox~5~{THREE}", [v.RellikCage(PAIR, 5), v.Lunchbox(LINE, 5)]),
        (f".EqualSum~{TWO}~-~R5C5", [v.EqualSums([PAIR, "r5c5"])]),
        (".SameValues~2~R1C1~R5C5", [v.Clone("r1c1", "r5c5")]),
        (f".SameValues~2~{TWO}~R5C5~R5C6", [v.SameDigits([PAIR, "r5c5 r5c6"])]),
        (f".ContainAtLeast~1_2~{THREE}", [v.Contains(LINE, (1, 2))]),
        (f".ContainExact~4_4~{THREE}", [v.LookAndSay(LINE, [(2, 4)])]),
        (".Quad~R1C1~1~2", [v.Quadruple(SQUARE, (1, 2))]),
        (f".CountDistinct~R5C5~{TWO}", [v.CountDistinct("r5c5", PAIR)]),
        (f".GreaterThan~{TWO}", [v.Thermometer("r1c2 r1c1")]),
        (f".Whisper~{TWO}.Whisper~4~{TWO}", [v.Whisper(PAIR), v.Whisper(PAIR, 4)]),
        (f".Shape~6x6.Whisper~{TWO}", [v.Whisper(PAIR, 5)]),
        (f".Lockout~4~{THREE}.Lockout~3~{THREE}", [v.Lockout(LINE), v.Lockout(LINE, gap=3)]),
        (f".Modular~2~{THREE}", [v.ModularLine(LINE, modulus=2)]),
        (f".SumLine~10~{THREE}~LOOP", [v.SegmentSumLine(f"{LINE} r1c1", 10)]),
        (".PillArrow~2~R1C2~R1C1~R2C1~R3C1", [v.Arrow(PAIR, "r2c1 r3c1")]),
        (".Indexing~C~R1C1.Indexing~R~R1C2", [v.ColumnIndexer("r1c1"), v.RowIndexer("r1c2")]),
        (".LittleKiller~9~R1C1", [v.LittleKiller((-1, -1), 9, "DR")]),
        (".LittleKiller~9~R1C9", [v.LittleKiller((-1, 9), 9, "DL")]),
        (".LittleKiller~9~R3C9", [v.LittleKiller((3, 9), 9, "UL")]),
        (".LittleKiller~9~R9C3", [v.LittleKiller((9, 1), 9, "UR")]),
        (".Sandwich~0~C3.XSum~R2~~8", [v.Sandwich((-1, 2), 0), v.XSum((1, 9), 8)]),
        (
            ".Shape~16x16~1-16.Skyscraper~R12~3.Thermo~RaC1~RgC1",
            [v.Skyscraper((11, -1), 3), v.Thermometer("r10c1 r16c1")],
        ),
        (
            f".Shape~4x4.Pair~CB~_name~{TWO}~~R2C1~R2C2",
            [v.PairLine(cells, [(1, 2), (2, 3)]) for cells in (PAIR, "r2c1 r2c2")],
        ),
        (f".SearchPriority~5~{TWO}.FullRankTies~any", []),
    ],
)
def test_items_become_rules(text, rules):
    puzzle, notes = read(text)
    assert (list(puzzle.rules), notes) == (rules, "")


def test_givens_for_one_cell_intersect():
    puzzle, _ = read(".~R1C1_5_6~R2C3_1_2.~R1C1_4_5")
    assert (puzzle[0][0], puzzle.candidates[1][2]) == (5, (1, 2))
    assert sudoku.solve(".~R1C1_5~R1C1_6").status == "none"


def test_a_later_outside_clue_replaces_an_earlier_one_with_a_note():
    puzzle, notes = read(".XSum~R2~8~9.XSum~R2~10")
    assert puzzle.rules == (v.XSum((1, 9), 9), v.XSum((1, -1), 10))
    assert "replaced" in notes


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f".Regex~MQ~{TWO}", '"Regex"'),
        (f".Or.Thermo~{TWO}.End", '"Or"'),
        (".FullRankTies~none", "FullRank"),
        (".Thermos~R1C1", 'unknown ISS rule "Thermos"'),
        (".Shape~6x9", "not square"),
        (".Shape~9x9~0-8", "digits 1 to 9"),
        (".Shape~9x9~~Raw", '"Raw"'),
        (f".Shape~6x6.Entropic~{THREE}", "digits 1 to 9"),
        (".Shape~4x4.~R5C1_1", '"R5C1" is not a cell of the 4x4'),
        (".~R1C1_10", "r1c1"),
        (".AntiKing~2", 'no use for "2"'),
        (".X~R1C1~R3C3", "share a side"),
        (f".Cage~{TWO}", "not a whole number"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(text, words):
    with pytest.raises(InputError, match=words):
        read(text)


def test_a_vast_string_is_refused():
    with pytest.raises(LimitError):
        read(f".Thermo~{TWO}" * 30_000)
    with pytest.raises(LimitError, match="10,000 lines"):
        records(".AntiKing\n" * 10_005)


def test_one_puzzle_may_run_over_lines_comments_and_sections():
    text = f"# Mine\n{s.ISS}\n# the rules\n.Thermo~{TWO}\n.Thermo~{THREE}\n\n.AntiKing\n"
    puzzle, notes = read(text)
    assert puzzle == classic(v.Thermometer(PAIR), v.Thermometer(LINE), v.AntiKing())
    assert "lines 2 to 7 were read as one" in notes
    assert read(f"{s.SHORT_KILLER}\n\n.AntiKing")[0] == blank(9, *s.CAGES, v.AntiKing())
    assert read(f"{s.CLUES}\n\n{s.LONG_KILLER}", from_format="iss")[0] == classic(*s.CAGES)


def test_rules_below_plain_cells_are_not_parted_from_them_in_silence():
    notes = []
    assert records(f"{s.CLUES}\n\n.AntiKing", notes) == [classic(), blank(9, v.AntiKing())]
    assert "--from iss" in notes[0]
    assert read("\t \n.AntiKing . Thermo ~ R1C1", from_format="iss")[0].rules[0] == v.AntiKing()


@pytest.mark.parametrize("width", range(60, 81))
def test_a_wrapped_string_is_whole_wherever_it_was_cut(width):
    puzzle = classic(*s.CAGES)
    text = sudoku.write(puzzle, format="iss").strip()
    assert read("\n".join(text[at : at + width] for at in range(0, len(text), width)))[0] == puzzle


def test_lines_that_state_the_same_part_twice_are_a_list():
    king = classic(v.AntiKing())
    assert records(f"{s.ISS}\n{s.ISS}.AntiKing\n\n.NoBoxes") == [
        classic(),
        king,
        blank(9, v.Regions([])),
    ]
    cages = sudoku.write(s.KILLER, format="iss").removeprefix(".Shape~9x9")
    assert records(f"{s.ISS}\n{cages}") == [classic(), s.KILLER]
    small = [blank(4), blank(4, v.AntiKing()), blank(6)]
    assert records(sudoku.write(small, format="iss")) == small


def test_a_line_of_several_types_is_a_puzzle_of_its_own():
    lines = f".AntiKing.Thermo~{TWO}", f".Shape~6x6.Renban~{THREE}"
    assert records("\n".join(lines)) == list(map(sudoku.parse, lines))


GRIDS = list(plain.solutions([[0] * 4] * 4))


def obeys(grid, puzzle):
    cells = puzzle.geometry.cells
    fits = all(puzzle[r][c] in (0, grid[r][c]) for r, c in cells)
    fits &= not puzzle.candidates or all(grid[r][c] in puzzle.candidates[r][c] for r, c in cells)
    return fits and all(rule.check(grid, puzzle.geometry) for rule in puzzle.rules)


@pytest.mark.parametrize("name", v.RULES)
def test_a_written_rule_admits_the_same_grids_and_any_change_was_announced(name):
    refusals = []
    for rule in islice(random_rules(name, Random(5), 4), 4):
        puzzle, notes = blank(4, rule), []
        try:
            back, _ = read(sudoku.write(puzzle, format="iss", on_note=notes.append))
        except InputError as error:
            refusals.append(str(error))
            continue
        assert back == puzzle or notes
        assert [obeys(g, back) for g in GRIDS] == [obeys(g, puzzle) for g in GRIDS]
    assert all("format iss would drop" in reason for reason in refusals)
    assert len(refusals) < 4 or name in ("DutchFlatmates", "GlobalEntropy")  # only at 9x9 in ISS


def test_boxes_candidates_and_bans_survive_the_writer():
    dots = [PAIR]
    kropki = v.Difference(PAIR), v.NonConsecutive(exempt=dots), v.AntiRatio(exempt=dots)
    marks = [[(1, 2), *[range(1, 5)] * 3]] * 4
    for puzzle in blank(6, box=(3, 2)), classic(s.REGIONS, *kropki), blank(4, candidates=marks):
        assert read(sudoku.write(puzzle, format="iss")) == (puzzle, "")


def public_strings(data):
    for name in "strings.tsv", "hard-strings.tsv":
        with open(data / "sudoku-variants" / name, encoding="utf-8") as file:
            yield from csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)


def listed_solution(row):
    digits = list(
        map(int, row["solution"].split(",") if "," in row["solution"] else row["solution"])
    )
    side = round(len(digits) ** 0.5)
    return tuple(tuple(digits[side * r : side * r + side]) for r in range(side))


def test_every_public_string_is_read_and_its_listed_solution_obeys_it(data):
    for row in public_strings(data):
        puzzle = sudoku.parse(row["puzzle"])
        assert not row["solution"] or obeys(listed_solution(row), puzzle), row["name"]


@pytest.mark.acceptance
def test_every_public_string_gets_its_listed_verdict_and_solution(data):
    for row in public_strings(data):
        result = sudoku.solve(row["puzzle"], timeout=300)
        assert result.status == row["status"], row["name"]
        assert row["status"] != "unique" or result.solution == listed_solution(row), row["name"]
