"""Logic on variants: its reasons, and that no step is false."""

import re
from itertools import islice, product
from random import Random

import pytest

from gridwright import sudoku
from gridwright.sudoku import variants as v, wording
from gridwright.sudoku.logic.setting import Setting
from tests.support import sudoku as reference
from tests.support.logic import assert_true_to
from tests.support.variants import blank, random_rules

NAMES = sorted(set(v.__all__) - {"Regions"})
GRIDS = [reference.rows_of(grid) for grid in reference.solutions([[0] * 4] * 4)]
JIGSAW = "r1c1 r1c2 r1c3 r2c1", "r1c4 r2c2 r2c3 r2c4", "r3c1 r3c2 r4c1 r4c2", "r3c3 r3c4 r4c3 r4c4"


def with_clues(size, clues, *rules):
    rows = [[clues.get(f"r{r + 1}c{c + 1}", 0) for c in range(size)] for r in range(size)]
    return sudoku.Puzzle(rows, rules=rules)


def first(puzzle, technique):
    return sudoku.hint(puzzle, techniques=technique).steps[0]


@pytest.mark.parametrize(
    ("technique", "clues", "rules", "words"),
    [
        ("cage-combinations", {}, [v.Cage("r1c1 r1c2 r1c3", 7)], "7 can only be 1+2+4"),
        ("cage-combinations", {"r1c1": 9}, [v.Cage("r1c1 r1c2", 15)], "15 - 9 = 6"),
        (
            "required-digit",
            {},
            [v.Cage("r1c1 r1c2 r1c3", 8)],
            "1+2+5 or 1+3+4. So r1c1, r1c2 and r1c3 must hold 1",
        ),
        (
            "rule-of-45",
            {},
            [v.Cage("r1c1 r1c2 r1c3 r1c4", 18), v.Cage("r1c5 r1c6 r1c7 r1c8", 20)],
            "45 - 38 = 7 for the innie r1c9",
        ),
        (
            "rule-of-45",
            {},
            [v.Cage("r1c1 r1c2 r1c3 r1c4", 18), v.Cage("r1c5 r1c6 r1c7 r1c8 r1c9 r2c9", 31)],
            "49 - 45 = 4 for the outie r2c9",
        ),
        (
            "tight-sum",
            {},
            [v.Cage("r1c1 r1c2 r1c4", 8), v.Cage("r2c1 r2c2 r2c4", 7)],
            "at least 1 + 2 + 3 + 4 = 10",
        ),
        (
            "thermometer",
            {"r1c1": 4},
            [v.Thermometer("r1c1 r2c2 r3c3")],
            "r1c1 is 4, so r2c2 is at least 5 and r3c3 at least 6",
        ),
        ("arrow", {}, [v.Arrow("r1c1", "r1c2 r1c3 r1c4")], "at least 1+2+3 = 6"),
        ("high-and-low", {"r1c1": 3}, [v.Whisper("r1c1 r1c2")], "r1c2 is high, at least 3 + 5 = 8"),
        ("dot", {"r1c1": 3}, [v.Ratio("r1c1 r1c2")], "6/3. Only one candidate fits, so r1c2 is 6"),
        ("xv", {}, [v.XV("r1c1 r1c2", 5)], "1+4 or 2+3"),
        ("sandwich", {}, [v.Sandwich("r1c0", 35)], "only be in r1c1 and r1c9"),
        ("outside-sum", {}, [v.LittleKiller("r0c7", 17, "DR")], "8+9"),
        (
            "sandwich",
            {"r1c1": 1, "r1c2": 4, "r1c5": 9},
            [v.Sandwich("r1c0", 9)],
            "r1c4 must make 9 - 4 = 5. With the digits that are left, that can only be 2+3",
        ),
        ("outside-sum", {}, [v.XSum("r1c0", 3)], "3 - 2 = 1 in r1c2. So r1c1 is 2."),
        ("outside-sum", {"r1c1": 2}, [v.XSum("r1c0", 9)], "r1c2 must be 9 - 2 = 7"),
        ("ways-to-fill", {}, [v.Skyscraper("r1c0", 9)], "only 1-2-3-4-5-6-7-8-9 shows so many"),
        (
            "ways-to-fill",
            {},
            [v.Skyscraper("r1c0", 2)],
            "With 9 in r1c1, at most 1 would be seen (9)",
        ),
        (
            "ways-to-fill",
            {"r1c1": 5},
            [v.Quadruple("r1c1 r1c2 r2c1 r2c2", (1, 2, 3))],
            "needs 1, 2 and 3 in r1c2, r2c1 and r2c2, with no room for another digit",
        ),
        (
            "ways-to-fill",
            {},
            [v.Nabner("r1c1 r1c2 r1c3 r1c4 r1c5")],
            "No way to fill it puts 2, 4, 6 or 8 in",
        ),
    ],
)
def test_a_reason_shows_its_arithmetic(technique, clues, rules, words):
    assert words in first(with_clues(9, clues, *rules), technique).text


