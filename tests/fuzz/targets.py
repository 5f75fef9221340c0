"""What the fuzzer calls. Only InputError may come out, and answers must match plain solvers."""

import math
import random
from contextlib import suppress
from functools import cache
from importlib.resources import files

from gridwright import InputError, boggle, sudoku
from gridwright._text import Source
from gridwright.boggle.wording.score_lines import score_file
from gridwright.sudoku.formats import FORMATS
from gridwright.sudoku.generator.request import VARIANTS
from tests.fuzz import links, tables
from tests.support import boggle as plain_boggle, sudoku as plain_sudoku
from tests.support.random_constraints import KINDS, plain_solutions, random_draft

_DRAFTS = ((2, 2), 16), ((1, 5), 19), ((2, 3), 27), ((4, 2), 42), ((3, 3), 52), ((3, 6), 130)


def sudoku_text(data):
    with suppress(InputError):
        for record in sudoku.read(Source.from_bytes(data)).each():
            if not isinstance(record, InputError):
                assert sudoku.parse(sudoku.write([record], format="json")) == record


def sudoku_texts():
    puzzles = [sudoku.generate(size=size, seed=1).puzzle for size in (4, 9, 16)]
    puzzles += [sudoku.generate(variant=name, size=6, seed=1).puzzle for name in VARIANTS]
    for puzzle in puzzles:
        for name in FORMATS:
            with suppress(InputError):
                yield sudoku.write([puzzle], format=name).encode()


@cache
def solved_grid(seed):
    return plain_sudoku.random_solution(random.Random(seed), (3, 3))


def grid_from(data):
    """A solved grid, with a cell erased for each low byte and mistyped for each of the highest."""
    cells = [digit for row in solved_grid(data[0] % 4) for digit in row]
    for at, byte in enumerate(data[1:82]):
        cells[at] = 0 if byte < 160 else cells[at] if byte < 250 else byte % 9 + 1
    return plain_sudoku.rows_of("".join(map(str, cells)))


def sudoku_kernel(data):
    grids = [grid_from(data[at : at + 82]) for at in range(0, len(data), 82)]
    rows = bytes(digit for grid in grids for row in grid for digit in row)
    if not grids:
        return
    batch = sudoku.solve_many(memoryview(rows).cast("B", (len(grids), 81)))
    for grid, status in zip(grids, batch.status, strict=True):
        result = sudoku.solve(grid)
        assert result.status == status
        assert result.solution is None or plain_sudoku.solves(result.solution, grid)
    counted = sudoku.count(grids[0], limit=50).count
    assert counted == len(set(sudoku.solutions(grids[0], limit=50)))
    if data[0] < 8:  # SAT is a hundred times slower than all the rest
        assert counted == sudoku.count(grids[0], limit=50, engine="sat").count


def variant_engine(data):
    """The first bytes choose the grid and how open it is; all of them seed its constraints."""
    if len(data) < 3:
        return
    box, most_blanks = _DRAFTS[data[0] % len(_DRAFTS)]
    blanks = most_blanks - data[1] % 8
    puzzle = random_draft(random.Random(data), box, blanks, sorted(KINDS), data[2] % 12 + 1)
    grids = list(sudoku.solutions(puzzle, limit=300, engine="native"))
    assert len(set(grids)) == len(grids) == sudoku.count(puzzle, limit=300, engine="native").count
    assert all(rule.check(grid) for grid in grids for rule in puzzle.rules)
    assert plain_solutions(puzzle, most_tried=300) in (None, sorted(grids))


def sudoku_logic(data):
    seed = int.from_bytes(data[:4])
    size = (4, 6, 8, 9, 9, 9, 9, 9)[seed % 8]
    made = sudoku.generate(size=size, minimal=True, seed=seed)
    for step in sudoku.explain(made.puzzle, timeout=5).steps:
        assert all(made.solution[row][column] == digit for row, column, digit in step.placements)
        assert all(made.solution[row][column] != digit for row, column, digit in step.eliminations)


@cache
def small_list():
    return boggle.Dictionary(["cat", "cats", "quit", "the", "fête", "aaaa", "ñandú"])


def board_text(data):
    with suppress(InputError):
        boggle.solve(data.decode(errors="replace"), small_list(), timeout=20)
    with suppress(InputError):
        list(score_file(Source.from_bytes(data), small_list(), on_note=lambda note: None))


def board_texts():
    return [
        b"ca/ts\nquitcatsthe?a#aaa\n",
        b"2 2\nQu I\nT S\n",
        b'{"board": "zo/ex", "hidden": ["Zoe"]}',
        b'[["c","a"],["t:dl","s"]]',
        "f,ê\r\nt,e\r\n".encode(),
    ]


def word_list(data):
    language = ("en", "de", "es", "sv", "tr", "el", "ru")[len(data) % 7]
    with suppress(InputError):
        words = boggle.Dictionary(data.decode(errors="replace").split("\n"), language=language)
        assert all(word in words for word in words)
        boggle.solve("a?/?e", words).words  # noqa: B018


def word_lists():
    texts = (
        "# list\ncat 12\nFüße\tfeet\nice cream\nκαλός\ncat\n",
        "aa\naab\nb-c\n",
        "2\ncat/SM po:noun\nKIZ/12\n",
        "CAT a small animal [n -S]\nact: to do\n",
        "120 cat\n1. act\nsat 7 verb\n",
        'rank,word,class\n1,"cat",noun\n2,act,verb\n',
        "cat, act; sat\n",
        '{"words": ["cat", {"word": "act"}, [1, "sat"]]}',
    )
    return [text.encode() for text in texts]


def rules_file(data):
    with suppress(InputError):
        options = {"dictionary": small_list(), "rules": Source.from_bytes(data)}
        assert boggle.solve("c:tl a/t s:dw", **options).points >= 0
        if math.prod(boggle.settings(**options).rules.size) < 100:
            boggle.roll(**options, seed=1)


def rules_files():
    editions = (files("gridwright.boggle.formats") / "editions").iterdir()
    return [b'dice = ["HIMNUQu", "a b th", ["e:dl", "#"]]', *(e.read_bytes() for e in editions)]


def boggle_kernel(data):
    if len(data) < 3:
        return
    height, width = data[0] % 12 + 1, data[1] % 12 + 1
    cells = (data[2:] * 144)[: height * width]
    tiles = [("a", "b", "c", "d", "e", "u", "qu", "ab", "#")[byte % 9] for byte in cells]
    rows = [tiles[at : at + width] for at in range(0, len(tiles), width)]
    text = "".join("abcdequ\n"[byte % 8] for byte in data[2:])
    words = {word[:6] for word in text.split()} | {"abc"}
    found = boggle.solve(rows, boggle.Dictionary(words))
    expected = set(plain_boggle.find_words(rows, words))
    assert {word.word for word in found.words} == expected
    assert found.count == len(expected)


def random_bytes():
    return [random.Random(size).randbytes(size) for size in (82, 300, 3000)]


TARGETS = (
    {
        target.__name__: (target, seeds)
        for target, seeds in (
            (sudoku_text, sudoku_texts),
            (sudoku_kernel, random_bytes),
            (variant_engine, random_bytes),
            (sudoku_logic, random_bytes),
            (board_text, board_texts),
            (word_list, word_lists),
            (rules_file, rules_files),
            (boggle_kernel, random_bytes),
        )
    }
    | links.TARGETS
    | tables.TARGETS
)
KERNEL_TARGETS = {"sudoku_kernel", "boggle_kernel"}
