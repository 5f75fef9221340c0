"""Pictures of half-solved puzzles: on paper, and in an app."""

import json

import pytest

from benchmarks.photos import HALVES, PEN_CLUES, handwritten_photos, played_outcome
from gridwright import sudoku
from tests.support.pen import Pen
from tests.support.pictures import THEMES, Theme, drawn, encoded, photographed, played
from tests.support.sudoku import line_of, rows_of

CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
ANSWERS = "".join(
    digit if clue == "." else "." for clue, digit in zip(CLASSIC, SOLUTION, strict=True)
)
SOME = ANSWERS[:36] + "." * 45
# The 2 in r1c3 should be a 4. It clashes with no clue, so only the solution shows it up.
MISTAKEN = "..2" + "." * 6 + ANSWERS[9:10] + "." * 17 + ANSWERS[27:54] + "." * 27


def scanned(image, **options):
    return sudoku.scan(encoded(image), **options)


def assert_parted(scan, entries):
    assert (line_of(scan.puzzle), scan.status) == (CLASSIC, "unique")
    assert scan.entries == scan.puzzle.entries == rows_of(entries)


@pytest.fixture(scope="module")
def mistaken_photo():
    return encoded(photographed(Pen(drawn(CLASSIC)).fill(MISTAKEN)))


@pytest.mark.parametrize(
    ("ink", "entries"),
    [("#2438a0", ANSWERS), ("black", SOME), ("#808080", SOME), ("black", "..4" + "." * 78)],
    ids=["full, in blue", "black", "pencil", "one digit"],
)
def test_handwriting_is_told_from_print(ink, entries):
    assert_parted(scanned(photographed(Pen(drawn(CLASSIC), ink).fill(entries))), entries)


def test_pencil_marks_crossings_out_and_smudges_are_not_digits():
    pen = Pen(drawn(CLASSIC))
    pen.note([1, 3, 9], 6, 0)
    pen.note([7], 6, 2)
    pen.note([2, 8], 7, 1)
    pen.write(3, 8, 0)
    pen.cross_out(8, 0)
    pen.smudge(8, 2)
    assert_parted(scanned(photographed(pen.fill(SOME))), SOME)


def test_a_lone_handwritten_digit_that_the_puzzle_needs_is_a_doubtful_clue():
    pen = Pen(drawn(CLASSIC[:25] + "." + CLASSIC[26:]), "black")
    pen.write(6, 2, 7)
    scan = scanned(pen.image)
    assert (line_of(scan.puzzle), scan.entries, scan.doubtful) == (CLASSIC, None, ((2, 7),))


def test_a_puzzle_copied_out_by_hand_is_all_clues():
    notes = []
    scan = scanned(photographed(Pen(drawn("." * 81)).fill(CLASSIC)), on_note=notes.append)
    assert (line_of(scan.puzzle), scan.entries) == (CLASSIC, None)
    assert "too few of the digits are printed" in notes[0]


@pytest.mark.parametrize(
    "style",
    [
        {},
        {"ink": "#808080"},
        {"ink": "black", "bold_clues": True},
        {"theme": Theme("#121212", ("#eeeeee",), "#3a3a3a", "#8a8a8a"), "ink": "#7ab4ff"},
        {"theme": Theme(inks=("#344861",), tints=("white", "#e2ebf3")), "ink": "#325aaf"},
        {"theme": THEMES["pencil marks"]},
    ],
    ids=["blue", "grey", "lighter", "dark theme", "two blues on tints", "pencil marks"],
)
def test_an_app_shows_the_players_digits_by_colour_or_weight(style):
    notes = []
    assert_parted(scanned(played(CLASSIC, MISTAKEN, **style), on_note=notes.append), MISTAKEN)
    assert notes == []


def test_a_compressed_screenshot_is_parted_too():
    image = played(CLASSIC, MISTAKEN, ink="#808080", cell=36)
    assert_parted(sudoku.scan(encoded(image, "JPEG", quality=80)), MISTAKEN)


def test_an_app_may_shade_the_cells_of_its_clues():
    shading = Theme(tints=tuple("white" if clue == "." else "#dfdfdf" for clue in CLASSIC))
    both = "".join(map(max, CLASSIC, MISTAKEN))
    assert_parted(scanned(drawn(both, shading)), MISTAKEN)


def test_a_screenshot_in_one_style_says_that_it_cannot_be_parted():
    notes = []
    scan = scanned(played(CLASSIC, MISTAKEN, ink="black"), on_note=notes.append)
    assert (scan.entries, scan.puzzle[0][2], scan.status) == (None, 2, "none")
    assert "cannot be told from a player's digits" in notes[0]
    assert "cannot be told from a player's digits" in scan.to_json()["notes"][0]


def test_the_library_names_a_wrong_answer_as_the_mistake(mistaken_photo):
    scan = sudoku.scan(mistaken_photo)
    assert_parted(scan, MISTAKEN)
    assert scan.corrected == ()
    assert sudoku.check(scan).mistakes == ((0, 2),)
    assert "r1c3" in sudoku.hint(scan).text
    assert sudoku.parse(scan.drawing) == scan.puzzle


@pytest.mark.parametrize("command", ["hint", "check"])
def test_the_commands_name_a_wrong_answer_as_the_mistake(run, mistaken_photo, command):
    done = run("sudoku", command, stdin=mistaken_photo)
    assert "r1c3" in done.stdout
    assert "[Entries]" in done.stderr


def test_a_saved_scan_keeps_clues_and_entries_apart(run, mistaken_photo, tmp_path):
    (tmp_path / "played.png").write_bytes(mistaken_photo)
    drawn(CLASSIC).save(tmp_path / "fresh.png")
    names = "fresh.png", "played.png", "fresh.png"
    run("sudoku", "scan", *names, "--format", "grid", "-o", "saved.txt", cwd=tmp_path)
    puzzles = [(line_of(puzzle), puzzle.entries) for puzzle in sudoku.read(tmp_path / "saved.txt")]
    assert puzzles == [(CLASSIC, None), (CLASSIC, rows_of(MISTAKEN)), (CLASSIC, None)]
    record = json.loads(run("sudoku", "scan", stdin=mistaken_photo).stdout)
    assert (line_of(record["puzzle"]), line_of(record["entries"])) == (CLASSIC, MISTAKEN)


@pytest.mark.acceptance
@pytest.mark.parametrize("name", PEN_CLUES)
def test_real_pen_is_told_from_print(data, name):
    folder = data / "sudoku-handwritten"
    (photo,) = (each for each in handwritten_photos(folder, "pen") if each.path.name == name)
    outcome = played_outcome(photo)
    # In one of them the player has gone over a clue in pen.
    assert sum(map(str.__ne__, outcome.clues, photo.clues)) <= 1
    assert len(outcome.misread) <= 1


@pytest.mark.acceptance
@pytest.mark.parametrize("half", HALVES)
def test_handwritten_photos_meet_the_targets(data, half):
    outcomes = list(map(played_outcome, handwritten_photos(data / "sudoku-handwritten", half)))
    assert sum(each.has_exact_clues for each in outcomes) >= 0.95 * len(outcomes)
    written = sum(len(each.photo.written) for each in outcomes)
    assert sum(len(each.misread) for each in outcomes) <= 0.02 * written