def test_a_tight_sum_bounds_cells_that_see_each_other_across_units():
    # Rows 1 and 6 make 42, so the cages leave 10 for the corners.
    cages = v.Cage("r1c2 r1c3 r1c4 r1c5", 16), v.Cage("r6c2 r6c3 r6c4 r6c5", 16)
    puzzle = blank(6, v.Diagonal("up"), v.Diagonal("down"), *cages)
    steps = sudoku.hint(puzzle, techniques="tight-sum", all=True).steps
    step = next(step for step in steps if "r1c1 + r1c6 + r6c1 + r6c6, which see" in step.text)
    assert "at least 1 + 2 + 3 + 4 = 10" in step.text
    assert set(step.eliminations) == set(product((0, 5), (0, 5), (5, 6)))


def test_the_fillings_of_a_very_large_clue_are_given_up_on():
    # Three whole rows make 135, but only a search through all their orders would show that.
    rows = [(row, column) for row in range(3) for column in range(9)]
    (clue,) = Setting(blank(9, v.SumCage(rows, 134))).clues
    assert clue.fillings([range(1, 10)] * len(rows), 4) is None


def test_a_whisper_is_followed_from_cell_to_cell():
    steps = sudoku.explain(blank(9, v.Whisper("r1c1 r1c2 r1c3")), techniques="high-and-low").steps
    assert (
        "4 in r1c2 would leave 9 for r1c1; then 9 for r1c3; then nothing for r1c3, as it sees r1c1"
        in steps[-1].text
    )


def test_the_law_of_leftovers_carries_a_digit_across():
    step = first(with_clues(4, {"r2c1": 3}, v.Regions(JIGSAW)), "law-of-leftovers")
    assert step.placements == ((0, 3, 3),)
    assert "Row 1 and region 1 hold the same digits" in step.text


def test_plain_techniques_use_what_the_rules_imply():
    caged = with_clues(4, {"r2c1": 1, "r2c2": 2, "r3c3": 3}, v.Cage("r1c2 r3c3"))
    assert "by the cage (r1c2 r3c3), r1c2 sees r3c3" in first(caged, "naked-single").text.lower()
    diagonal = with_clues(4, {"r1c1": 1, "r2c2": 2, "r3c3": 3}, v.Diagonal("down"))
    assert "last empty cell of the diagonal" in first(diagonal, "last-empty-cell").text
    marks = sudoku.hint(with_clues(9, {"r3c3": 5}, v.AntiKnight(), v.Odd("r9c9"))).steps[0].marks
    assert 5 not in marks[3][4]


@pytest.mark.unsanitized
@pytest.mark.parametrize("name", NAMES)
def test_no_step_on_a_small_draft_is_false_in_any_of_its_solutions(name):
    random, geometry = Random(name), blank(4).geometry
    for rule in islice(random_rules(name, random, 4), 3):
        others = [next(random_rules(other, random, 4)) for other in random.sample(NAMES, 4)]
        grids, rules = GRIDS, []
        for each in rule, *others:
            if fewer := [grid for grid in grids if each.check(grid, geometry)]:
                grids, rules = fewer, [*rules, each]
        if rules:
            puzzle = blank(4, *rules)
            assert_true_to(grids, sudoku.explain(puzzle, techniques="all,-forced-digit").steps)
            assert_true_to(
                grids, sudoku.hint(puzzle, techniques="all,-forced-digit", all=True).steps
            )


def random_variant(seed, size=6):
    """Rules that a random grid obeys, and few of its digits, so that it has one solution."""
    random, geometry = Random(seed), blank(size).geometry
    grid = reference.random_solution(random, geometry.box)
    rules = []
    for name in random.sample(NAMES, 6):
        fitting = (
            rule for rule in random_rules(name, random, size, 40) if rule.check(grid, geometry)
        )
        rules += islice(fitting, 2)
    rows = list(map(list, grid))
    for row, column in random.sample(geometry.cells, len(geometry.cells)):
        rows[row][column] = 0
        if sudoku.solve(sudoku.Puzzle(rows, rules=rules)).status != "unique":
            rows[row][column] = grid[row][column]
    return sudoku.Puzzle(rows, rules=rules), grid


@pytest.mark.unsanitized
@pytest.mark.parametrize(
    "seeds",
    [range(6), pytest.param(range(6, 200), marks=pytest.mark.acceptance)],
    ids=["few", "many"],
)
def test_random_variants_are_explained_to_their_solution_and_rated_by_the_hardest_step(seeds):
    for puzzle, grid in map(random_variant, seeds):
        found = sudoku.explain(puzzle)
        assert_true_to([grid], found.steps)
        assert found.message is None
        assert sudoku.rate(puzzle).rating == max(step.rating for step in found.steps)
        middle = found.steps[len(found.steps) // 3]
        stuck = sudoku.Puzzle(
            puzzle.clues, rules=puzzle.rules, entries=middle.grid, candidates=middle.marks
        )
        assert_true_to([grid], sudoku.hint(stuck, techniques="all", all=True).steps)


def test_a_rectangle_that_a_rule_holds_apart_is_not_taken_for_a_second_solution():
    clues = reference.rows_of("..343412..434321")
    rules = [v.Thermometer("r1c1 r1c2")]
    found = sudoku.hint(sudoku.Puzzle(clues, rules=rules), all=True, techniques="all")
    assert found.status == "unique"
    assert_true_to([reference.rows_of("1234341221434321")], found.steps)


def test_a_contradiction_goes_step_by_step_to_its_dead_end():
    puzzle = blank(4, v.Ratio("r1c3 r1c4"), v.Cage("r1c1 r2c1", 5), v.Difference("r2c1 r2c2"))
    steps = sudoku.explain(puzzle, techniques="contradiction,dot,cage-combinations").steps
    step = next(step for step in steps if step.consequences)
    supposition, *_, dead_end = step.consequences
    assert supposition.placements == step.eliminations
    assert len(step.text.splitlines()) == len(step.consequences) + 1
    assert dead_end.text in step.text


def test_the_lower_levels_name_the_clue_and_no_digit():
    puzzle = blank(9, v.Cage("r1c1 r1c2", 3))
    where, how = (sudoku.hint(puzzle, level=level).steps[0] for level in (1, 2))
    assert (where.text, where.technique) == ("Look at the cage of 3 (r1c1 r1c2).", "")
    assert (how.technique, how.eliminations) == ("cage combinations", ())


def test_a_step_is_drawn_for_a_terminal_and_for_print():
    puzzle = blank(4, v.Cage("r1c1 r1c2", 3))
    found = sudoku.hint(puzzle)
    assert re.search(r"r1 \| \[12 -34\] \[12 -34\] \|", wording.explanation_record(found, "grid"))
    picture = sudoku.to_svg(puzzle, step=found.steps[0])
    assert sorted(re.findall(r">(\d)</text>", picture)) == sorted("3" + "1234" * 2)


def test_no_candidate_is_drawn_over_a_cage_total():
    puzzle = blank(9, v.Cage("r1c1 r1c2", 10))
    picture = sudoku.to_svg(puzzle, step=sudoku.hint(puzzle).steps[0])
    texts = re.findall(r'<text x="(.*?)" y="(.*?)".*?font-size="(.*?)".*?>(\d+)</text>', picture)
    (baseline,) = (float(y) for _, y, _, text in texts if text == "10")
    _, y, size, _ = min(each for each in texts if each[3] == "1")
    assert float(y) - 0.75 * float(size) > baseline


def shared_variants(data):
    folder = data / "sudoku-variants"
    regular = [next(iter(sudoku.read(path))) for path in sorted(folder.glob("regular/*.json"))]
    rows = (line.split("\t") for line in (folder / "hard-strings.tsv").read_text().splitlines())
    return regular, [sudoku.parse(row[5]) for row in rows if row[0] == "gentle-killers"]


@pytest.mark.acceptance
def test_published_variants_are_explained_without_a_forced_digit(data):
    def is_explained(puzzle):
        found = sudoku.explain(puzzle, techniques="-forced-digit", timeout=30)
        assert_true_to([sudoku.solve(puzzle).solution], found.steps)
        return found.message is None

    regular, killers = shared_variants(data)
    assert sum(map(is_explained, regular)) >= 85
    assert list(map(is_explained, killers)) == [True] * 9
